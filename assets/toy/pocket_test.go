package toy

import (
	"image"
	"testing"

	"foxling/assets/vector"
)

func TestThePocketToyFitsItsBoxAndIsOpaqueInside(t *testing.T) {
	img := vector.Render(Pocket{}, 1)
	if !img.Rect.In(image.Rect(0, 0, 300, 230)) {
		t.Errorf("it covers %v", img.Rect)
	}
	for y := 36; y < 200; y++ {
		for x := 26; x < 274; x++ {
			if alpha := img.RGBAAt(x, y).A; alpha != 255 {
				t.Fatalf("alpha at %d,%d is %d", x, y, alpha)
			}
		}
	}
}
