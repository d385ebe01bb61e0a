package ocean

import "foxling/assets/rig"

// Species is a kind of fish other than the player.
type Species int

// The species, roughly from small to huge.
const (
	minnow Species = iota
	guppy
	clown
	angel
	puffer
	perch
	char
	angler
	catfish
	pike
	shark
	whale

	// allSpecies is their number.
	allSpecies
)

// bands are the sizes at which the next rank of a dream's food chain begins.
var bands = [...]float64{10, 17, 24, 34, 48}

// chains has, for each dream and size band, the two species that may be born there.
// None is the namesake of a Creature of the same dream.
var chains = [...][len(bands) + 1][2]Species{
	{{minnow, guppy}, {guppy, angel}, {perch, puffer}, {perch, catfish}, {catfish, pike}, {pike, shark}},   // pond
	{{minnow, minnow}, {guppy, char}, {char, perch}, {perch, pike}, {pike, catfish}, {catfish, pike}},      // river
	{{guppy, clown}, {clown, angel}, {angel, clown}, {angel, angler}, {angler, shark}, {shark, shark}},     // reef
	{{minnow, minnow}, {minnow, char}, {char, perch}, {perch, catfish}, {char, catfish}, {catfish, whale}}, // winter lake
	{{minnow, guppy}, {angel, clown}, {puffer, angler}, {angler, shark}, {shark, whale}, {whale, whale}},   // moon sea
	{{minnow, guppy}, {clown, angel}, {perch, char}, {angler, catfish}, {catfish, shark}, {shark, whale}},  // endless sea
}

// Of picks the species of a fish from the radius that it was born with, and any
// byte of its own. The dreams are 0 pond, 1 river, 2 reef, 3 winter lake, 4 moon sea and 5 the endless sea.
func Of(dream int, bornSize float64, look uint8) Species {
	band := 0
	for band < len(bands) && bornSize >= bands[band] {
		band++
	}
	return chains[rig.Wrap(dream, len(chains))][band][look%2]
}
