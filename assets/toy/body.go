// Package toy draws the toy around the screen: its body, buttons and icons,
// and the small marks of its menus.
package toy

import (
	"embed"

	"foxling/assets/vector"
)

//go:embed *.svg *.toml
var files embed.FS

var (
	bodyPart   = vector.LoadAll(files, "body.svg").Part
	pocketPart = vector.LoadAll(files, "pocket.svg").Part
	motifPart  = vector.LoadAll(files, "dyed.svg").Part
	iconPart   = vector.LoadAll(files, "icons.svg").Part
	glyphPart  = vector.LoadAll(files, "glyphs.svg").Part
)

const width, height = 480, 640

// Body is the toy without its buttons, from the window's top left. It fills
// 480×640, but for a rounded hole over the 372×372 screen at (54, 104).
type Body struct{}

// Paint draws the body.
func (Body) Paint(pen vector.Pen) {
	pen.Clip(0, 0, width, height).Draw(bodyPart("backdrop"))
	BareBody{}.Paint(pen)
}

// BareBody is Body without the felt that it lies on.
type BareBody struct{}

// Paint draws the body.
func (BareBody) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, width, height)
	pen.Draw(bodyPart("body"))
	// The hole is half a unit tight, so that no seam opens at fractional scales.
	pen.Erase().Draw(bodyPart("hole"))
	pen.Draw(bodyPart("glass"))
}

// Pocket is the pocket toy without its icons and buttons, from the top left of
// 300×230 units. Its screen has room for a dark line of text about (150, 52) and
// icons at x 70, 150 and 230, y 100. Its wells take buttons at 0.62 of their size,
// at (72, 182), (150, 178) and (228, 182).
type Pocket struct{}

// Paint draws the body.
func (Pocket) Paint(pen vector.Pen) { pen.Draw(pocketPart("pocket")) }
