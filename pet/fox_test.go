package pet

import (
	"math"
	"slices"
	"testing"
	"time"

	"foxling/pet/name"
)

func TestANewGameIsANamedEggWithTheFishLit(t *testing.T) {
	got := classicEgg(DefaultTuning(), 1).View()
	want := View{Name: got.Name, Pace: Classic, State: Egg, Weather: Day, Stage: Kit, Lit: FishIcon, Place: Toy, Temperament: got.Temperament, Likes: got.Likes}
	if got != want || got.Name == "" || got.Temperament == "" || got.Likes == "" {
		t.Errorf("got %+v", got)
	}
}

func TestEveryGivenNameIsOneAPlayerCouldType(t *testing.T) {
	for _, given := range foxNames {
		if got, err := name.Clean(given); got != given {
			t.Errorf("%q: %v", given, err)
		}
	}
}

func TestTheLightWrapsAtBothEnds(t *testing.T) {
	for button, order := range map[Button][]Icon{
		Right: {PoopIcon, WeatherIcon, FishIcon},
		Left:  {WeatherIcon, PoopIcon, FishIcon},
	} {
		f := foxIn(t, DefaultTuning(), Idle)
		for _, want := range order {
			if f.Press(button); f.View().Lit != want {
				t.Errorf("button %d lit %s, want %s", button, f.View().Lit, want)
			}
		}
	}
}

func TestTheWeatherIconChangesOnlyTheWeather(t *testing.T) {
	f := foxIn(t, DefaultTuning(), Hungry)
	light(f, WeatherIcon)
	want := f.now
	for _, want.Weather = range []Weather{Rain, Day} {
		if f.Press(Middle); f.now != want {
			t.Errorf("got %+v, want %+v", f.now, want)
		}
	}
}

func TestResumingDoesNotUseTheLitIcon(t *testing.T) {
	f := foxIn(t, DefaultTuning(), Hungry)
	want := f.now
	f.SetPaused(true)
	if f.Press(Middle); f.now != want {
		t.Errorf("got %+v, want %+v", f.now, want)
	}
}

func TestStartingOverGivesAFreshEggWithAnotherName(t *testing.T) {
	f := foxIn(t, DefaultTuning(), Asleep)
	playUntil(t, f, Idle)
	for range 200 {
		use(f, WeatherIcon)
		f.SetPaused(true)
		old := f.View().Name
		f.StartOver()
		got, want := f.now, classicEgg(DefaultTuning(), 1).now
		want.Name, want.Dice, want.Trait, want.Nature = got.Name, got.Dice, red, natureFrom(got.Dice)
		if got != want || got.Name == old {
			t.Fatalf("after %s came %+v", old, got)
		}
	}
}

func TestTheFoxAfterADeathIsANewKit(t *testing.T) {
	f := foxIn(t, DefaultTuning(), Asleep)
	playUntil(t, f, Dead)
	old := f.View()
	f.Press(Middle)
	if v := f.View(); old.Nights != 1 || v.Nights != 0 || v.Stage != Kit || v.Name == old.Name {
		t.Errorf("after %+v came %+v", old, v)
	}
}

func TestANameLastsThroughTheHatchAndABadRename(t *testing.T) {
	f := classicEgg(DefaultTuning(), 1)
	_, err := f.Rename(" きつね ")
	check(t, err)
	playUntil(t, f, Idle)
	if _, err := f.Rename("a\nb"); err == nil || f.View().Name != "きつね" {
		t.Errorf("named %q with error %v", f.View().Name, err)
	}
}

func TestAStepOfCenturiesEndsEvenIfTheFoxCannotDie(t *testing.T) {
	tuning := clockwork(2 * shortestWait)
	tuning.ToHunger, tuning.Night = exactly(shortestWait), shortestWait
	f := foxIn(t, tuning, Idle)
	f.advance(math.MaxInt64)
	if err := f.now.Validate(); err != nil || f.View().Nights <= 10_000 {
		t.Errorf("slept %d nights, error %v", f.View().Nights, err)
	}
}

