package pet

import (
	"math"
	"slices"
	"testing"
	"time"
)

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
