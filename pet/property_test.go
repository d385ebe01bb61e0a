package pet

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"

	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed. The command line can still choose another.
func TestMain(m *testing.M) {
	for key, value := range map[string]string{"rapid.seed": "1", "rapid.steps": "100", "rapid.nofailfile": "true"} {
		if err := flag.Set(key, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// drawTuning gives the default, or whole seconds so that timers often tie.
func drawTuning(t *rapid.T) Tuning {
	tuning := DefaultTuning()
	if rapid.Bool().Draw(t, "default") {
		return tuning
	}
	for _, i := range []*Interval{&tuning.ToHunger, &tuning.ToPoop, &tuning.ToDeath} {
		*i = exactly(time.Duration(rapid.IntRange(1, 6).Draw(t, "wait")) * time.Second)
	}
	tuning.Day = exactly(time.Duration(rapid.IntRange(1, 25).Draw(t, "day")) * time.Second)
	return tuning
}

// drawPace gives a tuning for either pace, and the same in the terms that a witness knows.
// The companion is Strict, as it then follows the rules of life to the letter.
func drawPace(t *rapid.T) (pace Pace, tuning, witnessed Tuning, unit time.Duration) {
	if tuning = drawTuning(t); rapid.Bool().Draw(t, "classic") {
		return Classic, tuning, tuning, time.Second
	}
	c := &tuning.Companion
	c.FirstHunger, c.YoungAfter = c.ToHunger, 1
	return Companion, tuning, Tuning{Life: c.Life, Day: Interval{c.StayUp, 26 * time.Hour}}, 10 * time.Minute
}

// A witness knows the rules of life apart from the chart. It sees only events
// and the passing of time.
type witness struct {
	t      *rapid.T
	tuning Tuning
	pace   Pace

	state           State
	fed, called     bool // the latter while it is being called home
	nights          int
	now, since, sun time.Duration // the time, and when the state and the day began
	waited          time.Duration // for a need, before the trip
}

var mayHappen = map[EventKind]struct {
	from []State
	to   State
}{
	HatchBegan:     {[]State{Egg, Dead}, Hatching},
	Hatched:        {[]State{Hatching}, Idle},
	GotHungry:      {[]State{Idle}, Hungry},
	Fed:            {[]State{Hungry}, Eating},
	Celebrated:     {[]State{Eating, Pooped}, Celebrating},
	Settled:        {[]State{Celebrating}, Idle},
	Soiled:         {[]State{Idle}, Pooped},
	Cleaned:        {from: []State{Pooped}},
	WeatherChanged: {from: []State{Idle, Hungry, Pooped}},
	FellAsleep:     {[]State{Idle, Hungry, Pooped}, Asleep},
	Woke:           {[]State{Asleep}, Idle},
	Died:           {[]State{Hungry, Pooped}, Dead},
	SetOff:         {[]State{Idle}, Travelling},
	CameHome:       {[]State{Travelling}, Idle},
}

// lasts tells how long the state may go on if it is left alone.
func (w *witness) lasts() Interval {
	switch w.state {
	case Hatching:
		return exactly(w.tuning.Hatch)
	case Eating:
		return exactly(w.tuning.Eat)
	case Celebrating:
		return exactly(w.tuning.Celebrate)
	case Asleep:
		if w.pace == Companion && w.nights == 0 { // a hatchling may be late to bed
			return Interval{time.Minute, w.tuning.Night}
		}
		return exactly(w.tuning.Night)
	case Travelling:
		return Interval{time.Hour, 8 * time.Hour}
	case Hungry, Pooped:
		return w.tuning.ToDeath
	case Idle:
		if w.fed {
			return w.tuning.ToPoop
		}
		return w.tuning.ToHunger
	default:
		return Interval{0, longestWait}
	}
}

func (w *witness) must(holds bool, rule string) {
	if !holds {
		w.t.Fatalf("%s at %v: %s", w.state, w.now, rule)
	}
}

func (w *witness) see(e Event) {
	rule, aboutLife := mayHappen[e.Kind]
	if !aboutLife {
		return
	}
	w.must(slices.Contains(rule.from, w.state), "each event belongs to its states")
	byCare := e.Kind == Fed || e.Kind == Celebrated && w.state == Pooped
	if rule.to != "" && !byCare && e.Kind != SetOff && !w.called && e.Kind != FellAsleep {
		w.must(w.now-w.since >= w.lasts().Min, "only care, a trip and nightfall cut a wait short")
		w.must(w.now-w.since <= w.lasts().Max, "no wait overruns")
	}
	switch e.Kind {
	case HatchBegan:
		w.nights = 0
	case Hatched:
		w.sun = w.now
	case Fed:
		w.fed = true
	case GotHungry, Soiled, Died:
		w.must(w.fed == (e.Kind == Soiled), "poop follows a meal, and hunger anything else")
		w.must(w.now-w.sun < w.tuning.Day.Max, "night wins a tie")
		w.fed = false
	case FellAsleep:
		w.must(w.now-w.sun >= w.tuning.Day.Min, "the day is not cut short")
		w.fed = false
	case Woke:
		w.sun = w.now
		w.nights++
	case SetOff:
		w.must(w.pace == Companion && w.nights > 0, "only a companion past kit travels")
		w.waited = w.now - w.since
	}
	if rule.to != "" {
		w.state, w.since = rule.to, w.now
	}
	if e.Kind == CameHome {
		w.since -= w.waited
	}
}

func (w *witness) look(v View) {
	w.must(v.State == w.state && v.Nights == w.nights, "the events tell the whole story")
	w.must(w.now-w.since < w.lasts().Max, "no state outstays its time")
	w.must(v.Cleaned == (w.state == Celebrating && !w.fed), "the clean-up shows only while it is celebrated")
	w.must(v.Progress >= 0 && v.Progress < 1 && v.Distress >= 0 && v.Distress < 1, "shares run from 0 to 1")
	switch w.state {
	case Idle, Hungry, Pooped:
		w.must(w.now-w.sun < w.tuning.Day.Max, "night falls on time")
	case Travelling:
		w.must(v.Place == Trip && w.now+v.Trip.Left-w.sun < w.tuning.Day.Max, "a trip ends before bedtime")
	case Egg, Hatching:
		w.must(v.Weather == Day, "a hatch is dry")
	}
}

// Two foxes get the same presses. One takes time in long steps; its twin takes
// short ones, is saved and restored, and is watched by the witness.
func TestAnyPlayKeepsTheRulesOfLife(t *testing.T) {
	t.Parallel()
	happened := map[EventKind]bool{}
	rapid.Check(t, func(t *rapid.T) {
		pace, tuning, witnessed, unit := drawPace(t)
		seed := rapid.Uint64().Draw(t, "seed")
		one, twin := egg(pace, tuning, seed), egg(pace, tuning, seed)
		with := presence{strict: true, unseen: true}
		for _, f := range []*Fox{one, twin} {
			f.player, f.household.last.Now = with, monday
		}
		w := &witness{t: t, tuning: witnessed, pace: pace, state: Egg}
		watch := func(events []Event) []Event {
			for _, e := range events {
				happened[e.Kind] = true
				w.see(e)
			}
			w.look(twin.View())
			return events
		}
		press := func(b Button) {
			before := one.now
			events := one.Press(b)
			w.must(slices.Equal(events, watch(twin.Press(b))), "a press does the same to both")
			refused := len(events) == 0 || events[0].Kind == Refused
			w.must(refused == (one.now == before), "a press changes something unless it is refused")
		}
		wait := func(t *rapid.T) {
			long := time.Duration(rapid.IntRange(-2, 40).Draw(t, "units")) * unit
			short := rapid.SampledFrom([]time.Duration{unit, unit * 7 / 9, 5 * unit}).Draw(t, "short")
			var events []Event
			for rest := long; rest > 0 && !twin.View().Paused; {
				step := twin.nextStep(duration(min(rest, short)))
				rest -= time.Duration(step)
				w.now += time.Duration(step)
				events = append(events, watch(twin.advance(time.Duration(step)))...)
			}
			w.must(slices.Equal(one.advance(long), events), "one long step tells the same as many short ones")
		}
		t.Repeat(map[string]func(*rapid.T){
			"wait":  wait,
			"press": func(t *rapid.T) { press(Button(rapid.IntRange(0, 2).Draw(t, "button"))) },
			"care": func(t *rapid.T) {
				for range rapid.IntRange(1, 3).Draw(t, "rounds") {
					for range icons {
						press(Right)
						press(Middle)
					}
					wait(t)
				}
			},
			"trip": func(t *rapid.T) {
				plan := meadow.Plan{To: rapid.SampledFrom([]string{"orchard", "windmill", "moon_lake"}).Draw(t, "to")}
				w.must(slices.Equal(one.answer(setOff, plan), watch(twin.answer(setOff, plan))), "both set off or neither")
			},
			"wish": func(t *rapid.T) {
				if wishes := one.Wishes(); len(wishes) > 0 {
					id := rapid.SampledFrom(wishes).Draw(t, "wish").ID
					w.must(slices.Equal(one.Grant(id), watch(twin.Grant(id))), "both have their wish or neither")
				}
			},
			"call home": func(*rapid.T) {
				w.called = true
				w.must(slices.Equal(one.answer(callHome), watch(twin.answer(callHome))), "both come home or neither")
				w.called = false
			},
			"menu": func(t *rapid.T) {
				choice := rapid.IntRange(0, 9).Draw(t, "choice")
				for _, f := range []*Fox{one, twin} {
					if f.SetPaused(choice == 5); choice == 7 {
						f.StartOver()
						*w = witness{t: t, tuning: witnessed, pace: pace, state: Egg}
					}
				}
			},
			"reopen": func(t *rapid.T) {
				twin = reopen(t, twin.household).shown
				twin.player, twin.household.last.Now = with, monday
			},
			"": func(*rapid.T) {
				w.look(one.View())
				w.must(one.snapshot() == twin.snapshot(), "short steps and saves give the same fox")
				w.must(reflect.DeepEqual(one.household.meadow.Saved(), twin.household.meadow.Saved()), "and the same postcards")
				w.must(one.now.Validate() == nil, "every fox can be saved")
			},
		})
	})
	if !happened[SetOff] || !happened[CameHome] {
		t.Error("play never came to a whole trip")
	}
	for kind := LightMoved; kind <= LastWarning; kind++ {
		if !happened[kind] {
			t.Errorf("play never came to event kind %d", kind)
		}
	}
}
