// Package pet holds the rules of the foxes and their household. It is handed
// presses, time and a seed, and answers with state and events.
package pet

import (
	"time"

	"github.com/qmuntal/stateless"

	"foxling/pet/meadow"
	"foxling/pet/name"
)

// Button is one of the toy's three buttons.
type Button int

// The buttons.
const (
	Left Button = iota
	Middle
	Right
)

var buttonTriggers = map[Button]trigger{Left: left, Middle: middle, Right: right}

// mostEventsInAStep bounds the work of one run, for a tuning whose fox
// sleeps before it can starve. It is enough for over 10,000 nights.
const mostEventsInAStep = 1 << 15

// Fox is one pet of a Household. A method that returns events returns what came
// of it, in order. What the chart refuses changes nothing.
type Fox struct {
	id        FoxID
	household *Household
	now       Snapshot // without the household's clock
	life      *Life    // the tuning of its own pace
	chart     *stateless.StateMachine
	player    presence
	left      []Snapshot // the foxes that can be brought back, oldest first
	activity  Activity   // the one that began last, until it is finished
	autoNamed bool       // its name is one of the household's list, and was neither typed nor saved

	events  []Event  // not yet taken
	deadFor duration // of the absence so far
}

// resident reports whether the fox lives in the meadow, by the household's clock.
// The classic fox has neither: its time passes only while it is watched.
func (f *Fox) resident() bool { return f.now.Pace == Companion }

// snapshot is the fox as it is saved: a resident's has the household's clock.
func (f *Fox) snapshot() Snapshot {
	s := f.now
	if f.resident() {
		s.Clock.clock = f.household.clock
	}
	return s
}

// restore undoes snapshot. Only the companion's sets the household's clock.
func (f *Fox) restore(s Snapshot) {
	if f.id == CompanionID {
		f.household.clock = s.Clock.clock
	}
	s.Clock.clock = clock{}
	f.now, f.autoNamed, f.activity = s, false, Activity{}
}

// Press presses a button. While paused, only the middle button answers.
func (f *Fox) Press(b Button) []Event {
	f.heed()
	weather := f.now.Weather
	if f.fire(buttonTriggers[b]); f.now.Weather != weather {
		f.offer(meadow.WantWeather, string(f.now.Weather))
	}
	return f.takeEvents()
}

// SetPaused stops or restarts the fox's time.
func (f *Fox) SetPaused(paused bool) []Event {
	if paused {
		return f.answer(pause)
	}
	return f.answer(resume)
}

// Rename gives the fox a name that [name.Clean] accepts, or returns why it does not.
func (f *Fox) Rename(typed string) ([]Event, error) {
	clean, err := name.Clean(typed)
	if err != nil {
		return nil, err
	}
	return f.answer(rename, clean), nil
}

// KeepName tells that the player was asked for the fox's name, and left it as it is.
func (f *Fox) KeepName() { f.now.Unnamed = false }

// runAlone lets time pass for a fox that is no resident. Like Household.run, it does nothing while
// paused, allocates nothing unless a timer runs out, and gives the same in one long run as in many short.
func (f *Fox) runAlone(rest duration) {
	for rest > 0 && f.canRun() {
		step := f.nextStep(rest)
		rest -= step
		f.pass(step)
	}
}

func (f *Fox) canRun() bool { return !f.now.Paused && len(f.events) < mostEventsInAStep }

// nextStep shortens rest so that it overshoots no running timer.
func (f *Fox) nextStep(rest duration) duration {
	if !f.held() {
		rest = f.now.Timer.limit(rest)
	}
	if f.now.Hush > 0 {
		rest = min(rest, f.now.Hush, duration(f.household.meadow.WorkLeft()))
	}
	if f.graced() {
		rest = min(rest, f.now.Clock.Grace)
	}
	if f.now.ToOuting > 0 {
		rest = min(rest, f.now.ToOuting)
	}
	return f.now.Daylight.limit(rest)
}

// pass runs the fox's own timers for one step, and offers the chart whatever has fallen due.
func (f *Fox) pass(step duration) {
	var stateEnded, dayEnded bool
	if !f.held() {
		f.now.Timer, stateEnded = f.now.Timer.after(step)
	}
	if f.graced() {
		f.now.Clock.Grace -= step
	}
	if f.now.State == Dead {
		f.deadFor = min(f.deadFor+step, fullDay)
	}
	f.now.Daylight, dayEnded = f.now.Daylight.after(step)
	f.now.Clock.NextNight.Pass(time.Duration(step))
	if f.needy() {
		f.waitForCare(step)
	}
	if f.now.Alone = min(f.now.Alone+step, fullDay); !f.player.away || f.now.State == Travelling {
		f.now.Alone = 0
	}
	outingDue := f.now.ToOuting > 0 && f.now.ToOuting == step
	f.now.ToOuting = max(f.now.ToOuting-step, 0)
	if stateEnded {
		f.fire(timeUp)
	}
	// A nightfall that the chart turns down stays due, and is offered again
	// whenever a state ends.
	if (stateEnded || dayEnded) && f.now.Daylight.due() {
		f.fire(nightfall)
	}
	if outingDue {
		f.fire(wander)
	}
	f.passHush(step)
}

// answer fires the chart and returns what came of it.
func (f *Fox) answer(t trigger, with ...any) []Event {
	f.fire(t, with...)
	return f.takeEvents()
}

func (f *Fox) takeEvents() []Event {
	events := f.events
	f.events = nil
	return events
}
