package pet

import (
	"time"
)

// Outside is what a Tick tells the household of the world.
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
	// Reading means that the book is in sight, and PointedAt that the pointer is with a fox on the desktop.
	Reading, PointedAt bool
	// PutAway means that the player has hidden the fox. Its calls wait, no need is a care mistake, and it is not Strict.
	PutAway bool

	Bedtime time.Duration // after local midnight
	Strict  bool
	South   bool // the hemisphere
}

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

// Tick lets time pass for the shown fox and returns what happened to it, in order. What a companion did
// while the player was away becomes News, and is told only as Jumped. Tick allocates nothing when nothing happens.
func (h *Household) Tick(o Outside) []Event {
	o.Passed, o.Strict = max(o.Passed, 0), o.Strict && !o.PutAway
	f, first := h.shown, !h.ticked
	h.last, h.ticked = o, true
	if !o.Slept {
		f.enjoyGame(h.game, o.Passed)
	}
	if h.watched() || o.Reading && f.resident() && !o.Slept { // Today has its picture
		f.beWatched(o.Passed)
	}
	switch {
	case !f.resident():
		// A setting holds from when it changes, also for the fox that is not shown.
		if h.companion() != nil && h.clock.Strict != o.Strict {
			h.catchUp()
		}
		if h.watched() {
			f.runAlone(duration(o.foxTime()))
		}
	case first, o.Slept, o.Now.Sub(h.clock.Seen.Add(o.Passed)).Abs() > time.Duration(slack):
		h.catchUp()
		h.dropSlightNews()
		f.tell(Jumped)
	case o.Unseen:
		before := f.View()
		h.keepUp(o)
		h.news.addGrowth(before, f.View())
		h.keepBest(h.readJournal())
	default:
		h.keepUp(o)
		if !h.news.worthTelling() {
			h.best = nil
		}
	}
	return f.takeEvents()
}

// watched reports whether the player has had the shown fox before their eyes up to the latest Tick.
func (h *Household) watched() bool { return !h.last.Slept && !h.last.Hidden && h.game == "" }

// TickCopy is a first Tick for a copy of a household that may be running elsewhere, where it was saved
// at most fresh ago. In so short a time a companion that is shown neither goes out by itself nor dies,
// as only the running one knows whether it would.
func (h *Household) TickCopy(o Outside, fresh time.Duration) {
	if gap := o.Now.Sub(h.clock.Seen); h.shown.resident() && gap >= 0 && gap <= fresh {
		h.last = o
		h.liveAway(gap, presence{})
		h.timeline.pass(gap)
	}
	h.Tick(o)
}

// keepUp lets the time of one ordinary Tick pass for the residents.
func (h *Household) keepUp(o Outside) {
	c := h.companion()
	nights := c.now.Nights
	inToy := h.watched() && !h.news.worthTelling()
	plain := inToy || o.PointedAt
	if was := c.player; h.watched() && !was.watched || o.Reading && !was.reading || was.away {
		c.heed()
	}
	h.setPresence(presence{reading: o.Reading, strict: o.Strict && h.clock.Strict, putAway: o.PutAway, unseen: o.Unseen, watched: h.watched(), inPlainSight: plain})
	h.run(duration(o.foxTime()))
	if c.now.State == Idle && !c.now.Paused { // asked first, as the chart allocates
		h.showWhatIsNew(plain, inToy || o.Reading)
	}
	if !o.ordinarySpeed() {
		h.clock.Unsynced = true
	} else if c.now.Nights > nights || !lives(c.now.State) {
		h.clock.Unsynced = false
	}
	h.syncClock(o)
	h.timeline.pass(o.Passed)
	h.dropOldCheckpoints()
}

// showWhatIsNew has the companion show its growth if it is in plain sight, or else introduces a feature if that can be told.
func (h *Household) showWhatIsNew(plain, canTell bool) {
	switch c := h.companion(); {
	case plain && c.now.SeenAs != "":
		c.fire(seen)
	case canTell:
		if feature := c.nextFeature(); feature != "" {
			c.fire(introduce, feature)
		}
	}
}

func (h *Household) setPresence(p presence) {
	for _, f := range h.residents {
		f.player = p
	}
}

// run moves the clock and the meadow on, once, and every resident with them, in steps that end at each
// fox's timers. It does nothing while the companion is paused, and allocates nothing unless a timer runs out.
//
// One long run gives the same as many short ones, except that one of more than 10,000 nights may be cut short.
func (h *Household) run(rest duration) {
	for c := h.companion(); rest > 0 && c.canRun(); {
		step := rest
		for _, f := range h.residents {
			f.call()
			step = f.nextStep(step)
		}
		alone, day := !lives(c.now.State), h.meadow.Days()
		if alone && h.familyGrowing() { // so that each grows on its day
			step = min(step, duration(h.meadow.ToNextSlot()))
		}
		rest -= step
		h.clock.Time = onDial(h.clock.Time + step%fullDay)
		h.tellFeats()
		h.meadow.Pass(time.Duration(step), c.around())
		if alone && h.meadow.Days() > day {
			h.ageFamily(h.meadow.Days() - day)
		}
		for _, f := range h.residents {
			f.pass(step)
			f.call()
		}
	}
}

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
	h.news.add(gap, before, c.View())
	if !h.keepCheckpoint(left, duration(gap)) && !restored {
		h.timeline.pass(gap)
	}
}

// liveAway lets any length of time pass, up to the latest Tick. It stops at each change of
// daylight saving, as a fox that is watched would. Its events are dropped, as News tells of that time.
func (h *Household) liveAway(gap time.Duration, p presence) {
	o, c := h.last, h.companion()
	h.setPresence(p)
	c.deadFor = 0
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
