package pet

import (
	"context"
	"errors"
	"fmt"

	"github.com/qmuntal/stateless"
)

type trigger string

const (
	left        trigger = "left"
	middle      trigger = "middle"
	right       trigger = "right"
	timeUp      trigger = "timeUp"    // the state's own timer has run out
	nightfall   trigger = "nightfall" // the daylight has run out
	newFox      trigger = "newFox"
	retire      trigger = "retire"
	bringBack   trigger = "bringBack" // with an index of fox.left
	pause       trigger = "pause"
	resume      trigger = "resume"
	rename      trigger = "rename"   // with a clean name
	stroke      trigger = "stroke"   // with a Spot
	askTrick    trigger = "askTrick" // with a Trick
	throw       trigger = "throw"
	playWith    trigger = "playWith" // with the id of a thing
	letOut      trigger = "letOut"
	goHome      trigger = "goHome"
	offerCure   trigger = "offerCure" // the pocket toy shows a need
	hush        trigger = "hush"      // with its length
	hushOver    trigger = "hushOver"  // with whether the player ends it before it has run out
	setOff      trigger = "setOff"    // with a meadow.Plan
	wander      trigger = "wander"    // it would be home by now from an outing of its own
	callHome    trigger = "callHome"
	seen        trigger = "seen"        // it is in plain sight
	introduce   trigger = "introduce"   // with a meadow.Feature
	grant       trigger = "grant"       // with a meadow.Wanted
	wishedTreat trigger = "wishedTreat" // the same for a treat, with its id; it may need cooking first
	wishMet     trigger = "wishMet"     // with a meadow.Wanted that tells what the player has just done
	scored      trigger = "scored"      // the same, after a minigame, which a need does not spoil
	treat       trigger = "treat"       // with its id
	begin       trigger = "begin"       // with an Activity
	playedOut   trigger = "playedOut"
	oblige      trigger = "oblige"   // with a meadow.Answer
	watch       trigger = "watch"    // two guests meet
	useInDen    trigger = "useInDen" // with the id of a furnishing
	invite      trigger = "invite"   // with an Invitation
	// Each ChangeKind is a trigger too, with its Change.
)

// A group is a parent state. The fox is never in one without being in a State.
type group string

const (
	toy group = "toy" // every state
	// atEase holds the only states at home that weather and nightfall reach,
	// which is why nothing interrupts the others.
	atEase group = "atEase"
)

// notIdle is why each other state refuses what only an idle fox does.
var notIdle = map[State]Refusal{
	Egg: stillAnEgg, Hatching: busyHatching, Hungry: tooHungry, Pooped: tooUntidy,
	Eating: busyEating, Celebrating: busyCelebrating, Asleep: sleeping, Dead: gone, Travelling: awayOnATrip,
}

var errNotPermitted = errors.New("not permitted")

