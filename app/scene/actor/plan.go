package actor

import (
	"math"

	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/pet"
)

const (
	turn     fox.Move = "turn"
	turnBack fox.Move = "turn_back"
	about    fox.Move = "about"
)

// plan strings moves together, with the turns that they need in between.
type plan struct {
	look       fox.Look
	x, zoom    float64 // x is where the fox will be by the end
	steps      []Step
	side, left bool
}

// plan starts from where the fox is and the way that it faces.
func (a *Actor) plan(v pet.View) *plan {
	step, _, _ := a.Doing()
	return &plan{look: scene.Look(v), x: a.X, zoom: a.Zoom, side: step.Move.Side(), left: step.Left}
}

// face turns the fox sideways.
func (p *plan) face(left bool) {
	if !p.side {
		p.steps = append(p.steps, Step{Move: turn, Left: left})
	} else if p.left != left {
		p.steps = append(p.steps, Step{Move: about, Left: left})
	}
	p.side, p.left = true, left
}

// sit turns the fox to the player, and returns the steps so far.
func (p *plan) sit() []Step {
	if p.side {
		p.steps = append(p.steps, Step{Move: turnBack, Left: p.left})
	}
	p.side = false
	return p.steps
}

// add appends a step, after turning to the view that its move begins in.
func (p *plan) add(s Step) *plan {
	if s.Move.Side() {
		p.face(s.Left)
	} else {
		p.sit()
	}
	p.steps = append(p.steps, s)
	return p
}

// travel takes the fox so far to the right by a gait such as "walk", unless that is no way at all.
func (p *plan) travel(gait fox.Move, way float64) {
	if math.Abs(way) > 1 {
		p.x += way
		p.add(Step{Move: gait, Left: way < 0, Goal: p.x})
	}
}

// play adds moves that play once. A side view faces the way given.
func (p *plan) play(left bool, moves ...fox.Move) *plan {
	for _, m := range moves {
		p.add(Step{Move: m, Left: left})
		p.x += p.zoom * reach(p.look, m, left)
	}
	return p
}

// reach is how far to the right a move that plays once takes the fox.
func reach(look fox.Look, m fox.Move, left bool) (x float64) {
	for frame := range m.Frames() {
		x += fox.Pose{Look: look, Move: m, Frame: frame, Left: left}.Travel()
	}
	return x
}
