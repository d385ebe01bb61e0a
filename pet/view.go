package pet

import (
	"cmp"
	"context"
	"time"

	"foxling/pet/gene"
)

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
	Travelling  State = "travelling"
)

// lives reports whether a fox in s has hatched and not died.
func lives(s State) bool { return s != Egg && s != Hatching && s != Dead }

// Needy reports whether a fox in s has a need open.
func (s State) Needy() bool { return s == Hungry || s == Pooped }

// Brief reports whether s is one of the moments between a need being met and the fox being idle again.
func (s State) Brief() bool { return s == Eating || s == Celebrating }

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

// Hour is a third of the fox's day.
type Hour string

// The hours.
const (
	Morning Hour = "morning"
	Noon    Hour = "noon"
	Evening Hour = "evening"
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
	SeenAs  Stage // the one that it has grown out of, until the player has watched that; otherwise ""
	Nights  int   // nights slept to their end
	Hour    Hour  // "" unless it is up
	Lit     Icon
	Paused  bool
	Place   Place
	Hushed  bool  // it is focus time
	Resting bool  // it sits at its work: in focus time while it is idle, and on the desktop also with a need
	Focus   Focus // zero unless it is Hushed

	Coat      Coat        // "" until it is grown
	Trait     Coat        // the coat whose marking it inherited; "" for the first of a line
	Genes     gene.Genome // zero for the classic fox
	Mistakes  int         // in its care, over its whole life
	CanRetire bool
	Alive     bool // a new fox now would give this one a page in the album
	Stays     bool // it would go on living at home if another were brought back
	Counting  bool // a companion's countdown is running

	Progress float64 // 0 to 1 through a hatch, meal, celebration or night; else 0
	Distress float64 // 0 to 1 as death nears while hungry or pooped; else 0
	Cleaned  bool    // this celebration follows a clean-up, not a meal

	Temperament Temperament
	Likes       Weather // its favourite
	Bond        int     // points
	BondLevel   int     // 1 to TopBondLevel; 0 for a classic fox, and until the hatch has ended
	Greeting    int     // 0 to 2: how warmly it greets the player
	Ending      Ending  // what a dead fox died of
	Guide       bool    // the open need is of a kind that the player has never met, or is about to end their first fox
	Unnamed     bool    // the player is yet to be asked for its name
	BeenOut     bool    // some fox has been on the desktop

	Muddy      bool
	TreatsLeft int // that a companion has room for today

	CanTravel bool    // it could set off now, for the nearest place at least
	TripHours int     // of the longest trip that it could set off on now
	Trip      Journey // zero unless it is Travelling
	Wear      Outfit  // zero unless it is a living companion
}

// Coarse is v without what changes by the second, so two are equal until there is something to tell.
func (v View) Coarse() View {
	v.Progress, v.Distress = 0, 0
	v.Trip.Left, v.Trip.BackAt = wholeMinutes(v.Trip.Left), v.Trip.BackAt.Truncate(time.Minute)
	v.Focus.Left = wholeMinutes(v.Focus.Left)
	return v
}

// wholeMinutes rounds up.
func wholeMinutes(d time.Duration) time.Duration { return (d + time.Minute - 1).Truncate(time.Minute) }

// View tells how the fox is now.
func (f *Fox) View() View {
	v := View{
		Name:    f.now.Name,
		Pace:    f.now.Pace,
		State:   f.now.State,
		Weather: f.now.Weather,
		Stage:   f.stage(),
		SeenAs:  f.now.SeenAs,
		Muddy:   f.now.Muddy,
		Nights:  f.now.Nights,
		Lit:     f.now.Lit,
		Paused:  f.now.Paused,
		Place:   cmp.Or(f.now.Place, Toy),
		Hushed:  f.now.Hush > 0,
		Focus:   f.focus(),
		Cleaned: f.now.State == Celebrating && !f.now.Digesting,

		Coat:      f.now.Coat,
		Trait:     f.now.Trait,
		Genes:     f.now.Genes,
		Mistakes:  f.now.Care.Mistakes,
		CanRetire: f.livingElder(context.Background()) && f.atHome(context.Background()),
		Alive:     lives(f.now.State),
		Stays:     f.staysAtHome(),
		Counting:  f.now.Pace == Companion && f.needy() && !f.now.Paused && !f.held(),

		Temperament: f.now.Nature.Temperament,
		Likes:       f.now.Nature.Weather,
		Ending:      f.now.Ending,
		Unnamed:     f.now.Unnamed,
		BeenOut:     f.household.firsts.LetOut,
	}
	if b := f.now.Bond; f.bonded() {
		v.Bond, v.BondLevel, v.Greeting, v.TreatsLeft = b.Points, b.level(), b.greeting(), f.treatsLeft()
	}
	v.Resting = v.Hushed && (v.State == Idle || v.Place == Desktop && f.needy())
	f.showTravel(&v)
	if day := f.now.Daylight; day.ticking() {
		v.Hour = [...]Hour{Morning, Noon, Evening}[min(int(3*day.spent()), 2)]
	}
	switch v.State {
	case Hatching, Eating, Celebrating, Asleep:
		v.Progress = f.now.Timer.spent()
	case Hungry, Pooped:
		v.Distress = f.now.Timer.spent()
	case Egg, Idle, Dead, Travelling:
	}
	v.Guide = f.household.firsts.guides(v, f.household.album)
	return v
}
