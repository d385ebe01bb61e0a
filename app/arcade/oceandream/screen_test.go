package oceandream

import (
	"testing"

	"foxling/app/arcade/cabinet"
	"foxling/app/sound"
	"foxling/pet/play"
	"foxling/pet/play/ocean"
	"foxling/widgets/stage"
)

func testScreen(t ocean.Tuning, demo bool) *screen {
	return newScreen(&cabinet.Cabinet{Speaker: sound.New(true), Demo: demo, Seed: 1, OnResult: func(play.Record) {}}, t)
}

func (s *screen) press(keys ...stage.Key) {
	for _, key := range keys {
		s.Step(stage.Input{Pressed: []stage.Key{key}})
	}
}

func TestALockedDreamDoesNotStart(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	if s.press(stage.Right, stage.Enter); s.Playing() {
		t.Fatal("the river started")
	}
	if s.press(stage.Left, stage.Enter); !s.Playing() || s.game.Dream() != ocean.Pond {
		t.Error("the pond did not start")
	}
}

func TestOnlyPlayTakesSteering(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.press(stage.Enter)
	s.Pause()
	before := s.game.Player()
	s.Step(stage.Input{Steer: stage.Point{X: 1}, Clicked: true})
	if s.game.Player() != before {
		t.Error("the fish moved while paused")
	}
	if s.press(stage.Pause); !s.Playing() {
		t.Error("P did not resume")
	}
}

func TestAnEndingIsRecordedAndCannotBeAnsweredUnseen(t *testing.T) {
	s := testScreen(ocean.DefaultTuning(), false)
	s.press(stage.Enter)
	for bot := ocean.NewDemoBot(1); s.Playing(); {
		in := bot.Input(s.game)
		s.Step(stage.Input{Pointer: stage.Point(in.Pointer), Pointing: true, Clicked: in.Pounce})
	}
	if points := s.game.Score().Points; points == 0 || s.Record.Best != points {
		t.Errorf("scored %d and recorded %d", points, s.Record.Best)
	}
	if s.press(stage.Space); s.Playing() {
		t.Fatal("a pounce that came too late answered the ending")
	}
	for range endingSteps {
		s.Step(stage.Input{})
	}
	if s.press(stage.Retry); !s.Playing() || s.game.Score().Points != 0 {
		t.Error("R did not start over")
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
