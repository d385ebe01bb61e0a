package garbage

import (
	"testing"

	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

// emptyStreet is a game under way with no rats but Ben.
func emptyStreet(record games.Record) *screen {
	tuning := garbage.DefaultTuning()
	tuning.Rats.First, tuning.Rats.Most = 0, 0
	s := newScreen(testScreen(record).Cabinet, tuning)
	s.Step(press(input.Confirm))
	s.hold(stage.Input{}, tuning.Preview)
	return s
}

func (s *screen) hold(in stage.Input, seconds float64) {
	for range int(seconds * games.StepsPerSecond) {
		s.Step(in)
	}
}

func pointAt(place games.Vec) stage.Input {
	return stage.Input{Pointer: stage.Point(onScreen(place)), Pointing: true, Moved: true}
}

func clickOn(place games.Vec) stage.Input {
	in := pointAt(place)
	in.Clicked = true
	return in
}

func TestThePointerLeadsOnlyOnceItHasTouchedTheHeroOrClicked(t *testing.T) {
	place := games.Vec{X: 700, Y: 60}
	start := emptyStreet(games.Record{}).game.Hero().Pos
	for name, take := range map[string]stage.Input{"a touch": pointAt(start), "a click": clickOn(place)} {
		s := emptyStreet(games.Record{})
		if s.hold(pointAt(place), 1); s.game.Hero().Pos != start {
			t.Fatal("a stray pointer moved him")
		}
		s.Step(take)
		if s.hold(pointAt(place), 2); s.game.Hero().Pos.Dist(place) > 3 {
			t.Errorf("after %s he is at %v", name, s.game.Hero().Pos)
		}
	}
}

func TestAKeyTakesOverFromThePointer(t *testing.T) {
	s := emptyStreet(games.Record{})
	in := clickOn(games.Vec{X: 100, Y: 60})
	s.Step(in)
	s.Step(stage.Input{Pointer: in.Pointer, Steer: stage.Point{Y: 1}})
	if vel := s.game.Hero().Vel; vel.X != 0 || vel.Y <= 0 {
		t.Errorf("with Down held he goes %v", vel)
	}
	if s.Step(pointAt(games.Vec{X: 100, Y: 70})); s.game.Hero().Vel != (games.Vec{}) {
		t.Error("a nudge of the pointer took the lead back")
	}
}

func TestAHalfTiltOfTheStickIsHalfSpeedAtItsOwnAngle(t *testing.T) {
	s := emptyStreet(games.Record{})
	s.Step(stage.Input{Stick: stage.Point{X: -0.4, Y: 0.3}, Steer: stage.Point{X: -1, Y: 1}})
	want := games.Vec{X: -0.4, Y: 0.3}.Times(garbage.DefaultTuning().Hero.Speed)
	if vel := s.game.Hero().Vel; vel.Dist(want) > 1e-6 {
		t.Errorf("he goes %v, want %v", vel, want)
	}
}

// clearByPointer plays a stage with nothing but clicks.
func (s *screen) clearByPointer(t *testing.T) {
	t.Helper()
	for step := 0; s.Playing() && step < 60*games.StepsPerSecond; step++ {
		place := s.game.Can()
		if s.game.Wanted() > 0 {
			place = s.game.Litter()[0].Pos
		}
		s.Step(clickOn(place))
	}
	if s.game.Phase() != garbage.Cleared {
		t.Fatalf("the stage ended in %s", s.game.Phase())
	}
}

func TestConfirmUsesTheItemButNotAsASecondPressOfNextStage(t *testing.T) {
	s := emptyStreet(games.Record{})
	s.clearByPointer(t)
	s.Step(press(input.Confirm))
	if s.Step(press(input.Confirm)); s.game.Slot() == garbage.Nothing {
		t.Fatal("a double press spent the item")
	}
	s.hold(stage.Input{}, 0.6)
	if s.Step(press(input.Confirm)); s.game.Slot() != garbage.Nothing {
		t.Error("the item was not used")
	}
}
