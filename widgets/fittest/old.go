package fittest

// TEMP

import (
	"fyne.io/fyne/v2"
	"testing"
)

type Box struct{ X, Y, Width, Height float32 }

func Checker(t *testing.T, room Box, least float32) func(screen string, o fyne.CanvasObject) {
	r := NewReader(t, Page(Plate(float64(room.X), float64(room.Y), float64(room.Width), float64(room.Height)), float64(least)))
	return func(screen string, o fyne.CanvasObject) { r.Read(screen, PartsOf(o, nil)) }
}
