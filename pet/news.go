package pet

import "time"

// realAbsence is the shortest time away that is news by itself.
const realAbsence = 30 * time.Minute

// News is what happened to the companion while the player was away.
type News struct {
	Away        time.Duration
	Nights      int
	GrewTo      Stage // "" if it did not grow
	MissedNeeds int   // those that nightfall forgave
	Died        bool
}

func (n *News) add(gap time.Duration, before, after View, missed int) {
	if before.Paused || before.State == Egg || before.State == Dead {
		return
	}
	n.Away = max(n.Away+gap, gap) // the sum of centuries may overflow
	n.Nights += after.Nights - before.Nights
	n.MissedNeeds += missed
	n.Died = after.State == Dead
	if after.Stage != before.Stage {
		n.GrewTo = after.Stage
	}
}

func (n News) worthTelling() bool { return n.Away >= realAbsence || n.GrewTo != "" || n.Died }

// TakeNews answers once after an absence, when the companion is shown. A short
// absence is news only if the fox grew or died in it.
func (f *Family) TakeNews() (News, bool) {
	if f.shown.now.Pace != Companion || !f.news.worthTelling() {
		return News{}, false
	}
	news := f.news
	f.news = News{}
	return news, true
}
