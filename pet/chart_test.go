package pet

import (
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"
)

type outcome struct {
	state  State // empty if the fox is left just as it was
	events []Event
}

func to(state State, kinds ...EventKind) outcome {
	o := outcome{state: state}
	for _, kind := range kinds {
		o.events = append(o.events, Event{Kind: kind})
	}
	return o
}

func no(why Refusal) outcome { return outcome{events: []Event{{Kind: Refused, Refusal: why}}} }

func (want outcome) check(t *testing.T, f *Fox, act func() []Event) {
	t.Helper()
	before := f.now
	if events := act(); !slices.EqualFunc(events, want.events, func(a, b Event) bool { return a.Kind == b.Kind && a.Refusal == b.Refusal }) {
		t.Errorf("events %v, want %v", events, want.events)
	}
	switch after := f.now; {
	case want.state == "" && after != before:
		t.Errorf("changed from %+v to %+v", before, after)
	case want.state != "" && after.State != want.state:
		t.Errorf("became %s, want %s", after.State, want.state)
	}
}

func TestEveryStateAnswersEveryAction(t *testing.T) {
	t.Parallel()
	hatch, still, away := to(Hatching, HatchBegan), outcome{}, no(awayOnATrip)
	table := map[State]struct{ fish, poop, weather, wait outcome }{
		Egg:         {hatch, hatch, hatch, still},
		Hatching:    {no(busyHatching), no(busyHatching), no(busyHatching), to(Idle, Hatched)},
		Idle:        {no(notHungry), no(nothingToClean), to(Idle, WeatherChanged), to(Hungry, GotHungry)},
		Hungry:      {to(Eating, Fed), no(nothingToClean), to(Hungry, WeatherChanged), to(Dead, Died)},
		Eating:      {no(busyEating), no(busyEating), no(busyEating), to(Celebrating, Celebrated)},
		Celebrating: {no(busyCelebrating), no(busyCelebrating), no(busyCelebrating), to(Idle, Settled)},
		Pooped:      {no(notHungry), to(Celebrating, Cleaned, Celebrated), to(Pooped, WeatherChanged), to(Dead, Died)},
		Asleep:      {no(sleeping), no(sleeping), no(sleeping), to(Idle, Woke, Grew)},
		Dead:        {hatch, hatch, hatch, still},
		Travelling:  {away, away, away, to(Idle, CameHome)},
	}
	plays := map[State]struct{ trick, ball outcome }{
		Egg:         {no(stillAnEgg), no(stillAnEgg)},
		Hatching:    {no(busyHatching), no(busyHatching)},
		Idle:        {no(noTricks), to(Idle, BallThrown)},
		Hungry:      {no(tooHungry), no(tooHungry)},
		Eating:      {no(busyEating), no(busyEating)},
		Celebrating: {no(busyCelebrating), no(busyCelebrating)},
		Pooped:      {no(tooUntidy), no(tooUntidy)},
		Asleep:      {no(sleeping), no(sleeping)},
		Dead:        {no(gone), no(gone)},
		Travelling:  {away, away},
	}
	for _, state := range states {
		row, stroked, sent, called := table[state], to(state, Petted), plays[state].ball, still
		switch state {
		case Idle:
			sent = no(noTrips)
		case Travelling:
			stroked, called = away, to(Idle, CameHome)
		}
		for icon, middle := range map[Icon]outcome{FishIcon: row.fish, PoopIcon: row.poop, WeatherIcon: row.weather} {
			press := func(b Button) func(*Fox) []Event { return func(f *Fox) []Event { return f.Press(b) } }
			pressInAGame := func(b Button) func(*Fox) []Event {
				return func(f *Fox) []Event { f.household.game = "ocean"; return f.Press(b) }
			}
			for action, c := range map[string]struct {
				act             func(*Fox) []Event
				running, paused outcome
			}{
				"left":             {press(Left), to(state, LightMoved), still},
				"right":            {press(Right), to(state, LightMoved), still},
				"middle":           {press(Middle), middle, to(state, Resumed)},
				"left in a game":   {pressInAGame(Left), no(busyPlaying), no(busyPlaying)},
				"right in a game":  {pressInAGame(Right), no(busyPlaying), no(busyPlaying)},
				"middle in a game": {pressInAGame(Middle), no(busyPlaying), no(busyPlaying)},
				"stroke":           {func(f *Fox) []Event { return f.answer(stroke, Cheek) }, stroked, still},
				"send away":        {func(f *Fox) []Event { return f.answer(setOff, meadow.Plan{To: "orchard"}) }, sent, no(standingStill)},
				"call home":        {func(f *Fox) []Event { return f.answer(callHome) }, called, called},
				"no such spot":     {func(f *Fox) []Event { return f.answer(stroke, Spot("wing")) }, still, still},
				"trick":            {func(f *Fox) []Event { return f.answer(askTrick, Wave) }, plays[state].trick, still},
				"ball":             {func(f *Fox) []Event { return f.answer(throw) }, plays[state].ball, still},
				"no such button":   {press(7), still, still},
				"wait":             {func(f *Fox) []Event { return f.advance(max(time.Duration(f.now.Timer.Left), time.Second)) }, row.wait, still},
				"new fox":          {func(f *Fox) []Event { return append(f.StartOver(), f.advance(time.Hour)...) }, to(Egg, EggLaid), to(Egg, EggLaid)},
				"pause":            {func(f *Fox) []Event { return f.SetPaused(true) }, to(state, Paused), still},
				"resume":           {func(f *Fox) []Event { return f.SetPaused(false) }, still, to(state, Resumed)},
				"rename":           {func(f *Fox) []Event { events, _ := f.Rename("Zed"); return events }, to(state, Renamed), to(state, Renamed)},
			} {
				t.Run(string(state)+"/"+string(icon)+"/"+action, func(t *testing.T) {
					for paused, want := range map[bool]outcome{false: c.running, true: c.paused} {
						f := foxIn(t, DefaultTuning(), state)
						light(f, icon)
						f.SetPaused(paused)
						want.check(t, f, func() []Event { return c.act(f) })
					}
				})
			}
		}
	}
}

func TestOnlyAFoxAtEaseOrOnATripFallsAsleep(t *testing.T) {
	for _, state := range states {
		want := state == Idle || state == Hungry || state == Pooped || state == Travelling
		if got := foxIn(t, DefaultTuning(), state).fire(nightfall); got != want {
			t.Errorf("%s: nightfall permitted is %v", state, got)
		}
	}
}

func TestEveryStateTakesTheMiddleButtonOrGivesAReasonOfItsOwn(t *testing.T) {
	for _, state := range states {
		for _, icon := range icons {
			if len(use(foxIn(t, DefaultTuning(), state), icon)) == 0 {
				t.Errorf("%s is silent with the %s lit", state, icon)
			}
		}
	}
}
