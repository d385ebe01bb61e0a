package toy

import (
	"cmp"
	"math"

	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/pet"
	"foxling/pet/meadow"
)

// In the wide meadow the fox's X is also where the camera would be to have it in the middle.
const (
	furthest   = landscape.Width - glassSide
	besideSpot = 142 // from a spot to the fox that plays there
	trotBeyond = 220
)

// zoomIn stands a fox further back in the wide meadow, where it would hide its things and guests.
func zoomIn(y *meadow.View, stage pet.Stage) float64 {
	switch {
	case y == nil || stage == pet.Kit:
		return 1
	case stage == pet.Elder:
		return 0.7
	}
	return 0.78
}

// visit is the fox's going to a spot to play.
type visit struct {
	spot    int
	move    fox.Move // "" if there is no visit
	arrived bool
}

// settleIn puts a fox that has been unseen in the clearing, or asleep by its den.
func (l *leisure) settleIn(v pet.View) {
	if l.X, l.visit = 0, (visit{}); l.year != nil && v.State != pet.Asleep {
		l.X = furthest / 2
	}
	l.camera, l.leaning = l.X, false
}

// follow eases the camera after the fox, leaning towards a spot for as long as it stays by it and has no need.
func (l *leisure) follow(v pet.View) {
	goal := l.X
	if way := l.X + foxX - meadowart.Spots[l.lastSpot].X; math.Abs(way) < 1.5*besideSpot && l.leaning && v.State == pet.Idle {
		goal -= 62*landscape.Approach(l.lastSpot) + glassMiddle - foxX
	}
	if goal = min(max(goal, 0), furthest); l.year == nil {
		l.camera = 0
	} else if math.Abs(goal-l.camera) > 2 {
		l.camera += (goal - l.camera) / 5
	}
}

// wander goes to a guest or a thing now and then, and reports whether it has.
func (l *leisure) wander(v pet.View) bool {
	if l.year == nil {
		return false
	}
	if guests := l.year.Guests; len(guests) > 0 && l.dice.IntN(3) == 0 {
		l.goTo(guests[l.dice.IntN(len(guests))].Spot, v)
		return true
	}
	if spot := l.dice.IntN(meadow.Spots); l.year.Out[spot] != "" && l.dice.IntN(3) == 0 {
		l.goTo(spot, v)
		return true
	}
	return false
}

// goTo sends the fox to play with whoever or whatever is on a spot.
func (l *leisure) goTo(spot int, v pet.View) {
	move, side := fox.Move("greet_warm"), landscape.Approach(spot)
	if _, guest := landscape.GuestOn(spot, l.year.Guests); !guest {
		move = cmp.Or(fox.Move(cast.Drawing{Kind: cast.Thing, ID: l.year.Out[spot], Pose: "used"}.Attribute("data-move")), move)
	}
	plan := l.Plan(scene.Look(v))
	// A move that travels begins that much further off.
	goal := meadowart.Spots[spot].X - foxX + side*besideSpot - l.Zoom*actor.Reach(scene.Look(v), move, side > 0)
	if way := math.Abs(goal - l.X); way > 20 && !l.Calm {
		plan.Go(actor.Gait(way > trotBeyond), goal)
	}
	l.Do(plan.Play(move, side > 0).Steps()...)
	l.visit, l.lastSpot, l.leaning = visit{spot: spot, move: move}, spot, true
}

// keepVisit notes that the fox has come to its spot, and that it has done.
func (l *leisure) keepVisit() {
	switch step, _, busy := l.Doing(); {
	case l.visit.move == "":
	case l.year == nil || !busy:
		l.visit = visit{}
	case step.Move == l.visit.move && !l.visit.arrived:
		l.visit.arrived = true
		if _, guest := landscape.GuestOn(l.visit.spot, l.year.Guests); !guest && l.playsWith != nil {
			l.playsWith(l.year.Out[l.visit.spot])
		}
	}
}

func (l *leisure) playingAt(spot int) bool { return l.visit.arrived && l.visit.spot == spot }
