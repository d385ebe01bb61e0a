package actor

import (
	"math"

	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/keepsake"
	"foxling/pet"
	"foxling/pet/roam"
)

// Run drops what the fox was doing, and acts out an errand.
func (a *Actor) Run(e roam.Errand, v pet.View) {
	p := a.Plan(scene.Look(v))
	travel := func(gait fox.Move, way float64) {
		if math.Abs(way) > 1 {
			p.Go(gait, p.X+way)
		}
	}
	if e.Kind == roam.Fetch {
		p.Face(e.Left).Hold("stand", 5) // it watches the throw
	}
	switch travel(Gait(e.Hurry), e.Go); e.Kind {
	case roam.Habit, roam.Visit:
		p.Habit(e.Move, e.Left, keepsake.Thing(e.Plaything))
	case roam.Fetch:
		p.Play("pick_up", e.Left)
		travel("carry", e.Return)
		p.Play("greet", false)
	case roam.Lie:
		p.Play("lie_down", e.Left).Hold("lie", 3*fox.Move("lie").Frames()).Play("get_up", e.Left)
	case roam.Leap:
		p.Play("leap", e.Left)
	case roam.Jump, roam.HopDown:
		p.Play("crouch", e.Left)
	case roam.Dangle:
		p.Play("dangle", false)
	case roam.Peek:
		p.Play("edge_peek", e.Left)
		travel("walk", e.Return)
	case roam.Stalk:
		p.Play("stalk", e.Left).Play("pounce", e.Left).Play("paw_pointer", e.Left)
	case roam.Stroll:
	}
	a.Do(p.Steps()...)
}

// Alight lands the fox after a jump of its own.
func (a *Actor) Alight(v pet.View) {
	step, _, _ := a.Doing()
	a.Do(a.Plan(scene.Look(v)).Play("alight", step.Left).Steps()...)
}

// ReachOf measures habits for a fox, at its full size.
func ReachOf(v pet.View) roam.Reach {
	return func(habit string) float64 { return Reach(scene.Look(v), fox.Move(habit), false) }
}

// Ball is where the player's ball is during a fetch.
type Ball int

// A ball goes through these in order, but is never Caught by a fox that is called away.
const (
	InHand Ball = iota
	Thrown
	Caught
	Dropped
)

// Fetch runs an errand of that kind, and returns its ball.
func (a *Actor) Fetch(e roam.Errand, v pet.View) Ball {
	a.Run(e, v)
	a.Sound("touch/throw")
	return Thrown
}

// Follow returns where the ball is after the fox's latest Beat.
func (b Ball) Follow(a *Actor) Ball {
	switch step, frame, _ := a.Doing(); {
	case b == Thrown && step.HasBall(frame):
		a.Sound("touch/catch")
		return Caught
	case b == Thrown && step.CalledAway(), b == Caught && step.Move != "pick_up" && step.Move != "carry" && step.Move != about:
		return Dropped
	}
	return b
}
