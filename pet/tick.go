package pet

import (
	"time"
)

// Outside is what a Tick tells the family of the world.
type Outside struct {
	Now    time.Time     // the wall clock, in the player's zone
	Passed time.Duration // real, monotonic time since the last Tick
	Slept  bool          // the computer slept since then, or the app has just started
	Speed  float64       // fox time for each unit of Passed; 0 means 1

	// Hidden means that a page covers the fox, or its window cannot be seen.
	// Classic time stops.
	Hidden bool
	// Unseen means that no window shows the fox. A companion's growth is then kept as News.
	Unseen bool

	Bedtime time.Duration // after local midnight
	Strict  bool
	South   bool // the hemisphere
}

// watched reports whether the player has had the fox before their eyes since the last Tick.
func (o Outside) watched() bool { return !o.Slept && !o.Hidden }

func (o Outside) at(now time.Time) Outside {
	o.Now = now
	return o
}

func (o Outside) ordinarySpeed() bool { return o.Speed == 0 || o.Speed == 1 }

func (o Outside) foxTime() time.Duration {
	if o.ordinarySpeed() {
		return o.Passed
	}
	return time.Duration(min(float64(o.Passed)*o.Speed, 1<<62))
}

// Tick lets time pass for the shown fox and returns what happened, in order.
// What a companion did while the player was away becomes News instead. Tick
// allocates nothing when nothing happens.
func (f *Family) Tick(o Outside) []Event {
	o.Passed = max(o.Passed, 0)
	fox, first := f.shown, f.last.Now.IsZero()
	f.last = o
	if !o.Slept && !fox.now.Paused {
		if p := fox.pastime(fox.game); p != nil {
			p.Played = min(p.Played+duration(min(o.Passed, longestWait)), duration(longestWait))
		}
	}
	if o.watched() && fox.game == "" {
		fox.beWatched(o.Passed)
	}
	switch {
	case fox.now.Pace == Classic:
		// A setting holds from when it changes, also for the fox that is not shown.
		if other := f.foxes[Companion]; other != nil && other.now.Clock.Strict != o.Strict {
			f.catchUp(other, o)
		}
		if o.watched() && fox.game == "" {
			fox.run(duration(o.foxTime()))
		}
	case first, o.Slept, o.Now.Sub(fox.now.Clock.Seen.Add(o.Passed)).Abs() > time.Duration(slack):
		f.catchUp(fox, o)
	case o.Unseen:
		before := fox.View()
		f.keepCompany(o)
		f.news.addGrowth(before, fox.View())
		f.readJournal(true)
	default:
		f.keepCompany(o)
		if !f.news.worthTelling() {
			f.best = nil
		}
	}
	f.collect(fox)
	return fox.takeEvents()
}

// TickCopy is a first Tick for a copy of a family that may be running elsewhere, where it was saved
// at most fresh ago. In so short a time a companion that is shown neither sets off by itself nor dies,
// as only the running one knows whether it would.
func (f *Family) TickCopy(o Outside, fresh time.Duration) {
	if gap := o.Now.Sub(f.shown.now.Clock.Seen); f.shown.now.Pace == Companion && gap >= 0 && gap <= fresh {
		f.shown.with = company{now: o.Now, south: o.South}
		f.shown.liveAway(gap, o)
		f.timeline.pass(gap)
	}
	f.Tick(o)
}

// keepCompany lets time pass for a companion that is shown.
func (f *Family) keepCompany(o Outside) {
	f.shown.keepCompany(o)
	f.timeline.pass(o.Passed)
	f.dropOldCheckpoints()
}

func (f *fox) keepCompany(o Outside) {
	nights := f.now.Nights
	f.with = company{watched: o.watched() && f.game == "", strict: o.Strict && f.now.Clock.Strict, unseen: o.Unseen, now: o.Now, south: o.South}
	f.run(duration(o.foxTime()))
	if !o.ordinarySpeed() {
		f.now.Clock.Apart = true
	} else if f.now.Nights > nights || !lives(f.now.State) {
		f.now.Clock.Apart = false
	}
	f.see(o)
}

// see brings a companion that has lived up to o.Now in line with the player.
func (f *fox) see(o Outside) {
	f.now.Clock.Seen, f.now.Clock.Strict = o.Now.UTC(), o.Strict
	f.followPlayersClock(o)
	f.followPlayersDate(o)
}
