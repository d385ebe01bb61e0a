package platform

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"foxling/assets/toy"
	"foxling/widgets"
)

func TestTheShapeIsJustTheSolidPixelsWhereASpriteShowsThem(t *testing.T) {
	o := NewOverlay(test.NewTempApp(t), "")
	k := widgets.NewKit(o.Canvas(), 1)
	sprite := k.Sprite(toy.Button{Key: toy.Middle})
	o.SetContent(widgets.Loose(k.Put(sprite, 30, 40, 60, 50)))
	o.Show(image.Point{}, fyne.NewSquareSize(140))
	pixels, at := sprite.Pixels()
	if at != image.Pt(60, 65) {
		t.Fatalf("the origin is at %v, not at the sprite's centre", at)
	}
	o.Shape(ShapePart{pixels, at})
	if len(o.solid) == 0 || len(o.solid) >= pixels.Rect.Dy() {
		t.Errorf("%d rectangles for %d rows", len(o.solid), pixels.Rect.Dy())
	}
	for y := range 140 {
		for x := range 140 {
			if want := pixels.RGBAAt(x-at.X, y-at.Y).A >= leastSolid; slices.ContainsFunc(o.solid, image.Pt(x, y).In) != want {
				t.Fatalf("at %d,%d solid should be %v", x, y, want)
			}
		}
	}
	sprite.SetPicture(nil)
	pixels, at = sprite.Pixels()
	if o.Shape(ShapePart{pixels, at}); len(o.solid) > 0 {
		t.Error("a sprite with no picture takes clicks")
	}
}

func TestARoundedPartTakesNoClickInItsCorners(t *testing.T) {
	solid := RoundedPart(image.Rect(10, 10, 70, 30), 10).appendSolid(nil)
	for at, want := range map[image.Point]bool{{10, 10}: false, {69, 29}: false, {10, 20}: true, {69, 20}: true, {40, 10}: true, {40, 30}: false} {
		if slices.ContainsFunc(solid, at.In) != want {
			t.Errorf("at %v solid should be %v", at, want)
		}
	}
}
