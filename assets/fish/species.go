package fish

import "foxling/assets/internal/motion"

// Species is a kind of fish other than the player.
type Species int

// The species, roughly from small to huge.
const (
	Minnow Species = iota
	Guppy
	Clown
	Angel
	Puffer
	Perch
	Char
	Angler
	Catfish
	Pike
	Shark
	Whale

	// AllSpecies is their number.
	AllSpecies
)

// bands are the sizes at which the next rank of a dream's food chain begins.
var bands = [...]float64{10, 17, 24, 34, 48}

// chains has, for each dream and size band, the two species that may be born there.
var chains = [...][len(bands) + 1][2]Species{
	{{Minnow, Guppy}, {Guppy, Angel}, {Perch, Puffer}, {Perch, Catfish}, {Catfish, Pike}, {Pike, Shark}}, // pond
	{{Minnow, Minnow}, {Guppy, Char}, {Char, Perch}, {Perch, Pike}, {Pike, Catfish}, {Catfish, Pike}},    // river
	{{Guppy, Clown}, {Clown, Angel}, {Angel, Puffer}, {Puffer, Angler}, {Angler, Shark}, {Shark, Shark}}, // reef
	{{Minnow, Minnow}, {Minnow, Char}, {Char, Perch}, {Perch, Catfish}, {Pike, Catfish}, {Pike, Whale}},  // winter lake
	{{Minnow, Guppy}, {Angel, Clown}, {Puffer, Angler}, {Angler, Shark}, {Shark, Whale}, {Whale, Whale}}, // moon sea
}

// Of picks the species of a fish from the radius that it was born with, and any
// byte of its own. The dreams are 0 pond, 1 river, 2 reef, 3 winter lake and 4 moon sea.
func Of(dream int, bornSize float64, look uint8) Species {
	band := 0
	for band < len(bands) && bornSize >= bands[band] {
		band++
	}
	return chains[motion.Wrap(dream, len(chains))][band][look%2]
}
