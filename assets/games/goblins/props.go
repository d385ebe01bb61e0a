package goblins

import (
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
