package actor

import (
	"math"
	"slices"

	"foxling/assets/fox"
	"foxling/pet/meadow"
	"foxling/pet/romp"
)

// extra plays one fox of a Troupe.
type extra struct {
	romp.Fox // whose X is where it stands
	guest    meadow.Guest
	name     string
	look     fox.Look
	zoom, y  float64

	acts    []romp.Act // the first is under way
	steps   []Step     // of that
	frame   int        // of the first step
	last    Step       // that has ended
	partner *extra     // in a play for two
	stir    int        // frames left of its answer to a touch while it lies down
	leaving bool
}

// risings are the moves that end a rest.
var risings = map[fox.Move]fox.Move{fox.Sleep: fox.Wake, "lie": "get_up"}

// restLoops are the moves of the acts that last for a time.
var restLoops = map[romp.Kind]fox.Move{romp.Sit: fox.Idle, romp.Lie: "lie", romp.Nap: fox.Sleep}

// step is the one under way. Between steps, the fox waits in the view that it is in.
func (e *extra) step() Step {
	switch {
	case len(e.steps) > 0:
		return e.steps[0]
	case e.last.endsSideways():
		return Step{Move: "stand", Left: e.last.Left}
	}
	return Step{Move: fox.Idle}
}

func (s Step) endsSideways() bool { return s.Move == turn || s.Move.Side() && s.Move != turnBack }

func (e *extra) at(kind romp.Kind) bool { return len(e.acts) > 0 && e.acts[0].Kind == kind }

// resting reports whether the fox has settled to the last act of its part.
func (e *extra) resting() bool { return len(e.acts) == 1 && len(e.steps) == 1 && e.acts[0].Length > 0 }

// take drops what the fox was doing for a part.
func (e *extra) take(acts []romp.Act) {
	if e.partner != nil {
		e.partner.partner, e.partner = nil, nil
	}
	e.last, e.acts = e.step(), acts
	e.begin()
}

// settle has the fox at a rest already, some frames into it.
func (e *extra) settle(rest romp.Act, frame int) {
	e.acts, e.partner, e.frame = []romp.Act{rest}, nil, frame
	e.steps = []Step{restStep(rest)}
}

func restStep(rest romp.Act) Step {
	return Step{Move: restLoops[rest.Kind], Left: rest.Left, Frames: int(rest.Length / BeatTime)}
}

// begin plans the steps of the first act.
func (e *extra) begin() {
	e.steps, e.frame = nil, 0
	if len(e.acts) == 0 {
		return
	}
	p := plan{look: e.look, x: e.X, zoom: e.zoom, side: e.last.endsSideways(), left: e.last.Left}
	if rising, down := risings[e.last.Move]; down {
		p.steps = []Step{{Move: rising, Left: e.last.Left}}
	}
	switch act := e.acts[0]; act.Kind {
	case romp.Go:
		p.travel(fox.Move(act.Move), act.To-e.X)
	case romp.Play:
		p.add(Step{Move: fox.Move(act.Move), Left: act.Left, Frames: fox.Move(act.Move).Frames()})
	case romp.Sit:
		p.add(restStep(act))
	case romp.Lie:
		p.play(act.Left, "lie_down").add(restStep(act))
	case romp.Nap:
		p.play(false, fox.Doze).add(restStep(act))
	case romp.Meet, romp.Cue:
	}
	e.steps = p.steps
}

func (e *extra) nextAct() {
	e.acts = e.acts[1:]
	e.begin()
}

// beat moves on by a frame. It stops at an act that concerns another fox, for the Troupe to see to.
func (e *extra) beat() {
	step := e.step()
	if step.Move.Side() {
		e.X += e.zoom * fox.Pose{Look: e.look, Move: step.Move, Frame: e.frame, Left: step.Left}.Travel()
	}
	e.frame++
	if len(e.steps) > 0 && step.over(e.frame, e.X) {
		if step.Move.Loops() && step.Frames == 0 {
			e.X = step.Goal // and not a stride past it
		}
		e.last, e.steps, e.frame = step, e.steps[1:], 0
	}
	for len(e.steps) == 0 && len(e.acts) > 0 && !e.at(romp.Meet) && !e.at(romp.Cue) {
		e.nextAct()
	}
}

// meet lets the two foxes of a play go on once both are there.
func (e *extra) meet() {
	waits := func(e *extra) bool { return e.at(romp.Meet) && len(e.steps) == 0 }
	switch {
	case !waits(e):
	case e.partner == nil:
		e.take(nil) // the other has been called away
	case waits(e.partner):
		e.partner.nextAct()
		e.nextAct()
	}
}

func (e *extra) hasCue() bool {
	return slices.ContainsFunc(e.acts, func(a romp.Act) bool { return a.Kind == romp.Cue })
}

// covers reports whether the fox is about at a place in the meadow.
func (e *extra) covers(x, y float64) bool {
	const wide, high = 88, 200
	tall := high * e.zoom
	if _, down := risings[e.step().Move]; down {
		tall *= 0.7
	}
	return math.Abs(x-e.X) < wide*e.zoom && y < e.y+6 && y > e.y-tall
}
