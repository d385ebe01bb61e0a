package pet

import (
	"cmp"
	_ "embed" // for the default tuning
	"time"

	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// longestWait is where the range of every duration in a tuning ends.
const longestWait = 8760 * time.Hour

// Tuning is the [fox] table of a tuning file. Its durations are in fox time.
type Tuning struct {
	Hatch     time.Duration `toml:"hatch" range:"10ms,8760h"`
	Eat       time.Duration `toml:"eat" range:"10ms,8760h"`
	Celebrate time.Duration `toml:"celebrate" range:"10ms,8760h"`
	Night     time.Duration `toml:"night" range:"10ms,8760h"`

	ToHunger Interval `toml:"to_hunger"`
	ToPoop   Interval `toml:"to_poop"`
	ToDeath  Interval `toml:"to_death"`
	Day      Interval `toml:"day"`

	RainChance float64 `toml:"rain_chance" range:"0,1"` // of waking into rain

	// The nights slept to reach each stage.
	YoungAfter int `toml:"young_after" range:"1,1000000000"`
	GrownAfter int `toml:"grown_after" range:"1,1000000000"`
	ElderAfter int `toml:"elder_after" range:"1,1000000000"`
}

// Interval is a wait that is drawn evenly from Min to Max, both included.
type Interval struct {
	Min time.Duration `toml:"min" range:"10ms,8760h"`
	Max time.Duration `toml:"max" range:"10ms,8760h"`
}

// DefaultTuning returns the tuning of the classic pace.
func DefaultTuning() Tuning { return tune.Load[Tuning](defaultTuning, "fox") }

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	return cmp.Or(
		tune.Check("fox", t),
		t.ToHunger.validate("fox.to_hunger"),
		t.ToPoop.validate("fox.to_poop"),
		t.ToDeath.validate("fox.to_death"),
		t.Day.validate("fox.day"),
		tune.Within("fox.grown_after", t.GrownAfter, t.YoungAfter, mostNights),
		tune.Within("fox.elder_after", t.ElderAfter, t.GrownAfter, mostNights),
	)
}

func (i Interval) validate(key string) error {
	return tune.Within(key+".max", i.Max, i.Min, longestWait)
}

func (t Tuning) stage(nights int) Stage {
	switch {
	case nights >= t.ElderAfter:
		return Elder
	case nights >= t.GrownAfter:
		return Grown
	case nights >= t.YoungAfter:
		return Young
	default:
		return Kit
	}
}
