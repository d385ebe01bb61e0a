package garbage

import (
	"testing"

	"foxling/app/games/cabinet"
	"foxling/app/sound"
	art "foxling/assets/games/garbage"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

func testScreen(record games.Record) *screen {
	return newScreen(&cabinet.Cabinet{Speaker: sound.New(true), Seed: 1, Record: record, OnResult: func(games.Record) {}}, garbage.DefaultTuning())
}

func press(key input.Action) stage.Input { return stage.Input{Pressed: []input.Action{key}} }

// runTo steers the hero straight at a place until the try ends or done holds.
func (s *screen) runTo(place func() games.Vec, done func() bool) {
	for step := 0; s.Playing() && !done() && step < 60*games.StepsPerSecond; step++ {
		way := place().Sub(s.game.Hero().Pos)
		s.Step(stage.Input{Steer: stage.Point{X: float64(min(max(int(way.X/4), -1), 1)), Y: float64(min(max(int(way.Y/4), -1), 1))}})
	}
}

func TestTheChosenOutfitIsKeptForNextTime(t *testing.T) {
	s := testScreen(games.Record{})
	s.Step(press(input.Right))
	s.Step(press(input.Confirm))
	if s.Playing() || testScreen(s.Record).outfit != art.Vest {
		t.Errorf("the record holds the outfit %q", s.Record.Outfit)
	}
}

func TestOneKeyIsBackInPlayWithinAThirdOfASecondOfALoss(t *testing.T) {
	s := testScreen(games.Record{})
	s.Step(press(input.Confirm))
	s.runTo(func() games.Vec { return s.game.Rats()[0].Pos }, func() bool { return false })
	if s.game.Phase() != garbage.Lost {
		t.Fatalf("running at a rat ended in %s", s.game.Phase())
	}
	s.Step(press(input.Left)) // still steering
	s.Step(press(input.Use))
	for range games.StepsPerSecond/3 - 2 {
		s.Step(stage.Input{})
	}
	if s.game.Phase() != garbage.Playing || s.game.Status().Try != 2 {
		t.Errorf("the game is %s, on try %d", s.game.Phase(), s.game.Status().Try)
	}
}

func TestOnlyAClickOnTheSlotUsesTheItem(t *testing.T) {
	s := testScreen(games.Record{})
	s.Step(press(input.Confirm))
	held := func() bool { return s.game.Slot() != garbage.Nothing }
	for try := 0; !held() && try < 20; try++ {
		s.goOn()
		s.runTo(func() games.Vec { return s.game.Litter()[0].Pos }, held)
	}
	if s.Step(stage.Input{Clicked: true, Pointer: stage.Point(field.Centre())}); !held() {
		t.Fatal("no item is held after a click on the street")
	}
	if s.Step(stage.Input{Clicked: true, Pointer: stage.Point(slot.Centre())}); held() {
		t.Error("a click on the slot did not use the item")
	}
}

func TestTheFirstStagePointsOutTheLitterAndThenTheCan(t *testing.T) {
	s := emptyStreet(games.Record{})
	piece := s.game.Litter()[0].Pos
	if goals := s.goals(); len(goals) != 1 || goals[0] != piece {
		t.Fatalf("it points at %v, and the litter is at %v", goals, piece)
	}
	s.hold(clickOn(piece), 5)
	if goals := s.goals(); len(goals) != 1 || goals[0].X != s.game.Can().X {
		t.Fatalf("with litter in hand it points at %v", goals)
	}
	s.clearByPointer(t)
	if s.goOn(); s.goals() != nil {
		t.Errorf("the second stage points at %v", s.goals())
	}
}

func TestThereIsAHeartForEachLifeAndALostOneIsEmpty(t *testing.T) {
	for _, s := range scenes(t) {
		daily, hearts := s.game.Daily(), map[vector.Picture]int{}
		for _, part := range stage.Outline(s.screen, 960, 600) {
			hearts[part.Picture]++
		}
		if full, empty := hearts[art.Heart{Full: true}], hearts[art.Heart{}]; daily.Twist != "" && (full != daily.Lives || full+empty != daily.MostLives) {
			t.Errorf("%s: %d full and %d empty hearts show for %+v", s.name, full, empty, daily)
		}
	}
}

func TestALostTryIsToldAsEndedAndTheTitleIsNot(t *testing.T) {
	s, ends := testScreen(games.Record{}), 0
	s.OnEnd = func() { ends++ }
	s.Step(press(input.Confirm))
	s.runTo(func() games.Vec { return s.game.Rats()[0].Pos }, func() bool { return false })
	if s.showTitle(); ends != 1 {
		t.Errorf("it ended %d times", ends)
	}
}
