package toy

import (
	"math"

	"foxling/assets/vector"
)

// Key is one of the three buttons.
type Key int

// The middle key is the shell's nose.
const (
	Left Key = iota
	Middle
	Right
)

var keys = [...]struct {
	x, y       float64
	side, face string
}{
	Left:   {124, 557, "round-side", "left"},
	Middle: {240, 550, "nose-side", "nose"},
	Right:  {356, 557, "round-side", "right"},
}

// Centre is where the key's well lies in the Body.
func (k Key) Centre() (x, y float64) { return keys[k].x, keys[k].y }

// Covers reports whether an offset from the centre is on the button, up or down.
func (k Key) Covers(dx, dy float64) bool {
	if k != Middle {
		return math.Hypot(dx, dy) <= 34.5
	}
	// The nose is two halves of superellipses: a blunt brow and a pointed tip.
	const widestAt, halfWidth = -9, 44
	reach, bluntness := 46.0, 1.8
	if dy < widestAt {
		reach, bluntness = 27, 2.5
	}
	return math.Pow(math.Abs(dx)/halfWidth, bluntness)+math.Pow(math.Abs(dy-widestAt)/reach, bluntness) <= 1
}

// travel is how far a pressed button sinks.
const travel = 4

// Button is a key about its centre, to be laid over its well.
type Button struct {
	Key         Key
	Down, Hover bool
}

// Paint draws the button.
func (b Button) Paint(pen vector.Pen) {
	pen.Draw(bodyPart(keys[b.Key].side))
	switch {
	case b.Down:
		pen = pen.Move(0, travel).Tint(0x24141F, 0.08)
	case b.Hover:
		pen = pen.Tint(0xFFF8E6, 0.12)
	}
	pen.Draw(bodyPart(keys[b.Key].face))
}
