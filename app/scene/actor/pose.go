package actor

import (
	"slices"
	"time"

	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

// Posing is the Move of a step that plays its Show as part of an errand. Unlike Performing, anything may cut it short.
const Posing fox.Move = "posing"

// part is what a step is to its errand.
type part int

const (
	ordinary    part = iota
	settled          // it may end at any moment
	puttingAway      // a scene that is played backwards
	committing       // its end is the moment for roam.Rover.Commit
	holding          // a loop that lasts as long as the fox's footing
	climbing         // the same, at climbingPace
)

const climbingPace = 2 // frames to a beat

// asideEvery is the most time between two small jokes of a pastime.
const asideEvery = 70 * time.Second

func desk(id, pose string) show.Show {
	return show.Show{Drawing: cast.Drawing{Kind: cast.Desk, ID: id, Pose: pose}}
}

// posing is the step that plays a scene once.
func (a *Actor) posing(s show.Show, left bool, as part) Step {
	step := a.Step(s)
	step.Move, step.Left, step.part = Posing, left, as
	return step
}

// looping is the step that plays a loop whole, for about some time.
func looping(s show.Show, length time.Duration) Step {
	loops := max((int(length/BeatTime)+s.Frames()/2)/s.Frames(), 1)
	return Step{Move: Posing, Show: s, Frames: loops * s.Frames(), part: settled}
}

// planScene adds the steps of an errand that is drawn as a scene.
func (a *Actor) planScene(p *plan, e roam.Errand, v pet.View) {
	switch e.Kind {
	case roam.Antic:
		p.add(a.posing(desk(e.Scene, "scene"), e.Left, ordinary))
	case roam.Settle:
		a.planSettling(p, e)
	case roam.Wave:
		if e.Pose == "" {
			p.add(Step{Move: fox.Idle, Frames: int(e.Stay / BeatTime), part: settled})
		} else {
			p.add(looping(desk(e.Scene, e.Pose), e.Stay))
		}
	case roam.Make:
		p.add(looping(show.Making(v.Focus.Work, v.Focus.Progress), 0))
	case roam.Use:
		used, _ := show.Of(meadow.Deed{Kind: meadow.DeedPlay, ID: e.With}, 0)
		p.add(a.posing(used, false, ordinary)).travel("trot", e.Return)
	case roam.Play:
		together := desk(e.Scene, "scene")
		if together.Subject = cast.Visitor.Idle(e.With); meadow.IsFox(e.With) {
			p.play(false, "greet_joy")
		} else {
			p.add(a.posing(together, false, ordinary))
		}
	case roam.Mount:
		p.face(e.Left)
		p.steps, p.side = append(p.steps, a.posing(desk("wall_mount", "scene"), e.Left, committing)), false
	case roam.Balloon:
		p.add(a.posing(desk("balloon_start", "scene"), false, committing))
	case roam.Vanish:
		p.add(a.posing(desk("vanish", "scene"), false, committing)).add(a.posing(desk("appear", "scene"), false, ordinary))
	}
}

// planSettling gets the props out, loops with an aside now and then if the drawing has one and there is no Lull, and puts them away.
func (a *Actor) planSettling(p *plan, e roam.Errand) {
	loop, begin, aside := desk(e.Scene, "scene"), desk(e.Scene, "begin"), desk(e.Scene, "aside")
	if a.Calm {
		p.add(looping(loop, e.Stay))
		return
	}
	p.add(a.posing(begin, false, settled))
	left := e.Stay
	for ; a.Lull == 0 && aside.Drawing.Exists() && left > asideEvery/2; left -= asideEvery * 3 / 4 {
		p.add(looping(loop, min(left, asideEvery/2+time.Duration(a.dice.Int64N(int64(asideEvery/2))))))
		p.add(a.posing(aside, false, settled))
	}
	p.add(looping(loop, left)).add(a.posing(begin, false, puttingAway))
}

// WindUp ends an errand as soon as an urgency asks, or a scene that is queued. An answer to an event is played out, as is vanishing.
func (a *Actor) WindUp(u roam.Urgency, v pet.View) {
	step, frame, busy := a.Doing()
	if len(a.queued)+len(a.owed) > 0 {
		u = max(u, roam.Soon)
	}
	switch {
	case u == roam.CarryOn || !busy || !a.onErrand || step.part == puttingAway || step.vanishing():
	case step.part == settled:
		a.steps, a.frame = slices.DeleteFunc(a.steps, func(s Step) bool { return s.part != puttingAway }), 0
		if step.Show.Drawing.Pose == "begin" { // from as far as it had got
			a.frame = step.Frames - 1 - frame
		}
	case u == roam.Soon:
		a.steps = slices.DeleteFunc(a.steps, func(s Step) bool { return s.part == settled || s.part == puttingAway })
	case step.Move == turnBack:
		a.steps = a.steps[:1]
	default:
		a.steps, a.frame = a.plan(v).sit(), 0
	}
}

func (s Step) vanishing() bool {
	return slices.Contains([]string{"vanish", "puff", "appear"}, s.Show.Drawing.ID)
}

// HoldsFlag reports whether the fox has the pole of a job's flag in its paw.
func (a *Actor) HoldsFlag() bool {
	return len(a.steps) > 0 && a.steps[0].Show.Drawing.ID == "job_waiting"
}

// FlagTip is the top of the pole that the fox holds, from its origin, if it holds one.
func (a *Actor) FlagTip(v pet.View) (x, y float64, held bool) {
	if !a.HoldsFlag() {
		return 0, 0, false
	}
	s, _ := a.Scene(v)
	x, y = vector.Probe().Locate(fox.Scene{Look: scene.Seen(v), Drawing: s.Drawing}.Riding(vector.Probe().Zoom(a.SceneScale(v)), "#tip"))
	return x, y, true
}

// Absorbed reports whether the fox is settled to a scene that loops, in which it does not watch the pointer.
func (a *Actor) Absorbed() bool {
	return len(a.steps) > 0 && a.steps[0].part == settled && a.steps[0].Move == Posing
}

// Sitting reports whether the fox is between errands, or Absorbed.
func (a *Actor) Sitting() bool { return len(a.steps) == 0 || a.Absorbed() }

// Awaits reports whether a drawing is playing, or is among the steps to come.
func (a *Actor) Awaits(id string) bool {
	return slices.ContainsFunc(a.steps, func(s Step) bool { return s.Show.Drawing.ID == id })
}
