package fox

import (
	"image"
	"math"
	"slices"

	"foxling/assets/vector"
)

// room is where a picture may paint. Moves are made for the plain ears, so longer ones give way at its edges.
type room struct {
	origin vector.Pen
	image.Rectangle
}

// poseRoom is a little less than any move may use.
var poseRoom = image.Rect(-161, -244, 161, 8)

// KeepEarsWithin makes long ears give way at the edges of a rectangle about a pen.
func (c Costume) KeepEarsWithin(origin vector.Pen, edges image.Rectangle) {
	c.g.earRoom = &room{origin, edges}
}

// gaps are how far a pen is inside each edge.
func (r *room) gaps(pen vector.Pen) [4]float64 {
	x, y := r.origin.Locate(pen)
	return [...]float64{x - float64(r.Min.X), float64(r.Max.X) - x, y - float64(r.Min.Y), float64(r.Max.Y) - y}
}

const (
	earGive     = 60  // the most that an ear turns aside, in degrees
	earShortest = 0.6 // the least that it is foreshortened to
	earTurnCost = 0.6 // of turning by earGive, as a share of its length lost
)

// tuftTop is the furthest point of the marks on the plain ear.
var tuftTop = point{15, -81}

// keptInRoom gives an ear its size, from a pen at its base. It turns and foreshortens it as little as keeps it within the room.
func (g *figure) keptInRoom(base vector.Pen, e ear, size point) vector.Pen {
	best := base.Scale(size.x, size.y)
	if g.earRoom == nil || len(e.Edge) == 0 || g.earShareInRoom(best, e) == 1 {
		return best
	}
	least := math.Inf(1)
	for turn := -earGive; turn <= earGive; turn++ {
		turned := base.Turn(float64(turn)).Scale(size.x, size.y)
		share := g.earShareInRoom(turned, e)
		if cost := math.Hypot(1-share, earTurnCost*float64(turn)/earGive); cost < least {
			best, least = turned.Zoom(max(share, earShortest)), cost
		}
	}
	return best
}

// earShareInRoom is the largest zoom, up to 1, at which an ear is within the room. It is 1 if its base has left.
func (g *figure) earShareInRoom(pen vector.Pen, e ear) float64 {
	share, atBase := 1.0, g.earRoom.gaps(pen)
	if slices.Min(atBase[:]) <= 0 {
		return share
	}
	keep := func(pen vector.Pen, p point) {
		for i, gap := range g.earRoom.gaps(pen.Move(p.x, p.y)) {
			if gap < 0 {
				share = min(share, atBase[i]/(atBase[i]-gap))
			}
		}
	}
	for _, p := range e.Edge {
		keep(pen, p)
	}
	if g.has("ear-marks") {
		keep(e.marked(pen), tuftTop)
	}
	return share
}
