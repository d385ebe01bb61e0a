package meadow

import (
	"image"
	"testing"

	"foxling/assets/keepsake"
	"foxling/assets/vector"
)

func TestEachKeepsakeShowsInItsOwnPlaceClearOfTheControls(t *testing.T) {
	const shrink = 2
	taken := map[string]image.Rectangle{
		"the status bar": image.Rect(0, 0, size, 40),
		"the icons":      image.Rect(74, 310, 298, size),
		"the fox":        image.Rect(100, 60, 280, 290),
	}
	bare := vector.Render(Scene{}, 1.0/shrink)
	for _, thing := range keepsake.All {
		img := vector.Render(Scene{Keepsakes: keepsake.Set(0).With(thing)}, 1.0/shrink)
		var box image.Rectangle
		for i := range img.Pix {
			if img.Pix[i] != bare.Pix[i] {
				x, y := i%img.Stride/4*shrink, i/img.Stride*shrink
				box = box.Union(image.Rect(x, y, x+shrink, y+shrink))
			}
		}
		if box.Dx() < 16 || box.Dy() < 16 {
			t.Errorf("%s covers only %v", thing, box)
		}
		for name, other := range taken {
			if box.Overlaps(other) {
				t.Errorf("%s at %v meets %s at %v", thing, box, name, other)
			}
		}
		taken[string(thing)] = box
	}
}
