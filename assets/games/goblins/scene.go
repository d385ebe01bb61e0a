// Package goblins draws Goblin Fight: the clearing, the fox that defends it, and the monsters.
package goblins

import (
	_ "embed" // for the sheets

	"foxling/assets/vector"
)

var (
	//go:embed scene.svg
	sceneSVG []byte
	//go:embed fox.svg
	foxSVG []byte
	//go:embed gear.svg
	gearSVG []byte

	scenery = vector.Load(sceneSVG).Part
	part    = vector.Load(foxSVG).Part
	gear    = vector.Load(gearSVG).Part
)

// Scene is the clearing at dusk, 960 by 600 and opaque, with its origin at the
// top left. The horizon is near y 170, the fox's place is (150, 372), and
// below y 430 it is dark.
type Scene struct{}

// Paint implements vector.Picture.
func (Scene) Paint(pen vector.Pen) { pen.Clip(0, 0, 960, 600).Draw(scenery("clearing")) }
