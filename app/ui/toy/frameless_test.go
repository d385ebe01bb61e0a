package toy

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/pet"
)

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
