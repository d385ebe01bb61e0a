// Package pet holds the rules of the fox. It is handed presses, time and a
// seed, and answers with state and events.
package pet

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qmuntal/stateless"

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

// mostEventsInAStep bounds the work of one Advance, for a tuning whose fox
// sleeps before it can starve. It is enough for over 10,000 nights.
const mostEventsInAStep = 1 << 15

// Fox is one pet in its toy. Make one with New or Restore, and use it from one
// goroutine at a time.
type Fox struct {
	now    Snapshot
	tuning Tuning
	life   Life // the tuning of its own pace
	chart  *stateless.StateMachine
	with   company

	// What has happened, until it is taken.
	events []Event
	page   *Memory
	missed int // needs that nightfall forgave
}

// New returns an egg that already has a name. The same seed, presses and time
// give the same life. New panics unless t passes Validate.
func New(t Tuning, seed uint64) *Fox {
	if err := t.Validate(); err != nil {
		panic(fmt.Sprintf("pet: %v", err))
	}
	return newEgg(Classic, t, seed)
}

func newEgg(pace Pace, t Tuning, seed uint64) *Fox {
	if pace == Companion {
		seed = ^seed // so that the two are not twins
	}
	f := assemble(Snapshot{Pace: pace, State: Egg, Dice: newDice(seed)}, t)
	f.StartOver()
	return f
}

// Restore resumes a fox exactly where s was taken. Waits that are under way
// keep their length, and later ones follow t.
func Restore(s Snapshot, t Tuning) (*Fox, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	return assemble(s, t), nil
}

func assemble(s Snapshot, t Tuning) *Fox {
	f := &Fox{now: s, tuning: t, life: t.Life}
	if s.Pace == Companion {
		f.life = t.Companion.Life
	}
	f.chart = newChart(f)
	return f
}

// Snapshot returns a copy of the fox as it is now.
func (f *Fox) Snapshot() Snapshot { return f.now }

// Press presses a button and returns what came of it, in order. A refused
// press changes nothing. While paused, only the middle button answers.
func (f *Fox) Press(b Button) []Event {
	if !f.fire(buttonTriggers[b]) && b == Middle {
		return []Event{{Kind: Refused, Refusal: explainRefusal(f.now.State, f.now.Lit)}}
	}
	return f.takeEvents()
}

// Advance lets d of fox time pass and returns what happened, in order. It does
// nothing while paused or when d is not positive, and allocates nothing unless
// a timer runs out.
//
// One long step gives the same fox as many short ones, except that a step of
// more than 10,000 nights may be cut short.
func (f *Fox) Advance(d time.Duration) []Event {
	f.run(duration(d))
	return f.takeEvents()
}

func (f *Fox) run(rest duration) {
	for rest > 0 && !f.now.Paused && len(f.events) < mostEventsInAStep {
		step := f.nextStep(rest)
		rest -= step
		f.pass(step)
	}
}

// nextStep shortens rest so that it overshoots no running timer.
func (f *Fox) nextStep(rest duration) duration {
	if !f.held() {
		rest = f.now.Timer.limit(rest)
	}
	return f.now.Daylight.limit(rest)
}

// pass runs the timers for one step, and offers the chart whatever has fallen due.
func (f *Fox) pass(step duration) {
	var stateEnded, dayEnded bool
	if !f.held() {
		f.now.Timer, stateEnded = f.now.Timer.after(step)
	}
	f.now.Daylight, dayEnded = f.now.Daylight.after(step)
	if f.now.Pace == Companion {
		f.now.Clock.Time = onDial(f.now.Clock.Time + step%fullDay)
	}
	if f.needy() {
		f.waitForCare(step)
	}
	if stateEnded {
		f.fire(timeUp)
	}
	// A nightfall that the chart turns down stays due, and is offered again
	// whenever a state ends.
	if (stateEnded || dayEnded) && f.now.Daylight.due() {
		f.fire(nightfall)
	}
}

// SetPaused stops or restarts the fox's time.
func (f *Fox) SetPaused(paused bool) { f.now.Paused = paused }

// Rename gives the fox a name that [name.Clean] accepts. Otherwise it changes
// nothing, and the error is a sentence to show the player.
func (f *Fox) Rename(typed string) error {
	clean, err := name.Clean(typed)
	if err != nil {
		return err
	}
	f.now.Name = clean
	return nil
}

// StartOver replaces the fox, in any state, with an unpaused egg of another name.
func (f *Fox) StartOver() { f.fire(newFox) }

func (f *Fox) takeEvents() []Event {
	events := f.events
	f.events = nil
	return events
}
