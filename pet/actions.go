package pet

import (
	"cmp"
	"slices"
	"time"
)

// The chart's actions. They change the fox and tell of it, but decide nothing.

func (f *fox) lightPrevious() { f.moveLight(len(icons) - 1) }

func (f *fox) lightNext() { f.moveLight(1) }

func (f *fox) moveLight(places int) {
	f.now.Lit = icons[(slices.Index(icons, f.now.Lit)+places)%len(icons)]
	f.tell(LightMoved)
}

func (f *fox) resume() {
	f.now.Paused = false
	f.tell(Resumed)
}

func (f *fox) switchWeather() {
	if f.now.Weather == Day {
		f.now.Weather = Rain
	} else {
		f.now.Weather = Day
	}
	f.tell(WeatherChanged)
}

// beginLife forgets all that belonged to the fox before, but for one trait.
func (f *fox) beginLife() {
	before := f.now
	f.now = Snapshot{Pace: before.Pace, State: before.State, Weather: Day, Lit: before.Lit, Dice: before.Dice}
	f.now.Name = f.now.Dice.name(before.Name)
	f.now.Clock, f.now.Trait = before.Clock, before.Trait
	f.now.Clock.Nap = false
	if before.Ending != "" {
		f.now.Trait = cmp.Or(before.Coat, before.Trait, red)
	}
}

func (f *fox) leaveHome(was State) {
	if lives(was) {
		f.remember(LeftHome)
	}
}

func (f *fox) retire() { f.remember(Retired) }

func (f *fox) layEgg() {
	f.beginLife()
	f.now.Lit = FishIcon
}

func (f *fox) beginHatch() { f.begin(HatchBegan, f.life.Hatch) }

func (f *fox) hatch() {
	f.beginDay(true)
	f.tell(Hatched)
}

func (f *fox) beginDay(hatchling bool) {
	if f.now.Pace == Companion {
		f.now.Daylight = newTimer(time.Duration(f.nextDay(hatchling)))
	} else {
		f.now.Daylight = newTimer(f.now.Dice.wait(f.tuning.Day))
	}
}

func (f *fox) awaitNeed(was State) {
	toNeed := f.life.ToHunger
	if f.now.Digesting {
		toNeed = f.life.ToPoop
	} else if was == Hatching && f.now.Pace == Companion {
		toNeed = f.tuning.Companion.FirstHunger
	}
	f.now.Timer = newTimer(f.now.Dice.wait(toNeed))
}

func (f *fox) getHungry() { f.begin(GotHungry, f.now.Dice.wait(f.life.ToDeath)) }

func (f *fox) eat() {
	f.now.Digesting = true
	f.begin(Fed, f.life.Eat)
}

func (f *fox) poop() {
	f.now.Digesting = false
	f.begin(Soiled, f.now.Dice.wait(f.life.ToDeath))
}

func (f *fox) cleanUp() { f.tell(Cleaned) }

func (f *fox) celebrate() { f.begin(Celebrated, f.life.Celebrate) }

func (f *fox) settle() { f.tell(Settled) }

func (f *fox) fallAsleep() {
	f.now.Digesting = false
	f.now.Daylight = timer{}
	f.begin(FellAsleep, time.Duration(f.nextNight()))
}

func (f *fox) wake() {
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

func (f *fox) die(of State) {
	if of == Hungry {
		f.remember(Starved)
	} else {
		f.remember(Untidy)
	}
	f.now.Timer, f.now.Daylight = timer{}, timer{}
	f.tell(Died)
}

// begin tells of a state that will end by itself after length.
func (f *fox) begin(kind EventKind, length time.Duration) {
	f.now.Timer = newTimer(length)
	f.tell(kind)
}

func (f *fox) tell(kind EventKind) { f.events = append(f.events, Event{Kind: kind}) }