// newChart builds the one statement of what f may do: whatever it does not
// permit is refused. Guards are pure, and exclusive for each state and trigger.
// Actions fire nothing. The reason for a refusal stands in the state that refuses,
// under the guards that it is true for, so a new state inherits none.
func newChart(f *Fox) *stateless.StateMachine {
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
		InternalTransition(left, do(f.lightPrevious), f.running, f.noGame).
		InternalTransition(right, do(f.lightNext), f.running, f.noGame).
		InternalTransition(middle, do(f.resume), f.paused, f.noGame).
		InternalTransition(left, f.because(busyPlaying).refuse, f.gameOpen).
		InternalTransition(right, f.because(busyPlaying).refuse, f.gameOpen).
		InternalTransition(middle, f.because(busyPlaying).refuse, f.gameOpen).
		InternalTransition(pause, do(f.pause), f.running).
		InternalTransition(resume, do(f.resume), f.paused).
		InternalTransition(rename, doWith(f.takeName)).
		InternalTransition(stroke, doWith(f.bePetted), f.running, f.onTheFox).
		InternalTransition(letOut, do(f.goOut), f.companion, f.living, f.inTheToy).
		InternalTransition(goHome, do(f.goIn), f.out).
		InternalTransition(hush, doWith(f.beginHush), f.companion, f.living).
		InternalTransition(hushOver, doWith(f.endHush), f.hushed).
		InternalTransition(oblige, doWith(f.oblige), f.running, f.companion, f.living, f.accepted).
		InternalTransition(watch, do(f.watchMeeting), f.running, f.companion, f.living).
		InternalTransition(bringBack, doWith(f.comeBack), f.justLeft). // in the state that it left in
		Permit(newFox, Egg).
		Permit(retire, Egg, f.livingElder, f.atHome)

	chart.Configure(Egg).SubstateOf(toy).
		OnEntryFrom(newFox, doAfter(f.leaveHome)).
		OnEntryFrom(retire, do(f.retire)).
		OnEntry(do(f.layEgg)).
		PermitReentry(newFox).
		Permit(middle, Hatching, f.running, f.noGame)

	chart.Configure(Hatching).SubstateOf(toy).
		OnEntry(do(f.beginHatch)).
		InternalTransition(middle, f.because(busyHatching).refuse, f.running, f.noGame).
		OnExitWith(timeUp, do(f.hatch)).
		Permit(timeUp, Idle)

	chart.Configure(atEase).SubstateOf(toy).
		InternalTransition(middle, do(f.switchWeather), f.running, f.noGame, f.weatherLit).
		InternalTransition(middle, f.because(notHungry).refuse, f.running, f.noGame, f.fishLit).      // unless Hungry took it
		InternalTransition(middle, f.because(nothingToClean).refuse, f.running, f.noGame, f.poopLit). // unless Pooped did
		InternalTransition(scored, doWith(f.bePleased), f.running).
		InternalTransition(playedOut, do(f.finishActivity), f.underWay). // a need that came meanwhile spoils nothing
		InternalTransition(wander, do(f.takeOuting), f.leftAlone, f.traveller).
		Permit(nightfall, Asleep)

	chart.Configure(Idle).SubstateOf(atEase).
		OnEntry(doAfter(f.awaitNeed)).
		InternalTransition(throw, do(f.fetch), f.running).
		InternalTransition(playWith, doWith(f.playWith), f.running, f.companion).
		InternalTransition(askTrick, doWith(f.doTrick), f.running, f.companion, f.learnt).
		InternalTransition(askTrick, f.because(notLearntYet).refuse, f.running, f.companion, f.notLearnt).
		InternalTransition(askTrick, f.because(noTricks).refuse, f.running, f.classic).
		InternalTransition(setOff, f.because(noTrips).refuse, f.running, f.classic).
		InternalTransition(setOff, f.because(tooYoung).refuse, f.running, f.companion, f.kit).
		InternalTransition(setOff, f.because(notOnTheMap).refuse, f.running, f.traveller, f.closed).
		InternalTransition(setOff, f.because(notOwned).refuse, f.running, f.traveller, f.open, f.unpackable).
		InternalTransition(setOff, f.because(tooLate).refuse, f.running, f.traveller, f.open, f.packable, f.backTooLate).
		Permit(setOff, Travelling, f.running, f.traveller, f.open, f.packable, f.backByBedtime).
		InternalTransition(seen, do(f.showGrowth), f.running, f.grewUnseen).
		InternalTransition(introduce, doWith(f.introduce), f.running).
		InternalTransition(grant, doWith(f.grant), f.running).
		InternalTransition(wishedTreat, doWith(f.takeTreat), f.running).
		InternalTransition(wishMet, doWith(f.bePleased), f.running).
		InternalTransition(treat, doWith(f.takeTreat), f.running, f.fancies).
		InternalTransition(treat, doWith(f.refuseTreat), f.running, f.declines).
		InternalTransition(begin, doWith(f.beginActivity), f.running, f.noGame, f.willing).
		InternalTransition(begin, f.because(busyPlaying).refuse, f.running, f.gameOpen).
		InternalTransition(begin, doWith(f.refuseActivity), f.running, f.noGame, f.unwilling).
		InternalTransition(useInDen, doWith(f.use), f.running, f.companion, f.usable).
		Permit(timeUp, Hungry, f.daylightLeft, f.bellyEmpty).
		Permit(timeUp, Pooped, f.daylightLeft, f.digesting)

	chart.Configure(Hungry).SubstateOf(atEase).
		OnEntry(do(f.getHungry)).
		OnExitWith(middle, do(f.meetNeed)).
		OnExitWith(nightfall, do(f.missNeed)).
		OnExit(do(f.closeNeed)).
		InternalTransition(offerCure, do(f.lightCure), f.out).
		Permit(middle, Eating, f.running, f.noGame, f.fishLit).
		Permit(timeUp, Dead, f.daylightLeft, f.countingDown)

	chart.Configure(Pooped).SubstateOf(atEase).
		OnEntry(do(f.poop)).
		OnExitWith(middle, do(f.meetNeed)).
		OnExitWith(nightfall, do(f.missNeed)).
		OnExit(do(f.closeNeed)).
		OnExitWith(middle, do(f.cleanUp)).
		InternalTransition(offerCure, do(f.lightCure), f.out).
		Permit(middle, Celebrating, f.running, f.noGame, f.poopLit).
		Permit(timeUp, Dead, f.daylightLeft, f.countingDown)

	chart.Configure(Eating).SubstateOf(toy).
		OnEntry(do(f.eat)).
		OnEntryFrom(middle, do(f.bondByCare)).
		InternalTransition(middle, f.because(busyEating).refuse, f.running, f.noGame).
		Permit(timeUp, Celebrating)

	chart.Configure(Celebrating).SubstateOf(toy).
		OnEntry(do(f.celebrate)).
		OnEntryFrom(middle, do(f.bondByCare)).
		InternalTransition(middle, f.because(busyCelebrating).refuse, f.running, f.noGame).
		OnExitWith(timeUp, do(f.settle)).
		Permit(timeUp, Idle)

	chart.Configure(Asleep).SubstateOf(toy).
		OnEntry(do(f.fallAsleep)).
		InternalTransition(middle, f.because(sleeping).refuse, f.running, f.noGame).
		OnExitWith(timeUp, do(f.wake)).
		Permit(timeUp, Idle)

	// Nightfall reaches a trip only if the clock or the bedtime has changed since it began.
	chart.Configure(Travelling).SubstateOf(toy).
		OnEntry(doWith(f.beginTrip)).
		InternalTransition(middle, f.because(awayOnATrip).refuse, f.running, f.noGame).
		InternalTransition(stroke, f.because(awayOnATrip).refuse, f.running, f.onTheFox).
		InternalTransition(letOut, f.because(awayOnATrip).refuse).
		OnExitWith(timeUp, do(f.finishTrip)).
		OnExitWith(nightfall, do(f.finishTrip)).
		OnExitWith(callHome, do(f.turnBack)).
		Permit(timeUp, Idle).
		Permit(callHome, Idle).
		Permit(nightfall, Asleep)

	chart.Configure(Dead).SubstateOf(toy).
		OnEntry(doAfter(f.die)).
		OnExitWith(middle, do(f.beginLife)).
		Permit(middle, Hatching, f.running, f.noGame)

	// Only an idle fox plays, sets off, or has a wish or a treat.
	for state, why := range notIdle {
		for _, t := range []trigger{askTrick, setOff, throw, playWith, grant, begin, useInDen} {
			chart.Configure(state).InternalTransition(t, f.because(why).refuse, f.running)
		}
		if state == Hungry {
			why = fishFirst
		}
		chart.Configure(state).
			InternalTransition(treat, f.because(why).refuse, f.running).
			InternalTransition(wishedTreat, f.because(why).refuse, f.running)
	}
	for _, t := range []trigger{setOff, playWith, grant, wishedTreat, treat, begin, useInDen, oblige, watch} {
		chart.Configure(toy).InternalTransition(t, f.because(standingStill).refuse, f.paused)
	}

	// Only a living fox goes out, has focus time, or is in a visitor's scene.
	for state, why := range map[State]Refusal{Egg: stillAnEgg, Hatching: busyHatching, Dead: gone} {
		chart.Configure(state).
			InternalTransition(letOut, f.because(why).refuse).
			InternalTransition(hush, f.because(why).refuse).
			InternalTransition(oblige, f.because(why).refuse).
			InternalTransition(watch, f.because(why).refuse)
	}

	chartFamily(chart, f)
	return chart
}

