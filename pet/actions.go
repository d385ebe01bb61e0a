package pet

import (
	"cmp"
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

// beginLife forgets all that belonged to the fox before, but for one trait.
func (f *Fox) beginLife() {
	before := f.now
	f.now = Snapshot{Pace: before.Pace, State: before.State, Weather: Day, Lit: before.Lit, Dice: before.Dice}
	f.now.Name = f.now.Dice.name(before.Name)
	f.now.Clock, f.now.Trait = before.Clock, before.Trait
	f.now.Clock.Nap = false
	if before.Ending != "" {
		f.now.Trait = cmp.Or(before.Coat, before.Trait, red)
	}
}

func (f *Fox) leaveHome(was State) {
	if lives(was) {
		f.remember(LeftHome)
	}
}

func (f *Fox) retire() { f.remember(Retired) }

func (f *Fox) layEgg() {
	f.beginLife()
	f.now.Lit = FishIcon
}

func (f *Fox) beginHatch() { f.begin(HatchBegan, f.life.Hatch) }

func (f *Fox) hatch() {
	f.beginDay(true)
	f.tell(Hatched)
}

func (f *Fox) beginDay(hatchling bool) {
	if f.now.Pace == Companion {
		f.now.Daylight = newTimer(time.Duration(f.nextDay(hatchling)))
	} else {
		f.now.Daylight = newTimer(f.now.Dice.wait(f.tuning.Day))
	}
}

func (f *Fox) awaitNeed(was State) {
	toNeed := f.life.ToHunger
	if f.now.Digesting {
		toNeed = f.life.ToPoop
	} else if was == Hatching && f.now.Pace == Companion {
		toNeed = f.tuning.Companion.FirstHunger
	}
	f.now.Timer = newTimer(f.now.Dice.wait(toNeed))
}

func (f *Fox) getHungry() { f.begin(GotHungry, f.now.Dice.wait(f.life.ToDeath)) }

func (f *Fox) eat() {
	f.now.Digesting = true
	f.begin(Fed, f.life.Eat)
}

func (f *Fox) poop() {
	f.now.Digesting = false
	f.begin(Soiled, f.now.Dice.wait(f.life.ToDeath))
}

func (f *Fox) cleanUp() { f.tell(Cleaned) }

func (f *Fox) celebrate() { f.begin(Celebrated, f.life.Celebrate) }

func (f *Fox) settle() { f.tell(Settled) }

func (f *Fox) fallAsleep() {
	f.now.Digesting = false
	f.now.Daylight = timer{}
	f.begin(FellAsleep, time.Duration(f.nextNight()))
}

func (f *Fox) wake() {
	stage := f.life.stage(f.now.Nights)
	if !f.now.Clock.Nap {
		countUp(&f.now.Nights)
	}
	f.now.Weather = Day
	if f.now.Dice.chance(f.life.RainChance) {
		f.now.Weather = Rain
	}
	f.beginDay(false)
	f.now.Clock.Nap = false
	f.growCoat()
	f.tell(Woke)
	if f.life.stage(f.now.Nights) != stage {
		f.tell(Grew)
	}
}

func (f *Fox) die(of State) {
	if of == Hungry {
		f.remember(Starved)
	} else {
		f.remember(Untidy)
	}
	f.now.Timer, f.now.Daylight = timer{}, timer{}
	f.tell(Died)
}

// begin tells of a state that will end by itself after length.
func (f *Fox) begin(kind EventKind, length time.Duration) {
	f.now.Timer = newTimer(length)
	f.tell(kind)
}

func (f *Fox) tell(kind EventKind) { f.events = append(f.events, Event{Kind: kind}) }
