package pet

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"
	"time"
)

// What the tests share: ways to look after a fox.

// egg is the fox that is shown in a new household.
func egg(pace Pace, t Tuning, seed uint64) *Fox {
	h, err := NewHousehold(Saved{Shown: pace.FoxID()}, t, seed)
	if err != nil {
		panic(err)
	}
	return h.shown
}

func classicEgg(t Tuning, seed uint64) *Fox { return egg(Classic, t, seed) }

// restore shows a fox just as it is, in a household of its own.
func restore(s Snapshot, t Tuning) (*Fox, error) {
	if err := cmp.Or(s.Validate(), t.Validate()); err != nil {
		return nil, err
	}
	h := classicEgg(t, 0).home
	h.shown = h.adopt(s.Pace.FoxID(), s)
	return h.shown, nil
}

func exactly(d time.Duration) Interval { return Interval{d, d} }

// clockwork has no chance in its waits: hunger and poop come after 20 s, and
// death 25 s later.
func clockwork(day time.Duration) Tuning {
	t := DefaultTuning()
	t.ToHunger, t.ToPoop = exactly(20*time.Second), exactly(20*time.Second)
	t.ToDeath, t.Day = exactly(25*time.Second), exactly(day)
	return t
}

func light(f *Fox, icon Icon) {
	for range icons {
		if f.View().Lit != icon {
			f.Press(Right)
		}
	}
}

func use(f *Fox, icon Icon) []Event {
	light(f, icon)
	return f.Press(Middle)
}

// tend starts a hatch, meets a need, or else waits for the next timer. It
// returns the time that it waited.
func tend(f *Fox) time.Duration {
	switch f.now.State {
	case Egg, Dead, Hungry:
		use(f, FishIcon)
	case Pooped:
		use(f, PoopIcon)
	default:
		wait := time.Duration(f.now.Daylight.limit(f.now.Timer.Left))
		f.advance(wait)
		return wait
	}
	return 0
}

// playUntil brings f to a state by prompt care, or to death by none, and
// returns the time that this took.
func playUntil(t testing.TB, f *Fox, want State) (took time.Duration) {
	t.Helper()
	for range 1000 {
		switch {
		case f.now.State == want:
			return took
		case want == Dead && f.now.State == Hungry:
			took += finish(f)
		default:
			took += tend(f)
		}
	}
	t.Fatalf("the fox never became %s", want)
	return took
}

// finish waits out the state's own timer, and returns how long that was.
func finish(f *Fox) time.Duration {
	wait := time.Duration(f.now.Timer.Left)
	f.advance(wait)
	return wait
}

// foxIn is a classic fox, but for the state that only a companion has.
func foxIn(t testing.TB, tuning Tuning, state State) *Fox {
	t.Helper()
	if state == Travelling {
		return companionIn(t, state).shown
	}
	f := classicEgg(tuning, 1)
	playUntil(t, f, state)
	return f
}

// reopen goes through the text of a save.
func reopen(t interface{ Fatal(...any) }, h *Household) *Household {
	var s Saved
	text, err := json.Marshal(h.Saved())
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err == nil {
		h, err = NewHousehold(s, h.tuning, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func kinds(events []Event) (all []EventKind) {
	for _, e := range events {
		all = append(all, e.Kind)
	}
	return all
}

func expect(t *testing.T, f *Fox, events []Event, state State, want ...EventKind) {
	t.Helper()
	if got := kinds(events); f.View().State != state || !slices.Equal(got, want) {
		t.Fatalf("%s after events %v, want %s after %v", f.View().State, got, state, want)
	}
}

// advance lets d of fox time pass and returns what happened, in order.
func (f *Fox) advance(d time.Duration) []Event {
	if f.resident() {
		f.home.run(duration(d))
	} else {
		f.runAlone(duration(d))
	}
	return f.takeEvents()
}
