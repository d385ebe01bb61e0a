// Package ocean draws Ocean Dream: the seas, their creatures, badges and effects.
//
// Every exported struct and Mark is a vector.Picture. A Frame beyond the end wraps round.
package ocean

import (
	_ "embed" // for the sheets

	"foxling/assets/vector"
)

// Radius is that of the collision circle, which a fish's body about fills.
// Every fish is drawn about the middle of that circle, facing +X.
const Radius = 32

var (
	//go:embed fox.svg
	foxSVG []byte
	//go:embed species.svg
	speciesSVG []byte
	//go:embed signs.svg
	signsSVG []byte
	//go:embed creatures.svg
	creaturesSVG []byte

	foxPart      = vector.Load(foxSVG).Part
	speciesPart  = vector.Load(speciesSVG).Part
	creaturePart = vector.Load(creaturesSVG).Part
	signPart     = vector.Load(signsSVG).Part
)

type point struct{ x, y float64 }