// chartFamily adds what may be asked of the family. Only the companion is on the chart: the others have no state.
func chartFamily(chart *stateless.StateMachine, f *Fox) {
	const changePlaces = trigger(ChangePlaces)
	all := chart.Configure(toy).
		InternalTransition(invite, doWith(f.invite), f.welcome).
		InternalTransition(invite, doWith(f.refuseGuest), f.unwelcome).
		InternalTransition(trigger(HaveEgg), doWith(f.haveEgg), f.running, f.agreed).
		InternalTransition(trigger(HatchKit), doWith(f.hatchKit), f.running, f.agreed).
		InternalTransition(trigger(MoveOut), doWith(f.moveOut), f.running, f.agreed).
		InternalTransition(trigger(MoveBack), doWith(f.moveBack), f.running, f.agreed).
		InternalTransition(trigger(ComeOut), doWith(f.placeRelative), f.agreed).
		InternalTransition(trigger(GoInside), doWith(f.placeRelative), f.agreed).
		InternalTransition(trigger(GiveName), doWith(f.giveName), f.agreed).
		InternalTransition(changePlaces, f.because(busyPlaying).refuse, f.running, f.agreed, f.gameOpen)
	for _, kind := range []ChangeKind{HaveEgg, HatchKit, ChangePlaces, MoveOut, MoveBack} {
		all.InternalTransition(trigger(kind), f.because(standingStill).refuse, f.paused, f.agreed)
	}
	for _, kind := range []ChangeKind{HaveEgg, HatchKit, ChangePlaces, MoveOut, MoveBack, ComeOut, GoInside, GiveName} {
		all.InternalTransition(trigger(kind), doWith(f.refuseChange), f.opposed)
	}

	// Nobody hands over an open need. A relative can take the place of a grave or an egg.
	chart.Configure(Idle).InternalTransition(changePlaces, doWith(f.changePlaces), f.running, f.agreed, f.noGame)
	for _, state := range []State{Egg, Dead} {
		chart.Configure(state).OnExitWith(changePlaces, doWith(f.changePlaces)).Permit(changePlaces, Idle, f.running, f.agreed, f.noGame)
	}
	for _, state := range []State{Hatching, Hungry, Pooped, Eating, Celebrating, Asleep, Travelling} {
		chart.Configure(state).InternalTransition(changePlaces, f.because(notIdle[state]).refuse, f.running, f.agreed, f.noGame)
	}
}

