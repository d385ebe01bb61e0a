package pet

import (
	"cmp"
	"slices"
	"time"

	"foxling/pet/meadow"
)

// The chart's actions. They change the fox and tell of it, but decide nothing.

func (f *Fox) lightPrevious() { f.moveLight(len(icons) - 1) }

func (f *Fox) lightNext() { f.moveLight(1) }

func (f *Fox) moveLight(places int) {
	f.now.Lit = icons[(slices.Index(icons, f.now.Lit)+places)%len(icons)]
	f.tell(LightMoved)
}

func (f *Fox) pause() {
	f.now.Paused = true
	f.tell(Paused)
}

func (f *Fox) takeName(clean string) {
	if f.resident() {
		f.household.meadow.Rename(f.now.Genes, f.now.nameBeforeGenes(), clean)
	}
	f.now.Name, f.now.Unnamed, f.autoNamed = clean, false, false
	f.tell(Renamed)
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
	f.events = append(f.events, Event{Kind: WeatherChanged, Weather: f.now.Weather})
}

// beginLife forgets all that belonged to the fox before, but for one trait, one trick and its genes.
func (f *Fox) beginLife() {
	before := f.now
	f.fadeWishes(true)
	f.now = Snapshot{Pace: before.Pace, State: before.State, Weather: Day, Lit: before.Lit, Dice: before.Dice}
	f.now.Name, f.autoNamed = f.now.Dice.name(f.household.names, append(f.household.namesInUse(), before.Name)), true
	f.now.Clock, f.now.Trait = before.Clock, before.Trait
	f.now.Clock.Nap, f.now.Clock.Withheld = false, 0
	f.now.Nature, f.now.Bond.Inherited = natureFrom(f.now.Dice), before.Bond.newest().Trick
	if before.Ending != "" {
		f.now.Trait = cmp.Or(before.Coat, before.Trait, red)
	}
	if f.resident() {
		f.inherit(before)
	}
}

func (f *Fox) leaveHome(was State) {
	if lives(was) {
		f.endLife(LeftHome)
	}
}

func (f *Fox) retire() {
	f.endLife(Retired)
	f.events = append(f.events, Event{Kind: Retiring, Who: f.life.portraitOf(&f.now.self, Outfit{})})
}

func (f *Fox) layEgg() {
	f.beginLife()
	f.now.Lit = FishIcon
	f.tell(EggLaid)
}

func (f *Fox) beginHatch() { f.begin(HatchBegan, f.life.Hatch) }

func (f *Fox) hatch() {
	f.beginDay(true)
	f.tell(Hatched)
	if !f.resident() {
		return
	}
	f.now.Unnamed, f.now.Clock.NextNight = true, meadow.FirstRation
	if !f.household.meadow.Begun() {
		f.household.beginMeadow()
	}
	f.note(meadow.EntryHatch, "", 0)
	f.household.award()
	f.household.family.find(f.now.Genes)
	f.household.familyChanged()
	f.now.Tastes = tastesFrom(f.now.Dice)
	f.wish()
}

func (f *Fox) beginDay(hatchling bool) {
	if f.resident() {
		f.now.Daylight = newTimer(time.Duration(f.nextDay(hatchling)))
	} else {
		f.now.Daylight = newTimer(f.now.Dice.wait(f.household.tuning.Day))
	}
}

func (f *Fox) awaitNeed(was State) {
	if was == Travelling {
		return // the wait goes on where it stopped
	}
	toNeed := f.life.ToHunger
	if f.now.Digesting {
		toNeed = f.life.ToPoop
	} else if was == Hatching && f.resident() {
		toNeed = f.household.tuning.Companion.FirstHunger
	}
	f.now.Timer = newTimer(f.now.Dice.wait(toNeed))
}

func (f *Fox) getHungry() { f.begin(GotHungry, f.now.Dice.wait(f.life.ToDeath)) }

func (f *Fox) eat() {
	f.now.Digesting, f.household.firsts.Fed = true, true
	f.begin(Fed, f.life.Eat)
}

func (f *Fox) poop() {
	f.now.Digesting = false
	f.begin(Soiled, f.now.Dice.wait(f.life.ToDeath))
}

func (f *Fox) cleanUp() {
	f.household.firsts.Cleaned = true
	f.tell(Cleaned)
}

func (f *Fox) celebrate() { f.begin(Celebrated, f.life.Celebrate) }

func (f *Fox) settle() { f.tell(Settled) }

func (f *Fox) fallAsleep() {
	f.now.Digesting = false
	f.now.Daylight = timer{}
	f.fadeWishes(true)
	f.begin(FellAsleep, time.Duration(f.nextNight()))
}

const nightsInAMonth = 30

func (f *Fox) wake() {
	stage, months := f.stage(), f.now.Nights/nightsInAMonth
	wholeNight := !f.now.Clock.Nap && f.now.Clock.NextNight.Ready()
	if wholeNight {
		countUp(&f.now.Nights)
		f.left = nil
		f.now.Bond.beginDay()
	}
	f.now.Weather = Day
	if f.now.Dice.chance(f.life.RainChance) {
		f.now.Weather = Rain
	}
	f.beginDay(false)
	f.growCoat()
	if wholeNight && f.resident() {
		f.now.Clock.NextNight.Take()
		f.household.meadow.Forage(f.Portrait())
		f.now.ToOuting = duration(f.household.meadow.ToOuting())
		f.household.familyMorning()
	}
	if f.fadeWishes(false); f.resident() && (wholeNight || !f.household.meadow.WishedToday()) {
		f.now.Treats, f.now.Muddy = 0, false
		f.wish()
	}
	f.now.Clock.Nap = false
	f.tell(Woke)
	if f.stage() != stage {
		f.grow(stage)
	}
	if f.now.Nights/nightsInAMonth != months {
		f.events = append(f.events, Event{Kind: MonthOlder, Months: months + 1})
		f.note(meadow.EntryMonth, "", months+1)
	}
}

func (f *Fox) die(of State) {
	if of == Hungry {
		f.endLife(Starved)
	} else {
		f.endLife(Untidy)
	}
	f.now.Timer, f.now.Daylight = timer{}, timer{}
	f.now.Place, f.now.Hush, f.now.HushSpent, f.now.ToOuting, f.now.Unnamed = "", 0, 0, 0, false
	f.now.SeenAs = ""
	f.fadeWishes(true)
	f.tell(Died)
}

// begin tells of a state that will end by itself after length.
func (f *Fox) begin(kind EventKind, length time.Duration) {
	f.now.Timer = newTimer(length)
	f.tell(kind)
}

func (f *Fox) tell(kind EventKind) { f.events = append(f.events, Event{Kind: kind}) }