func TestAQuietFrameAllocatesNothing(t *testing.T) {
	pastNightfall := foxIn(t, clockwork(21*time.Second), Eating)
	pastNightfall.advance(time.Second)
	foxes := []*Fox{pastNightfall}
	for _, state := range states {
		foxes = append(foxes, foxIn(t, DefaultTuning(), state))
	}
	for _, f := range foxes {
		if n := testing.AllocsPerRun(10, func() { f.advance(time.Second / 12); f.View(); _ = f.now }); n != 0 {
			t.Errorf("%s: %v allocations", f.View().State, n)
		}
	}
}

func BenchmarkAQuietFrame(b *testing.B) {
	f := foxIn(b, clockwork(time.Hour), Idle)
	for b.Loop() {
		f.advance(time.Nanosecond)
	}
}

func BenchmarkAWholeLifeInOneStep(b *testing.B) {
	f := classicEgg(DefaultTuning(), 1)
	for b.Loop() {
		f.Press(Middle)
		f.advance(1_000_000 * time.Second / 12)
	}
}

func TestTwoGuidedPressesMeetAnyNeed(t *testing.T) {
	for _, need := range []State{Hungry, Pooped} {
		for _, icon := range icons {
			f := foxIn(t, DefaultTuning(), need)
			light(f, icon)
			f.Press(f.View().NextPress())
			if f.Press(f.View().NextPress()); f.needy() {
				t.Errorf("%s with the %s lit: the need is still open", need, icon)
			}
		}
	}
}

func TestDaysAndWaitsVaryOverTheirWholeRangeButNightsDoNot(t *testing.T) {
	tuning := DefaultTuning()
	tuning.ToPoop = Interval{40 * time.Second, 50 * time.Second} // unlike to_hunger
	seen := map[Interval][]time.Duration{}
	note := func(i Interval, d time.Duration) { seen[i] = append(seen[i], d) }
	for seed := range uint64(100) {
		f := classicEgg(tuning, seed)
		playUntil(t, f, Idle)
		note(tuning.ToHunger, playUntil(t, f, Hungry))
		playUntil(t, f, Idle)
		note(tuning.ToPoop, playUntil(t, f, Pooped))
		note(tuning.ToDeath, finish(f))
	}
	needless := tuning
	needless.ToHunger = exactly(time.Hour)
	f := foxIn(t, needless, Idle)
	for range 100 {
		note(tuning.Day, playUntil(t, f, Asleep))
		note(exactly(tuning.Night), playUntil(t, f, Idle))
	}
	for want, waits := range seen {
		least, most := slices.Min(waits), slices.Max(waits)
		if least < want.Min || most > want.Max || most-least < (want.Max-want.Min)*8/10 {
			t.Errorf("waits ran from %v to %v, want %v", least, most, want)
		}
	}
}

func TestNightfallWaitsForTheMealAndItsCelebration(t *testing.T) {
	f := foxIn(t, clockwork(21*time.Second), Eating)
	expect(t, f, f.advance(3*time.Second-1), Eating)
	expect(t, f, f.advance(1), Celebrating, Celebrated)
	expect(t, f, f.advance(2*time.Second-1), Celebrating)
	expect(t, f, f.advance(1), Asleep, Settled, FellAsleep)
	expect(t, f, f.advance(15*time.Second-1), Asleep)
	expect(t, f, f.advance(1+20*time.Second), Hungry, Woke, Grew, GotHungry)
}

func TestALastMomentMealSavesTheFox(t *testing.T) {
	f := foxIn(t, clockwork(time.Hour), Hungry)
	f.advance(25*time.Second - 1)
	use(f, FishIcon)
	expect(t, f, f.advance(5*time.Second), Idle, Celebrated, Settled)
}

