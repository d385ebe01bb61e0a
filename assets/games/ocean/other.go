package ocean

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// SwimFrames is the length of the loop in which every Other swims.
const SwimFrames = 6

// Face is what a fish is about.
type Face int

// The faces.
const (
	Calm   Face = iota
	Scared      // fleeing
	Fierce      // chasing
	Gulp        // it has just eaten
)

var faceNames = [...]string{Calm: "calm", Scared: "scared", Fierce: "fierce", Gulp: "gulp"}

// Other is any fish but the player.
type Other struct {
	Species Species
	Frame   int
	Face    Face
}

// build says where a species' parts join its body.
type build struct {
	Fin, Eye [2]float64
	EyeSize  float64 `toml:"eye_size"`
	CalmEye  string  `toml:"calm_eye"`
}

// Paint implements vector.Picture.
func (o Other) Paint(pen vector.Pen) {
	b := sea().Species[o.Species]
	own := func(id string) *vector.Part { return speciesPart(string(o.Species) + "-" + id) }
	face := faceNames[rig.Wrap(int(o.Face), len(faceNames))]
	t := rig.Phase(o.Frame, SwimFrames)
	effort, eye := 1.0, face
	switch o.Face {
	case Calm:
		eye = b.CalmEye
	case Scared, Fierce:
		effort = 1.5
	case Gulp:
		pen = pen.Scale(0.98, 1.06)
	}

	pen = pen.Turn(1.5 * effort * rig.Wave(t))
	pen.Move(-31, 0).Turn(9*effort*rig.Wave(t-0.2)).Scale(0.92+0.1*rig.Wave(t+0.05), 1).Draw(own("tail"))
	pen.Turn(2.5 * rig.Wave(t-0.3)).Draw(own("fins"))
	pen.Draw(own("body"))
	pen.Draw(own(face))
	pen.Move(b.Eye[0], b.Eye[1]).Zoom(b.EyeSize).Draw(speciesPart("eye-" + eye))
	pen.Move(b.Fin[0], b.Fin[1]).Turn(14 * effort * rig.Wave(t+0.15)).Draw(own("fin"))
	if o.Species == "catfish" {
		pen.Move(22, 3).Turn(7 * rig.Wave(t-0.3)).Draw(own("whiskers"))
	}
}

// Species is a kind of fish other than the player, by its name in sea.toml.
type Species string

// bands are the sizes at which the next rank of a dream's food chain begins.
var bands = [...]float64{10, 17, 24, 34, 48}

// Of picks the species of a fish from the radius that it was born with, and any
// byte of its own. The dreams are 0 pond, 1 river, 2 reef, 3 winter lake, 4 moon sea and 5 the endless sea.
func Of(dream int, bornSize float64, look uint8) Species {
	band := 0
	for band < len(bands) && bornSize >= bands[band] {
		band++
	}
	return sea().Dreams[rig.Wrap(dream, dreams)].Chain[band][look%2]
}
