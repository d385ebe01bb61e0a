package goblins

import (
	"slices"

	"foxling/assets/vector"
)

var (
	boons = []Boon{
		"keen_edge", "thick_fur", "second_wind", "whirlwind", "riposte", "leech", "executioner", "first_strike",
		"daze", "thorns", "ember", "lucky_clover", "momentum", "big_shield", "patience", "glass_blade",
	}
	intents = []Intent{"strike", "smash", "guard", "heal", "summon", "curse", "fuse", "rest"}
)

// Boon is the medal of the boon with that id, about its centre and within 64 by 64.
// An id that is not known paints nothing.
type Boon string

// Paint implements vector.Picture.
func (b Boon) Paint(pen vector.Pen) {
	if slices.Contains(boons, b) {
		pen.Draw(badgePart("boon-" + string(b)))
	}
}

// Intent is the sign of a move that is told a turn ahead, about its centre and within 32 by 32.
// An id that is not known paints nothing.
type Intent string

// Paint implements vector.Picture.
func (i Intent) Paint(pen vector.Pen) {
	if slices.Contains(intents, i) {
		pen.Draw(badgePart("intent-" + string(i)))
	}
}
