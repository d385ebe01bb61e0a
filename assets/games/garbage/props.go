package garbage

import "foxling/assets/vector"

// Can is where the litter goes, 48 by 66.
type Can struct {
	Open bool // its lid is up and it glows
}

// Paint implements vector.Picture.
func (c Can) Paint(pen vector.Pen) {
	paintShadow(pen, 31, 24)
	if !c.Open {
		pen = pen.Tint(Dark, 0.18)
		pen.Draw(propPart("can"))
		pen.Move(0, -19).Draw(propPart("lid"))
		return
	}
	stamp(pen, "halo", 0, -8, 2)
	pen.Draw(propPart("can"))
	pen.Draw(propPart("can-light"))
	pen.Move(-5, -33).Turn(-32).Draw(propPart("lid"))
	stamp(pen, "twinkle", 17, -34, 1)
	stamp(pen, "twinkle", 26, -25, 0.6)
}

// Cone is 44 by 56, and stands for a solid circle of radius 22.
type Cone struct{}

// Paint implements vector.Picture.
func (Cone) Paint(pen vector.Pen) {
	paintShadow(pen, 23, 24)
	pen.Draw(propPart("cone"))
}

// Bottle is the water bottle, 28 by 32 within its halo.
type Bottle struct{}

// Paint implements vector.Picture.
func (Bottle) Paint(pen vector.Pen) { paintLitter(pen, "bottle") }

// Chocolate is a bitten bar, 28 by 32 within its halo.
type Chocolate struct{}

// Paint implements vector.Picture.
func (Chocolate) Paint(pen vector.Pen) { paintLitter(pen, "chocolate") }

func paintLitter(pen vector.Pen, id string) {
	pen.Draw(propPart("halo"))
	pen.Draw(propPart(id))
}

// Heart shows health, 22 across.
type Heart struct{ Full bool }

// Paint implements vector.Picture.
func (h Heart) Paint(pen vector.Pen) {
	if h.Full {
		pen.Draw(propPart("heart-full"))
	} else {
		pen.Draw(propPart("heart-empty"))
	}
}

// Arrow marks a heading: it points 40 along +X from the origin.
type Arrow struct{}

// Paint implements vector.Picture.
func (Arrow) Paint(pen vector.Pen) { pen.Draw(propPart("arrow")) }

// Medal is one of a stage's three, 36 across.
type Medal struct {
	Kind int // 0 first try, 1 all litter, 2 under par; any other has no emblem
	Won  bool
}

var (
	emblems = [...]string{"first-try", "all-litter", "under-par"}
	unlit   = vector.Dyes{Dark: 0x4A4B23, Bright: Dark}
)

// Paint implements vector.Picture.
func (m Medal) Paint(pen vector.Pen) {
	if m.Won {
		pen.Draw(propPart("medal"))
	} else {
		pen.Draw(propPart("medal-outline"))
		pen = pen.Dye(unlit)
	}
	if m.Kind >= 0 && m.Kind < len(emblems) {
		pen.Move(0, -2).Draw(propPart(emblems[m.Kind]))
	}
}
