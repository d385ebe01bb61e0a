package ocean

import (
	"slices"
	"testing"

	"foxling/app/games/cabinet"
	"foxling/app/sound"
	art "foxling/assets/games/ocean"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

func testScreen(t ocean.Tuning, demo bool) *screen {
	return newScreen(&cabinet.Cabinet{Speaker: sound.New(true), Demo: demo, Seed: 1, OnResult: func(games.Record) {}}, t)
}

func (s *screen) press(keys ...input.Action) {
	for _, key := range keys {
		s.Step(stage.Input{Pressed: []input.Action{key}})
	}
}

func TestALockedDreamDoesNotStart(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	if s.press(input.Right, input.Confirm); s.Playing() {
		t.Fatal("the river started")
	}
	if s.press(input.Left, input.Confirm); !s.Playing() || s.game.Dream() != ocean.Pond {
		t.Error("the pond did not start")
	}
}

func TestOnlyPlayTakesSteering(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.press(input.Confirm)
	s.Pause()
	before := s.game.Player()
	s.Step(stage.Input{Steer: stage.Point{X: 1}, Clicked: true})
	if s.game.Player() != before {
		t.Error("the fish moved while paused")
	}
	if s.press(input.Pause); !s.Playing() {
		t.Error("P did not resume")
	}
}

func TestAnEndingIsRecordedAndCannotBeAnsweredUnseen(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.press(input.Confirm)
	for bot := ocean.NewDemoBot(1); s.Playing(); {
		in := bot.Input(s.game)
		s.Step(stage.Input{Pointer: stage.Point(in.Pointer), Pointing: true, Clicked: in.Pounce})
	}
	if points := s.game.Score().Points; points == 0 || s.Record.Best != points {
		t.Errorf("scored %d and recorded %d", points, s.Record.Best)
	}
	if s.press(input.Use); s.Playing() {
		t.Fatal("a pounce that came too late answered the ending")
	}
	for range endingSteps {
		s.Step(stage.Input{})
	}
	if s.press(input.Retry); !s.Playing() || s.game.Score().Points != 0 {
		t.Error("R did not start over")
	}
}

func TestTheEndlessSeaStartsOnlyAfterTwoStarsInTheLastDream(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	for d := range ocean.Dream(ocean.Dreams) {
		if s.choose(int(ocean.Endless)); s.Playing() {
			t.Fatalf("it started before the %v was played", d)
		}
		s.Report(games.Record{Levels: map[string]games.Level{d.String(): {Stars: 2}}})
	}
	if s.choose(int(ocean.Endless)); !s.Playing() || s.game.Dream() != ocean.Endless {
		t.Error("it did not start")
	}
}

func TestTheDailyChallengeIsTheSameForEveryoneAndCountsOnlyForItsDay(t *testing.T) {
	const today = games.Day("2030-05-03")
	opened := newScreen(&cabinet.Cabinet{Speaker: sound.New(true), Seed: 7, Today: today, Daily: true, OnResult: func(games.Record) {}}, ocean.DefaultTuning())
	chosen := testScreen(ocean.DefaultTuning(), false)
	chosen.Today = today
	chosen.press(input.Left, input.Confirm)
	first := slices.Clone(opened.game.Fish())
	if !opened.Playing() || !chosen.Playing() || !slices.Equal(first, chosen.game.Fish()) {
		t.Fatal("two players did not get one sea")
	}
	for bot := ocean.NewDemoBot(1); opened.Playing() && opened.game.Score().Points == 0; {
		in := bot.Input(opened.game)
		opened.Step(stage.Input{Pointer: stage.Point(in.Pointer), Pointing: true, Clicked: in.Pounce})
	}
	opened.again()
	if r := opened.Record; r.Best != 0 || len(r.Levels) != 1 || r.Levels[today.Level()].Best == 0 {
		t.Errorf("recorded %+v", r)
	}
	if !slices.Equal(first, opened.game.Fish()) {
		t.Error("a second try is in another sea")
	}
}

func TestEverySeaAndTwistIsIntroduced(t *testing.T) {
	var ids []string
	for d := range ocean.Endless + 1 {
		ids = append(ids, "dream."+d.String()+".title", "dream."+d.String()+".about", "dream."+d.String()+".creature")
	}
	for _, twist := range Game.Twists {
		ids = append(ids, "twist.ocean."+twist+".title", "twist.ocean."+twist+".about")
	}
	for _, id := range ids {
		if !lang.Has(id) {
			t.Errorf("there is no %s", id)
		}
	}
}

func TestTheStickSteers(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.press(input.Confirm)
	for range games.StepsPerSecond {
		s.Step(stage.Input{Steer: stage.Point{X: 1}, Stick: stage.Point{X: 0.5}})
	}
	if p := s.game.Player(); p.Vel.X <= 0 || p.Dash > 0.55 {
		t.Errorf("half a tilt gave %+v", p)
	}
}

func TestAPadsConfirmPounces(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	if s.press(input.Confirm); s.game.Player().Flight > 0 {
		t.Fatal("the press that began the dream pounced")
	}
	if s.press(input.Confirm); s.game.Player().Flight == 0 {
		t.Error("it did not pounce")
	}
}

func BenchmarkAFrameWith200Fish(b *testing.B) {
	crowd := ocean.DefaultTuning()
	crowd.Population, crowd.SpawnPerSecond = 200, 100
	s, surface := testScreen(crowd, true), stage.NewSurface(ocean.Width, ocean.Height, ocean.Width)
	for b.Loop() {
		s.Step(stage.Input{})
		s.Draw(surface)
	}
}

func TestADailyRunThatPassesMidnightCountsForItsOwnDayAndTheNextIsTheNewDays(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.Today = "2030-05-03"
	s.startDaily()
	twist := s.game.Twist()
	s.Today = "2030-05-04"
	if _, own := s.Result().Levels["daily/2030-05-03"]; !own {
		t.Errorf("the result is %+v", s.Result())
	}
	if s.again(); s.game.Twist() == twist || s.level() != s.Today.Level() {
		t.Errorf("the next run is %s, for %s", s.game.Twist(), s.level())
	}
}

func TestNeitherThePlayerNorItsWordsEverHideUnderTheScoreOrTheButtons(t *testing.T) {
	calm := ocean.DefaultTuning()
	calm.Mix.Predators = [2]float64{}
	s := testScreen(calm, false)
	s.start(ocean.Pond)
	for _, goal := range []games.Vec{{X: 180, Y: 30}, {X: 700, Y: 20}, {X: 20, Y: 20}, {X: 100, Y: 400}, {X: 900, Y: 20}} {
		for step := range 4 * games.StepsPerSecond {
			if s.Step(stage.Input{Pointer: stage.Point(goal), Pointing: true}); step%20 == 0 {
				s.answer(ocean.Event{Kind: ocean.Dived})
			}
			p := s.game.Player()
			for _, part := range stage.Outline(s, ocean.Width, ocean.Height) {
				if part.Width == 330 && games.Around(games.Vec(part.Centre), part.Width, part.Height).Inset(-p.Size).Holds(p.Pos) {
					t.Fatalf("the player is at %v, and the panel about %v", p.Pos, part.Centre)
				}
				if part.Words == lang.Say("ocean.deeper") && part.Centre.Y-part.Height/2 < scoreArea.Max.Y {
					t.Fatalf("words have risen to %v", part.Centre)
				}
			}
		}
	}
	s.Muted = func() bool { return true }
	parts := stage.Outline(cabinet.RealTime(s.Cabinet, field, look, s).(stage.Show), ocean.Width, ocean.Height)
	if _, onTop := parts[len(parts)-1].Picture.(art.Hero); !onTop || s.scoreLift > 0.01 {
		t.Errorf("at %v the player is under the buttons, or the panel is not back", s.game.Player().Pos)
	}
}

func TestARunIsToldAsEndedAtItsEndAndTheDreamsAreNot(t *testing.T) {
	s, ends := testScreen(ocean.DefaultTuning(), false), 0
	s.OnEnd = func() { ends++ }
	s.press(input.Confirm)
	for bot := ocean.NewDemoBot(1); s.Playing(); {
		in := bot.Input(s.game)
		s.Step(stage.Input{Pointer: stage.Point(in.Pointer), Pointing: true, Clicked: in.Pounce})
	}
	if s.showDreams(0); ends != 1 {
		t.Errorf("it ended %d times", ends)
	}
}
