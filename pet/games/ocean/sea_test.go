package ocean

import (
	"math"
	"testing"

	"foxling/pet/games"
)

func count(events []Event, kind EventKind) (n int) {
	for i := range events {
		if events[i].Kind == kind {
			n++
		}
	}
	return n
}

func vec(x, y float64) games.Vec { return games.Vec{X: x, Y: y} }

func randomInput(dice games.Dice) Input {
	in := Input{
		Pointer: dice.In(screen.Inset(-200)), HasPointer: dice.Chance(0.5),
		Keys: vec(float64(dice.IntN(3)-1), float64(dice.IntN(3)-1)), Pounce: dice.Chance(0.2),
	}
	if dice.Chance(0.02) {
		in.Pointer.X, in.Keys.Y = math.NaN(), math.Inf(1)
		in.Stick = vec([]float64{math.NaN(), math.Inf(-1), 0.3}[dice.IntN(3)], 0.5)
	}
	return in
}

// requireSound checks what must hold after any step.
func requireSound(t *testing.T, g *Game) {
	p, s := g.Player(), g.Score()
	for _, share := range [...]float64{p.Dash, p.Flight, p.Ready, s.ComboLeft, s.Progress} {
		if !(share >= 0 && share <= 1) {
			t.Fatalf("a share is out of range in %+v or %+v", p, s)
		}
	}
	if !screen.Holds(p.Pos) || !screen.Holds(p.Aim) || !(p.Size > 0) || s.Points < 0 {
		t.Fatalf("the player is %+v with %+v", p, s)
	}
	var last uint32
	for i := range g.fish {
		f := &g.fish[i]
		if sum := f.Pos.Len() + f.Vel.Len() + f.Size; f.gone || f.ID <= last || math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("a fish is %+v", *f)
		}
		last = f.ID
	}
}

// emptySea returns a game with only the player in it, past its calm,
// where any fish that is put in reacts at once.
func emptySea() *Game {
	t := DefaultTuning()
	t.Population, t.Mix.Calm, t.Fish.Glance = 0, 0, 0
	return started(t, Pond, 1)
}

func started(t Tuning, d Dream, seed uint64) *Game {
	g := New(t)
	g.Start(d, seed)
	return g
}

// put adds a fish at rest, at an offset from the middle, and returns its ID.
func put(g *Game, size, x, y float64) uint32 {
	g.spawner.lastID++
	g.fish = append(g.fish, Fish{
		ID: g.spawner.lastID, Pos: middle.Add(vec(x, y)), Size: size, BornSize: size, SinceMeal: never,
		full: size, speed: g.speedAt(size), cruise: g.tuning.Fish.Wander, course: vec(1, 0),
	})
	return g.spawner.lastID
}

var middle = screen.Centre()

// find returns a fish, or nil if it is gone.
func find(g *Game, id uint32) *Fish {
	for i := range g.fish {
		if g.fish[i].ID == id {
			return &g.fish[i]
		}
	}
	return nil
}

// swimFor holds an input for some seconds, and returns all that happened.
func swimFor(g *Game, seconds float64, in Input) (events []Event) {
	for range int(math.Round(seconds * games.StepsPerSecond)) {
		events = append(events, g.Step(in)...)
	}
	return events
}

// pounceAt leaps to an offset from the middle, and returns all that happened up to the landing.
func pounceAt(g *Game, x, y float64) []Event {
	return swimFor(g, g.tuning.Pounce.Flight, Input{Pointer: middle.Add(vec(x, y)), HasPointer: true, Pounce: true})
}

func setSize(g *Game, size float64) { g.player.Size, g.player.full = size, size }

func requireNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
