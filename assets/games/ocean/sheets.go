// Package ocean draws Ocean Dream: the seas, their creatures, badges and effects.
//
// Every exported struct and Mark is a vector.Picture. A Frame beyond the end wraps round.
package ocean

import (
	"embed"

	"foxling/assets/vector"
)

// Radius is that of the collision circle, which a fish's body about fills.
// Every fish is drawn about the middle of that circle, facing +X.
const Radius = 32

//go:embed *.svg *.toml
var files embed.FS

var (
	foxPart      = vector.LoadAll(files, "fox.svg").Part
	speciesPart  = vector.LoadAll(files, "species.svg").Part
	creaturePart = vector.LoadAll(files, "creatures.svg").Part
	signPart     = vector.LoadAll(files, "signs.svg").Part
	seaPart      = vector.LoadAll(files, "sea_*.svg").Part
)

type point struct{ x, y float64 }
