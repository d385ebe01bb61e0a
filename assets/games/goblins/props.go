package goblins

import (
	"slices"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// Grave is a grassy mound, 96 wide and 14 tall, for a Down figure to lie on. The origin is at its foot.
type Grave struct{ Look int }

// Paint implements vector.Picture.
func (g Grave) Paint(pen vector.Pen) {
	look := rig.Wrap(g.Look, Looks)
	plant := propPart([...]string{"flower", "mushroom"}[look%2])
	pen.Draw(propPart("mound"))
	if look >= 2 {
		pen = pen.Scale(-1, 1).Dye(vector.Dyes{0xD9485A: 0xA67AD4, 0xFFF4DE: 0xFFD0D0})
	}
	pen.Move(-41, -1).Turn(-8).Draw(plant)
	pen.Move(42, 0).Turn(10).Zoom(0.65).Draw(plant)
}

// Icon is a 16 by 16 sign about the origin, for a cream card.
type Icon int

// The icons.
const (
	Heart  Icon = iota // hit points
	Sword              // the player's blow
	Target             // a move that an attack stops
	Fang               // the monster's blow
	Eye                // the ambush counter
	Skull              // the defeated
	Lock               // a rank that is not open
)

// Paint implements vector.Picture.
func (i Icon) Paint(pen vector.Pen) {
	pen.Draw(propPart([...]string{"heart", "sword", "target", "fang", "eye", "skull", "lock"}[i]))
}

// Alarm is the "!" before an ambush, 34 across about the origin.
type Alarm struct{}

// Paint implements vector.Picture.
func (Alarm) Paint(pen vector.Pen) { pen.Turn(6).Draw(propPart("alarm")) }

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
