package garbage

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"foxling/app/games/cabinet"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

// reachBen clears the first four stages and goes on.
func reachBen(t *testing.T, record games.Record) *screen {
	s := emptyStreet(record)
	for range 4 {
		s.clearByPointer(t)
		s.Step(press(input.Confirm))
	}
	return s
}

func TestBenIsIntroducedOnceAndTheStreetWaits(t *testing.T) {
	s := reachBen(t, games.Record{})
	s.Step(press(input.Confirm)) // a second press of "Next stage"
	s.hold(stage.Input{Steer: stage.Point{X: -1}}, 10)
	if s.Playing() || s.game.Phase() != garbage.Preview || !strings.Contains(s.Describe(), lang.Say("garbage.ben.hunts")) {
		t.Fatalf("the game is %s, and says %q", s.game.Phase(), s.Describe())
	}
	s.Step(press(input.Confirm))
	if s.hold(stage.Input{}, 20); s.game.Phase() != garbage.Lost {
		t.Fatalf("standing still before Ben ended in %s", s.game.Phase())
	}
	if s.Step(press(input.Retry)); !s.Playing() {
		t.Error("he was introduced again on a retry")
	}
}

func TestAPlayerWhoHasBeatenBenNeedsNoIntroduction(t *testing.T) {
	s := reachBen(t, games.Record{Levels: map[string]games.Level{"5": {Best: 200}}})
	if !s.Playing() || s.game.Status().UntilBen != 0 {
		t.Errorf("stage %d says %q", s.game.Status().Stage, s.Describe())
	}
}

// dayOf returns a day on which a twist is in force.
func dayOf(twist string) games.Day {
	for day := games.Day("2030-05-03"); ; day = games.DayOf(day.Date().AddDate(0, 0, 1)) {
		if _, n := day.Challenge("garbage", len(Game.Twists)); Game.Twists[n] == twist {
			return day
		}
	}
}

func TestOpenedForTheChallengeItExplainsTodaysTwistFirst(t *testing.T) {
	for _, twist := range Game.Twists {
		c := testScreen(games.Record{}).Cabinet
		c.Daily, c.Today = true, dayOf(twist)
		s, id := newScreen(c, garbage.DefaultTuning()), "twist.garbage."+twist
		if !lang.Has(id+".title") || !lang.Has(id+".about") || s.Playing() || !strings.Contains(s.Describe(), lang.Say(id+".about")) {
			t.Errorf("%s: it says %q", twist, s.Describe())
		}
		if !s.CloseCard() || s.game.Phase() != garbage.Title {
			t.Errorf("%s: going back leads to %s", twist, s.game.Phase())
		}
	}
}

func TestTheTitlesChallengeRecordsOnlyTheDayAndCanBePlayedAgain(t *testing.T) {
	s := emptyStreet(games.Record{})
	s.Today = dayOf(garbage.Ice)
	s.showTitle()
	for _, key := range []input.Action{input.Left, input.Confirm, input.Confirm} {
		s.Step(press(key))
	}
	s.clearByPointer(t)
	if want := s.Today.Result(s.game.Status().Score, 0); !reflect.DeepEqual(s.Record, want) {
		t.Fatalf("the record is %+v, want %+v", s.Record, want)
	}
	for tries := 0; !s.game.Daily().Over && tries < 10; tries++ {
		s.Step(press(input.Confirm))
		s.hold(stage.Input{}, 20) // until Ben arrives
	}
	if s.game.Daily().Lives != 0 {
		t.Fatalf("standing still came to %+v", s.game.Daily())
	}
	s.Step(press(input.Confirm))
	if daily := s.game.Daily(); !s.Playing() || daily.Stage != 1 || daily.Lives != 3 {
		t.Errorf("playing again gives %+v", daily)
	}
}

func TestTheHeroIsThePlayersFox(t *testing.T) {
	for _, name := range []string{"Zoë", "Лиса", "きつね"} {
		c := testScreen(games.Record{}).Cabinet
		c.Hero = cabinet.Hero{Name: name, Look: fox.Look{Stage: "elder", Coat: "golden"}}
		s := newScreen(c, garbage.DefaultTuning())
		if !slices.ContainsFunc(stage.Outline(s, 960, 600), func(p stage.Part) bool { return strings.Contains(p.Words, name) }) || s.heroPicture(s.game.Hero()).Look != c.Hero.Look {
			t.Errorf("%s is not named, or is shown as %+v", name, s.heroPicture(s.game.Hero()).Look)
		}
	}
}

func TestABriefingThatIsLeftOpenPastMidnightTellsOfTheNewChallenge(t *testing.T) {
	s := testScreen(games.Record{})
	s.Today = "2030-05-03"
	s.showDaily()
	twist := s.game.Daily().Twist
	s.Today = "2030-05-04"
	if s.Step(stage.Input{}); s.briefing != twistBriefing || s.game.Daily().Twist == twist {
		t.Errorf("it still tells of %s", twist)
	}
}
