package pet

import (
	"math"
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
	if _, err := f.Rename(" きつね "); err != nil {
		t.Fatal(err)
	}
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
