package fox

import (
	"math"
	"slices"

	"foxling/assets/vector"
)

// The room that a move may use, from its origin. Moves are made for the plain ears, so longer ones give way at its edges.
const (
	roomSide  = 161
	roomTop   = -244
	roomFloor = 8
)

const (
	earGive     = 60  // the most that an ear turns aside, in degrees
	earShortest = 0.6 // the least that it is foreshortened to
	earTurnCost = 0.6 // of turning by earGive, as a share of its length lost
)

// tuftTop is the furthest point of the marks on the plain ear.
var tuftTop = point{15, -81}

// keptInRoom turns and foreshortens a pen at an ear's base, as little as keeps the ear within the room.
func (g *figure) keptInRoom(base vector.Pen, e ear) vector.Pen {
	if g.origin == nil || g.earShareInRoom(base, e) == 1 {
		return base
	}
	best, least := base, math.Inf(1)
	for turn := -earGive; turn <= earGive; turn++ {
		turned := base.Turn(float64(turn))
		share := g.earShareInRoom(turned, e)
		if cost := math.Hypot(1-share, earTurnCost*float64(turn)/earGive); cost < least {
			best, least = turned.Zoom(max(share, earShortest)), cost
		}
	}
	return best
}

// earShareInRoom is the largest size, up to 1, at which an ear is within the room. It is 1 if the base itself has left.
func (g *figure) earShareInRoom(base vector.Pen, e ear) float64 {
	gaps := func(pen vector.Pen) [4]float64 {
		x, y := g.origin.Locate(pen)
		return [...]float64{roomSide + x, roomSide - x, y - roomTop, roomFloor - y}
	}
	share, room := 1.0, gaps(base)
	if len(e.Edge) == 0 || slices.Min(room[:]) <= 0 {
		return share
	}
	keep := func(pen vector.Pen, p point) {
		for i, gap := range gaps(pen.Move(p.x, p.y)) {
			if gap < 0 {
				share = min(share, room[i]/(room[i]-gap))
			}
		}
	}
	pen := g.sizedEar(base)
	for _, p := range e.Edge {
		keep(pen, p)
	}
	if g.has("ear-marks") {
		keep(e.marked(pen), tuftTop)
	}
	return share
}