func TestAFoxNeverHatchesIntoRain(t *testing.T) {
	tuning := DefaultTuning()
	tuning.RainChance = 1
	f := foxIn(t, tuning, Idle)
	use(f, WeatherIcon)
	playUntil(t, f, Dead)
	if f.View().Weather != Rain {
		t.Fatal("the fox should have died in the rain")
	}
	for _, state := range []State{Hatching, Idle} {
		if playUntil(t, f, state); f.View().Weather != Day {
			t.Errorf("%s in the rain", state)
		}
	}
}

func TestTheCleanUpPictureIsGoneAtNight(t *testing.T) {
	f := foxIn(t, clockwork(46*time.Second), Celebrating)
	if f.View().Cleaned {
		t.Error("a meal is celebrated as a clean-up")
	}
	playUntil(t, f, Pooped)
	use(f, PoopIcon)
	expect(t, f, f.advance(time.Second), Celebrating)
	if !f.View().Cleaned {
		t.Error("a clean-up is celebrated as a meal")
	}
	expect(t, f, f.advance(time.Second), Asleep, Settled, FellAsleep)
	if f.View().Cleaned {
		t.Error("the clean-up still shows")
	}
}

func TestAClockSetBackDoesNotStallTheFox(t *testing.T) {
	f := foxIn(t, clockwork(time.Hour), Idle)
	for _, back := range []time.Duration{0, -1, -24 * time.Hour, math.MinInt64} {
		expect(t, f, f.advance(back), Idle)
	}
	expect(t, f, f.advance(20*time.Second), Hungry, GotHungry)
}

func TestNightWinsATie(t *testing.T) {
	const hunger, death, poop = 20 * time.Second, 45 * time.Second, 45 * time.Second
	for rule, c := range map[string]struct {
		day        time.Duration
		from, want State
		last       EventKind
	}{
		"with hunger":             {hunger, Idle, Asleep, FellAsleep},
		"with death by hunger":    {death, Hungry, Asleep, FellAsleep},
		"with death by poop":      {poop + 25*time.Second, Pooped, Asleep, FellAsleep},
		"but not an instant late": {death + 1, Hungry, Dead, Died},
	} {
		t.Run(rule, func(t *testing.T) {
			f := foxIn(t, clockwork(c.day), c.from)
			expect(t, f, f.advance(time.Duration(f.now.Timer.Left)), c.want, c.last)
		})
	}
}

func TestNightForgivesPoopAndTheMorningBringsHunger(t *testing.T) {
	f := foxIn(t, clockwork(50*time.Second), Pooped)
	expect(t, f, f.advance(40*time.Second), Hungry, FellAsleep, Woke, Grew, GotHungry)
}

func TestProgressAndDistressRiseWithTime(t *testing.T) {
	for state, want := range map[State][2]float64{
		Egg: {}, Idle: {}, Dead: {},
		Hatching: {0.25, 0}, Eating: {0.25, 0}, Celebrating: {0.25, 0}, Asleep: {0.25, 0},
		Hungry: {0, 0.25}, Pooped: {0, 0.25},
	} {
		f := foxIn(t, clockwork(time.Minute), Idle)
		f.StartOver()
		playUntil(t, f, state)
		f.advance(time.Duration(f.now.Timer.Length) / 4)
		if v := f.View(); v.State != state || [2]float64{v.Progress, v.Distress} != want {
			t.Errorf("a quarter through %s: %+v", state, v)
		}
	}
}

func TestAFoxGrowsOnWakingAndOneMorningInFiveIsWet(t *testing.T) {
	f := foxIn(t, clockwork(time.Second), Idle)
	stages := []Stage{Kit, Young, Young, Grown, Grown, Grown, Grown, Grown, Elder}
	wet := 0
	for nights := range 1000 {
		playUntil(t, f, Asleep)
		if v := f.View(); v.Nights != nights || v.Stage != stages[min(nights, len(stages)-1)] {
			t.Fatalf("after %d nights: %+v", nights, v)
		}
		if playUntil(t, f, Idle); f.View().Weather == Rain {
			wet++
		}
	}
	if wet < 160 || wet > 240 {
		t.Errorf("%d of 1000 mornings were wet", wet)
	}
}
