package ocean

import (
	"math"
	"testing"

	"foxling/pet/games"
)

func TestThePlayerHasWeightYetStartsAndStopsWithinHalfASecond(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Population = 0
	for d := range Dream(Dreams) {
		for way := range 8 {
			g, heading := started(tuning, d, 1), games.Heading(float64(way)*math.Pi/4)
			in := Input{Keys: vec(math.Round(heading.X), math.Round(heading.Y))}
			swimFor(g, 0.05, in)
			early := g.Player().Dash
			swimFor(g, 0.45, in)
			full := g.Player()
			swimFor(g, 0.5, Input{})
			if early > 0.4 || full.Dash < 0.9 || g.Player().Dash > 0.1 || full.Vel.Len() > 230 || full.Vel.Unit().Dot(heading) < 0.999 {
				t.Errorf("%v, keys %v: dash %v, then %+v, then %v", d, in.Keys, early, full, g.Player().Dash)
			}
		}
	}
}

func TestATurnIsGradualButDoesNotSkid(t *testing.T) {
	g := emptySea()
	swimFor(g, 0.5, Input{Keys: vec(1, 0)})
	g.Step(Input{Keys: vec(0, 1)})
	requireNear(t, "the angle after one step", g.Player().Vel.Angle(), 0, 0.2)
	swimFor(g, 0.25, Input{Keys: vec(0, 1)})
	requireNear(t, "the angle after a quarter second", g.Player().Vel.Angle(), math.Pi/2, 0.1)
}

func TestThePlayerComesToRestOnThePointerWithoutOvershooting(t *testing.T) {
	g, goal := emptySea(), middle.Add(vec(200, 0))
	for range 100 {
		if g.Step(Input{Pointer: goal, HasPointer: true, Keys: vec(-1, 0)}); g.Player().Pos.X > goal.X+1 {
			t.Fatalf("overshot to %v", g.Player().Pos)
		}
	}
	requireNear(t, "the distance left", g.Player().Pos.Dist(goal), 0, 2)
}

func TestThePlayerSlowsAndTurnsBeforeAnEdge(t *testing.T) {
	for _, keys := range []games.Vec{vec(1, 0), vec(-1, 0), vec(0, 1), vec(0, -1)} {
		g, turned := emptySea(), false
		for range 300 {
			g.Step(Input{Keys: keys})
			p := g.Player()
			turned = turned || p.Dash > 0.2 && p.Vel.Unit().Dot(keys) < 0.9
			if !screen.Inset(p.Size).Holds(p.Pos) || !screen.Inset(p.Size+2).Holds(p.Pos) && p.Vel.Dot(keys) > 25 {
				t.Fatalf("keys %v hit the edge: %+v", keys, p)
			}
		}
		if !turned || g.room().Inset(2).Holds(g.Player().Pos) {
			t.Errorf("keys %v: turned %v, ended at %v", keys, turned, g.Player().Pos)
		}
	}
}

func TestAPounceLeapsToItsRingWithinReach(t *testing.T) {
	for _, c := range []struct {
		in   Input
		leap games.Vec
	}{
		{Input{Pointer: middle.Add(vec(100, 50)), HasPointer: true}, vec(100, 50)},
		{Input{Pointer: middle.Add(vec(-400, 0)), HasPointer: true}, vec(-220, 0)},
		{Input{Keys: vec(0, 1)}, vec(0, 160)},
		{Input{}, vec(160, 0)},
	} {
		g := emptySea()
		c.in.Pounce = true
		g.Step(c.in)
		ring := g.Player().Aim
		for range 35 {
			if g.Player().Flight == 0 {
				t.Fatal("it landed before 0.6 s")
			}
			g.Step(Input{Keys: vec(-1, -1), Pounce: true})
		}
		if p := g.Player(); p.Flight != 0 || p.From != middle || p.Pos != ring || ring.Dist(middle.Add(c.leap)) > 1e-6 {
			t.Errorf("%+v ended as %+v", c.in, p)
		}
	}
}

func TestAPounceCostsSizeDownToAFloorAndRechargesAfterLanding(t *testing.T) {
	g := emptySea()
	pounceAt(g, 0, 0)
	requireNear(t, "the size", g.Player().Size, 12*0.96, 0.01)
	again := Input{Pointer: middle, HasPointer: true, Pounce: true}
	if count(swimFor(g, 2-games.Step, again), Pounced) != 0 || count(g.Step(again), Pounced) != 1 {
		t.Error("the next pounce is not ready after exactly 2 s")
	}
	swimFor(g, 30, again)
	requireNear(t, "the floor", g.Player().Size, 10, 0)
}

