package goblins

import (
	"reflect"
	"testing"

	"foxling/pet/games"
)

// botMove has the best bot make one, and go on after a win.
func botMove(g *Game, bot *Bot) {
	switch id, challenge := bot.Move(g); {
	case g.Phase() == Choosing:
		g.Choose(bot.Choose(g))
	case g.Phase() == Won:
		g.GoOn()
	case challenge:
		_, _ = g.Challenge("Sir Two  Spaces")
	default:
		g.Attack(id)
	}
}

func TestARunThatIsResumedAfterAnyMoveIsTheSameGame(t *testing.T) {
	endless := false
	for seed := range uint64(3) {
		g, bot := New(DefaultTuning()), NewDemoBot()
		if g.StartRank(seed, 1); seed == 0 {
			g.StartDaily("2030-05-03")
		}
		for botMove(g, bot); g.Phase() != GameOver && g.Status().Wave < 10; botMove(g, bot) {
			twin := New(DefaultTuning())
			if !twin.Resume(g.Run(), func([]Event) {}) || twin.Phase() != g.Phase() || !reflect.DeepEqual(twin.run, g.run) {
				t.Fatalf("seed %d differs after %q", seed, g.Run().Moves)
			}
			endless = endless || g.Status().Endless
		}
		if g.Phase() == GameOver && g.Run().Level != "" {
			t.Error("a run that is lost is kept")
		}
	}
	if !endless {
		t.Error("no run went on after its win")
	}
}

func TestARunStopsAtAMoveThatIsNotPossibleAndOneOfNoLevelIsRefused(t *testing.T) {
	g := New(DefaultTuning())
	for _, level := range []string{"", "rank/x", "daily/", "daily/never", "chess/1"} {
		if g.Resume(games.Run{Level: level}, func([]Event) {}) || g.Phase() != Title {
			t.Errorf("%q was resumed", level)
		}
	}
	if !g.Resume(games.Run{Level: "rank/2", Moves: []string{"attack 1", "boon ember", "attack 2"}}, func([]Event) {}) || len(g.Run().Moves) != 1 {
		t.Errorf("the run is %+v", g.Run())
	}
}

func TestARunKeptUnderOtherRulesHasAnotherOutcomeButNotInAnotherLanguage(t *testing.T) {
	kept := atRank(1, 1)
	for kept.wave < 3 {
		botMove(kept, NewDemoBot())
	}
	for name, change := range map[string]func(*Game){
		"names": func(g *Game) { g.NameFrom(Names{Monsters: map[string][]string{"king": {"Knorz"}}}) },
		"waves": func(g *Game) { g.tuning.Waves.MostGrowth++ },
		"fox":   func(g *Game) { g.tuning.HP++ },
		"aim":   func(g *Game) { g.tuning.Ranks.Aim[0]++ },
	} {
		g := New(DefaultTuning())
		change(g)
		g.Resume(kept.Run(), func([]Event) {})
		same(t, name, g.Run().Outcome == kept.Run().Outcome, name == "names")
	}
}
