package pet

import (
	"cmp"
	_ "embed" // for the default tuning
	"fmt"
	"time"

	"github.com/BurntSushi/toml"
)

//go:embed tuning.toml
var defaultTuning string

// The bounds of every duration in a tuning.
const (
	shortestWait = 10 * time.Millisecond
	longestWait  = 365 * 24 * time.Hour
)

// Tuning is the [fox] table of a tuning file. Its durations are in fox time.
type Tuning struct {
	Hatch     time.Duration `toml:"hatch"`
	Eat       time.Duration `toml:"eat"`
	Celebrate time.Duration `toml:"celebrate"`
	Night     time.Duration `toml:"night"`

	ToHunger Interval `toml:"to_hunger"`
	ToPoop   Interval `toml:"to_poop"`
	ToDeath  Interval `toml:"to_death"`
	Day      Interval `toml:"day"`

	RainChance float64 `toml:"rain_chance"` // of waking into rain, 0 to 1

	// The nights slept to reach each stage.
	YoungAfter int `toml:"young_after"`
	GrownAfter int `toml:"grown_after"`
	ElderAfter int `toml:"elder_after"`
}

// Interval is a wait that is drawn evenly from Min to Max, both included.
type Interval struct {
	Min time.Duration `toml:"min"`
	Max time.Duration `toml:"max"`
}

// DefaultTuning returns the tuning of the classic pace.
func DefaultTuning() Tuning {
	var file struct {
		Fox Tuning `toml:"fox"`
	}
	if _, err := toml.Decode(defaultTuning, &file); err != nil {
		panic(fmt.Sprintf("pet: embedded tuning: %v", err))
	}
	return file.Fox
}

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	return cmp.Or(
		within("fox.hatch", t.Hatch, shortestWait, longestWait),
		within("fox.eat", t.Eat, shortestWait, longestWait),
		within("fox.celebrate", t.Celebrate, shortestWait, longestWait),
		within("fox.night", t.Night, shortestWait, longestWait),
		t.ToHunger.validate("fox.to_hunger"),
		t.ToPoop.validate("fox.to_poop"),
		t.ToDeath.validate("fox.to_death"),
		t.Day.validate("fox.day"),
		within("fox.rain_chance", t.RainChance, 0, 1),
		within("fox.young_after", t.YoungAfter, 1, mostNights),
		within("fox.grown_after", t.GrownAfter, t.YoungAfter, mostNights),
		within("fox.elder_after", t.ElderAfter, t.GrownAfter, mostNights),
	)
}

func (i Interval) validate(key string) error {
	return cmp.Or(
		within(key+".min", i.Min, shortestWait, longestWait),
		within(key+".max", i.Max, i.Min, longestWait),
	)
}

// within requires least <= value <= most, which NaN fails.
func within[T cmp.Ordered](key string, value, least, most T) error {
	if least <= value && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", key, value, least, most)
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
