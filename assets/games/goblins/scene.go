// Package goblins draws Goblin Fight: the clearing, the fox that defends it, and the monsters.
// A monster's Look or Frame beyond the end wraps round.
package goblins

import (
	"embed"

	"foxling/assets/vector"
)

//go:embed *.svg *.toml
var files embed.FS

var (
	scenery     = vector.LoadAll(files, "scene.svg").Part
	part        = vector.LoadAll(files, "fox.svg").Part
	gear        = vector.LoadAll(files, "gear.svg").Part
	monsterPart = vector.LoadAll(files, "monster_*.svg").Part
	propPart    = vector.LoadAll(files, "props.svg").Part
	badgePart   = vector.LoadAll(files, "badges.svg").Part
)

// Scene is the clearing at dusk, 960 by 600 and opaque, with its origin at the
// top left. The horizon is near y 170, the fox's place is (150, 372), and
// below y 430 it is dark.
type Scene struct{}

// Paint implements vector.Picture.
func (Scene) Paint(pen vector.Pen) { pen.Clip(0, 0, 960, 600).Draw(scenery("clearing")) }
