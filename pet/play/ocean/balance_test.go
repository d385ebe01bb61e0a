//go:build !race

package ocean

import (
	"fmt"
	"sync"
	"testing"

	"foxling/pet/play"
)

const (
	balanceSeeds = 200
	longestRun   = 300 * play.StepsPerSecond
)

type strategy func(seed uint64) func(*Game) Input

func idle(uint64) func(*Game) Input { return func(*Game) Input { return Input{} } }

func greedy(seed uint64) func(*Game) Input {
	b := NewDemoBot(seed)
	b.careful, b.pounces = false, false
	return b.Input
}

func careful(seed uint64) func(*Game) Input {
	b := NewDemoBot(seed)
	b.pounces = false
	return b.Input
}

func pouncing(seed uint64) func(*Game) Input { return NewDemoBot(seed).Input }

// reckless swims like the careful bot, and pounces anywhere whenever it can.
func reckless(seed uint64) func(*Game) Input {
	swim, dice := careful(seed), play.NewDice(seed, 9)
	return func(g *Game) Input {
		if g.Player().Ready == 1 {
			return Input{Pointer: dice.In(screen), HasPointer: true, Pounce: true}
		}
		return swim(g)
	}
}

// figures are means over many runs.
type figures struct{ wins, size, seconds, secondsToWin, otherMeals, fed float64 }

func (f figures) String() string {
	return fmt.Sprintf("wins %.1f%% in %.0f s, size %.1f, lasts %.0f s, %.0f other meals a minute, food in view %.1f%%",
		100*f.wins, f.secondsToWin, f.size, f.seconds, f.otherMeals, 100*f.fed)
}

func measure(d Dream, s strategy, seeds int) (f figures) {
	g := New(DefaultTuning())
	for seed := range uint64(seeds) {
		g.Start(d, seed)
		for input := s(seed); g.Phase() == Playing && g.steps < longestRun; {
			f.otherMeals += float64(count(g.Step(input(g)), OtherMeal))
			for i := range g.fish {
				if g.fish[i].Standing == Edible && screen.Holds(g.fish[i].Pos) {
					f.fed += play.Step
					break
				}
			}
		}
		seconds := float64(g.steps) * play.Step
		f.seconds += seconds
		f.size += g.Player().Size
		if g.Phase() == Won {
			f.wins++
			f.secondsToWin += seconds
		}
	}
	n := float64(seeds)
	return figures{f.wins / n, f.size / n, f.seconds / n, f.secondsToWin / max(f.wins, 1), 60 * f.otherMeals / f.seconds, f.fed / f.seconds}
}

func TestSkillPaysInThePond(t *testing.T) {
	t.Parallel()
	names := []string{"idle", "greedy", "careful", "pouncing", "reckless"}
	var all [5]figures
	var runs sync.WaitGroup
	for i, s := range []strategy{idle, greedy, careful, pouncing, reckless} {
		runs.Go(func() { all[i] = measure(Pond, s, balanceSeeds) })
	}
	runs.Wait()
	for i, f := range all {
		t.Logf("%-8s %v", names[i], f)
		if f.otherMeals < 15 || f.fed < 0.95 {
			t.Errorf("the sea about the %s bot is not alive", names[i])
		}
		if i > 0 && i < 4 && f.size <= all[i-1].size {
			t.Errorf("%s ends no larger than %s", names[i], names[i-1])
		}
	}
	plain, best, random := all[2], all[3], all[4]
	if plain.wins < 0.2 || plain.wins > 0.5 {
		t.Error("careful play should win 20 to 50%")
	}
	if best.wins < plain.wins+0.15 || best.secondsToWin >= plain.secondsToWin {
		t.Error("pounces should win 15 points more, and sooner")
	}
	if random.wins > 0 {
		t.Error("pouncing at random should never win")
	}
}

func TestTheBestBotCanWinEveryLaterDream(t *testing.T) {
	t.Parallel()
	for d := River; d <= Moon; d++ {
		f := measure(d, pouncing, 40)
		t.Logf("%-8v %v", d, f)
		if f.wins < 0.15 || f.fed < 0.95 {
			t.Errorf("the %v is too hard", d)
		}
	}
}

func TestAnHourOfRandomInputBreaksNothing(t *testing.T) {
	t.Parallel()
	g, dice := New(DefaultTuning()), play.NewDice(1, 9)
	var in Input
	for played := 0; played < 3600*play.StepsPerSecond; {
		if dice.Chance(0.1) {
			in = randomInput(dice)
		}
		if dice.Chance(0.001) || g.Phase() != Playing {
			[]func(){g.Pause, g.Resume, g.Resume, g.Leave, func() { g.Start(Dream(dice.IntN(Dreams)), dice.Uint64()) }}[dice.IntN(5)]()
		}
		if g.Phase() == Playing {
			played++
		}
		g.Step(in)
		requireSound(t, g)
	}
}
