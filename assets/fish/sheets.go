// Package fish draws the creatures of Ocean Dream, their badges and their effects.
//
// Every exported struct and Mark is a vector.Picture. A Frame beyond the end wraps round.
package fish

import (
	_ "embed" // for the sheets
	"math"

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

	foxPart     = vector.Load(foxSVG).Part
	speciesPart = vector.Load(speciesSVG).Part
	signPart    = vector.Load(signsSVG).Part
)

type point struct{ x, y float64 }

func wrap(i, n int) int { return (i%n + n) % n }

// phase is how far a frame is through its loop, from 0 up to 1.
func phase(frame, frames int) float64 { return float64(wrap(frame, frames)) / float64(frames) }

// wave swings between -1 and 1 once in each turn.
func wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

func grown(pen vector.Pen, by float64) vector.Pen { return pen.Scale(by, by) }
