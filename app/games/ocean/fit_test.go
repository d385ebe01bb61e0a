package ocean

import (
	"testing"

	"foxling/app/games/cabinet"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/fittest"
	"foxling/widgets/stage"
)

// masterly is a record in which every sea is open.
func masterly(best int) games.Record {
	r := games.Record{Levels: map[string]games.Level{}}
	for d := range ocean.Endless + 1 {
		r.Levels[d.String()] = games.Level{Best: best, Stars: 3}
	}
	return r
}

// played is a run in which the fox grows at once, until it wins or dives, or else lies still among hunters.
func played(t *testing.T, start func(*screen), phase ocean.Phase) *screen {
	tuning, bot := ocean.DefaultTuning(), ocean.NewDemoBot(1)
	if phase != ocean.GameOver {
		tuning.Size.Growth = 50
	} else {
		tuning.Mix.Calm, tuning.Mix.Predators, tuning.Mix.Edible, tuning.Mix.Clearing = 0, [2]float64{20, 20}, [2]float64{}, 0
	}
	s := testScreen(tuning, false)
	start(s)
	for step := 0; s.Playing() && s.game.Score().Dives == 0 && step < 60*games.StepsPerSecond; step++ {
		s.Step(stage.Input{Pointer: stage.Point(bot.Input(s.game).Pointer), Pointing: phase != ocean.GameOver})
	}
	if s.game.Phase() != phase {
		t.Fatalf("the dream is %v, want %v", s.game.Phase(), phase)
	}
	s.Seconds, s.Ripples, s.scoreLift = s.Seconds+1, nil, 0
	return s
}

func TestAllTextFitsInEveryLanguage(t *testing.T) {
	tuning := ocean.DefaultTuning()
	pond, endless := func(s *screen) { s.start(ocean.Pond) }, func(s *screen) { s.start(ocean.Endless) }
	daily := func(s *screen) { s.Today = "2030-05-03"; s.startDaily() }
	endings, deep := []*screen{played(t, pond, ocean.Won), played(t, pond, ocean.GameOver), played(t, daily, ocean.Won)}, played(t, endless, ocean.Playing)
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		r := fittest.NewReader(t, fittest.Game(12))
		read := func(name string, s *screen) {
			for _, s.Hero.Name = range []string{"", fittest.LongName} {
				s.Muted = func() bool { return s.Hero.Name == "" }
				r.Show(name, cabinet.RealTime(s.Cabinet, field, look, s).(stage.Show))
			}
		}
		s := testScreen(tuning, false)
		for _, s.Record = range []games.Record{{}, masterly(88888)} {
			for card := range dailyCard {
				s.showDreams(card)
				read("dreams", s)
			}
		}
		for d := range ocean.Endless + 1 {
			s.start(d)
			read("first hint", s)
			s.Seconds += 7
			read("second hint", s)
		}
		for _, muted := range []bool{false, true} {
			s.Muted = func() bool { return muted }
			s.Pause()
			read("pause", s)
		}
		s.Today = "2030-05-03"
		for range Game.Twists {
			s.Today = games.DayOf(s.Today.Date().AddDate(0, 0, 1))
			s.showDreams(dailyCard)
			read("daily card", s)
			s.startDaily()
			read("daily hint", s)
		}
		for _, cry := range []ocean.EventKind{ocean.Stung, ocean.Caught, ocean.NewTier, ocean.Dived} { // all at once
			s.answer(ocean.Event{Kind: cry})
			read("cry", s)
		}
		read("depth", deep)
		read("demo", testScreen(tuning, true))

		for _, s := range endings {
			for _, s.before = range []games.Record{{}, masterly(0), masterly(88888)} {
				for _, s.Record = range []games.Record{{}, masterly(88888)} {
					s.end()
					s.Seconds++
					read("ending", s)
				}
			}
			s.bot = ocean.NewDemoBot(1)
			read("the demo's ending", s)
			s.bot = nil
		}
	})
}
