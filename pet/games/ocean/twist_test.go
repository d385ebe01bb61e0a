package ocean

import "testing"

func twisted(twist string) *Game {
	g := emptySea()
	g.StartTwist(twist, 1)
	return g
}

func TestLeapsFeedOnlyByPouncesWhichAreFreeAndSoonReady(t *testing.T) {
	g := twisted(leaps)
	put(g, 5, 0, 0)
	if events := swimFor(g, 0.1, Input{}); count(events, Meal) != 0 {
		t.Error("it ate by swimming")
	}
	pounceAt(g, 0, -200)
	if swimFor(g, 0.5, Input{}); g.Player().Size != 12 || g.Player().Ready != 1 {
		t.Errorf("got %+v", g.Player())
	}
}

func TestGroundedHasNoPounceButBiggerMeals(t *testing.T) {
	g, plain := twisted(grounded), emptySea()
	put(g, 5, 0, 0)
	put(plain, 5, 0, 0)
	plain.Step(Input{})
	if events := pounceAt(g, 100, 0); count(events, Pounced) != 0 || g.player.full <= plain.player.full {
		t.Errorf("got %+v", events)
	}
}

func TestHungerShrinksThePlayerDownToTheFloor(t *testing.T) {
	g := twisted(hunger)
	swimFor(g, 60, Input{})
	requireNear(t, "the size", g.Player().Size, g.tuning.Pounce.Floor, 0)
}

func TestTheTideCarriesOneWayAndThenTheOther(t *testing.T) {
	g := twisted(tide)
	swimFor(g, 6, Input{})
	ebb := g.Player().Pos.X
	if swimFor(g, 6, Input{}); ebb > middle.X-200 || g.Player().Pos.X < ebb+200 {
		t.Errorf("it was carried to %v and then %v", ebb, g.Player().Pos.X)
	}
}

func TestOnlyTheDarkHidesFarFish(t *testing.T) {
	near, far := middle.Add(vec(100, 0)), middle.Add(vec(300, 0))
	if g := twisted(dark); g.Light(near, 10) != 1 || g.Light(far, 10) != 0 || emptySea().Light(far, 10) != 1 {
		t.Error("the light is wrong")
	}
}

func TestIceMakesThePlayerGlide(t *testing.T) {
	g := twisted(ice)
	swimFor(g, 1, Input{Keys: vec(1, 0)})
	if swimFor(g, 0.5, Input{}); g.Player().Dash < 0.2 {
		t.Errorf("got %+v", g.Player())
	}
}

func TestATwistCanBeWonInAnySeaAndLeavesNothingBehind(t *testing.T) {
	g := twisted(menagerie)
	setSize(g, 48)
	if g.Step(Input{}); g.Phase() != Won || g.Score().Stars != 3 || len(g.Result().Levels) != 0 {
		t.Errorf("%v with %+v", g.Phase(), g.Result())
	}
	if g.Start(Pond, 1); g.Twist() != "" || g.tuning != emptySea().tuning {
		t.Error("the twist stayed")
	}
}
