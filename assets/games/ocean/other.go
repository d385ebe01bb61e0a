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
	name     string // starts the ids of its parts
	fin, eye point
	eyeSize  float64
	calmEye  string
}

var builds = [allSpecies]build{
	minnow:  {"minnow", point{-3, 9}, point{17, -5}, 1.15, "calm"},
	guppy:   {"guppy", point{-1, 11}, point{17, -5}, 1.15, "lashed"},
	clown:   {"clown", point{-1, 9}, point{21, -5}, 1, "calm"},
	angel:   {"angel", point{-1, 8}, point{17, -5}, 0.9, "lashed"},
	puffer:  {"puffer", point{-8, 6}, point{15, -8}, 1.15, "calm"},
	perch:   {"perch", point{-1, 11}, point{19, -7}, 0.92, "calm"},
	char:    {"char", point{0, 11}, point{20, -6}, 0.88, "calm"},
	angler:  {"angler", point{-13, 10}, point{10, -12}, 0.95, "calm"},
	catfish: {"catfish", point{-8, 14}, point{14, -10}, 0.8, "drowsy"},
	pike:    {"pike", point{-8, 13}, point{13, -10}, 0.8, "sly"},
	shark:   {"shark", point{-8, 14}, point{15, -10}, 0.78, "sly"},
	whale:   {"whale", point{-9, 16}, point{9, -3}, 0.68, "drowsy"},
}

// Paint implements vector.Picture.
func (o Other) Paint(pen vector.Pen) {
	b := builds[rig.Wrap(int(o.Species), len(builds))]
	own := func(id string) *vector.Part { return speciesPart(b.name + "-" + id) }
	face := faceNames[rig.Wrap(int(o.Face), len(faceNames))]
	t := rig.Phase(o.Frame, SwimFrames)
	effort, eye := 1.0, face
	switch o.Face {
	case Calm:
		eye = b.calmEye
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
	pen.Move(b.eye.x, b.eye.y).Zoom(b.eyeSize).Draw(speciesPart("eye-" + eye))
	pen.Move(b.fin.x, b.fin.y).Turn(14 * effort * rig.Wave(t+0.15)).Draw(own("fin"))
	if o.Species == catfish {
		pen.Move(22, 3).Turn(7 * rig.Wave(t-0.3)).Draw(own("whiskers"))
	}
}
