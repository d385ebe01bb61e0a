package goblins

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"foxling/pet/games"
)

// anyRun gives 17 waves of a rank or a day, each as it comes to a rested fox that has taken any boons and challengers.
var anyRun = rapid.Custom(func(t *rapid.T) (waves []*Game) {
	g := New(DefaultTuning())
	if rank := rapid.IntRange(0, Ranks).Draw(t, "rank, or 0 for a day"); rank > 0 {
		g.StartRank(rapid.Uint64().Draw(t, "seed"), Rank(rank))
	} else {
		g.StartDaily(dayNumber(rapid.IntRange(0, 9999).Draw(t, "day")))
	}
	for range 17 {
		waves = append(waves, attempt(g, 0))
		for range rapid.IntRange(0, 2).Draw(t, "challengers") {
			_, _ = g.Challenge("Bob")
		}
		beat(g)
		if g.GoOn(); g.phase == Choosing {
			g.Choose(rapid.SampledFrom(g.offer).Draw(t, "boon"))
		}
	}
	return waves
})

// attempt is a copy of the wave to try out, with other luck.
func attempt(g *Game, luck uint64) *Game {
	twin := New(g.tuning)
	twin.phase, twin.run = g.phase, g.run
	twin.field, twin.defeated, twin.played = slices.Clone(g.field), slices.Clip(g.defeated), nil
	twin.blowDice = games.NewDice(luck, 0)
	twin.waveDice, twin.challengerDice, twin.boonDice = twin.blowDice, twin.blowDice, twin.blowDice
	return twin
}

// mostUrgent is a boss with a move to stop, or else the shaman, or else the bomber.
func mostUrgent(g *Game) Monster {
	urgency := func(m Monster) int {
		if m.Kind.Boss() && m.Intent.Stoppable() && m.Intent != Summon {
			return 3
		}
		return slices.Index([]Kind{Bomber, Shaman}, m.Kind)
	}
	return slices.MaxFunc(living(g.field), func(a, b Monster) int { return urgency(a) - urgency(b) })
}

func TestEveryWaveCanBeBeatenWithNoBombOrSmashLandingThoughABlowMisses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		miss := rapid.IntRange(0, 9).Draw(t, "the click that misses")
		for _, wave := range anyRun.Draw(t, "run") {
			for g, click := attempt(wave, 0), 0; g.cleared == wave.cleared; click++ {
				for place := range g.field {
					if g.field[place].ItsChance, g.field[place].YourChance = 0, 100; click == miss {
						g.field[place].YourChance = 0
					}
				}
				if g.Attack(mostUrgent(g).ID); g.lastHarm != wave.lastHarm || click > 200 {
					t.Fatalf("click %d of wave %d brings %+v from %+v", click, wave.wave, g.lastHarm, wave.field)
				}
			}
		}
	})
}

// survives plays a wave once. Where nothing misses only other play can help, so it mixes the bot's with an order of its own.
func survives(wave *Game, luck uint64) bool {
	g := attempt(wave, luck)
	order, stubborn := g.blowDice.Perm(len(g.field)), g.blowDice.Float64()
	for g.cleared == wave.cleared && g.phase == Fighting {
		target := byThreat(g, living(g.field))
		if first := slices.IndexFunc(order, func(place int) bool { return g.field[place].alive() }); first >= 0 && g.blowDice.Chance(stubborn) {
			target = g.field[order[first]]
		}
		g.Attack(target.ID)
	}
	return g.phase != GameOver
}

func TestARestedFoxCanSurviveEachWaveOfAnyRankOrTwistWithTheRealOdds(t *testing.T) {
	for seed := range 300 {
		for _, wave := range anyRun.Example(seed)[:8] {
			for luck := uint64(0); !survives(wave, luck); luck++ {
				if luck > 2000 {
					t.Fatalf("no way through wave %d of %q with %v: %+v", wave.wave, wave.twist, wave.boons, wave.field)
				}
			}
		}
	}
}

func TestNoWaveWeighsMoreThanTwiceTheOneBefore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := 0.0
		for _, g := range anyRun.Draw(t, "run") {
			weight, spread := 0.0, g.tuning.Waves.HPSpread
			g.sent -= len(g.field) // as it was when the wave came
			for _, m := range g.field {
				weight += float64(m.HP) / g.waveHP()
			}
			if g.wave > 1 && (weight > g.weight*(1+spread)+0.5 || g.weight > 2*before) {
				t.Fatalf("wave %d weighs %.1f, or %.1f as rolled, after %.1f", g.wave, g.weight, weight, before)
			}
			before = g.weight
		}
	})
}
