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
	o.Passed = max(o.Passed, 0)
	f, first := h.shown, !h.ticked
	h.last, h.ticked = o, true
	if !o.Slept {
		f.enjoyGame(h.game, o.Passed)
	}
	if h.watched() {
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
// at most fresh ago. In so short a time a companion that is shown neither sets off by itself nor dies,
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
	h.setPresence(presence{strict: o.Strict && h.clock.Strict, unseen: o.Unseen, watched: h.watched()})
	h.run(duration(o.foxTime()))
	if !o.ordinarySpeed() {
		h.clock.Unsynced = true
	} else if c.now.Nights > nights || !lives(c.now.State) {
		h.clock.Unsynced = false
	}
	h.syncClock(o)
	h.timeline.pass(o.Passed)
	h.dropOldCheckpoints()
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
		rest -= step
		h.clock.Time = onDial(h.clock.Time + step%fullDay)
		h.meadow.Pass(time.Duration(step), c.around())
		for _, f := range h.residents {
			f.pass(step)
			f.call()
		}
	}
}
