package pet

import (
	"cmp"
	"slices"
	"time"

	"foxling/pet/meadow"
)

// The chart's actions. They change the fox and tell of it, but decide nothing.

func (f *fox) lightPrevious() { f.moveLight(len(icons) - 1) }

func (f *fox) lightNext() { f.moveLight(1) }

func (f *fox) moveLight(places int) {
	f.now.Lit = icons[(slices.Index(icons, f.now.Lit)+places)%len(icons)]
	f.tell(LightMoved)
}

func (f *fox) pause() {
	f.now.Paused = true
	f.tell(Paused)
}

func (f *fox) takeName(clean string) {
	f.meadow.Rename(f.now.Name, clean)
	f.now.Name, f.now.Unnamed, f.dealt = clean, false, false
	f.tell(Renamed)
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
	f.events = append(f.events, Event{Kind: WeatherChanged, Weather: f.now.Weather})
}

// beginLife forgets all that belonged to the fox before, but for one trait and one trick.
func (f *fox) beginLife() {
	before := f.now
	f.now = Snapshot{Pace: before.Pace, State: before.State, Weather: Day, Lit: before.Lit, Dice: before.Dice}
	f.now.Name, f.dealt = f.now.Dice.name(f.names, append(slices.Clip(f.usedNames), before.Name)), true
	f.now.Clock, f.now.Trait = before.Clock, before.Trait
	f.now.Clock.Nap, f.now.Clock.Withheld = false, 0
	f.now.Nature, f.now.Bond.Inherited = natureFrom(f.now.Dice), before.Bond.newest().Trick
	if before.Ending != "" {
		f.now.Trait = cmp.Or(before.Coat, before.Trait, red)
	}
}

func (f *fox) leaveHome(was State) {
	if lives(was) {
		f.remember(LeftHome)
	}
}

func (f *fox) retire() {
	f.remember(Retired)
	f.events = append(f.events, Event{Kind: Retiring, From: Elder, Name: f.now.Name, Coat: f.now.Coat, Trait: f.now.Trait})
}

func (f *fox) layEgg() {
	f.beginLife()
	f.now.Lit = FishIcon
	f.tell(EggLaid)
}

func (f *fox) beginHatch() { f.begin(HatchBegan, f.life.Hatch) }

func (f *fox) hatch() {
	if f.now.Pace == Companion {
		f.now.Unnamed, f.now.Clock.NextNight = true, meadow.FirstRation
	}
	f.beginDay(true)
	f.tell(Hatched)
	f.beginMeadow()
	f.note(meadow.EntryHatch, "", 0)
}

func (f *fox) beginDay(hatchling bool) {
	if f.now.Pace == Companion {
		f.now.Daylight = newTimer(time.Duration(f.nextDay(hatchling)))
	} else {
		f.now.Daylight = newTimer(f.now.Dice.wait(f.tuning.Day))
	}
}

func (f *fox) awaitNeed(was State) {
	if was == Travelling {
		return // the wait goes on where it stopped
	}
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

const nightsInAMonth = 30

func (f *fox) wake() {
	stage, months := f.life.stage(f.now.Nights), f.now.Nights/nightsInAMonth
	wholeNight := !f.now.Clock.Nap && f.now.Clock.NextNight.Ready()
	if wholeNight {
		countUp(&f.now.Nights)
		f.left = nil
		f.now.Bond.Cared, f.now.Bond.Played = 0, 0
	}
	f.now.Weather = Day
	if f.now.Dice.chance(f.life.RainChance) {
		f.now.Weather = Rain
	}
	f.beginDay(false)
	f.growCoat()
	if wholeNight && f.now.Pace == Companion {
		f.now.Clock.NextNight.Take()
		f.meadow.Forage(f.portrait())
		f.now.Whim = duration(f.meadow.Whim())
	}
	f.now.Clock.Nap = false
	f.tell(Woke)
	if f.life.stage(f.now.Nights) != stage {
		f.events = append(f.events, Event{Kind: Grew, From: stage})
		f.note(meadow.EntryGrowth, f.portrait().Stage, 0)
	}
	if f.now.Nights/nightsInAMonth != months {
		f.events = append(f.events, Event{Kind: MonthOlder, Months: months + 1})
		f.note(meadow.EntryMonth, "", months+1)
	}
}

func (f *fox) die(of State) {
	if of == Hungry {
		f.remember(Starved)
	} else {
		f.remember(Untidy)
	}
	f.now.Timer, f.now.Daylight = timer{}, timer{}
	f.now.Place, f.now.Hush, f.now.Whim, f.now.Unnamed = "", 0, 0, false
	f.tell(Died)
}

// begin tells of a state that will end by itself after length.
func (f *fox) begin(kind EventKind, length time.Duration) {
	f.now.Timer = newTimer(length)
	f.tell(kind)
}

func (f *fox) tell(kind EventKind) { f.events = append(f.events, Event{Kind: kind}) }
