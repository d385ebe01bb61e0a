package desktop

import (
	"cmp"
	"math"

	"foxling/app/core"
	"foxling/app/ui/pages"
	"foxling/pet"
)

// click resumes a paused fox, opens the pocket toy for a needy one and the menu at a signpost, shows the postcard
// that is in its thoughts, and pets any other, which makes one that is aloft let go. A click on a wish asks about that.
func (f *Fox) click(x, y float64) {
	card, posted := f.cardInMind()
	wish, bubble := f.wishInMind(), f.thoughtPlace()
	switch v := f.view(); {
	case v.Paused:
		f.core.Send(core.TogglePause{})
	case v.State == pet.Travelling:
		f.openMenu()
	case showsNeed(v):
		f.pocket.open()
	case posted:
		f.menu.open(&f.walker, func(s *pages.Stack) { s.ShowPostcard(card) })
	case wish.ID != "" && math.Hypot(x-float64(bubble.X), y-float64(bubble.Y)) < thoughtReach:
		f.menu.open(&f.walker, func(s *pages.Stack) { s.ShowWish(wish) })
	case f.actor.Performing():
	default:
		f.body.LetGo()
		f.body.Played()
		f.mind.Petted(f.body, f.thinkingOf())
		f.core.Send(core.Pet(cmp.Or(f.actor.SpotAt(v, x, y), pet.Head)))
		f.draw()
	}
}

func (f *Fox) putDown() { f.spot.chosen = true }

// touch notes that the pointer is on the fox, whose player has therefore seen its flag.
func (f *Fox) touch() bool {
	if f.flag.watch.LongEnough(f.beats) {
		f.core.Send(core.SeeJobs{})
	}
	return f.noteInput()
}
