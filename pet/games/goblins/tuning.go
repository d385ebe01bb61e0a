package goblins

import (
	"cmp"
	_ "embed" // for the default tuning

	"foxling/pet/games"
	"foxling/pet/tune"
)

//go:embed tuning.toml
var defaultTuning string

// Tuning is the [goblins] table of a tuning file; tuning.toml explains each key.
type Tuning struct {
	HP   int `toml:"hp" range:"1,999"`
	Heal int `toml:"heal" range:"0,999"`

	Waves  waveTuning  `toml:"waves"`
	Goblin kindTuning  `toml:"goblin"`
	Imp    kindTuning  `toml:"imp"`
	Troll  kindTuning  `toml:"troll"`
	Score  scoreTuning `toml:"score"`

	Shaman       kindTuning `toml:"shaman"`
	Shieldbearer kindTuning `toml:"shieldbearer"`
	Bomber       kindTuning `toml:"bomber"`
	King         kindTuning `toml:"king"`
	Hag          kindTuning `toml:"hag"`
	Giant        kindTuning `toml:"giant"`

	Moves  moveTuning  `toml:"moves"`
	Boons  boonTuning  `toml:"boons"`
	Ranks  rankTuning  `toml:"ranks"`
	Twists twistTuning `toml:"twists"`
}

type waveTuning struct {
	Sizes        []int   `toml:"sizes" range:"1,50"`
	HP           float64 `toml:"hp" range:"1,100"`
	HPGain       float64 `toml:"hp_gain" range:"0,10"`
	HPSpread     float64 `toml:"hp_spread" range:"0,0.9"`
	MostGrowth   float64 `toml:"most_growth" range:"1,100"`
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
	Monster int                  `toml:"monster" range:"0,1000"`
	Wave    int                  `toml:"wave" range:"0,10000"`
	HP      int                  `toml:"hp" range:"0,1000"`
	Stars   [games.MostStars]int `toml:"stars" range:"1,100"`
}

type moveTuning struct {
	Mend       int `toml:"mend" range:"1,100"`
	Guard      int `toml:"guard" range:"0,90"`
	Fuse       int `toml:"fuse" range:"1,20"`
	Bomb       int `toml:"bomb" range:"1,99"`
	Smash      int `toml:"smash" range:"1,99"`
	Rest       int `toml:"rest" range:"0,500"`
	Curse      int `toml:"curse" range:"0,90"`
	CurseBlows int `toml:"curse_blows" range:"1,20"`
	Summons    int `toml:"summons" range:"0,9"`
	SummonHP   int `toml:"summon_hp" range:"1,100"`
}

type boonTuning struct {
	KeenEdge     int `toml:"keen_edge" range:"1,500"`
	ThickFur     int `toml:"thick_fur" range:"1,99"`
	SecondWind   int `toml:"second_wind" range:"1,99"`
	Whirlwind    int `toml:"whirlwind" range:"1,500"`
	Riposte      int `toml:"riposte" range:"1,500"`
	Leech        int `toml:"leech" range:"1,99"`
	Executioner  int `toml:"executioner" range:"1,100"`
	FirstStrike  int `toml:"first_strike" range:"1,500"`
	Daze         int `toml:"daze" range:"1,9"`
	Thorns       int `toml:"thorns" range:"1,500"`
	Ember        int `toml:"ember" range:"1,500"`
	LuckyClover  int `toml:"lucky_clover" range:"1,90"`
	Momentum     int `toml:"momentum" range:"1,500"`
	BigShield    int `toml:"big_shield" range:"1,90"`
	Patience     int `toml:"patience" range:"1,500"`
	GlassBlade   int `toml:"glass_blade" range:"1,500"`
	GlassBladeHP int `toml:"glass_blade_hp" range:"0,99"`
}

type rankTuning struct {
	HP      [Ranks]int           `toml:"hp" range:"0,500"`
	Aim     [Ranks]int           `toml:"aim" range:"0,90"`
	PerBoon int                  `toml:"per_boon" range:"0,100"`
	Grudge  [Ranks]int           `toml:"grudge" range:"0,200"`
	Stars   [games.MostStars]int `toml:"stars" range:"1,5"`
}

type twistTuning struct {
	Horde    int `toml:"horde" range:"1,9"`
	HordeHP  int `toml:"horde_hp" range:"1,100"`
	ParadeHP int `toml:"parade_hp" range:"1,100"`
	Hunger   int `toml:"hunger" range:"1,99"`
	Slippery int `toml:"slippery" range:"1,90"`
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
		t.Shaman.validate(Shaman), t.Shieldbearer.validate(Shieldbearer), t.Bomber.validate(Bomber),
		t.King.validate(King), t.Hag.validate(Hag), t.Giant.validate(Giant),
		tune.Within("the second of goblins.ranks.stars", t.Ranks.Stars[1], t.Ranks.Stars[0], t.Ranks.Stars[2]),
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

func (t *Tuning) of(kind Kind) *kindTuning {
	return [kinds]*kindTuning{&t.Goblin, &t.Imp, &t.Troll, &t.Shaman, &t.Shieldbearer, &t.Bomber, &t.King, &t.Hag, &t.Giant}[kind]
}
