package roam

import (
	"cmp"
	"math"
	"slices"
)

// stalkFrom is how far short of the pointer a stalk begins, and peekFrom how far from the edge a peek ends.
const stalkFrom, peekFrom = 190, 100

// A choice is something that the fox could do now. Its name is a key of the tuning's odds.
type choice struct {
	name string
	plan plan
}

func just(name string, e Errand) choice {
	return choice{name, func(Situation) (Errand, bool) { return e, true }}
}

// roam picks an errand of the fox's own choice. It keeps beside the flag of a job that has ended, and the timer of a break.
func (r *Rover) roam(s Situation) (Errand, bool) {
	if s.Still {
		return Errand{}, false
	}
	if e, ok := r.walkTo(Errand{Kind: Stroll}, r.roomy(r.ground()).clamp(r.x)); ok && !s.Stay && math.Abs(e.Go) > 2 { // from the foot of a wall
		return e, true
	}
	moves := !s.Stay && !s.jobEnded() && s.Break.Left == 0 && r.budget >= tuning().LongestErrand
	var choices []choice
	switch {
	case r.footing == Wall:
		choices = r.onWall(moves)
	case r.footing == Ceiling:
		choices = r.onCeiling(moves)
	case moves:
		choices = append(r.inPlace(false), r.onTheMove(s)...)
	default:
		choices = r.inPlace(true)
	}
	if r.lingered++; !r.standsOn(r.lingersOn) {
		r.lingered, r.lingersOn = 0, r.ground()
	}
	var picked choice
	total := 0.0
	for _, c := range choices {
		odds := r.manner().odds(c.name)
		if s.Extra {
			odds *= cmp.Or(tuning().Temperament[s.Fox.Temperament][c.name], 1)
		}
		if c.name == r.lastChoice {
			odds *= tuning().Again
		}
		if slices.Contains(tuning().Leaving, c.name) {
			odds *= 1 + tuning().Restless*float64(r.lingered)
		}
		if total += odds; r.dice.Float64()*total < odds {
			picked = c
		}
	}
	r.lastChoice = picked.name
	return picked.plan(s)
}

func (r *Rover) antic(list string, left bool) choice {
	return choice{list, func(Situation) (Errand, bool) { return Errand{Kind: Antic, Scene: r.draw(list), Left: left}, true }}
}

// inPlace is what a fox can do where it stands.
func (r *Rover) inPlace(stay bool) []choice {
	all := []choice{
		just("lie", Errand{Kind: Lie, Left: r.Inwards()}),
		{"habit", func(s Situation) (Errand, bool) { return r.habit(s, stay), true }},
		{"lounges", func(Situation) (Errand, bool) {
			return Errand{Kind: Settle, Scene: r.draw("lounges"), Stay: seconds(between(r.manner().Lounge, r.dice))}, true
		}},
	}
	if r.footing == Ledge {
		all = append(all, just("dangle", Errand{Kind: Dangle}), r.antic("on_ledges", false))
	}
	return all
}

func (r *Rover) habit(s Situation, stay bool) Errand {
	e := Errand{Kind: Habit, Left: r.Inwards(), Plaything: "ball"}
	for e.Move == "" {
		if id := r.habits.Next(s.Fox, true); s.Reach(id) <= 1 || !stay && s.Reach(id) <= r.room(e.Left)+1 {
			e.Move = id
		}
	}
	return e
}

// onTheMove is what takes a standing fox elsewhere.
func (r *Rover) onTheMove(s Situation) []choice {
	all := r.meetings(s)
	if e := r.stroll(); !r.taken(r.x+e.Go*r.Unit, r.y, s) {
		all = append(all, just("stroll", e))
	}
	at := func(name string, e Errand, x float64) {
		if e, ok := r.walkTo(e, x); ok && !r.taken(x, r.y, s) {
			all = append(all, just(name, e))
		}
	}
	if r.room(r.Inwards()) > 2*halfBody {
		all = append(all, just("leap", Errand{Kind: Leap, Left: r.Inwards()}))
	}
	if far := min(r.room(r.Inwards()), tuning().RunSpeed*tuning().LongestErrand); far > 4*halfTail {
		at("dash", Errand{Kind: Stroll}, r.x+sign(r.Inwards())*far*(0.6+0.4*r.dice.Float64())*r.Unit)
	}
	pointerX, above := float64(r.desk.Pointer.X), (r.y-float64(r.desk.Pointer.Y))/r.Unit
	if way := pointerX - r.x; r.player.pointerStill >= tuning().PointerRest && above > -40 && above < 1.5*height && !r.beside(pointerX, stalkFrom) && r.ground().holds(pointerX) {
		at("stalk", Errand{Kind: Stalk, Left: way < 0}, pointerX-math.Copysign(stalkFrom*r.Unit, way))
	}
	if left := r.OnLeftWall(); r.footing == Floor {
		at("peek", Errand{Kind: Peek, Left: left, Return: -sign(left) * peekFrom}, r.wallX())
		if r.climbable() {
			at("mount", Errand{Kind: Mount, Left: left, distance: r.climbLength()}, r.wallX())
		}
	}
	if !r.wary && r.climbable() && r.y > r.top(2*Hang) {
		all = append(all, just("balloon", Errand{Kind: Balloon}))
	}
	if len(s.Things) > 0 && !s.Extra {
		thing := s.Things[r.dice.IntN(len(s.Things))]
		all = append(all, choice{"use", r.first(func(Situation) { r.plans = r.goAndDo(thing, 0, Errand{Kind: Use, With: thing.ID}) })})
	}
	if s.Guest.Body != nil && !s.Extra {
		all = append(all, choice{"play", r.first(r.playWith)})
	}
	return append(all, r.jumps()...)
}

