package toy

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed pocket.svg
var pocketSVG []byte

var pocketSheet = vector.Load(pocketSVG)

// Pocket is the pocket toy without its icons and buttons, from the top left of
// 300×230 units. Its screen has room for a dark line of text about (150, 52) and
// icons at x 70, 150 and 230, y 100. Its wells take buttons at 0.62 of their size,
// at (72, 182), (150, 178) and (228, 182).
type Pocket struct{}

// Paint draws the body.
func (Pocket) Paint(pen vector.Pen) { pen.Draw(pocketSheet.Part("pocket")) }
