package pet

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // for daylight saving on any system

	"pgregory.net/rapid"
)

const day = 24 * time.Hour

var monday = time.Date(2026, 1, 5, 9, 0, 0, 0, time.UTC)

// A player has a household and the world around it.
type player struct {
	*Household
	t     testing.TB
	world Outside
	heard []EventKind
}

func newPlayer(t testing.TB, pace Pace, now time.Time, seed uint64) *player {
	p := &player{Household: classicEgg(DefaultTuning(), seed).household, t: t, world: Outside{Now: now, Speed: 1, Bedtime: 22 * time.Hour}}
	p.Show(pace.FoxID())
	p.wait(0)
	return p
}

// companionIn hatches a companion on Monday morning and brings it to a state.
func companionIn(t testing.TB, state State) *player {
	if state == Travelling {
		p := traveller(t)
		p.send("orchard", "")
		return p
	}
	p := newPlayer(t, Companion, monday, 1)
	for range 100 {
		if p.shown.View().State == state {
			p.heard, p.world.Strict = nil, false
			return p
		}
		if state == Dead && p.shown.needy() {
			p.world.Strict = true
			p.wait(0)
		} else if p.shown.care() {
			continue
		}
		p.wait(time.Duration(p.shown.nextStep(fullDay)))
	}
	t.Fatalf("the companion never became %s", state)
	return nil
}

// traveller is an hour up on the first morning that it is no kit.
func traveller(t testing.TB) *player {
	p := companionIn(t, Idle)
	p.raise(p.shown.life.YoungAfter, 0)
	p.wait(time.Hour)
	p.heard = nil
	return p
}

func (p *player) send(to, packed string) {
	p.t.Helper()
	if why := FirstRefusal(p.shown.SendAway(to, packed)); why != "" {
		p.t.Fatal(why)
	}
}

// wait is one tick of a running app.
func (p *player) wait(d time.Duration) {
	p.world.Now = p.world.Now.Add(d)
	o := p.world
	o.Passed = d
	p.heard = append(p.heard, kinds(p.Tick(o))...)
}

func (p *player) waitUntil(state State) {
	p.t.Helper()
	for range 48 * 60 {
		if p.shown.View().State == state {
			return
		}
		p.wait(time.Minute)
	}
	p.t.Fatalf("not %s in two days: %+v", state, p.shown.now)
}

// leave closes the app, and opens it from its save when the wall clock has moved by d.
func (p *player) leave(d time.Duration) {
	p.t.Helper()
	p.Household = reopen(p.t, p.Household)
	p.world.Now = p.world.Now.Add(d)
	o := p.world
	o.Slept = true
	if events := p.Tick(o); slices.ContainsFunc(events, func(e Event) bool { return e.Kind != Jumped }) {
		p.t.Fatalf("a catch-up told %v", events)
	}
}

// raise meets each need after a delay, until the fox has slept that many nights.
func (p *player) raise(nights int, delay time.Duration) {
	p.t.Helper()
	for p.shown.View().Nights < nights {
		if p.shown.View().State == Dead {
			p.t.Fatalf("it died: %+v", p.shown.now)
		}
		if p.shown.needy() {
			p.wait(delay)
		}
		if !p.shown.care() {
			p.wait(time.Duration(p.shown.nextStep(fullDay)))
		}
	}
}

// takeNews reads the news.
func (p *player) takeNews() (News, bool) {
	news, _, ok := p.News()
	if ok {
		p.ReadNews()
	}
	return news, ok
}

func (p *player) times(kind EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(p.heard), func(k EventKind) bool { return k != kind }))
}

func (p *player) must(holds bool, rule string) {
	p.t.Helper()
	if !holds {
		p.t.Fatalf("%s; at %v: %+v", rule, p.world.Now, p.shown.now)
	}
}

// near reports whether it is now within the drift of an hour of the player's day.
func (p *player) near(hour time.Duration) bool {
	const margin = duration(33 * time.Minute)
	return onDial(timeOfDay(p.world.Now)-duration(hour)+margin) <= 2*margin
}

// keepsThePlayersNights follows the fox from the next noon through one night.
func (p *player) keepsThePlayersNights() {
	p.t.Helper()
	p.wait(0)
	p.leave(time.Duration(onDial(duration(12*time.Hour) - timeOfDay(p.world.Now))))
	nights := p.shown.View().Nights
	p.waitUntil(Asleep)
	p.must(p.near(p.world.Bedtime), "it goes to bed at bedtime")
	p.waitUntil(Idle)
	p.must(p.near(p.world.Bedtime+9*time.Hour) && p.shown.View().Nights == nights+1, "it wakes in the morning, a night older")
}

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
	h := classicEgg(t, 0).household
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

// care hatches an egg or meets a need, and reports whether there was one.
func (f *Fox) care() bool {
	icon, ok := map[State]Icon{Egg: FishIcon, Hungry: FishIcon, Pooped: PoopIcon}[f.now.State]
	if ok {
		use(f, icon)
	}
	return ok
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
		case f.now.State == Dead:
			use(f, FishIcon)
		case !f.care():
			wait := time.Duration(f.now.Daylight.limit(f.now.Timer.Left))
			f.advance(wait)
			took += wait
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
func reopen(t rapid.TB, h *Household) *Household {
	var s Saved
	text, err := json.Marshal(h.Saved())
	check(t, cmp.Or(err, json.Unmarshal(text, &s)))
	h, err = NewHousehold(s, h.tuning, 0)
	check(t, err)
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
		f.household.run(duration(d))
	} else {
		f.runAlone(duration(d))
	}
	return f.takeEvents()
}

func check(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