// first makes some plans, and begins the first of them that can be done.
func (r *Rover) first(makePlans func(Situation)) plan {
	return func(s Situation) (Errand, bool) {
		makePlans(s)
		return r.followPlans(s)
	}
}

// jumps has at most one to a window's top, and one down to the floor.
func (r *Rover) jumps() (all []choice) {
	grounds := r.grounds(r.Monitor())
	toward := func(ground surface) (Errand, bool) {
		x := r.roomy(ground).inset(halfBody * r.Unit).clamp(r.x + sign(r.dice.IntN(2) == 0)*between(tuning().Jump, r.dice)*r.Unit)
		e, ok := r.jumpTo(ground.at(x))
		return e, ok && !r.standsOn(ground)
	}
	for _, i := range r.dice.Perm(len(grounds) - 1) {
		if e, ok := toward(grounds[1+i]); ok {
			all = append(all, just("jump", e))
			break
		}
	}
	if e, ok := toward(grounds[0]); ok && r.footing == Ledge {
		all = append(all, just("hop_down", e))
	}
	return all
}

func (r *Rover) climbLength() float64 {
	return tuning().ClimbSpeed * tuning().LongestErrand * (0.7 + 0.3*r.dice.Float64())
}

// onWall always has the way down, which costs little time.
func (r *Rover) onWall(moves bool) []choice {
	all := []choice{r.antic("on_walls", r.OnLeftWall()), {"slide", r.comeDown}}
	if moves {
		all = append(all, just("climb", Errand{Kind: Glide, how: Wall, distance: r.climbLength()}))
	}
	return append(all, r.jumps()...)
}

func (r *Rover) onCeiling(moves bool) []choice {
	var all []choice
	roomy := r.roomy(r.floor())
	if roomy.holds(r.x) {
		all = append(all, r.antic("on_the_ceiling", false))
	} else {
		all = append(all, just("slide", Errand{Kind: Glide, how: Wall}))
	}
	if moves || !roomy.holds(r.x) {
		left := r.Inwards()
		if roomy.inset(tuning().CeilingSpeed * tuning().LongestErrand * r.Unit).holds(r.x) {
			left = r.dice.IntN(2) == 0
		}
		length := min(tuning().CeilingSpeed*tuning().LongestErrand*(0.5+0.5*r.dice.Float64()), r.room(left))
		all = append(all, just("traverse", Errand{Kind: Glide, how: Ceiling, Left: left, distance: length}))
	}
	switch {
	case !roomy.holds(r.x): // in a corner it has the wall
	case r.wary:
		all = append(all, choice{"drop", r.comeDown})
	case moves:
		all = append(all, just("umbrella", Errand{Kind: Glide, how: Floating}))
	default:
		all = append(all, just("drop", Errand{Kind: Glide, how: Falling}))
	}
	return all
}

// room is how far it can go to one side and be whole on its ground, in its own units.
func (r *Rover) room(left bool) float64 {
	ground := r.roomy(r.ground())
	if left {
		return max(r.x-ground.left, 0) / r.Unit
	}
	return max(ground.right-r.x, 0) / r.Unit
}

func (r *Rover) stroll() Errand {
	e := Errand{Kind: Stroll, Hurry: r.dice.IntN(3) == 0, Left: r.dice.IntN(2) == 0}
	speed := tuning().WalkSpeed
	if e.Hurry {
		speed = tuning().TrotSpeed
	}
	way := speed * tuning().LongestErrand * (0.5 + 0.5*r.dice.Float64())
	if r.room(e.Left) < way {
		e.Left = r.Inwards()
	}
	e.Go = sign(e.Left) * min(way, r.room(e.Left))
	return e
}
