package desktop

import (
	"foxling/app/core"
	"foxling/app/settings"
)

// spot follows where the player wants the fox, which is where it comes out again after a restart.
type spot struct {
	staying bool // at the last beat
	chosen  bool // it has been put down or told to stay, and the place is yet to be kept
}

func (f *Fox) followSpot() {
	stays := staying(f.core.View())
	f.spot = spot{stays, f.spot.chosen || stays && !f.spot.staying}
	if f.spot.chosen && f.body.Standing() {
		f.spot.chosen = false
		f.keepSpot(settings.PlaceOf(f.body.Feet()))
	}
}

func (f *Fox) keepSpot(at settings.Place) {
	f.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.FoxPosition = at }))
}
