package fittest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/widgets/input"
)

// Spots are the middle of an object on its canvas, and a place near each corner.
func Spots(o fyne.CanvasObject) (spots []fyne.Position) {
	corner, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(o), o.Size()
	for _, share := range [][2]float32{{0.5, 0.5}, {0.1, 0.15}, {0.9, 0.15}, {0.1, 0.85}, {0.9, 0.85}} {
		spots = append(spots, corner.AddXY(share[0]*size.Width, share[1]*size.Height))
	}
	return spots
}

// Click is one that comes long after any other.
func Click(c fyne.Canvas, at fyne.Position) {
	input.Pass(input.DoublePress)
	test.TapCanvas(c, at)
}

// ClickAgain makes a double click of the one before, with a hand that has slipped a little.
func ClickAgain(c fyne.Canvas, at fyne.Position) {
	input.Pass(input.DoublePress / 2)
	test.TapCanvas(c, at.AddXY(1, 1))
}
