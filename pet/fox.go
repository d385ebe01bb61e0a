// Package pet holds the rules of the fox. It is handed presses, time and a
// seed, and answers with state and events.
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

// A fox is one pet in its toy.
type fox struct {
	now       Snapshot
	tuning    Tuning
	life      Life // the tuning of its own pace
	chart     *stateless.StateMachine
	with      company
	game      string            // the id of the minigame that is open beside it, or ""
	meadow    *meadow.Meadow    // the family's; nil for a classic fox
	elders    []meadow.Portrait // who may drop by
	names     []string          // for the next egg
	usedNames []string          // of the foxes that were, oldest first
	left      []Snapshot        // the foxes that can be brought back, oldest first
	dealt     bool              // its name is one of names, and was neither typed nor saved

	// What has happened, until it is taken.
	events  []Event
	page    *Memory
	deadFor duration // of the absence so far
	missed  int      // needs that nightfall forgave
}

// newEgg returns an egg that already has a name. The same seed, presses and time give the same life.
func newEgg(pace Pace, t Tuning, seed uint64) *fox {
	if pace == Companion {
		seed = ^seed // so that the two are not twins
	}
	f := assemble(Snapshot{Pace: pace, State: Egg, Dice: newDice(seed)}, t)
	f.StartOver()
	return f
}

// assemble resumes a fox exactly where s was taken. Waits that are under way
// keep their length, and later ones follow t.
func assemble(s Snapshot, t Tuning) *fox {
	f := &fox{now: s, tuning: t, life: t.Life, names: foxNames}
	if s.Pace == Companion {
		f.life = t.Companion.Life
	}
	f.chart = newChart(f)
	return f
}

// Press presses a button and returns what came of it, in order. A refused
// press changes nothing. While paused, only the middle button answers.
func (f *fox) Press(b Button) []Event { return f.answer(buttonTriggers[b]) }

// run lets fox time pass. It does nothing while paused, and allocates nothing
// unless a timer runs out.
//
// One long run gives the same fox as many short ones, except that one of more
// than 10,000 nights may be cut short.
func (f *fox) run(rest duration) {
	for rest > 0 && !f.now.Paused && len(f.events) < mostEventsInAStep {
		f.call()
		step := f.nextStep(rest)
		rest -= step
		f.pass(step)
		f.call()
	}
}

// nextStep shortens rest so that it overshoots no running timer.
func (f *fox) nextStep(rest duration) duration {
	if !f.held() {
		rest = f.now.Timer.limit(rest)
	}
	if f.now.Hush > 0 {
		rest = min(rest, f.now.Hush)
	}
	if f.graced() {
		rest = min(rest, f.now.Clock.Grace)
	}
	if f.now.Whim > 0 {
		rest = min(rest, f.now.Whim)
	}
	return f.now.Daylight.limit(rest)
}

// pass runs the timers for one step, and offers the chart whatever has fallen due.
func (f *fox) pass(step duration) {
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
	if f.now.Pace == Companion {
		f.now.Clock.Time = onDial(f.now.Clock.Time + step%fullDay)
		f.now.Clock.NextNight.Pass(time.Duration(step))
		f.meadow.Pass(time.Duration(step), f.around())
	}
	if f.needy() {
		f.waitForCare(step)
	}
	whimCame := f.now.Whim > 0 && f.now.Whim == step
	f.now.Whim = max(f.now.Whim-step, 0)
	if stateEnded {
		f.fire(timeUp)
	}
	// A nightfall that the chart turns down stays due, and is offered again
	// whenever a state ends.
	if (stateEnded || dayEnded) && f.now.Daylight.due() {
		f.fire(nightfall)
	}
	if whimCame {
		f.fire(wander, f.meadow.Outing())
	}
	f.passHush(step)
}

// SetPaused stops or restarts the fox's time.
func (f *fox) SetPaused(paused bool) []Event {
	if paused {
		return f.answer(pause)
	}
	return f.answer(resume)
}

// Rename gives the fox a name that [name.Clean] accepts. Otherwise it changes
// nothing, and the error is a sentence to show the player.
func (f *fox) Rename(typed string) error {
	clean, err := name.Clean(typed)
	if err == nil {
		f.fire(rename, clean)
	}
	return err
}

// StartOver replaces the fox, in any state, with an unpaused egg of another name.
func (f *fox) StartOver() []Event {
	f.leave(newFox)
	return f.takeEvents()
}

// answer fires the chart and returns what came of it.
func (f *fox) answer(t trigger, with ...any) []Event {
	f.fire(t, with...)
	return f.takeEvents()
}

func (f *fox) takeEvents() []Event {
	events := f.events
	f.events = nil
	return events
}
