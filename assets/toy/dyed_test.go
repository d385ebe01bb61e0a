package toy

import (
	"bytes"
	"image/color"
	"testing"

	"foxling/assets/vector"
)

var toys = []vector.Picture{Body{}, BareBody{}, Pocket{}}

func TestTheClassicShellAndUnknownOnesChangeNothing(t *testing.T) {
	for _, toy := range toys {
		plain := vector.Render(toy, 0.5)
		for _, id := range []string{"", "orange", "tartan"} {
			if img := vector.Render(Dyed{toy, id}, 0.5); img.Rect != plain.Rect || !bytes.Equal(img.Pix, plain.Pix) {
				t.Errorf("%q changes %T", id, toy)
			}
		}
	}
}

func TestEveryOtherShellKeepsTheOutlineAndLeavesNoOrange(t *testing.T) {
	orange := func(c color.RGBA) bool { return c.A == 255 && c.R > 200 && c.G < 140 && c.B < 80 }
	for _, toy := range toys {
		plain, seen := vector.Render(toy, 0.5), map[string]string{}
		for _, id := range []string{"teal", "rose", "moss", "midnight", "snow"} {
			img := vector.Render(Dyed{toy, id}, 0.5)
			if img.Rect != plain.Rect {
				t.Fatalf("%T in %s covers %v, want %v", toy, id, img.Rect, plain.Rect)
			}
			for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
				for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
					if c := img.RGBAAt(x, y); orange(c) || c.A != plain.RGBAAt(x, y).A {
						t.Fatalf("%T in %s is %v at %d,%d", toy, id, c, x, y)
					}
				}
			}
			if twin, ok := seen[string(img.Pix)]; ok {
				t.Errorf("%T looks the same in %s and %s", toy, id, twin)
			}
			seen[string(img.Pix)] = id
		}
	}
}
