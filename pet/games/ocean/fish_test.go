package ocean

import (
	"testing"

	"foxling/pet/games"
)

func TestEatingTakesASizeAdvantageAndEveryFishIsMarkedByIt(t *testing.T) {
	for _, c := range []struct {
		size  float64
		mark  Standing
		meals int
		phase Phase
	}{
		{10.4, Edible, 1, Playing},
		{10.5, Harmless, 0, Playing},
		{13.7, Harmless, 0, Playing},
		{13.9, Catchable, 0, GameOver},
		{24, Catchable, 0, GameOver},
		{24.1, Deadly, 0, GameOver},
	} {
		g := emptySea()
		put(g, c.size, 0, 0)
		far := put(g, c.size, 300, 0)
		if meals := count(g.Step(Input{}), Meal); meals != c.meals || g.Phase() != c.phase || find(g, far).Standing != c.mark {
			t.Errorf("size %v: %d meals, %v, marked %v", c.size, meals, g.Phase(), find(g, far).Standing)
		}
	}
}

func TestThePlayerAndOtherFishGrowAlikeAndSmoothly(t *testing.T) {
	g := emptySea()
	other := put(g, 12, -300, 0)
	put(g, 10, -300, 0)
	put(g, 10, 0, 0)
	events := g.Step(Input{})
	for _, kind := range []EventKind{Meal, OtherMeal, Resized, Scored} {
		if count(events, kind) != 1 {
			t.Fatalf("no single event %v in %v", kind, events)
		}
	}
	for range 60 {
		before := g.Player().Size
		g.Step(Input{})
		requireNear(t, "the size after a step", g.Player().Size, before, 0.05)
		requireNear(t, "the other's size", find(g, other).Size, g.Player().Size, 0)
	}
	requireNear(t, "the size", g.Player().Size, 12+10*g.tuning.Size.Growth, 1e-9)
}

func TestFishAlreadyTouchingOrInRangeAreJudgedAgainAsSizesChange(t *testing.T) {
	g := emptySea()
	touching, near := put(g, 11, 0, 0), put(g, 11, -70, 0)
	if g.Step(Input{}); find(g, touching) == nil || find(g, near).Mood != Wander {
		t.Fatal("a peer was taken for prey")
	}
	setSize(g, 13)
	if g.Step(Input{}); find(g, touching) != nil || find(g, near).Mood != Flee || find(g, near).Standing != Edible {
		t.Error("the fish were not judged again")
	}
}

func TestAFishFleesBeforeItChasesAndOtherwiseWanders(t *testing.T) {
	for _, c := range []struct {
		threatGap, preyGap float64
		want               Mood
	}{{72, 122, Wander}, {72, 118, Chase}, {68, 122, Flee}, {68, 20, Flee}} {
		g := emptySea()
		fish := put(g, 12, 0, -200)
		put(g, 20, 32+c.threatGap, -200)
		put(g, 6, -18-c.preyGap, -200)
		if g.Step(Input{}); find(g, fish).Mood != c.want {
			t.Errorf("%+v: got %v", c, find(g, fish).Mood)
		}
	}
}

func TestThePondsMercySlowsFlightsAndChasesUntilTheSecondStar(t *testing.T) {
	for size, want := range map[float64]float64{12: 0.7, 23: 0.85, 34: 1, 40: 1} {
		g := emptySea()
		setSize(g, size)
		prey, predator := put(g, size/2, -2*size, 0), put(g, 2*size, 4*size, 0)
		g.Step(Input{})
		for id, factor := range map[uint32]float64{prey: -g.tuning.Fish.Flee, predator: -g.tuning.Fish.Chase} {
			f := find(g, id)
			requireNear(t, "the share of full speed", g.steer(f).X/(f.speed*factor), want, 0.01)
		}
	}
}

func TestFishFleeAndHuntThePlayerToo(t *testing.T) {
	g := emptySea()
	g.tuning.Fish.Glance, g.preset.Mercy = DefaultTuning().Fish.Glance, 0
	prey := put(g, 6, -60, 0)
	put(g, 20, 140, 0)
	swimFor(g, 0.1, Input{})
	if f := find(g, prey); f.Mood != Flee || f.Vel.X >= 0 {
		t.Errorf("the prey is %+v", *f)
	}
	if count(swimFor(g, 2, Input{}), Ended) != 1 || g.Phase() != GameOver {
		t.Error("the predator left the player alone")
	}
}

func TestAChaseTiresAndIsFollowedByRest(t *testing.T) {
	g := emptySea()
	hunter := put(g, 20, 100, 0)
	for step := range 360 {
		find(g, hunter).Pos = middle.Add(vec(100, 0))
		g.Step(Input{})
		if chasing := find(g, hunter).Mood == Chase; chasing != (step < 150 || step >= 330) {
			t.Fatalf("chasing is %v at step %d", chasing, step)
		}
	}
}

func TestAWanderingFishCrossesWithGentleTurnsAndSmallerIsFaster(t *testing.T) {
	g := emptySea()
	id := put(g, 12, -450, -100)
	swimFor(g, 1, Input{})
	last := *find(g, id)
	for range 15 * games.StepsPerSecond {
		if g.Step(Input{}); len(g.fish) > 0 {
			requireNear(t, "the heading", g.fish[0].Vel.Angle(), last.Vel.Angle(), 0.02)
			last = g.fish[0]
		}
	}
	if len(g.fish) > 0 || last.Pos.X < Width+last.Size || g.speedAt(8) <= g.speedAt(16) {
		t.Errorf("it was last %+v", last)
	}
}

func TestNoFishIsEatenTwice(t *testing.T) {
	g := emptySea()
	for _, x := range []float64{0, 300} {
		put(g, 12, x, -3)
		put(g, 5, x, 0)
		put(g, 12, x, 3)
	}
	if events := g.Step(Input{}); count(events, Meal) != 1 || count(events, OtherMeal) != 1 || len(g.Fish()) != 4 {
		t.Errorf("got %v", events)
	}
}

func TestTheGridFindsAllThatAScanWouldAndFewOthers(t *testing.T) {
	dice, fish, index := games.NewDice(1, 0), make([]Fish, 500), newGrid(screen)
	for i := range fish {
		fish[i].Pos = dice.In(screen.Inset(-100))
	}
	index.index(fish)
	for range 100 {
		at, reach, found := dice.In(screen.Inset(-100)), dice.Between(0, 100), map[int]int{}
		for s := range index.near(at, reach) {
			found[s.fish]++
		}
		for i := range fish {
			if found[i] > 1 || found[i] == 0 && fish[i].Pos.Dist(at) <= reach || len(found) > 125 {
				t.Fatalf("fish %d was found %d times among %d", i, found[i], len(found))
			}
		}
	}
}
