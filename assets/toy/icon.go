package toy

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed icons.svg
var iconSVG []byte

var iconSheet = vector.Load(iconSVG)

// Symbol is what an icon shows.
type Symbol int

// The symbols, as they stand from left to right.
const (
	Fish Symbol = iota
	Poop
	Weather
)

var symbolParts = [...]string{Fish: "fish", Poop: "poop", Weather: "weather"}

// Icon is a symbol on its badge, about the centre of the unlit badge. A lit
// one is larger and rises from there by itself.
type Icon struct {
	Symbol Symbol
	Lit    bool
}

// Paint draws the icon.
func (i Icon) Paint(pen vector.Pen) {
	if i.Lit {
		pen = pen.Move(0, -6)
		pen.Draw(iconSheet.Part("lit"))
		pen = pen.Move(0, -1).Zoom(1.22)
	} else {
		pen.Draw(iconSheet.Part("unlit"))
		pen = pen.Zoom(0.92)
	}
	pen.Draw(iconSheet.Part(symbolParts[i.Symbol]))
}