func TestInFlightThePlayerIsOutOfReachAndNearFishHoldTheirCourse(t *testing.T) {
	g := emptySea()
	prey, hunter, far := put(g, 5, 180, 0), put(g, 40, 0, 0), put(g, 12, -450, 0)
	find(g, hunter).Vel = vec(0, 10)
	events := swimFor(g, 0.55, Input{Pointer: middle.Add(vec(220, 0)), HasPointer: true, Pounce: true})
	if g.Phase() != Playing || count(events, Meal) != 0 || find(g, prey).Mood != Wander || find(g, hunter).Mood != Wander {
		t.Fatalf("the flight was noticed: %v", events)
	}
	if find(g, hunter).Vel != vec(0, 10) || find(g, far).Vel.X == 0 {
		t.Errorf("near %v, far %v", find(g, hunter).Vel, find(g, far).Vel)
	}
}

func TestALandingCatchesTheLargestFishOfUpToTwiceThePlayersSize(t *testing.T) {
	g := emptySea()
	g.tuning.Fish.Digest = 2 * never
	put(g, 22, 200, 0)
	largest := put(g, 24, 200, 17)
	if events := pounceAt(g, 200, 0); count(events, Caught) != 1 || find(g, largest) != nil {
		t.Fatalf("got %v", events)
	}
	requireNear(t, "the size", g.player.full, 12*0.96+24*0.06, 1e-9)
	requireNear(t, "the score", float64(g.Score().Points), 24*2*1.5, 0)

	for _, miss := range [][2]float64{{24.5, 0}, {24, 18.5}} {
		g = emptySea()
		put(g, miss[0], 200, miss[1])
		if count(pounceAt(g, 200, 0), Missed) != 1 {
			t.Errorf("caught a fish of size %v, %v away", miss[0], miss[1])
		}
	}
}

func TestAMissStartlesCatchableFishNearbyForASecond(t *testing.T) {
	g := emptySea()
	g.tuning.Fish.Digest = 2 * never
	touching, near, far, deadly := put(g, 20, 200, 20), put(g, 20, 130, 0), put(g, 20, 200, -75), put(g, 30, 270, 0)
	pounceAt(g, 200, 0)
	if f := find(g, touching); g.Phase() != Playing || !f.Startled || f.Mood != Flee || !find(g, near).Startled {
		t.Fatalf("%v, with %+v", g.Phase(), *f)
	}
	if find(g, far).Startled || find(g, deadly).Startled {
		t.Error("a far or deadly fish was startled")
	}
	find(g, deadly).Pos = vec(50, 50)
	g.fish[2].Pos = vec(50, 550)
	swimFor(g, 1-games.Step, Input{})
	before := find(g, near).Startled
	if g.Step(Input{}); !before || find(g, near).Startled {
		t.Error("the fright did not last 1 s")
	}
}

func TestSpeedFollowsTheSticksTiltAndALeapItsWay(t *testing.T) {
	for _, tilt := range []float64{0.25, 0.6, 1} {
		g := emptySea()
		swimFor(g, 1, Input{Stick: vec(0.8, 0.6).Times(tilt), Keys: vec(1, 1)})
		p := g.Player()
		requireNear(t, "the share of top speed", p.Dash, tilt, 0.01)
		requireNear(t, "the slope", p.Vel.Y/p.Vel.X, 0.75, 0.01)
		requireNear(t, "the leap", p.Aim.Dist(p.Pos), 160, 0.01)
	}
}

func TestAPouncePressedJustTooEarlyIsKept(t *testing.T) {
	for early, want := range map[float64]int{0.05: 1, 0.2: 1, 0.3: 0} {
		g := emptySea()
		pounceAt(g, 100, 0)
		swimFor(g, g.tuning.Pounce.Recharge-early, Input{})
		events := g.Step(Input{Pounce: true})
		if count(events, Pounced) != 0 || count(swimFor(g, 4, Input{}), Pounced) != want {
			t.Errorf("pressed %v s early, it should leap %d times, and not at once", early, want)
		}
	}
}
