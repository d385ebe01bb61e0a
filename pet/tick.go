package pet

import "time"

// Outside is what a Tick tells the family of the world.
type Outside struct {
	Now    time.Time     // the wall clock, in the player's zone
	Passed time.Duration // real, monotonic time since the last Tick
	Slept  bool          // the computer slept since then, or the app has just started
	Speed  float64       // fox time for each unit of Passed; 0 means 1

	// Hidden means that a page covers the fox, or it is in the tray. Classic
	// time stops, and a companion's countdown runs on.
	Hidden bool
	// Playing is the id of the open minigame, or "". Classic time stops, and a
	// companion's countdown is held.
	Playing string

	Bedtime time.Duration // after local midnight
	Strict  bool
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
		if p := fox.pastime(o.Playing); p != nil {
			p.Played = min(p.Played+duration(min(o.Passed, longestWait)), duration(longestWait))
		}
	}
	switch {
	case fox.now.Pace == Classic:
		// A setting holds from when it changes, also for the fox that is not shown.
		if other := f.foxes[Companion]; other != nil && other.now.Clock.Strict != o.Strict {
			f.catchUp(other, o)
		}
		if !o.Slept && !o.Hidden && o.Playing == "" {
			fox.run(duration(o.foxTime()))
		}
	case first, o.Slept, o.Now.Sub(fox.now.Clock.Seen) > o.Passed+time.Duration(slack):
		f.catchUp(fox, o)
	default:
		fox.keepCompany(o)
	}
	f.collect(fox)
	return fox.takeEvents()
}

// keepCompany lets time pass for a companion that is shown.
func (f *fox) keepCompany(o Outside) {
	nights := f.now.Nights
	f.with = company{playing: o.Playing != "", strict: o.Strict && f.now.Clock.Strict}
	f.run(duration(o.foxTime()))
	if !o.ordinarySpeed() {
		f.now.Clock.Apart = true
	} else if f.now.Nights > nights || !lives(f.now.State) {
		f.now.Clock.Apart = false
	}
	f.see(o)
}

// catchUp lets a companion live, at the ordinary speed, the time since it was
// last seen. A clock that was set back gives it none.
func (f *Family) catchUp(fox *fox, o Outside) {
	var gap time.Duration
	if seen := fox.now.Clock.Seen; !seen.IsZero() {
		gap = max(o.Now.Sub(seen), 0)
	}
	before := fox.View()
	fox.with = company{away: true, strict: o.Strict && fox.now.Clock.Strict}
	fox.missed = 0
	for rest := gap; rest > 0; rest -= longestWait { // in steps that are never cut short
		fox.advance(min(rest, longestWait))
	}
	if fox.now.Nights > before.Nights {
		fox.now.Clock.Apart = false
	}
	fox.see(o)
	fox.takeEvents()
	f.collect(fox)
	f.news.add(gap, before, fox.View(), fox.missed)
	if fox == f.shown && !f.news.worthTelling() {
		f.news = News{}
	}
}

// see brings a companion that has lived up to o.Now in line with the player.
func (f *fox) see(o Outside) {
	f.now.Clock.Seen, f.now.Clock.Strict = o.Now.UTC(), o.Strict
	f.fallIn(o)
}
