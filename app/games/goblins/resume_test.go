package goblins

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
)

type shelf map[string]games.Run

func (s shelf) Kept(name string) games.Run      { return s[name] }
func (s shelf) Keep(name string, run games.Run) { s[name] = run }

func TestARunThatEscLeavesIsOfferedAtTheNextOpeningUntilItIsGivenUp(t *testing.T) {
	c := cabinet.Cabinet{Runs: shelf{}}
	s := opened(t, c, goblins.DefaultTuning())
	s.key(fyne.KeyReturn, fyne.Key1, fyne.Key2, fyne.KeyM, fyne.KeyEscape, fyne.KeyEscape)

	again := opened(t, c, goblins.DefaultTuning())
	if !again.inMenu || again.board.menu.focus.Current().Label != "Fight on" {
		t.Fatal("the run is not offered")
	}
	again.key(fyne.KeyReturn)
	if again.checkShown(t); again.inMenu || again.game.Fox() != s.game.Fox() || !slices.Equal(again.game.Field(), s.game.Field()) || len(again.log) != len(s.log) {
		t.Fatal("it is another fight")
	}
	again.key(fyne.KeyM, fyne.KeyLeft, fyne.KeyReturn)
	if last := opened(t, c, goblins.DefaultTuning()); last.game.Phase() != goblins.Title || last.inMenu {
		t.Error("a run that was given up is offered")
	}
}

func TestARunKeptUnderOtherRulesSaysSoOnce(t *testing.T) {
	c, other := cabinet.Cabinet{Runs: shelf{}}, goblins.DefaultTuning()
	opened(t, c, other).key(fyne.KeyReturn, fyne.Key1)
	other.Waves.HP++
	for opening, told := range []bool{true, false} {
		if menu := wordsIn(opened(t, c, other).board.menu.Container); strings.Contains(menu, "The rules have changed") != told {
			t.Errorf("at opening %d the menu says %q", opening, menu)
		}
	}
}

func TestTheDailyChallengeLeavesARanksRunAsItIs(t *testing.T) {
	runs := shelf{}
	opened(t, cabinet.Cabinet{Runs: runs}, goblins.DefaultTuning()).key(fyne.KeyReturn, fyne.Key1)
	daily := opened(t, cabinet.Cabinet{Runs: runs, Daily: true}, goblins.DefaultTuning())
	if daily.key(fyne.Key1); len(runs[rankRun].Moves) != 1 || runs[dailyRun].Level != today.Level() {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestATitleThatIsLeftOpenPastMidnightOffersTheNewChallenge(t *testing.T) {
	s := opened(t, cabinet.Cabinet{}, goblins.DefaultTuning())
	s.Today = "2030-05-04"
	s.Tick(0)
	s.key(fyne.KeyDown)
	if label := s.board.notice.focus.Current().Label; !strings.Contains(label, titleOf(goblins.TwistWords(goblins.TwistOf(s.Today)))) {
		t.Errorf("it offers %q", label)
	}
}
