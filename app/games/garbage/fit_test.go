package garbage

import (
	"testing"

	"foxling/app/games/cabinet"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/fittest"
	"foxling/widgets/stage"
)

// scene is a game that is held at one moment, with the way to word its buttons afresh.
type scene struct {
	name string
	*screen
	reword func(*screen)
}

// scenes plays to each screen once, as playing is what takes the time.
func scenes(t *testing.T) (all []scene) {
	add := func(name string, s *screen, reword func(*screen)) {
		s.Ripples = nil
		all = append(all, scene{name, s, reword})
	}
	same := func(*screen) {}
	bitten := func(s *screen) { s.answer(garbage.Event{Kind: garbage.Bitten}) }
	binned := func(s *screen) { s.answer(garbage.Event{Kind: garbage.Binned}) }
	quick := garbage.DefaultTuning()
	quick.Rats.First, quick.Rats.Most, quick.Preview, quick.RetryPreview, quick.Ben.Every = 0, 0, 0, 0, 100
	hunted := quick
	hunted.Ben.Every, hunted.Ben.Speed, hunted.Ben.Most = 1, 600, 600
	begun := func(tuning garbage.Tuning, number int, twist string) *screen {
		s := newScreen(testScreen(games.Record{}).Cabinet, tuning)
		if s.metBen = true; twist == "" {
			s.start(number)
		} else {
			s.Today = dayOf(twist)
			s.startDaily()
		}
		s.Step(stage.Input{})
		return s
	}

	add("title", testScreen(games.Record{}), (*screen).showTitle)
	add("full title", testScreen(games.Record{Best: 88888, Stars: 3, Levels: map[string]games.Level{"5": {}, "10": {}, "15": {}}}), (*screen).showTitle)
	add("ben", begun(hunted, 1, ""), func(s *screen) { s.metBen = false; s.introduceBen() })
	add("pause", begun(quick, 1, ""), (*screen).Pause)
	for _, number := range []int{1, 4, 5, 28} {
		add("preview", begun(garbage.DefaultTuning(), number, ""), same)
	}
	for _, twist := range Game.Twists {
		add("briefing", begun(quick, 0, twist), (*screen).showDaily)
		add("daily", begun(quick, 0, twist), same)
		add("daily preview", begun(garbage.DefaultTuning(), 0, twist), same)
	}
	add("play", begun(quick, 1, ""), same)
	add("empty hands", begun(quick, 1, ""), func(s *screen) { s.Ripples = nil; s.answer(garbage.Event{Kind: garbage.Hinted}) })
	for item := range items {
		s := begun(quick, 1, "")
		for try := 0; s.game.Slot() != item && try < 20; try++ {
			s.start(1)
			s.runTo(func() games.Vec { return s.game.Litter()[0].Pos }, func() bool { return s.game.Slot() != garbage.Nothing })
		}
		if s.game.Slot() != item {
			t.Fatalf("item %v was not picked up", item)
		}
		add("item", s, func(s *screen) { s.Ripples = nil; s.answer(garbage.Event{Kind: garbage.Used, Item: item}) })
	}
	for _, number := range []int{1, shownStages} {
		s := begun(quick, number, "")
		s.clearByPointer(t)
		add("cleared", s, binned)
	}
	quick.Daily.Stages = 1
	won := begun(quick, 0, garbage.Blackout)
	won.clearByPointer(t)
	add("daily-won", won, binned)
	lastLife := hunted
	lastLife.Daily.Lives = 1
	demo := begun(hunted, 1, "")
	for _, s := range []*screen{begun(hunted, 18, ""), begun(hunted, 0, garbage.Hunted), begun(lastLife, 0, garbage.Hunted), demo} {
		if s.runTo(func() games.Vec { return s.game.Rats()[0].Pos }, func() bool { return false }); s.game.Phase() != garbage.Lost {
			t.Fatalf("running at Ben ended in %s", s.game.Phase())
		}
		name := "lost"
		if s.game.Daily().Over {
			name = "daily-lost"
		}
		add(name, s, bitten)
	}
	playing := begun(quick, 1, "")
	playing.bot, demo.bot = garbage.NewDemoBot(1), garbage.NewDemoBot(1)
	add("demo", playing, same)
	return all
}

func TestAllTextFitsInEveryLanguage(t *testing.T) {
	all := scenes(t)
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		r := fittest.NewReader(t, fittest.Game(smallestType))
		for _, s := range all {
			for _, s.Hero.Name = range []string{"", fittest.LongName} {
				s.Muted = func() bool { return s.Hero.Name == "" }
				s.reword(s.screen)
				r.Show(s.name, cabinet.RealTime(s.Cabinet, window, look, s.screen).(stage.Show))
			}
		}
	})
}
