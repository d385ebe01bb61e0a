package desktop

import (
	"math"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/roam"
)

var flights = map[roam.Footing]fox.Move{roam.Jumping: "soar", roam.Falling: "fall", roam.Thrown: "spin_air", roam.Carried: "carried"}

// perform moves the actor on by a beat, and the body with it.
func (f *Fox) perform() {
	v, settings := f.view(), f.home.View().Settings
	f.actor.Calm = settings.ReducedMotion || f.still()
	f.followPointer()
	before, _, _ := f.actor.Doing()
	x := f.actor.X
	f.actor.Beat(v)
	f.ball.follow(f.actor)
	step, _, busy := f.actor.Doing()
	switch {
	case f.staying():
	case !f.body.Stride(f.actor.X-x, actor.BeatTime) && step.Move.Loops(): // its ground has ended
		f.actor.Skip()
	case before.Move == "crouch" && step.Move != "crouch":
		f.body.Spring(before.Left)
	}
	if f.holdFlight() || busy || v.State != pet.Idle || v.Paused || f.menu.isOpen() || f.actor.PlayOwed(v) != "" || settings.ReducedMotion {
		return
	}
	if errand, ok := f.body.Idle(actor.BeatTime, f.staying()); ok {
		f.actor.Do(f.plan(errand).Steps()...)
	}
}

func (f *Fox) staying() bool {
	settings := f.home.View().Settings
	return settings.Stay || settings.ReducedMotion
}

// holdFlight keeps the move for being off the ground going, whatever else has begun, and reports whether there is one.
func (f *Fox) holdFlight() bool {
	move, flying := flights[f.body.Footing()]
	if f.view().State == pet.Travelling { // it is the signpost that flies
		return flying
	}
	if step, _, _ := f.actor.Doing(); flying && step.Move != move {
		f.actor.Do(actor.Step{Move: move, Left: step.Left, Frames: math.MaxInt})
	}
	return flying
}

func (f *Fox) land(how roam.Landing) {
	if f.view().State == pet.Travelling {
		return
	}
	switch step, _, _ := f.actor.Doing(); how {
	case roam.OnItsFeet:
		f.actor.Do(f.newPlan().Play("alight", step.Left).Steps()...)
	case roam.Softly:
		f.actor.Do(actor.Step{Move: "land"})
	case roam.Tumbling:
		f.actor.Do(actor.Step{Move: "tumble"})
	case roam.NoLanding:
		f.holdFlight()
	}
}

func (f *Fox) newPlan() *actor.Plan { return f.actor.Plan(scene.Look(f.view())) }

func (f *Fox) plan(e roam.Errand) *actor.Plan {
	p := f.newPlan()
	if math.Abs(e.Go) > 1 {
		p.Go(actor.Gait(e.Hurry), p.X+e.Go)
	}
	switch e.Kind {
	case roam.Habit:
		p.Habit(f.habit(e.Left), e.Left, "ball")
	case roam.Lie:
		p.Play("lie_down", e.Left).Hold("lie", 3*fox.Move("lie").Frames()).Play("get_up", e.Left)
	case roam.Leap:
		p.Play("leap", e.Left)
	case roam.Jump, roam.HopDown:
		p.Play("crouch", e.Left)
	case roam.Dangle:
		p.Play("dangle", false)
	case roam.Peek:
		p.Play("edge_peek", e.Left).Go("walk", p.X+map[bool]float64{true: 100, false: -100}[e.Left])
	case roam.Stalk:
		p.Play("stalk", e.Left).Play("pounce", e.Left).Play("paw_pointer", e.Left)
	case roam.Stroll:
	}
	return p
}

// habit picks one that there is room for.
func (f *Fox) habit(left bool) string {
	v, room := f.home.View().Fox, f.body.Room(left)
	if f.staying() {
		room = 0
	}
	for {
		if id := f.whim.Habit(v, true); math.Abs(actor.Reach(scene.Look(v), fox.Move(id), left)) <= room+1 {
			return id
		}
	}
}

// followPointer has the fox watch a pointer that is near.
func (f *Fox) followPointer() {
	const near = 700 // units
	away := f.desk.Pointer.Sub(f.body.Feet())
	x, y := float64(away.X)/f.body.Unit, float64(away.Y)/f.body.Unit
	f.actor.Watch(x, y, math.Hypot(x, y) < near)
}
