package pet

import "context"

// State is what the fox is doing.
type State string

// The states of the chart.
const (
	Egg         State = "egg"
	Hatching    State = "hatching"
	Idle        State = "idle"
	Hungry      State = "hungry"
	Eating      State = "eating"
	Celebrating State = "celebrating"
	Pooped      State = "pooped"
	Asleep      State = "asleep"
	Dead        State = "dead"
)

// lives reports whether a fox in s has hatched and not died.
func lives(s State) bool { return s != Egg && s != Hatching && s != Dead }

// Weather is the daytime sky. Night and death leave it as it was.
type Weather string

// The weathers.
const (
	Day  Weather = "day"
	Rain Weather = "rain"
)

// Pace tells which of the player's foxes this is.
type Pace string

// The paces.
const (
	Classic   Pace = "classic"   // its days last minutes, and pass only while it is watched
	Companion Pace = "companion" // it lives by the wall clock
)

var paces = []Pace{Classic, Companion}

// Stage is how far the fox has grown.
type Stage string

// The stages, youngest first.
const (
	Kit   Stage = "kit"
	Young Stage = "young"
	Grown Stage = "grown"
	Elder Stage = "elder"
)

// Icon is one of the three pictures at the bottom of the screen.
type Icon string

// The icons, from left to right.
const (
	FishIcon    Icon = "fish"
	PoopIcon    Icon = "poop"
	WeatherIcon Icon = "weather"
)

var icons = []Icon{FishIcon, PoopIcon, WeatherIcon}

// View is all that a screen needs to draw the fox.
type View struct {
	Name    string
	Pace    Pace
	State   State
	Weather Weather
	Stage   Stage
	Nights  int // nights slept to their end
	Lit     Icon
	Paused  bool

	Coat      Coat // "" until it is grown
	Trait     Coat // the coat whose marking it inherited; "" for the first of a line
	Mistakes  int  // in its care, over its whole life
	CanRetire bool

	Progress float64 // 0 to 1 through a hatch, meal, celebration or night; else 0
	Distress float64 // 0 to 1 as death nears while hungry or pooped; else 0
	Cleaned  bool    // this celebration follows a clean-up, not a meal
}

// View tells how the fox is now.
func (f *fox) View() View {
	v := View{
		Name:    f.now.Name,
		Pace:    f.now.Pace,
		State:   f.now.State,
		Weather: f.now.Weather,
		Stage:   f.life.stage(f.now.Nights),
		Nights:  f.now.Nights,
		Lit:     f.now.Lit,
		Paused:  f.now.Paused,
		Cleaned: f.now.State == Celebrating && !f.now.Digesting,

		Coat:      f.now.Coat,
		Trait:     f.now.Trait,
		Mistakes:  f.now.Care.Mistakes,
		CanRetire: f.livingElder(context.Background()),
	}
	switch v.State {
	case Hatching, Eating, Celebrating, Asleep:
		v.Progress = f.now.Timer.spent()
	case Hungry, Pooped:
		v.Distress = f.now.Timer.spent()
	case Egg, Idle, Dead:
	}
	return v
}
