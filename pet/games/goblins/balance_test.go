//go:build !race

package goblins

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"foxling/pet/games"
)

const balanceSeeds = 2000

// simpleBot reads no moves. It makes its challenges whenever a single monster of the wave is left.
type simpleBot struct {
	choose     func(alive []Monster, strength int) Monster
	challenges int
}

func (b simpleBot) Move(g *Game) (id int, challenge bool) {
	alive := living(g.field)
	if len(alive) == 1 && !alive[0].Challenger && g.challenges < b.challenges {
		return 0, true
	}
	return b.choose(alive, 1+len(g.defeated)).ID, false
}

func atRandom() func([]Monster, int) Monster {
	dice := games.NewDice(1, 0)
	return func(alive []Monster, _ int) Monster { return alive[dice.IntN(len(alive))] }
}

func weakestFirst(alive []Monster, _ int) Monster {
	return slices.MinFunc(alive, func(a, b Monster) int { return a.HP - b.HP })
}

// byCounters picks the monster on which a click is worth the most HP: for the
// ambush that it puts off, and for the ambushes that its defeat will end.
func byCounters(alive []Monster, strength int) Monster {
	const urgency = 0.3 // what an ambush counts for, against one that is a click nearer
	const haste = 1.5   // what ending a monster counts for, against interrupting it
	worth := func(m Monster) float64 {
		ambush := float64(m.AmbushDamage * m.ItsChance)
		clicks := math.Ceil(float64(m.HP)/float64(strength)) * 100 / float64(m.YourChance)
		putOff := math.Pow(urgency, float64(m.Counter-1))
		return ambush * (putOff + haste/(clicks*float64(m.Patience)))
	}
	return slices.MaxFunc(alive, func(a, b Monster) int { return cmp.Compare(worth(a), worth(b)) })
}

// winRate is in percent.
func winRate(t *testing.T, b mover, watch func(Event)) float64 {
	g, wins := New(DefaultTuning()), 0.0
	for seed := range uint64(balanceSeeds) {
		g.startCore(seed)
		for g.Phase() == Fighting {
			for _, e := range move(t, g, b) {
				watch(e)
			}
		}
		if g.Phase() == Won {
			wins++
		}
	}
	return 100 * wins / balanceSeeds
}

func TestReadingTheCountersWinsMostAndFarmingChallengersDoesNotPay(t *testing.T) {
	t.Parallel()
	rates := map[int][3]float64{}
	for _, challenges := range []int{0, 3, 6, 12, 20} {
		rate := func(choose func([]Monster, int) Monster) float64 {
			return winRate(t, simpleBot{choose: choose, challenges: challenges}, func(Event) {})
		}
		random, weakest, reader := rate(atRandom()), rate(weakestFirst), rate(byCounters)
		rates[challenges] = [3]float64{random, weakest, reader}
		t.Logf("%2d challenges: random %.1f%%, weakest first %.1f%%, reads the counters %.1f%%", challenges, random, weakest, reader)
		if max(random, weakest, reader) > 92 {
			t.Errorf("with %d challenges a bot wins over 92%%", challenges)
		}
	}
	for _, challenges := range []int{0, 6} {
		if r := rates[challenges]; r[0] >= r[1] || r[1]+25 > r[2] {
			t.Errorf("with %d challenges the bots win %v, want them rising, the last by 25 points", challenges, r)
		}
	}
	for bot, six := range rates[6] {
		if twenty := rates[20][bot]; twenty >= six {
			t.Errorf("bot %d wins %.1f%% with twenty challenges and %.1f%% with six", bot, twenty, six)
		}
	}
}

func TestHitRatesAreThoseOnTheCards(t *testing.T) {
	t.Parallel()
	type card struct {
		attack string
		chance int
	}
	tries, hits := map[card]float64{}, map[card]float64{}
	count := func(e Event) {
		var c card
		switch e.Kind {
		case Hit, Missed:
			c = card{"blow", e.Monster.YourChance}
		case Struck, Dodged:
			c = card{"reply", e.Monster.ItsChance}
		case Ambushed, AmbushDodged:
			c = card{"ambush", e.Monster.ItsChance}
		default:
			return
		}
		tries[c]++
		if e.Amount > 0 {
			hits[c]++
		}
	}
	// The reader alone lets too few imps ambush to measure a rate within 2 points.
	for _, b := range []simpleBot{{atRandom(), 6}, {weakestFirst, 6}, {byCounters, 6}} {
		winRate(t, b, count)
	}
	same(t, "chances seen", len(tries), 12)
	for c, n := range tries {
		rate := 100 * hits[c] / n
		t.Logf("%v: %.1f%% of %.0f", c, rate, n)
		if math.Abs(rate-float64(c.chance)) > 2 {
			t.Errorf("%s at %d%% hits %.1f%% of the time", c.attack, c.chance, rate)
		}
	}
}
