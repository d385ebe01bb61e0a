package pet

import (
	"time"
)

// catchUp lets the residents live, at the ordinary speed, from when the clock was last
// read to the latest Tick, as far as the timeline takes that time to have passed.
func (h *Household) catchUp() {
	o, c := h.last, h.companion()
	h.readJournal()
	restored := h.restoreCheckpoint(o.Now) // the player spent the time since then with another game
	away := presence{away: true, strict: o.Strict && h.clock.Strict && !restored}
	h.setPresence(away)
	overdue := h.beginOverdueMeadow()
	left := h.checkpoint()
	gap := h.followWallClock(o)
	before := c.View()
	h.liveAway(gap, away)
	h.keepBest(h.meadow.TakeEntries())
	if overdue {
		h.meadow.Welcome()
	}
	h.news.add(gap, before, c.View(), c.missed)
	if !h.keepCheckpoint(left, duration(gap)) && !restored {
		h.timeline.pass(gap)
	}
}

// liveAway lets any length of time pass, up to the latest Tick. It stops at each change of
// daylight saving, as a fox that is watched would. Its events are dropped, as News tells of that time.
func (h *Household) liveAway(gap time.Duration, p presence) {
	o, c := h.last, h.companion()
	h.setPresence(p)
	c.missed, c.deadFor = 0, 0
	for at := o.Now.Add(-gap); ; {
		step, nights := min(o.Now.Sub(at), longestWait), c.now.Nights
		if _, change := at.ZoneBounds(); change.After(at) {
			step = min(step, change.Sub(at))
		}
		h.run(duration(step))
		if c.now.Nights > nights {
			h.clock.Unsynced = false
		}
		at = at.Add(step)
		h.syncClock(o.at(at))
		for _, f := range h.residents {
			f.events = nil // or their number would cut the next step short
		}
		if !at.Before(o.Now) {
			return
		}
	}
}
