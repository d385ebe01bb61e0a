package ocean

import (
	"testing"

	"foxling/pet/games"
)

// meeting returns an empty sea with one creature in it, at an offset from the middle and heading left.
func meeting(kind CreatureKind, x, y float64) (*Game, *Creature) {
	g := emptySea()
	t := g.tuning.Creatures.of(kind)
	size := t.Size * g.player.Size
	g.creatures = []Creature{{Kind: kind, Pos: middle.Add(vec(x, y)), Heading: vec(-1, 0), Vel: vec(-t.Speed, 0), Size: size, full: size}}
	return g, &g.creatures[0]
}

func pounceOn(g *Game, c *Creature) []Event {
	at := c.Pos.Add(c.Vel.Times(g.tuning.Pounce.Flight)).Sub(middle)
	return pounceAt(g, at.X, at.Y)
}

func TestEachDreamBringsOnlyItsOwnCreatureAndTheEndlessSeaAllOfThem(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Size.Contact, tuning.Endless.Creatures = 0.1, visits{Count: 10, Gap: 0.5}
	for d := range Endless + 1 {
		g, came := started(tuning, d, 1), map[CreatureKind]bool{}
		for range 30 * games.StepsPerSecond {
			g.Step(Input{Keys: vec(0, -1)})
			for _, c := range g.Creatures() {
				if !came[c.Kind] && (g.calm() || screen.Inset(-c.Size*sprawl).Holds(c.Pos)) {
					t.Fatalf("a %v appeared at %v on step %d", c.Kind, c.Pos, g.steps)
				}
				came[c.Kind] = true
			}
		}
		if d == Endless && len(came) != Dreams || d != Endless && (len(came) != 1 || !came[d.Creature()]) {
			t.Errorf("the %v brought %v", d, came)
		}
	}
}

func TestATurtleIsTakenOnlyByAPounceFromAfar(t *testing.T) {
	g, turtle := meeting(Turtle, 200, 0)
	if events := pounceOn(g, turtle); count(events, Caught) != 1 || g.player.full <= 12 || len(g.Creatures()) != 0 {
		t.Errorf("from afar: %+v", events)
	}
	g, turtle = meeting(Turtle, 70, 0)
	if events := swimFor(g, 3, Input{Pointer: turtle.Pos, HasPointer: true}); len(events) > 0 || turtle.Temper != Roused {
		t.Errorf("swimming at it: %+v, %+v", events, turtle)
	}
	if events := pounceOn(g, turtle); count(events, Knocked) != 1 || count(events, Meal) != 0 {
		t.Errorf("on its shell: %+v", events)
	}
}

func TestALogDazesThePlayerForAMoment(t *testing.T) {
	g, _ := meeting(Log, 55, 10)
	if events := g.Step(Input{}); count(events, Knocked) != 1 || !g.Player().Dazed {
		t.Fatalf("got %+v", events)
	}
	if events := swimFor(g, 0.2, Input{Keys: vec(1, 0), Pounce: true}); len(events) > 0 || g.Player().Vel.X >= 0 {
		t.Errorf("dazed, it did %+v at %v", events, g.Player().Vel)
	}
	if swimFor(g, 0.5, Input{}); g.Player().Dazed || g.Player().Size != 12 {
		t.Errorf("afterwards it is %+v", g.Player())
	}
}

func TestAFishThatALogHitsDriftsAndCannotBite(t *testing.T) {
	g, _ := meeting(Log, -200, 0)
	id := put(g, 20, -170, 0)
	swimFor(g, 1, Input{})
	f := find(g, id)
	if !f.Dazed || f.Vel.Len() > 1 {
		t.Fatalf("got %+v", f)
	}
	f.Pos = middle
	if swimFor(g, 1, Input{}); g.Phase() != Playing {
		t.Error("a dazed fish bit")
	}
	if swimFor(g, 1, Input{}); g.Phase() != GameOver {
		t.Error("it never came round")
	}
}

func TestAPufferStingsInFrontAndIsEatenByTheTail(t *testing.T) {
	g, _ := meeting(Puffer, 60, 0)
	if events := swimFor(g, 0.7, Input{}); count(events, Stung) != 1 || count(events, Meal) != 0 {
		t.Errorf("in front: %+v", events)
	}
	requireNear(t, "the size after a sting", g.player.full, 12*0.92, 1e-9)
	g, _ = meeting(Puffer, -60, 0)
	if events := swimFor(g, 1, Input{Keys: vec(-1, 0)}); count(events, Stung) != 0 || count(events, Meal) != 1 {
		t.Errorf("from behind: %+v", events)
	}
}

func TestAPikeKeepsToTheLineThatItShowsAndCanThenBePouncedOn(t *testing.T) {
	g, _ := meeting(Pike, 200, 0)
	if swimFor(g, 2, Input{}); g.Phase() != GameOver {
		t.Error("it spared a player that stayed on its line")
	}
	g, pike := meeting(Pike, 200, 0)
	swimFor(g, 0.4, Input{})
	aim := pike.Aim
	if pike.Temper != Wary || pike.Standing != Deadly {
		t.Fatalf("got %+v", pike)
	}
	if events := swimFor(g, 1.1, Input{Pointer: middle.Add(vec(0, 80)), HasPointer: true}); count(events, Darted) != 1 || pike.Standing != Catchable {
		t.Fatalf("got %+v, %+v", events, pike)
	}
	requireNear(t, "the way from the end of its line", pike.Pos.Dist(aim), 0, 1)
	if events := pounceOn(g, pike); count(events, Caught) != 1 {
		t.Errorf("got %+v", events)
	}
}

func TestAPikeIsAnnounced(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Population, tuning.SpawnPerSecond, tuning.Mix.Calm, tuning.Lake.Creatures.Count = 2, 0, 0, 1
	g := started(tuning, Lake, 1)
	if events := g.Step(Input{}); count(events, Warned) != 1 || len(g.Warnings()) != 1 || g.Warnings()[0].Left < 1.5 {
		t.Errorf("got %+v and %+v", events, g.Warnings())
	}
}

func TestAJellyStingsWhileRousedAndIsFoodInBetween(t *testing.T) {
	for temper, want := range map[Temper][2]int{AtEase: {1, 0}, Wary: {0, 0}, Roused: {0, 1}} {
		g, jelly := meeting(Jelly, 5, 0)
		jelly.Temper, jelly.left = temper, 1
		if events := g.Step(Input{}); [2]int{count(events, Meal), count(events, Stung)} != want {
			t.Errorf("in temper %d: %+v", temper, events)
		}
	}
}
