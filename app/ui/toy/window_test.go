package toy

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/roam"
)

func TestTheToyShrinksOnlyAsFarAsItMust(t *testing.T) {
	for _, c := range []struct {
		room                image.Point
		wanted, scale, want float32
	}{{image.Pt(1920, 1040), 1.3, 1, 1.3}, {image.Pt(1024, 570), 1.3, 1, 0.875}, {image.Pt(1920, 1040), 1.3, 1.5, 1.075}, {image.Pt(9, 9), 1, 1, leastZoom}} {
		if got := zoomWithin(c.room, c.wanted, c.scale); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestAToyLeftOnAMonitorThatHasGoneComesToTheNearest(t *testing.T) {
	monitors := []roam.Monitor{{Work: image.Rect(0, 30, 1000, 800)}, {Work: image.Rect(-1000, 0, 0, 800)}}
	box := image.Rect(2000, -50, 2480, 590)
	if got := roam.Nearest(monitors, box.Min).Confine(box); got != image.Rect(520, 30, 1000, 670) {
		t.Errorf("got %v", got)
	}
}

func TestTheFrameComesOffAndGoesBackWithThePageStillOpen(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.keys(fyne.KeyF10)
	for _, frameless := range []bool{true, false} {
		old := r.window
		r.core.Send(core.Adjust(func(s *settings.Settings) { s.Frameless = frameless }))
		r.Beat()
		body, _ := r.screen.body.Pixels()
		if bare := body.RGBAAt(2, 637).A == 0; bare != frameless {
			t.Errorf("frameless is %v, and the corner's being bare is %v", frameless, bare)
		}
		if slices.Contains(r.app.Driver().AllWindows(), old) || !r.inSight() || !r.pages.Showing() {
			t.Errorf("frameless is %v: the old window should be gone, and the new one show the menu", frameless)
		}
	}
}
