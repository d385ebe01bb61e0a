package pet

import (
	"cmp"
	_ "embed" // for the default tuning
	"time"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// longestWait is where the range of every duration in a tuning ends.
const longestWait = 8760 * time.Hour

// longestNight leaves a companion a day.
const longestNight = 16 * time.Hour

// Tuning is the [fox] table of a tuning file: the classic pace, and a table for
// the companion. tuning.toml explains each key.
type Tuning struct {
	Life
	Day       Interval        `toml:"day"`
	Companion CompanionTuning `toml:"companion"`

	TemperamentAfter time.Duration `toml:"temperament_after" range:"10ms,8760h"`
	LikingAfter      time.Duration `toml:"liking_after" range:"10ms,8760h"`
}

// CompanionTuning is the [fox.companion] table.
type CompanionTuning struct {
	Life
	FirstHunger  Interval      `toml:"first_hunger"`
	BedtimeDrift time.Duration `toml:"bedtime_drift" range:"0s,1h"`
	StayUp       time.Duration `toml:"stay_up" range:"0s,12h"`
	ShortQuiet   time.Duration `toml:"short_quiet" range:"1m,24h"`
	LongQuiet    time.Duration `toml:"long_quiet" range:"1m,24h"`
	TreatsInADay int           `toml:"treats_in_a_day" range:"1,1000000"`
	Bond         BondTuning    `toml:"bond"`
	Meadow       meadow.Tuning `toml:"year"`
	Genes        gene.Tuning   `toml:"genes"`
	Family       FamilyTuning  `toml:"family"`
}

// FamilyTuning is the [fox.companion.family] table.
type FamilyTuning struct {
	FriendEvery    int     `toml:"friend_every" range:"2,1000000"`
	EggEvery       int     `toml:"egg_every" range:"1,1000000"`
	FriendVisits   float64 `toml:"friend_visits" range:"0,1"`
	RelativeVisits float64 `toml:"relative_visits" range:"0,1"`
	Letters        float64 `toml:"letters" range:"0,1"`
}

// BondTuning is the [fox.companion.bond] table, in points.
type BondTuning struct {
	Care            int `toml:"care" range:"0,1000000"`
	Stroke          int `toml:"stroke" range:"0,1000000"`
	FavouriteStroke int `toml:"favourite_stroke" range:"0,1000000"`
	Trick           int `toml:"trick" range:"0,1000000"`
	Fetch           int `toml:"fetch" range:"0,1000000"`
	Thing           int `toml:"thing" range:"0,1000000"`
	Treat           int `toml:"treat" range:"0,1000000"`
	LovedTreat      int `toml:"loved_treat" range:"0,1000000"`
	Activity        int `toml:"activity" range:"0,1000000"`
	Wish            int `toml:"wish" range:"0,1000000"`

	CareInADay int `toml:"care_in_a_day" range:"0,1000000"`
	PlayInADay int `toml:"play_in_a_day" range:"0,1000000"`

	SecondLevel int `toml:"second_level" range:"1,1000000"`
	TopLevel    int `toml:"top_level" range:"1,1000000"`
}

// Life is the part of a tuning that each pace has.
type Life struct {
	Hatch     time.Duration `toml:"hatch" range:"10ms,8760h"`
	Eat       time.Duration `toml:"eat" range:"10ms,8760h"`
	Celebrate time.Duration `toml:"celebrate" range:"10ms,8760h"`
	Night     time.Duration `toml:"night" range:"10ms,8760h"`

	RainChance float64 `toml:"rain_chance" range:"0,1"`

	YoungAfter int `toml:"young_after" range:"1,1000000000"`
	GrownAfter int `toml:"grown_after" range:"1,1000000000"`
	ElderAfter int `toml:"elder_after" range:"1,1000000000"`

	PromptWithin   time.Duration `toml:"prompt_within" range:"10ms,8760h"`
	DevotedAfter   int           `toml:"devoted_after" range:"1,1000000000"`
	ShadowAfter    int           `toml:"shadow_after" range:"1,1000000000"`
	FavouriteAfter time.Duration `toml:"favourite_after" range:"10ms,8760h"`

	ToHunger Interval `toml:"to_hunger"`
	ToPoop   Interval `toml:"to_poop"`
	ToDeath  Interval `toml:"to_death"`
}

// Interval is a wait that is drawn evenly from Min to Max, both included.
type Interval struct {
	Min time.Duration `toml:"min" range:"10ms,8760h"`
	Max time.Duration `toml:"max" range:"10ms,8760h"`
}

// DefaultTuning returns the tuning that is built in.
func DefaultTuning() Tuning { return tune.Load[Tuning](defaultTuning, "fox") }

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	return cmp.Or(
		tune.Check("fox", t),
		t.validate("fox"),
		tune.Within("fox.grown_after", t.GrownAfter, t.YoungAfter, mostNights),
		tune.Within("fox.elder_after", t.ElderAfter, t.GrownAfter, mostNights),
		t.Day.validate("fox.day"),
		t.Companion.validate("fox.companion"),
		t.Companion.Meadow.Validate("fox.companion.year"),
		t.Companion.FirstHunger.validate("fox.companion.first_hunger"),
		tune.Within("fox.companion.night", t.Companion.Night, 10*time.Millisecond, longestNight),
		tune.Within("fox.companion.bond.top_level", t.Companion.Bond.TopLevel, t.Companion.Bond.SecondLevel, 1_000_000),
	)
}

func (l Life) validate(table string) error {
	return cmp.Or(
		l.ToHunger.validate(table+".to_hunger"),
		l.ToPoop.validate(table+".to_poop"),
		l.ToDeath.validate(table+".to_death"),
	)
}

func (i Interval) validate(key string) error {
	return tune.Within(key+".max", i.Max, i.Min, longestWait)
}

func (l Life) stage(nights int) Stage {
	switch {
	case nights >= l.ElderAfter:
		return Elder
	case nights >= l.GrownAfter:
		return Grown
	case nights >= l.YoungAfter:
		return Young
	default:
		return Kit
	}
}
