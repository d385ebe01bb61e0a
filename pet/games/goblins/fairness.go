package goblins

import "slices"

// These limits leave a way through every wave, whatever the rank, twist or tuning.

// mayJoin reports whether a kind may be drawn into a wave. One with a move comes once at most, and a boss brings only one such.
func mayJoin(wave []Kind, kind Kind) bool {
	return kind < plainKinds || !slices.ContainsFunc(wave, func(k Kind) bool { return k == kind || wave[0].Boss() && k >= plainKinds && !k.Boss() })
}

// useless reports whether the twist leaves a boon nothing to do. It is not offered, as monsters grow with every boon.
func (g *Game) useless(b Boon) bool { return g.twist == trueAim && (b == LuckyClover || b == Riposte) }

// limitGrowth returns the share of its HP that a new wave keeps. A wave's weight is the sum of its HP factors.
// As HP follows the fox's strength, that is in proportion to the blows that the wave takes.
func (g *Game) limitGrowth(wave []Kind) float64 {
	full := 0.0
	for _, kind := range wave {
		full += g.tuning.of(kind).HPFactor
	}
	if most := g.weight * g.tuning.Waves.MostGrowth; g.wave == 1 || full < most {
		g.weight = full
	} else {
		g.weight = most
	}
	return g.weight / full
}

// fuseFor returns a fuse that is long enough to fell the shaman, who would mend the bomber, and then the bomber,
// with one miss to spare and a click for each move of the boss that must be stopped meanwhile.
func (g *Game) fuseFor(bomber Monster) int {
	blows, boss := 1+g.hitsToFell(bomber), Monster{}
	for _, m := range living(g.field) {
		if m.Kind == Shaman {
			blows += g.hitsToFell(m)
		} else if m.Kind.Boss() {
			boss = m
		}
	}
	clicks := 0
	for routine := routines[boss.Kind]; blows > 0; clicks++ {
		if len(routine) == 0 || !slices.Contains([]Intent{Smash, Curse, Heal}, routine[(boss.moves+clicks)%len(routine)]) {
			blows--
		}
	}
	return max(clicks, g.tuning.Moves.Fuse)
}

// hitsToFell counts on the weakest hits: in a row, for a slippery monster, yet with no momentum.
func (g *Game) hitsToFell(m Monster) (hits int) {
	worst := *g
	worst.lastTarget, worst.streak = m.ID, 0
	for m.Counter = m.Patience; m.alive(); hits++ {
		m.HP -= worst.damageTo(m)
	}
	return hits
}
