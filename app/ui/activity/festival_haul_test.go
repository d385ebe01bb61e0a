package activity

import (
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/pet/play"
	"foxling/widgets/input"
)

// begun is a festival whose opening is over.
func (p *playmate) begun(id string) *festival {
	f := NewFestival(p.toy(1), id).(*festival)
	for !f.playing() {
		f.Beat(p.View())
	}
	return f
}

// drawingsIn are those that a picture is made of.
func drawingsIn(picture vector.Picture) []cast.Drawing {
	switch p := picture.(type) {
	case cast.Drawing:
		return []cast.Drawing{p}
	case fox.Scene:
		if p.Subject.ID != "" {
			return []cast.Drawing{p.Drawing, p.Subject}
		}
		return []cast.Drawing{p.Drawing}
	case vector.Mirrored:
		return drawingsIn(p.Picture)
	case vector.Tinted:
		return drawingsIn(p.Picture)
	case turned:
		return drawingsIn(p.picture)
	case stretched:
		return drawingsIn(p.picture)
	}
	return nil
}

func TestAllThatIsCaughtOrSteeredIsDrawnInFewPictures(t *testing.T) {
	const most = 1500 // in a whole game, so that most frames come from the cache
	p := newPlaymate(t, readyAtOnce)
	for _, id := range play.Festivals() {
		if m := play.SettingOf(id).Mechanic; m != "catch" && m != "steer" {
			continue
		}
		clear(p.seen)
		f, dice := p.begun(id), games.NewDice(1, 1)
		p.celebrate(f, func() { p.fumble(f, dice) })
		for picture := range p.seen {
			for _, d := range drawingsIn(picture) {
				if !d.Exists() {
					t.Fatalf("%s has no pose %s", d.ID, d.Pose)
				}
			}
		}
		if t.Logf("%s: %d pictures", id, len(p.seen)); len(p.seen) > most {
			t.Errorf("%s shows %d pictures, want at most %d", id, len(p.seen), most)
		}
	}
}

func TestTheCatcherFollowsThePointerAndHopsAtAPress(t *testing.T) {
	f := newPlaymate(t, readyAtOnce).begun("fireflies")
	c := f.mechanic.(*catch).rules
	if f.Point(100, 200, Hovered); c.Goal != 100 || c.Hopping() {
		t.Errorf("after a hover it makes for %v, and hops: %v", c.Goal, c.Hopping())
	}
	if f.Point(300, 200, Pressed); c.Goal != 300 || !c.Hopping() {
		t.Errorf("after a press it makes for %v, and hops: %v", c.Goal, c.Hopping())
	}
}

func TestAMarchIsSteeredUpByLeftByUpByThePointerAndByTheButtonOnTheScreen(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	for way, steerUp := range []func(Activity){
		func(a Activity) { a.Act(input.Left) },
		func(a Activity) { a.Act(input.Up) },
		func(a Activity) { a.Point(Side/2, 100, Hovered) },
		func(a Activity) { a.Point(Side/2-keysGap, keysY, Pressed) },
	} {
		f := p.begun("mist_geese")
		s := f.mechanic.(*steer).rules
		was := s.Goal
		if steerUp(f); s.Goal >= was {
			t.Errorf("way %d moves the goal from %v to %v", way, was, s.Goal)
		}
	}
}

func TestPointingAtAGoosesBodyLeadsToItsLane(t *testing.T) {
	f := newPlaymate(t, readyAtOnce).begun("mist_geese")
	s := f.mechanic.(*steer).rules
	for _, goose := range s.Waypoints {
		if f.Point(300, goose.At.Y-marchWaist, Hovered); s.Goal != goose.At.Y {
			t.Fatalf("it makes for %v, and the goose stands at %v", s.Goal, goose.At.Y)
		}
	}
}

func TestTheMiddleButtonBobsForAFirstFlourish(t *testing.T) {
	p := newPlaymate(t, readyAtOnce)
	for _, id := range festivalsOf("steer") {
		f := p.begun(id)
		for f.playing() && !f.Screen(p.View()).Bob[1] {
			f.Beat(p.View())
		}
		if f.Act(input.Confirm); !f.playing() || f.Screen(p.View()).Bob[1] {
			t.Errorf("in %s it never bobs, or goes on after a press", id)
		}
	}
}
