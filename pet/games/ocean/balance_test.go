//go:build !race

package ocean

import (
	"fmt"
	"sync"
	"testing"

	"foxling/pet/games"
)

const (
	balanceSeeds = 200
	longestRun   = 300 * games.StepsPerSecond
)

type strategy func(seed uint64) func(*Game) Input

func idle(uint64) func(*Game) Input { return func(*Game) Input { return Input{} } }

// overlooking is the best bot, but for what it fails to see.
func overlooking(overlook func(*sights)) strategy {
	return func(seed uint64) func(*Game) Input {
		b := NewDemoBot(seed)
		return func(g *Game) Input {
			if g.steps%glanceSteps != 0 {
				return Input{Pointer: b.pointer, HasPointer: true}
			}
			b.watch(g)
			overlook(&b.sights)
			return b.decide(g)
		}
	}
}

var (
	careful = overlooking(func(s *sights) { s.quarry = s.quarry[:0] })
	greedy  = overlooking(func(s *sights) { s.quarry, s.threats = s.quarry[:0], s.threats[:0] })
)

func pouncing(seed uint64) func(*Game) Input { return NewDemoBot(seed).Input }

// reckless swims like the careful bot, and pounces anywhere whenever it can.
func reckless(seed uint64) func(*Game) Input {
	swim, dice := careful(seed), games.NewDice(seed, 9)
	return func(g *Game) Input {
		if g.Player().Ready == 1 {
			return Input{Pointer: dice.In(screen), HasPointer: true, Pounce: true}
		}
		return swim(g)
	}
}

// novice knows where it is itself, but sees the sea as it was 0.4 s ago and takes
// everything to have swum straight on. It aims up to 20 units off on each axis.
func novice(seed uint64) func(*Game) Input {
	const lateGlances, late, rough = 2, 2 * glanceSteps * games.Step, 20
	bot := NewDemoBot(seed)
	var seen [lateGlances]sights
	var in Input
	return func(g *Game) Input {
		if in.Pounce = false; g.steps%glanceSteps != 0 {
			return in
		}
		bot.watch(g)
		old := &seen[g.steps/glanceSteps%lateGlances]
		bot.sights, *old = *old, bot.sights
		for _, school := range [][]Fish{bot.threats, bot.quarry, bot.meals} {
			for i := range school {
				school[i].Pos = school[i].Pos.Add(school[i].Vel.Times(late))
			}
		}
		in = bot.decide(g)
		in.Pointer = in.Pointer.Add(bot.dice.In(games.Around(games.Vec{}, 2*rough, 2*rough)))
		return in
	}
}

// figures are means over many runs.
type figures struct{ wins, size, seconds, secondsToWin, otherMeals, fed, starred, dives float64 }

func (f figures) String() string {
	return fmt.Sprintf("wins %.1f%% in %.0f s, size %.1f, lasts %.0f s, %.0f other meals a minute, food in view %.1f%%, a star %.1f%%, %.1f dives",
		100*f.wins, f.secondsToWin, f.size, f.seconds, f.otherMeals, 100*f.fed, 100*f.starred, f.dives)
}

func measure(d Dream, s strategy, seeds int) figures {
	return measureFrom(func(g *Game, seed uint64) { g.Start(d, seed) }, s, seeds)
}

func measureFrom(start func(*Game, uint64), s strategy, seeds int) (f figures) {
	g := New(DefaultTuning())
	for seed := range uint64(seeds) {
		start(g, seed)
		for input := s(seed); g.Phase() == Playing && g.steps < longestRun; {
			f.otherMeals += float64(count(g.Step(input(g)), OtherMeal))
			for i := range g.fish {
				if g.fish[i].Standing == Edible && screen.Holds(g.fish[i].Pos) {
					f.fed += games.Step
					break
				}
			}
		}
		seconds := float64(g.steps) * games.Step
		f.seconds += seconds
		f.size += g.Player().Size
		f.starred += float64(min(g.Score().Stars, 1))
		f.dives += float64(g.Score().Dives)
		if g.Phase() == Won {
			f.wins++
			f.secondsToWin += seconds
		}
	}
	n := float64(seeds)
	return figures{f.wins / n, f.size / n, f.seconds / n, f.secondsToWin / max(f.wins, 1), 60 * f.otherMeals / f.seconds, f.fed / f.seconds, f.starred / n, f.dives / n}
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

func TestANoviceEarnsAStarInThePondInMostRuns(t *testing.T) {
	t.Parallel()
	f := measure(Pond, novice, 100)
	if t.Log(f); f.starred <= 0.5 {
		t.Error("the pond is too hard for a novice")
	}
}

func TestTheEndlessSeaIsNeverWonAndGetsTheBestBotInTheEnd(t *testing.T) {
	t.Parallel()
	f := measure(Endless, pouncing, 30)
	if t.Log(f); f.wins > 0 || f.dives < 1 || f.seconds > 0.8*longestRun*games.Step {
		t.Error("the best bot should dive, and mostly be eaten within five minutes")
	}
}

func TestEveryTwistCanBeWon(t *testing.T) {
	t.Parallel()
	for _, twist := range Twists() {
		f := measureFrom(func(g *Game, seed uint64) { g.StartTwist(twist, seed) }, pouncing, 20)
		if t.Logf("%-9s %v", twist, f); f.wins == 0 {
			t.Errorf("the best bot never wins %q", twist)
		}
	}
}

func TestTheBestBotWinsEachDreamLessOftenAndTheLastUnderHalfTheTime(t *testing.T) {
	t.Parallel()
	before := 1.0
	for d := range Dream(Dreams) {
		f := measure(d, pouncing, 120)
		t.Logf("%-8v %v", d, f)
		if f.wins < 0.15 || f.fed < 0.95 {
			t.Errorf("the %v is too hard", d)
		}
		if f.wins >= before {
			t.Errorf("the %v is no harder than the dream before", d)
		}
		before = f.wins
	}
	if before >= 0.5 {
		t.Error("the last dream is too easy")
	}
}

func TestAnHourOfRandomInputBreaksNothing(t *testing.T) {
	t.Parallel()
	g, dice := New(DefaultTuning()), games.NewDice(1, 9)
	var in Input
	for played := 0; played < 3600*games.StepsPerSecond; {
		if dice.Chance(0.1) {
			in = randomInput(dice)
		}
		if dice.Chance(0.001) || g.Phase() != Playing {
			[]func(){g.Pause, g.Resume, g.Resume, g.Leave, func() { g.Start(Dream(dice.IntN(Dreams+1)), dice.Uint64()) }}[dice.IntN(5)]()
		}
		if g.Phase() == Playing {
			played++
		}
		g.Step(in)
		requireSound(t, g)
	}
}
