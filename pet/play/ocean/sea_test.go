package ocean

import (
	"math"
	"testing"

	"foxling/pet/play"
)

func count(events []Event, kind EventKind) (n int) {
	for i := range events {
		if events[i].Kind == kind {
			n++
		}
	}
	return n
}

func vec(x, y float64) play.Vec { return play.Vec{X: x, Y: y} }

func randomInput(dice play.Dice) Input {
	in := Input{
		Pointer: dice.In(screen.Inset(-200)), HasPointer: dice.Chance(0.5),
		Keys: vec(float64(dice.IntN(3)-1), float64(dice.IntN(3)-1)), Pounce: dice.Chance(0.2),
	}
	if dice.Chance(0.02) {
		in.Pointer.X, in.Keys.Y = math.NaN(), math.Inf(1)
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
