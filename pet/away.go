package pet

import (
	"slices"
	"time"
)

func (f *Family) catchUpIfCompanion(fox *fox) {
	if fox.now.Pace == Companion && !f.last.Now.IsZero() {
		f.catchUp(fox, f.last)
	}
}

// catchUp lets a companion live, at the ordinary speed, the time since it was last seen,
// as far as the timeline takes that to have passed.
func (f *Family) catchUp(fox *fox, o Outside) {
	defer func(game string) { fox.game = game }(fox.game)
	fox.game = ""
	f.readJournal(false)
	restored := f.restoreCheckpoint(o.Now) // the player spent the time since then with another game
	fox.with = company{away: true, strict: o.Strict && fox.now.Clock.Strict && !restored, now: o.Now, south: o.South}
	told, beginsYear := len(f.entries), f.lacksMeadow(fox)
	if beginsYear {
		fox.beginMeadow()
		f.award()
	}
	left := f.checkpoint()
	gap := f.followWallClock(fox, o)
	before := fox.View()
	fox.liveAway(gap, o)
	f.collect(fox)
	f.readJournal(true)
	f.entries = slices.Clone(f.entries[:told])
	if beginsYear {
		f.meadow.Welcome()
	}
	f.news.add(gap, before, fox.View(), fox.missed)
	if !f.keepCheckpoint(left, duration(gap)) && !restored {
		f.timeline.pass(gap)
	}
	if fox == f.shown {
		f.jump()
		if !f.news.worthTelling() {
			f.ReadNews()
		}
	}
}

// liveAway lets any length of time pass, up to o.Now. It stops at each change of
// daylight saving, as a fox that is watched would. Its events are dropped, as News tells of that time.
func (f *fox) liveAway(gap time.Duration, o Outside) {
	f.missed, f.deadFor = 0, 0
	for at := o.Now.Add(-gap); ; {
		step, nights := min(o.Now.Sub(at), longestWait), f.now.Nights
		if _, change := at.ZoneBounds(); change.After(at) {
			step = min(step, change.Sub(at))
		}
		f.run(duration(step))
		if f.now.Nights > nights {
			f.now.Clock.Apart = false
		}
		at = at.Add(step)
		f.see(o.at(at))
		f.events = nil // or their number would cut the next step short
		if !at.Before(o.Now) {
			return
		}
	}
}
