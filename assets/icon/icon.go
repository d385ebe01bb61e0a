// Package icon draws the app's icon.
package icon

import (
	_ "embed"

	"foxling/assets/fox"
	"foxling/assets/vector"
)

// Width is the side of the icon's square tile, in units.
const Width = 32

//go:embed icon.svg
var drawing []byte

var sheet = vector.Load(drawing)

// App is the fox's face on a rounded tile, centred on the origin.
type App struct {
	Small bool // a bolder drawing, for 32 pixels and under
}

// Paint implements vector.Picture.
func (a App) Paint(pen vector.Pen) {
	if a.Small {
		pen.Draw(sheet.Part("small"))
		return
	}
	vector.Framed{Picture: portrait{}, Width: Width, Height: Width, Radius: 7.2}.Paint(pen)
}

type portrait struct{}

func (portrait) Paint(pen vector.Pen) {
	pen.Draw(sheet.Part("tile"))
	pen.Draw(sheet.Part("shoulders"))
	fox.Face{}.Paint(pen.Move(-0.2, -1.3).Turn(-5).Zoom(1.06))
}
