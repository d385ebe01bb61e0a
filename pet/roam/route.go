package roam

import (
	"image"
	"math"
	"slices"
)

// beside reports whether the fox is within some units of x.
func (r *Rover) beside(x, within float64) bool { return math.Abs(x-r.x) <= within*r.Unit }

func (r *Rover) standsOn(s surface) bool { return r.Standing() && r.ground() == s }

// walkTo has an errand begin with the way to x, at a gait that suits the distance. It reports false if that is not on its ground, too far or impolite.
func (r *Rover) walkTo(e Errand, x float64) (Errand, bool) {
	t, way := tuning(), (x-r.x)/r.Unit
	e.Go, e.Hurry, e.Dash = way, math.Abs(way) > t.WalkSpeed*t.LongestErrand/2, math.Abs(way) > t.TrotSpeed*t.LongestErrand/2
	return e, r.Standing() && r.ground().holds(x) && math.Abs(way) <= t.RunSpeed*t.LongestErrand && r.mayGo(x, r.y)
}

// jumpTo is the way to within a jump of a spot on the fox's monitor, and that jump.
func (r *Rover) jumpTo(to spot) (Errand, bool) {
	t := tuning()
	e := Errand{Kind: Jump, to: to, Left: to.x < r.x}
	if r.wary || r.Monitor() != Nearest(r.desk.Monitors, image.Pt(int(to.x), int(to.on.y)-1)) {
		return e, false
	}
	if r.beside(to.x, t.LongestJump) {
		return e, true
	}
	from := r.ground().clamp(to.x - sign(e.Left)*t.LongestJump/2*r.Unit)
	e, ok := r.walkTo(e, from)
	return e, ok && math.Abs(to.x-from) <= t.LongestJump*r.Unit
}

// goTo is the way to a spot: on foot, by a jump, or else by vanishing, which crosses nothing. It reports false if the fox is there.
func (r *Rover) goTo(to spot) (Errand, bool) {
	if r.standsOn(to.on) {
		if e, ok := r.walkTo(Errand{Kind: Stroll}, to.x); ok || r.beside(to.x, 2) {
			return e, !r.beside(to.x, 2)
		}
	} else if e, ok := r.jumpTo(to); ok {
		return e, true
	}
	return Errand{Kind: Vanish, to: to}, true
}

// towards is goTo, but runs a part of a way that is too long for one errand, and does not vanish for that.
func (r *Rover) towards(to spot) (Errand, bool) {
	if most := 0.9 * tuning().RunSpeed * tuning().LongestErrand; r.standsOn(to.on) && !r.beside(to.x, most) {
		if e, ok := r.walkTo(Errand{Kind: Stroll}, r.x+math.Copysign(most*r.Unit, to.x-r.x)); ok {
			return e, true
		}
	}
	return r.goTo(to)
}

// best is the spot on a monitor with the least cost, to which is added that of moving, and of being in the way of a window, the pointer, another fox or an item.
func (r *Rover) best(m Monitor, s Situation, cost func(spot) float64) spot {
	t := tuning()
	var spots []spot
	if r.Standing() && m == r.Monitor() && (r.placed || r.roomy(r.ground()).inset(-1).holds(r.x)) {
		spots = append(spots, spot{r.x, r.ground()})
	}
	for _, ground := range r.grounds(m) {
		for x, roomy := ground.right, r.roomy(ground); x > ground.left-halfBody*r.Unit; x -= halfBody * r.Unit {
			spots = append(spots, spot{roomy.clamp(x), ground})
		}
	}
	whole := func(at spot) float64 {
		sum, box := cost(at), r.boxAt(at.x, at.on.y)
		if at.x != r.x || at.on.y != r.y {
			sum += t.Cost.Moving
		}
		if r.desk.InTheWay(box) {
			sum += t.Cost.Middle
		}
		if !r.desk.PointerLost && r.desk.Pointer.In(box.Inset(-int(1.5*t.Near*r.Unit))) {
			sum += t.Cost.Pointer
		}
		if r.taken(at.x, at.on.y, s) {
			sum += t.Cost.Taken
		}
		for _, item := range append(slices.Clip(s.Things), s.Guest) {
			if item.Body != nil && item.Feet().Sub(image.Pt(0, 1)).In(box.Inset(-int(halfBody*r.Unit))) {
				sum += t.Cost.Item
			}
		}
		return sum
	}
	found, least := spots[0], math.Inf(1)
	for _, at := range spots {
		if sum := whole(at); sum < least {
			found, least = at, sum
		}
	}
	return found
}

// nook is where the fox is least in the way, on the monitor that the player left it on. Over the active
// window that is to the right, as lines of text begin on the left. It keeps to a place that the player chose.
func (r *Rover) nook(s Situation) spot {
	m, cost := Nearest(r.desk.Monitors, r.home.Sub(image.Pt(0, 1))), tuning().Cost
	if r.desk.covers(m) {
		m = r.Monitor()
	}
	active := r.desk.window(r.desk.ActiveID)
	return r.best(m, s, func(at spot) float64 {
		sum := cost.Distance * math.Hypot(at.x-r.x, at.on.y-r.y) / r.Unit
		if r.placed && math.Hypot(at.x-float64(r.home.X), at.on.y-float64(r.home.Y)) <= halfBody*r.Unit {
			return sum - cost.Item
		}
		if r.boxAt(at.x, at.on.y).Overlaps(active) {
			sum += cost.Active * (1 + (float64(active.Max.X)-at.x)/float64(active.Dx()))
		}
		return sum
	})
}

// toPlace is the way to where the fox belongs in its mode: by the player with a flag, and otherwise in its nook.
func (r *Rover) toPlace(s Situation) (Errand, bool) {
	switch {
	case s.Stay:
		return Errand{}, false
	case r.mode == waving:
		return r.toPlayer(s)
	}
	return r.goTo(r.nook(s))
}

// nearPointer is the way to where the player is likeliest to look, on a monitor.
func (r *Rover) nearPointer(m Monitor, s Situation) (Errand, bool) {
	if s.Stay || r.desk.covers(m) {
		return Errand{}, false
	}
	eye := r.desk.Pointer
	if r.desk.PointerLost || !eye.In(m.Whole) {
		eye = m.Work.Min.Add(m.Work.Size().Div(2))
	}
	return r.goTo(r.best(m, s, func(at spot) float64 {
		return tuning().Cost.FromPlayer * math.Hypot(at.x-float64(eye.X), at.on.y-float64(eye.Y)) / r.Unit
	}))
}

// toPlayer goes to the pointer's monitor, as a job cannot wait.
func (r *Rover) toPlayer(s Situation) (Errand, bool) {
	if r.desk.PointerLost {
		return r.nearPointer(r.Monitor(), s)
	}
	return r.nearPointer(Nearest(r.desk.Monitors, r.desk.Pointer), s)
}

func (r *Rover) comeOver(s Situation) (Errand, bool) {
	e, ok := r.nearPointer(r.Monitor(), s)
	return e, ok && r.budget > 0
}

// comeDown slides down a wall if that is polite, and otherwise vanishes. A fox that is on its way down goes on.
func (r *Rover) comeDown(s Situation) (Errand, bool) {
	switch {
	case r.footing == Wall && r.vy > 0:
		return Errand{}, false
	case r.footing == Wall && r.mode != occupied && r.mayGo(r.x, r.floor().y):
		return Errand{Kind: Glide, how: Wall}, true
	}
	return Errand{Kind: Vanish, to: r.nook(s)}, true
}
