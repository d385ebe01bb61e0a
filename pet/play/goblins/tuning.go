package goblins

import (
	"cmp"
	_ "embed" // for the default tuning

	"foxling/pet/play"
	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// Tuning is the [goblins] table of a tuning file; docs/goblins.md explains each key.
type Tuning struct {
	HP   int `toml:"hp" range:"1,999"`
	Heal int `toml:"heal" range:"0,999"`

	Waves  waveTuning  `toml:"waves"`
	Goblin kindTuning  `toml:"goblin"`
	Imp    kindTuning  `toml:"imp"`
	Troll  kindTuning  `toml:"troll"`
	Score  scoreTuning `toml:"score"`
}

type waveTuning struct {
	Sizes        []int   `toml:"sizes" range:"1,50"`
	HP           float64 `toml:"hp" range:"1,100"`
	HPGain       float64 `toml:"hp_gain" range:"0,10"`
	HPSpread     float64 `toml:"hp_spread" range:"0,0.9"`
	FiercerEvery int     `toml:"fiercer_every" range:"1,100"`
}

type kindTuning struct {
	FromWave  int     `toml:"from_wave" range:"1,100"`
	HPFactor  float64 `toml:"hp_factor" range:"0.1,10"`
	Strength  [2]int  `toml:"strength" range:"1,99"`
	Agility   [2]int  `toml:"agility" range:"0,9"`
	Dexterity [2]int  `toml:"dexterity" range:"0,9"`
	Counter   int     `toml:"counter" range:"1,9"`
}

type scoreTuning struct {
	Monster int                 `toml:"monster" range:"0,1000"`
	Wave    int                 `toml:"wave" range:"0,10000"`
	HP      int                 `toml:"hp" range:"0,1000"`
	Stars   [play.MostStars]int `toml:"stars" range:"1,100"`
}

// DefaultTuning returns the tuning that the game ships with.
func DefaultTuning() Tuning { return tune.Load[Tuning](defaultTuning, "goblins") }

// Validate names the first key that is out of range, and what it may be.
func (t Tuning) Validate() error {
	stars := t.Score.Stars
	return cmp.Or(
		tune.Check("goblins", t),
		tune.Within("the length of goblins.waves.sizes", len(t.Waves.Sizes), 1, 100),
		tune.Within("the earliest from_wave of goblins.goblin, imp and troll",
			min(t.Goblin.FromWave, t.Imp.FromWave, t.Troll.FromWave), 1, 1),
		t.Goblin.validate(Goblin), t.Imp.validate(Imp), t.Troll.validate(Troll),
		tune.Within("the second of goblins.score.stars", stars[1], stars[0], stars[2]),
	)
}

func (k kindTuning) validate(kind Kind) error {
	first := "the first of goblins." + kind.String()
	return cmp.Or(
		tune.Within(first+".strength", k.Strength[0], 1, k.Strength[1]),
		tune.Within(first+".agility", k.Agility[0], 0, k.Agility[1]),
		tune.Within(first+".dexterity", k.Dexterity[0], 0, k.Dexterity[1]),
	)
}

func (t Tuning) of(kind Kind) kindTuning {
	return [kinds]kindTuning{Goblin: t.Goblin, Imp: t.Imp, Troll: t.Troll}[kind]
}
