// Package toy draws the toy around the screen: its body, buttons and icons,
// and the small marks of its menus.
package toy

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed body.svg
var bodySVG []byte

var bodySheet = vector.Load(bodySVG)

const width, height = 480, 640

// Body is the toy without its buttons, from the window's top left. It fills
// 480×640, but for a rounded hole over the 372×372 screen at (54, 104).
type Body struct{}

// Paint draws the body.
func (Body) Paint(pen vector.Pen) {
	pen.Clip(0, 0, width, height).Draw(bodySheet.Part("backdrop"))
	BareBody{}.Paint(pen)
}

// BareBody is Body without the felt that it lies on.
type BareBody struct{}

// Paint draws the body.
func (BareBody) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, width, height)
	pen.Draw(bodySheet.Part("body"))
	// The hole is half a unit tight, so that no seam opens at fractional scales.
	pen.Erase().Draw(bodySheet.Part("hole"))
	pen.Draw(bodySheet.Part("glass"))
}
