package goblins

import (
	"testing"

	"foxling/pet/games/gamestest"
)

func TestABadTuningIsRefusedByItsKey(t *testing.T) {
	gamestest.Refuses(t, DefaultTuning, map[string]func(*Tuning){
		"goblins.hp":               func(t *Tuning) { t.HP = 0 },
		"goblins.waves.sizes":      func(t *Tuning) { t.Waves.Sizes = nil },
		"from_wave":                func(t *Tuning) { t.Goblin.FromWave = 2 },
		"goblins.imp.agility":      func(t *Tuning) { t.Imp.Agility[1] = 10 },
		"goblins.troll.strength":   func(t *Tuning) { t.Troll.Strength = [2]int{3, 2} },
		"goblins.troll.dexterity":  func(t *Tuning) { t.Troll.Dexterity = [2]int{3, 2} },
		"goblins.score.stars":      func(t *Tuning) { t.Score.Stars[1] = 9 },
		"goblins.giant.strength":   func(t *Tuning) { t.Giant.Strength = [2]int{3, 2} },
		"goblins.shaman.counter":   func(t *Tuning) { t.Shaman.Counter = 0 },
		"goblins.moves.fuse":       func(t *Tuning) { t.Moves.Fuse = 0 },
		"goblins.boons.big_shield": func(t *Tuning) { t.Boons.BigShield = 100 },
		"goblins.ranks.aim":        func(t *Tuning) { t.Ranks.Aim[4] = 91 },
		"goblins.ranks.per_boon":   func(t *Tuning) { t.Ranks.PerBoon = -1 },
		"goblins.ranks.stars":      func(t *Tuning) { t.Ranks.Stars = [3]int{3, 2, 5} },
		"goblins.twists.horde_hp":  func(t *Tuning) { t.Twists.HordeHP = 0 },
	})
}

func TestExtremeTuningsPlayToAnEnd(t *testing.T) {
	kindsAtBothEnds := []kindTuning{
		{FromWave: 1, HPFactor: 0.1, Strength: [2]int{1, 1}, Counter: 9},
		{FromWave: 1, HPFactor: 10, Strength: [2]int{99, 99}, Agility: [2]int{9, 9}, Dexterity: [2]int{9, 9}, Counter: 1},
	}
	for _, waves := range []waveTuning{{[]int{1}, 1, 0, 0.9, 1, 1}, {[]int{50, 50}, 100, 10, 0.9, 100, 100}} {
		for _, kind := range kindsAtBothEnds {
			for _, hp := range []int{1, 999} {
				tuning := DefaultTuning()
				tuning.HP, tuning.Waves, tuning.Goblin, tuning.Imp, tuning.Troll = hp, waves, kind, kind, kind
				same(t, "error", tuning.Validate(), nil)
				g, b := New(tuning), NewDemoBot()
				for g.startCore(1); g.Phase() == Fighting; {
					same(t, "the move counts", len(move(t, g, b)) > 0, true)
				}
				same(t, "HP and record in range", g.Fox().HP >= 0 && g.Result().Validate() == nil, true)
				g = New(tuning)
				for n := range Twists() {
					g.StartDaily(dayNumber(n))
					playOn(t, g, func(field []Monster, events []Event) {
						same(t, "the move counts, among 50 at most", len(events) > 0 && len(living(field)) <= 50, true)
					})
				}
			}
		}
	}
}
