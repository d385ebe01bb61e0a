// Package card draws what a fox's card is printed on.
package card

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed card.svg
var svg []byte

var sheet = vector.Load(svg)

// The card's size, in units from its top left.
const (
	Width  = 600
	Height = 860
)

// Part is one drawing, about its origin.
type Part string

// The parts.
const (
	Banner  Part = "banner" // for the name
	Sparkle Part = "sparkle"
	Shadow  Part = "shadow"
	Common  Part = "common" // marks a trait
	Rare    Part = "rare"   // so does this
)

// Paint implements vector.Picture.
func (p Part) Paint(pen vector.Pen) { pen.Draw(sheet.Part(string(p))) }

// cloths have the colour of the border, its shade and its light, to set off each coat.
var cloths = map[string][]uint32{
	"":       {0x2F8F8B, 0x1F6664, 0x8FD3C4},
	"golden": {0x3F6FB5, 0x2C4C86, 0xA3C4EE},
	"arctic": {0x4A7FA8, 0x31587C, 0xB5DCEE},
	"silver": {0xB0486E, 0x7E2C4E, 0xF0AEC0},
	"ember":  {0x6A4A8C, 0x47305F, 0xC4A8E0},
	"red":    {0x3F8562, 0x2A5F4A, 0xA5CF7E},
	"tide":   {0xC85A48, 0x923A36, 0xF7B8A0},
	"dusk":   {0x3D4E94, 0x283368, 0xA8B2EA},
	"moss":   {0x9A6438, 0x6C4028, 0xE8C48A},
	"shadow": {0xA83F4E, 0x7E2C40, 0xF2A0A0},
}

// Cloth dyes the parts to go with a coat.
func Cloth(coat string) vector.Dyes {
	if cloths[coat] == nil {
		coat = ""
	}
	return vector.Swap(cloths[""], cloths[coat])
}

// Mount is the blank card, with a border of sprigs, or else of sparkles.
type Mount struct{ Sparkling bool }

// Paint implements vector.Picture.
func (m Mount) Paint(pen vector.Pen) {
	const inset, across, down = 11, 12, 17
	Part("mount").Paint(pen)
	trim := func(i int, x, y, turn float64) {
		if at := pen.Move(x, y); m.Sparkling && i%2 == 0 {
			Sparkle.Paint(at.Zoom(0.72))
		} else {
			Part("sprig").Paint(at.Turn(turn))
		}
	}
	for i := range across {
		x := Width * (float64(i) + 0.5) / across
		trim(i, x, inset, 0)
		trim(i, Width-x, Height-inset+2, 180)
	}
	for i := range down {
		y := Height * (float64(i) + 1) / (down + 1)
		trim(i, Width-inset, y, 90)
		trim(i, inset, Height-y, 270)
	}
}

// Chip is a plate with round ends, about its middle.
type Chip struct {
	Width, Height float64
	RGB           uint32
}

// Paint implements vector.Picture.
func (c Chip) Paint(pen vector.Pen) {
	const drawn = 100 // the size of both parts
	pen, straight := pen.Dye(vector.Dyes{0xFFF8E6: c.RGB}), c.Width-c.Height
	Part("square").Paint(pen.Scale(straight/drawn, c.Height/drawn))
	Part("disc").Paint(pen.Move(-straight/2, 0).Zoom(c.Height / drawn))
	Part("disc").Paint(pen.Move(straight/2, 0).Zoom(c.Height / drawn))
}
