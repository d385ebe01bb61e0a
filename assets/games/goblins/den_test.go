package goblins

import (
	"bytes"
	"image"
	"testing"

	"foxling/assets/vector"
)

const thumbnail = 0.25 // keeps the tests quick

func pixels(f Fox) []byte { return vector.Render(f, thumbnail).Pix }

func eachLook(visit func(Fox)) {
	for might := range champion + 1 {
		for wear := range knockedOut + 1 {
			visit(Fox{Might: might, Wear: wear})
		}
	}
}

func TestTheSceneFillsTheScreenAndIsOpaque(t *testing.T) {
	img := vector.Render(Scene{}, 0.5)
	if img.Rect != image.Rect(0, 0, 480, 300) || !img.Opaque() {
		t.Errorf("it covers %v; opaque: %t", img.Rect, img.Opaque())
	}
}

func TestTheTwelveLooksDiffer(t *testing.T) {
	seen := map[string]Fox{}
	eachLook(func(f Fox) {
		drawn := string(pixels(f))
		if twin, ok := seen[drawn]; ok {
			t.Errorf("%+v looks like %+v", f, twin)
		}
		seen[drawn] = f
	})
}

func TestEveryFrameMovesAndKeepsToItsPlace(t *testing.T) {
	room := image.Rect(-125, -250, 135, 24)
	eachLook(func(f Fox) {
		for f.Move = Guard; f.Move <= Cheer; f.Move++ {
			var last []byte
			for f.Frame = range f.Move.Frames() {
				img := vector.Render(f, thumbnail)
				if box := inked(img); box.Empty() || !box.In(room) {
					t.Errorf("%+v covers %v", f, box)
				}
				if bytes.Equal(img.Pix, last) {
					t.Errorf("%+v repeats the frame before", f)
				}
				last = img.Pix
			}
		}
	})
}

// inked is the box, in units, round the middles of a thumbnail's visible pixels.
func inked(img *image.RGBA) (box image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.RGBAAt(x, y).A > 32 {
				at := image.Pt(int((float64(x)+0.5)/thumbnail), int((float64(y)+0.5)/thumbnail))
				box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
	}
	return box
}

func TestLoopsWrapAndAllElseIsHeldToItsRange(t *testing.T) {
	for given, want := range map[Fox]Fox{
		{Frame: 13}:              {Frame: 1},
		{Move: Cheer, Frame: -1}: {Move: Cheer, Frame: 7},
		{Move: Swing, Frame: 9}:  {Move: Swing, Frame: 3},
		{Might: 7, Wear: -1}:     {Might: 2},
		{Might: -1, Wear: 9}:     {Wear: 3},
	} {
		if !bytes.Equal(pixels(given), pixels(want)) {
			t.Errorf("%+v is not drawn as %+v", given, want)
		}
	}
}
