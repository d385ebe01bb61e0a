//go:build !race

package garbage

import (
	"slices"
	"testing"
)

const balanceSeeds = 200

// A player makes a way of playing from a seed.
type player func(seed uint64) func(*Game) Input

func idle(uint64) func(*Game) Input { return func(*Game) Input { return Input{} } }

// using is the bot, careful or not, but it uses only some items.
func using(careful bool, items ...Item) player {
	return func(seed uint64) func(*Game) Input {
		b := NewDemoBot(seed)
		b.careful = careful
		return func(g *Game) Input {
			in := b.Input(g)
			in.Use = in.Use && slices.Contains(items, b.sight(lateSteps).slot)
			return in
		}
	}
}

var straight = using(false)

func careful(items ...Item) player { return using(true, items...) }

// meanCleared is the mean of the stages cleared in 30 tries from the first.
func meanCleared(p player) float64 {
	g, total := New(DefaultTuning()), 0
	for seed := range uint64(balanceSeeds) {
		g.Start(1, seed)
		input := p(seed)
		for range 30 {
			if !finish(g, input) {
				break
			}
			g.GoOn()
		}
		total += g.Status().Cleared
	}
	return float64(total) / balanceSeeds
}

// clearRate is the percentage of first tries that clear a stage, entered with an item.
func clearRate(p player, stage int, brought Item) float64 {
	g, total := New(DefaultTuning()), 0
	for seed := range uint64(balanceSeeds) {
		g.Start(stage, seed)
		g.slot = brought
		finish(g, p(seed))
		total += g.Status().Cleared
	}
	return 100 * float64(total) / balanceSeeds
}

func TestCareAndItemsEachClearMoreStages(t *testing.T) {
	t.Parallel()
	last := -1.0
	for i, p := range []player{idle, straight, careful(), careful(Bottle, Chocolate)} {
		name, mean := []string{"idle", "straight", "careful", "with items"}[i], meanCleared(p)
		t.Logf("%s: %.1f stages", name, mean)
		if mean <= last {
			t.Errorf("%s clears %.1f stages, no more than the %.1f of the bot before", name, mean, last)
		}
		last = mean
	}
}

func TestTheFirstStageIsEasyAndTheLastHard(t *testing.T) {
	t.Parallel()
	rates := map[int]float64{}
	for _, stage := range []int{1, 5, 10, 15, 20} {
		rates[stage] = clearRate(careful(), stage, Nothing)
		t.Logf("stage %d: careful %.1f%%, straight %.1f%%", stage, rates[stage], clearRate(straight, stage, Nothing))
	}
	if rates[1] < 95 || rates[20] < 15 || rates[20] > 50 {
		t.Errorf("careful play clears %v, want at least 95%% of the first and 15%% to 50%% of the last", rates)
	}
}

func TestEachItemAddsFifteenPointsOnTheLastStage(t *testing.T) {
	t.Parallel()
	bare := clearRate(careful(), lastStage, Nothing)
	for name, item := range map[string]Item{"bottle": Bottle, "chocolate": Chocolate} {
		rate := clearRate(careful(item), lastStage, item)
		t.Logf("%s: %.1f%%", name, rate)
		if rate < bare+15 {
			t.Errorf("the %s takes %.1f%% only to %.1f%%", name, bare, rate)
		}
	}
}

// challenge plays a daily challenge to its end, and returns the stages cleared.
func challenge(t *testing.T, p player, twist string, seed uint64) int {
	g, input := New(DefaultTuning()), p(seed)
	for g.startTwisted(someDay, seed, twist); !g.Daily().Over; g.GoOn() {
		if !finish(g, input) {
			t.Errorf("%s, seed %d: a try took over a minute", twist, seed)
			break
		}
	}
	return g.Status().Cleared
}

// plain is no twist's id, so it gives a challenge's stages and lives under the ordinary rules.
const plain = "plain"

func TestCareFinishesEveryTwistAndRushingDoesNot(t *testing.T) {
	t.Parallel()
	const seeds = 100
	for _, twist := range append(Twists(), plain) {
		var stages, finished [2]int
		for i, p := range []player{straight, careful(Bottle, Chocolate)} {
			for seed := range uint64(seeds) {
				cleared := challenge(t, p, twist, seed)
				stages[i] += cleared
				finished[i] += cleared / DefaultTuning().Daily.Stages
			}
		}
		t.Logf("%s: straight %.1f stages, %d%% finished; careful %.1f stages, %d%% finished",
			twist, float64(stages[0])/seeds, finished[0], float64(stages[1])/seeds, finished[1])
		if finished[0] > 5 || finished[1] < 40 {
			t.Errorf("%s: want at most 5%% finished by rushing and at least 40%% with care", twist)
		}
	}
}