func (f *Fox) running(context.Context, ...any) bool      { return !f.now.Paused }
func (f *Fox) paused(context.Context, ...any) bool       { return f.now.Paused }
func (f *Fox) gameOpen(context.Context, ...any) bool     { return f.atGame() }
func (f *Fox) noGame(context.Context, ...any) bool       { return !f.atGame() }
func (f *Fox) fishLit(context.Context, ...any) bool      { return f.now.Lit == FishIcon }
func (f *Fox) poopLit(context.Context, ...any) bool      { return f.now.Lit == PoopIcon }
func (f *Fox) weatherLit(context.Context, ...any) bool   { return f.now.Lit == WeatherIcon }
func (f *Fox) digesting(context.Context, ...any) bool    { return f.now.Digesting }
func (f *Fox) bellyEmpty(context.Context, ...any) bool   { return !f.now.Digesting }
func (f *Fox) daylightLeft(context.Context, ...any) bool { return f.now.Daylight.ticking() }

// countingDown holds while an open need may bring death nearer.
func (f *Fox) countingDown(context.Context, ...any) bool {
	return f.now.Pace == Classic || f.player.strict && (f.player.away || !f.atGame()) && f.now.Hush == 0 && f.now.Clock.Grace == 0
}

func (f *Fox) livingElder(context.Context, ...any) bool {
	return lives(f.now.State) && f.stage() == Elder
}

// doAfter is do for an action that is told which state was left.
func doAfter(action func(State)) stateless.ActionFunc {
	return func(ctx context.Context, _ ...any) error {
		source, _ := stateless.GetTransition(ctx).Source.(State)
		action(source)
		return nil
	}
}

// doWith is do for an action that takes what the trigger was fired with.
func doWith[T any](action func(T)) stateless.ActionFunc {
	return func(_ context.Context, args ...any) error {
		action(args[0].(T))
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
func (f *Fox) fire(t trigger, with ...any) bool {
	err := f.chart.Fire(t, with...)
	if err != nil && !errors.Is(err, errNotPermitted) {
		panic(fmt.Sprintf("pet: the chart is miswired: %v", err))
	}
	return err == nil
}
