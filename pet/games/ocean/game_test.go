package ocean

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"foxling/pet/games"
)

func TestTheSessionMovesOnlyAsItsChartAllows(t *testing.T) {
	for from, want := range map[Phase][3]Phase{ // after Pause, Resume and Leave
		Menu:     {Menu, Menu, Menu},
		Playing:  {Paused, Playing, Menu},
		Paused:   {Paused, Playing, Menu},
		GameOver: {GameOver, GameOver, Menu},
		Won:      {Won, Won, Menu},
	} {
		g := emptySea()
		for i, act := range []func(){g.Pause, g.Resume, g.Leave} {
			g.phase = from
			if act(); g.Phase() != want[i] {
				t.Errorf("action %d led from %v to %v", i, from, g.Phase())
			}
		}
		g.phase = from
		if g.Start(Reef, 1); g.Phase() != Playing || g.Dream() != Reef {
			t.Errorf("a start led from %v to %v", from, g.Phase())
		}
	}
}

func TestNothingMovesOrSteersOutsidePlay(t *testing.T) {
	for _, phase := range []Phase{Menu, Paused, GameOver, Won} {
		g := started(DefaultTuning(), River, 1)
		g.phase = phase
		fish, player := slices.Clone(g.Fish()), g.Player()
		if events := swimFor(g, 1, Input{Keys: vec(1, 0), Pounce: true}); len(events) > 0 || g.Player() != player || !slices.Equal(fish, g.Fish()) {
			t.Errorf("the sea moved in %v", phase)
		}
	}
}

func TestASeedAndItsInputsGiveOneGameAlsoAfterARestart(t *testing.T) {
	playOut := func(g *Game, d Dream, seed uint64) (events []Event) {
		g.Start(d, seed)
		bot := NewDemoBot(1)
		for range 20 * games.StepsPerSecond {
			events = append(events, g.Step(bot.Input(g))...)
		}
		return events
	}
	fresh, used := New(DefaultTuning()), New(DefaultTuning())
	other := playOut(used, Reef, 8)
	playOut(used, Moon, 9)
	want, got := playOut(fresh, Reef, 7), playOut(used, Reef, 7)
	if !slices.Equal(got, want) || !reflect.DeepEqual(fresh.run, used.run) || slices.Equal(other, want) {
		t.Error("the game does not follow from its seed alone")
	}
}

func TestLargerPreyAndQuickMealsScoreMoreAndTimeNothing(t *testing.T) {
	g := emptySea()
	for i, want := range []int{10, 10, 20, 20, 20, 30, 30} {
		before := g.Score().Points
		put(g, 5, 0, 0)
		if swimFor(g, 1, Input{}); g.Score().Points-before != want || g.Score().Multiplier != want/10 {
			t.Fatalf("meal %d: %+v after %d", i, g.Score(), before)
		}
	}
	swimFor(g, 10, Input{})
	put(g, 9, 0, 0)
	if g.Step(Input{}); g.Score().Points != 140+18 || g.Score().Multiplier != 1 {
		t.Errorf("got %+v", g.Score())
	}
}

func TestGrowthBringsTiersStarsAndTheWinOnceEach(t *testing.T) {
	g := emptySea()
	for _, c := range []struct {
		size, progress, next float64
		tier, stars, told    int
	}{
		{14.5, 0.5, 17, 0, 0, 0},
		{17, 0, 24, 1, 0, 1},
		{16, 0, 24, 1, 0, 0},
		{20.5, 0.5, 24, 1, 0, 0},
		{24, 0, 34, 2, 1, 1},
		{41, 0.5, 48, 3, 2, 1},
		{48, 1, 48, 3, 3, 0},
	} {
		setSize(g, c.size)
		told := count(g.Step(Input{}), NewTier)
		s := g.Score()
		if told != c.told || s.Tier != c.tier || s.Stars != c.stars || s.Progress != c.progress || math.Abs(s.Opens*1.15-c.next) > 1e-9 {
			t.Errorf("%+v: got %+v, told %d times", c, s, told)
		}
	}
	if r := g.Result(); g.Phase() != Won || count(g.events, Ended) != 1 || r.Stars != 3 || r.Levels["pond"].Stars != 3 {
		t.Errorf("%v with %+v", g.Phase(), r)
	}
}

func TestTwoStarsInADreamOpenTheNext(t *testing.T) {
	var r games.Record
	for d := range Dream(Dreams) {
		for stars := 1; stars <= 2; stars++ {
			r = r.With(games.Record{Levels: map[string]games.Level{d.String(): {Stars: stars}}})
			if got, want := LastOpen(r), d+Dream(stars-1); got != want {
				t.Errorf("%d stars in the %v open %d, want %d", stars, d, got, want)
			}
		}
	}
	if LastOpen(games.Record{Levels: map[string]games.Level{"lake": {Stars: 3}}}) != Pond {
		t.Error("dreams open out of turn")
	}
}

func TestOutgrowingTheEndlessSeaDivesToAHarderOneAndGivesAStar(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Population, tuning.Mix.Calm = 0, 0
	g := started(tuning, Endless, 1)
	for dive := 1; dive <= 4; dive++ {
		setSize(g, 48)
		id, speed := put(g, 48, -300, 200), g.speedAt(12)
		events := swimFor(g, 1.5, Input{})
		if s := g.Score(); g.Phase() != Playing || count(events, Dived) != 1 || s.Dives != dive || s.Stars != min(dive, 3) || s.Tier != 0 || g.speedAt(12) <= speed {
			t.Fatalf("dive %d: %v with %+v", dive, g.Phase(), s)
		}
		requireNear(t, "the player's size", g.Player().Size, 12, 0.01)
		requireNear(t, "its equal's size", find(g, id).Size, 12, 0.01)
		g.fish = nil
	}
	put(g, 5, 0, 0)
	g.Step(Input{})
	if r := g.Result(); r.Best != 0 || r.Stars != 0 || r.Levels["endless"].Best != 50 || r.Levels["endless"].Stars != games.MostStars {
		t.Errorf("recorded %+v", r)
	}
}
