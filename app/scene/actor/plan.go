package actor

import (
	"foxling/assets/fox"
	"foxling/assets/keepsake"
)

const (
	turn     fox.Move = "turn"
	turnBack fox.Move = "turn_back"
	about    fox.Move = "about"
)

// BallReach is how far ahead of the fox a ball must lie to be picked up.
const BallReach = fox.BallReach // TEMP

// HasBall reports whether a frame of the step is one at which a fetching fox has picked the ball up.
func (s Step) HasBall(frame int) bool { return s.Move == "pick_up" && frame >= s.Move.Frames()/2 }

// CalledAway reports whether the step cannot be part of a run after the ball.
func (s Step) CalledAway() bool { return !s.Move.Side() && s.Move != turn }

// Gait is the move for going somewhere with nothing to carry.
func Gait(hurry bool) fox.Move {
	if hurry {
		return "trot"
	}
	return "walk"
}

// Plan strings moves together, with the turns that they need in between.
type Plan struct {
	X float64 // where the fox will be by the end

	look       fox.Look
	zoom       float64
	steps      []Step
	side, left bool
}

// Plan starts from where the fox is and the way that it faces.
func (a *Actor) Plan(look fox.Look) *Plan {
	step, _, _ := a.Doing()
	return &Plan{X: a.X, look: look, zoom: a.Zoom, side: step.Move.Side(), left: step.Left}
}

// Face turns the fox sideways.
func (p *Plan) Face(left bool) *Plan {
	if !p.side {
		p.steps = append(p.steps, Step{Move: turn, Left: left})
	} else if p.left != left {
		p.steps = append(p.steps, Step{Move: about, Left: left})
	}
	p.side, p.left = true, left
	return p
}

// sit turns the fox to the player.
func (p *Plan) sit() *Plan {
	if p.side {
		p.steps = append(p.steps, Step{Move: turnBack, Left: p.left})
	}
	p.side = false
	return p
}

// Go takes the fox to a place, by a gait such as "walk".
func (p *Plan) Go(gait fox.Move, to float64) *Plan {
	p.Face(to < p.X)
	p.steps, p.X = append(p.steps, Step{Move: gait, Left: p.left, Goal: to}), to
	return p
}

// Play adds a move that plays once. A side view faces the way given.
func (p *Plan) Play(m fox.Move, left bool) *Plan {
	if m.Side() {
		p.Face(left)
	} else {
		p.sit()
	}
	p.steps = append(p.steps, Step{Move: m, Left: left})
	p.X += p.zoom * Reach(p.look, m, left)
	return p
}

// Hold adds some frames of a side view that loops.
func (p *Plan) Hold(m fox.Move, frames int) *Plan {
	p.Face(p.left)
	p.steps = append(p.steps, Step{Move: m, Left: p.left, Frames: frames})
	return p
}

// Habit adds a habit by its id. toy is for the one that needs it.
func (p *Plan) Habit(id string, left bool, toy keepsake.Thing) *Plan {
	p.Play(fox.Move(id), left)
	if fox.Move(id) == fox.Play {
		p.steps[len(p.steps)-1].toy = toy
	}
	return p
}

// Steps returns the plan, with the fox sitting at its end.
func (p *Plan) Steps() []Step { return p.sit().steps }

// Reach is how far to the right a move that plays once takes the fox.
func Reach(look fox.Look, m fox.Move, left bool) (x float64) {
	for frame := range m.Frames() {
		x += fox.Pose{Look: look, Move: m, Frame: frame, Left: left}.Travel()
	}
	return x
}
