//go:build !race

package goblins

import (
	"slices"
	"testing"
)

const (
	rankSeeds  = 1000
	twistDays  = 200
	blindSeeds = 100 // for each way to play blind, and each number of challengers
)

// A player is a bot, how it takes boons, and the challenges that it makes all at once.
type player struct {
	bot         mover
	boon        func(*Game) Boon
	crowd, wave int // so many challenges before the first blow of that wave
}

// anyBoon chooses at random, as an offer comes shuffled.
func anyBoon(g *Game) Boon { return g.offer[0] }

func best() player { return player{bot: NewDemoBot(), boon: NewDemoBot().Choose} }

func inTurn() func([]Monster, int) Monster {
	turn := 0
	return func(alive []Monster, _ int) Monster { turn++; return alive[turn%len(alive)] }
}

func firstStanding(alive []Monster, _ int) Monster { return alive[0] }

// wins is in percent.
func (p player) wins(t *testing.T, games int, start func(g *Game, n int)) float64 {
	g, wins := New(DefaultTuning()), 0
	for n := range games {
		for start(g, n); g.Phase() == Fighting || g.Phase() == Choosing; move(t, g, p.bot) {
			if g.Phase() == Choosing {
				g.Choose(p.boon(g))
			}
			for g.wave == p.wave && g.challenges < p.crowd {
				mustChallenge(t, g, "Crowd")
			}
		}
		if g.Phase() == Won {
			wins++
		}
	}
	return 100 * float64(wins) / float64(games)
}

func at(rank Rank) func(*Game, int) {
	return func(g *Game, n int) { g.StartRank(uint64(n), rank) }
}

func TestTheBestBotWinsLessAtEachRankAndGoodBoonsAreWorthFifteenPoints(t *testing.T) {
	t.Parallel()
	last := 92.0
	for rank := Rank(1); rank <= Ranks; rank++ {
		good := best().wins(t, rankSeeds, at(rank))
		random := player{bot: NewDemoBot(), boon: anyBoon}.wins(t, rankSeeds, at(rank))
		t.Logf("rank %d: good boons %.1f%%, random boons %.1f%%", rank, good, random)
		if good >= last || good < random+15 {
			t.Errorf("rank %d: want fewer wins than %.1f%%, and 15 points more than with random boons", rank, last)
		}
		last = good
	}
	if last < 15 || last > 35 {
		t.Errorf("the last rank is won %.1f%% of the time, want 15 to 35", last)
	}
}

func TestAtTheFirstRankReadingLeadsAndFarmingChallengersDoesNotPay(t *testing.T) {
	t.Parallel()
	rate := func(b mover) float64 { return player{bot: b, boon: best().boon}.wins(t, rankSeeds, at(1)) }
	random, weakest := rate(simpleBot{choose: atRandom(), challenges: 6}), rate(simpleBot{choose: weakestFirst, challenges: 6})
	six, twenty := rate(NewDemoBot()), rate(&Bot{challenges: 20})
	t.Logf("random %.1f%%, weakest first %.1f%%, best %.1f%%, and with twenty challenges %.1f%%", random, weakest, six, twenty)
	if max(random, weakest)+25 > six || twenty >= six {
		t.Error("want the best bot ahead of both by 25 points, and fewer wins with twenty challenges")
	}
}

func TestFromTheSecondRankBlindPlayWinsUnderATenthWithAnyNumberOfChallengers(t *testing.T) {
	t.Parallel()
	counts := []int{0, 1, 3, 6, 12, 24, 46}
	for rank := Rank(1); rank <= Ranks; rank++ {
		var rates []float64
		for _, n := range counts {
			most := 0.0
			for _, choose := range []func([]Monster, int) Monster{inTurn(), atRandom(), firstStanding} {
				for _, p := range []player{
					{bot: simpleBot{choose: choose, challenges: n}, boon: anyBoon},
					{bot: simpleBot{choose: choose}, boon: anyBoon, crowd: n, wave: 1},
					{bot: simpleBot{choose: choose}, boon: anyBoon, crowd: n, wave: 8},
				} {
					most = max(most, p.wins(t, blindSeeds, at(rank)))
				}
			}
			rates = append(rates, most)
		}
		t.Logf("rank %d, the best blind play with %v challengers: %.0f", rank, counts, rates)
		if rank > 1 && slices.Max(rates) >= 10 {
			t.Errorf("blind play wins too often at rank %d", rank)
		}
	}
}

func TestGoodBoonsDoNotSaveBlindPlayAtTheSecondRank(t *testing.T) {
	t.Parallel()
	for _, n := range []int{0, 1, 3, 6, 12} {
		rate := player{bot: simpleBot{choose: inTurn(), challenges: n}, boon: best().boon}.wins(t, rankSeeds/2, at(2))
		t.Logf("%d challengers: %.1f%%", n, rate)
		if rate >= 10 {
			t.Errorf("with %d challengers it wins too often", n)
		}
	}
}

func TestEveryTwistCanBeWonAndLost(t *testing.T) {
	t.Parallel()
	twists := len(Twists())
	for first := range twists {
		rate := best().wins(t, twistDays, func(g *Game, n int) { g.StartDaily(dayNumber(first + n*twists)) })
		t.Logf("%s: %.1f%%", TwistOf(dayNumber(first)), rate)
		if rate < 30 || rate > 92 {
			t.Errorf("the best bot wins %.1f%% of %s", rate, TwistOf(dayNumber(first)))
		}
	}
}
