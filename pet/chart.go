package pet

import (
	"context"
	"errors"
	"fmt"

	"github.com/qmuntal/stateless"
)

type trigger string

const (
	left      trigger = "left"
	middle    trigger = "middle"
	right     trigger = "right"
	timeUp    trigger = "timeUp"    // the state's own timer has run out
	nightfall trigger = "nightfall" // the daylight has run out
	newFox    trigger = "newFox"
	retire    trigger = "retire"
)

// A group is a parent state. The fox is never in one without being in a State.
type group string

const (
	toy group = "toy" // every state
	// atEase holds the only states that weather and nightfall reach, which is
	// why nothing interrupts the others.
	atEase group = "atEase"
)

var errNotPermitted = errors.New("not permitted")

// newChart builds the one statement of what f may do: whatever it does not
// permit is refused. Guards are pure, and exclusive for each state and trigger.
// Actions fire nothing.
func newChart(f *fox) *stateless.StateMachine {
	chart := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return f.now.State, nil },
		func(_ context.Context, to stateless.State) error {
			state, ok := to.(State)
			if !ok {
				return fmt.Errorf("%v is not a state to be in", to)
			}
			f.now.State = state
			return nil
		},
		stateless.FiringImmediate,
	)
	chart.OnUnhandledTrigger(func(context.Context, stateless.State, stateless.Trigger, []string) error {
		return errNotPermitted
	})

	chart.Configure(toy).
		InternalTransition(left, do(f.lightPrevious), f.running).
		InternalTransition(right, do(f.lightNext), f.running).
		InternalTransition(middle, do(f.resume), f.paused).
		Permit(newFox, Egg).
		Permit(retire, Egg, f.livingElder)

	chart.Configure(Egg).SubstateOf(toy).
		OnEntryFrom(newFox, doAfter(f.leaveHome)).
		OnEntryFrom(retire, do(f.retire)).
		OnEntry(do(f.layEgg)).
		PermitReentry(newFox).
		Permit(middle, Hatching, f.running)

	chart.Configure(Hatching).SubstateOf(toy).
		OnEntry(do(f.beginHatch)).
		OnExitWith(timeUp, do(f.hatch)).
		Permit(timeUp, Idle)

	chart.Configure(atEase).SubstateOf(toy).
		InternalTransition(middle, do(f.switchWeather), f.running, f.weatherLit).
		Permit(nightfall, Asleep)

	chart.Configure(Idle).SubstateOf(atEase).
		OnEntry(doAfter(f.awaitNeed)).
		Permit(timeUp, Hungry, f.daylightLeft, f.bellyEmpty).
		Permit(timeUp, Pooped, f.daylightLeft, f.digesting)

	chart.Configure(Hungry).SubstateOf(atEase).
		OnEntry(do(f.getHungry)).
		OnExitWith(middle, do(f.meetNeed)).
		OnExitWith(nightfall, do(f.missNeed)).
		OnExit(do(f.closeNeed)).
		Permit(middle, Eating, f.running, f.fishLit).
		Permit(timeUp, Dead, f.daylightLeft)

	chart.Configure(Pooped).SubstateOf(atEase).
		OnEntry(do(f.poop)).
		OnExitWith(middle, do(f.meetNeed)).
		OnExitWith(nightfall, do(f.missNeed)).
		OnExit(do(f.closeNeed)).
		OnExitWith(middle, do(f.cleanUp)).
		Permit(middle, Celebrating, f.running, f.poopLit).
		Permit(timeUp, Dead, f.daylightLeft)

	chart.Configure(Eating).SubstateOf(toy).
		OnEntry(do(f.eat)).
		Permit(timeUp, Celebrating)

	chart.Configure(Celebrating).SubstateOf(toy).
		OnEntry(do(f.celebrate)).
		OnExitWith(timeUp, do(f.settle)).
		Permit(timeUp, Idle)

	chart.Configure(Asleep).SubstateOf(toy).
		OnEntry(do(f.fallAsleep)).
		OnExitWith(timeUp, do(f.wake)).
		Permit(timeUp, Idle)

	chart.Configure(Dead).SubstateOf(toy).
		OnEntry(doAfter(f.die)).
		OnExitWith(middle, do(f.beginLife)).
		Permit(middle, Hatching, f.running)

	return chart
}

func (f *fox) running(context.Context, ...any) bool      { return !f.now.Paused }
func (f *fox) paused(context.Context, ...any) bool       { return f.now.Paused }
func (f *fox) fishLit(context.Context, ...any) bool      { return f.now.Lit == FishIcon }
func (f *fox) poopLit(context.Context, ...any) bool      { return f.now.Lit == PoopIcon }
func (f *fox) weatherLit(context.Context, ...any) bool   { return f.now.Lit == WeatherIcon }
func (f *fox) digesting(context.Context, ...any) bool    { return f.now.Digesting }
func (f *fox) bellyEmpty(context.Context, ...any) bool   { return !f.now.Digesting }
func (f *fox) daylightLeft(context.Context, ...any) bool { return f.now.Daylight.ticking() }

func (f *fox) livingElder(context.Context, ...any) bool {
	return lives(f.now.State) && f.life.stage(f.now.Nights) == Elder
}

// doAfter is do for an action that is told which state was left.
func doAfter(action func(State)) stateless.ActionFunc {
	return func(ctx context.Context, _ ...any) error {
		source, _ := stateless.GetTransition(ctx).Source.(State)
		action(source)
		return nil
	}
}

// do gives an action the signature that the library asks for.
func do(action func()) stateless.ActionFunc {
	return func(context.Context, ...any) error {
		action()
		return nil
	}
}

// fire reports whether the chart permitted t.
func (f *fox) fire(t trigger) bool {
	err := f.chart.Fire(t)
	if err != nil && !errors.Is(err, errNotPermitted) {
		panic(fmt.Sprintf("pet: the chart is miswired: %v", err))
	}
	return err == nil
}
