package pet

import (
	"slices"
	"time"
)

// The chart's actions. They change the fox and tell of it, but decide nothing.

func (f *Fox) lightPrevious() { f.moveLight(len(icons) - 1) }

func (f *Fox) lightNext() { f.moveLight(1) }

func (f *Fox) moveLight(places int) {
	f.now.Lit = icons[(slices.Index(icons, f.now.Lit)+places)%len(icons)]
	f.tell(LightMoved)
}

func (f *Fox) resume() {
	f.now.Paused = false
	f.tell(Resumed)
}

func (f *Fox) switchWeather() {
	if f.now.Weather == Day {
		f.now.Weather = Rain
	} else {
		f.now.Weather = Day
	}
	f.tell(WeatherChanged)
}

// beginLife forgets all that belonged to the fox before.
func (f *Fox) beginLife() {
	before := f.now
	f.now = Snapshot{Pace: before.Pace, State: before.State, Weather: Day, Lit: before.Lit, Dice: before.Dice}
	f.now.Name = f.now.Dice.name(before.Name)
}

func (f *Fox) layEgg() {
	f.beginLife()
	f.now.Lit = FishIcon
}

func (f *Fox) beginHatch() { f.begin(HatchBegan, f.tuning.Hatch) }

func (f *Fox) hatch() {
	f.beginDay()
	f.tell(Hatched)
}

func (f *Fox) beginDay() { f.now.Daylight = newTimer(f.now.Dice.wait(f.tuning.Day)) }

func (f *Fox) awaitNeed() {
	toNeed := f.tuning.ToHunger
	if f.now.Digesting {
		toNeed = f.tuning.ToPoop
	}
	f.now.Timer = newTimer(f.now.Dice.wait(toNeed))
}

func (f *Fox) getHungry() { f.begin(GotHungry, f.now.Dice.wait(f.tuning.ToDeath)) }

func (f *Fox) eat() {
	f.now.Digesting = true
	f.begin(Fed, f.tuning.Eat)
}

func (f *Fox) poop() {
	f.now.Digesting = false
	f.begin(Soiled, f.now.Dice.wait(f.tuning.ToDeath))
}

func (f *Fox) cleanUp() { f.tell(Cleaned) }

func (f *Fox) celebrate() { f.begin(Celebrated, f.tuning.Celebrate) }

func (f *Fox) settle() { f.tell(Settled) }

func (f *Fox) fallAsleep() {
	f.now.Digesting = false
	f.now.Daylight = timer{}
	f.begin(FellAsleep, f.tuning.Night)
}

func (f *Fox) wake() {
	f.now.Nights = min(f.now.Nights+1, mostNights)
	f.now.Weather = Day
	if f.now.Dice.chance(f.tuning.RainChance) {
		f.now.Weather = Rain
	}
	f.beginDay()
	f.tell(Woke)
}

func (f *Fox) die() {
	f.now.Timer, f.now.Daylight = timer{}, timer{}
	f.tell(Died)
}

// begin tells of a state that will end by itself after length.
func (f *Fox) begin(kind EventKind, length time.Duration) {
	f.now.Timer = newTimer(length)
	f.tell(kind)
}

func (f *Fox) tell(kind EventKind) { f.events = append(f.events, Event{Kind: kind}) }
