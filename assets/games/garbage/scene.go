package garbage

import (
	"math"

	"foxling/assets/vector"
)

// Scene is the street, 960 by 600 and opaque, with its origin at the top left.
// The kerb encloses x 40 to 920 and y 132 to 532. Above y 52 and below y 540
// it is dark, for text.
type Scene struct{}

// Paint implements vector.Picture.
func (Scene) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, 960, 600)
	pen.Draw(scenePart("street"))
}

// life is a part of the scene's sheet that comes, goes or moves.
type life string

func (l life) Paint(pen vector.Pen) { pen.Draw(scenePart(string(l))) }

// cat sits on a roof, at one frame of its tail's swish.
type cat int

const catFrames = 12

func (c cat) Paint(pen vector.Pen) {
	pen.Move(-4, -1).Turn(22 * beatOf(int(c), catFrames).swing(0)).Draw(scenePart("cat-tail"))
	pen.Draw(scenePart("cat"))
}

// Where the sheet has its lamps, and windows left dark for Behind to light.
var (
	lampsX   = [...]float64{168, 480, 792}
	windowsX = [...]float64{62, 250, 404, 590, 700, 890}
)

// Behind appends the small life above the field, as it is after so many seconds.
func Behind(dst []vector.Placed, seconds float64) []vector.Placed {
	for i, x := range windowsX {
		if beat(seconds/float64(9+2*i)).swing(0.37*float64(i)) > -0.3 {
			dst = append(dst, vector.Placed{Picture: life("lit"), X: x, Y: 96})
		}
	}
	for i, x := range lampsX {
		t, wings := beat(seconds/(2.6+0.5*float64(i))), life("moth")
		if beat(5*seconds).swing(0.3*float64(i)) > 0 {
			wings = "moth-folded"
		}
		dst = append(dst, vector.Placed{Picture: wings, X: x + 17*t.swing(0), Y: 80 + 7*(1.7*t).swing(0.2)})
	}
	return append(dst, vector.Placed{Picture: cat(math.Mod(6*seconds, catFrames)), X: 606, Y: 80})
}
