package golden

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestRoundingIsLetThroughAndASmallMarkIsNot(t *testing.T) {
	grey := func(level uint8) image.Image { return image.NewUniform(color.Gray{Y: level}) }
	for name, c := range map[string]struct {
		patch image.Rectangle
		level uint8
		same  bool
	}{
		"all a shade lighter": {image.Rect(0, 0, 96, 96), 104, true},
		"one stray pixel":     {image.Rect(5, 5, 6, 6), 255, true},
		"a mark of 2 by 2":    {image.Rect(5, 5, 7, 7), 140, false},
		"another colour":      {image.Rect(0, 0, 96, 96), 120, false},
	} {
		got, want := image.NewRGBA(image.Rect(0, 0, 96, 96)), image.NewRGBA(image.Rect(0, 0, 96, 96))
		draw.Draw(want, want.Rect, grey(100), image.Point{}, draw.Src)
		draw.Draw(got, got.Rect, grey(100), image.Point{}, draw.Src)
		draw.Draw(got, c.patch, grey(c.level), image.Point{}, draw.Src)
		if err := Compare(got, want); (err == nil) != c.same {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
