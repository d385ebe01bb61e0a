package fox

import (
	"image"
	"math"
	"slices"
	"sync"

	"foxling/assets/vector"
)

// room is where a picture may paint. Moves and scenes are made for the plain fox, so larger variants give way at its edges.
type room struct {
	origin vector.Pen
	image.Rectangle
}

// These are a little less than a move and a scene may use.
var (
	moveRoom  = image.Rect(-162, -243, 162, 18)
	sceneRoom = image.Rect(-162, -243, 162, 38)
)

// keepWithin makes variants give way at the edges of a rectangle about a pen. Hanging ears stop sooner, as if on the ground.
func (g *figure) keepWithin(origin vector.Pen, edges image.Rectangle) {
	g.room, g.earRoom = &room{origin, edges}, &room{origin, edges}
	g.earRoom.Max.Y -= 10
}

// KeepEarsWithin makes long ears give way at the edges of a rectangle about a pen.
func (c Costume) KeepEarsWithin(origin vector.Pen, edges image.Rectangle) {
	c.g.earRoom = &room{origin, edges}
}

// outlines holds the result of outlineOf for each part.
var outlines sync.Map

// outlineOf is the point of a drawing that reaches furthest in each of many directions.
func outlineOf(part *vector.Part) []point {
	if known, ok := outlines.Load(part); ok {
		return known.([]point)
	}
	img := vector.Render(part, 1)
	var ends []point // of each row
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		inked := func(x int) bool { return img.RGBAAt(x, y).A > 0 }
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if inked(x) && (!inked(x-1) || !inked(x+1)) {
				ends = append(ends, point{float64(x) + 0.5, float64(y) + 0.5})
			}
		}
	}
	var outline []point
	for angle := 0.0; angle < 360 && len(ends) > 0; angle += 12 {
		way := point{1, 0}.turned(angle)
		outline = append(outline, slices.MaxFunc(ends, func(p, q point) int { return int(100 * (way.x*(p.x-q.x) + way.y*(p.y-q.y))) }))
	}
	outline = slices.Compact(outline)
	outlines.Store(part, outline)
	return outline
}

// sideways holds a length for each edge of a room: left, right, top and bottom.
type sideways [4]float64

// gaps are how far a pen is inside each edge.
func (r *room) gaps(pen vector.Pen) sideways {
	at := locate(r.origin, pen)
	return sideways{at.x - float64(r.Min.X), float64(r.Max.X) - at.x, at.y - float64(r.Min.Y), float64(r.Max.Y) - at.y}
}

// reach is how far some points go from their pen towards each edge.
func (r *room) reach(pen vector.Pen, points []point) (far sideways) {
	at, across, down := locate(r.origin, pen), locate(r.origin, pen.Move(1, 0)), locate(r.origin, pen.Move(0, 1))
	for _, p := range points {
		x, y := p.x*(across.x-at.x)+p.y*(down.x-at.x), p.x*(across.y-at.y)+p.y*(down.y-at.y)
		far = sideways{max(far[0], -x), max(far[1], x), max(far[2], -y), max(far[3], y)}
	}
	return far
}

// share is the largest zoom, up to 1, at which an outline is within the room, or goes no further than the plain one.
// It is 1 if the pen itself has left.
func (r *room) share(pen vector.Pen, outline, plain []point) float64 {
	share, gaps := 1.0, r.gaps(pen)
	if slices.Min(gaps[:]) <= 0 {
		return share
	}
	allowed := r.reach(pen, plain)
	for i, far := range r.reach(pen, outline) {
		if most := max(gaps[i], allowed[i]); far > most {
			share = min(share, most/far)
		}
	}
	return share
}

// leastShare is the most that fluff or a tail shrinks to.
const leastShare = 0.7

// fluffInRoom shrinks a pen as little as keeps what fills some parts within the room.
func (g *figure) fluffInRoom(pen vector.Pen, parts ...string) vector.Pen {
	share := 1.0
	for _, part := range parts {
		if g.room != nil && g.has(part) {
			share = min(share, g.room.share(pen, outlineOf(g.part(part)), nil))
		}
	}
	return pen.Zoom(max(share, leastShare))
}

// tailInRoom is fluffInRoom for a tail, which may go wherever the plain one would.
func (g *figure) tailInRoom(root vector.Pen, part string) vector.Pen {
	if g.room == nil || !g.has(part) || part == curledTail {
		return root
	}
	return root.Zoom(max(g.room.share(root, outlineOf(g.part(part)), outlineOf(drawing(part))), leastShare))
}

const (
	earGive     = 60  // the most that an ear turns aside, in degrees
	earShortest = 0.6 // the least that it is foreshortened to
	earTurnCost = 0.6 // of turning by earGive, as a share of its length lost
)

// earInRoom gives an ear its size, from a pen at its base. It turns and foreshortens it as little as keeps it within the room.
func (g *figure) earInRoom(base vector.Pen, e ear, size point) vector.Pen {
	best := base.Scale(size.x, size.y)
	if g.earRoom == nil || e.Front == "" {
		return best
	}
	outline := slices.Clone(outlineOf(drawing(e.Front)))
	for _, id := range g.drawings["ear-marks"] {
		for _, p := range outlineOf(g.drawing(id)) {
			outline = append(outline, locate(vector.Probe(), e.marked(vector.Probe()).Move(p.x, p.y)))
		}
	}
	if g.earRoom.share(best, outline, nil) == 1 {
		return best
	}
	least := math.Inf(1)
	for turn := -earGive; turn <= earGive; turn++ {
		turned := base.Turn(float64(turn)).Scale(size.x, size.y)
		share := g.earRoom.share(turned, outline, nil)
		outside := 10 * max(earShortest-share, 0) // which is worse than any turn
		if cost := math.Hypot(1-share, earTurnCost*float64(turn)/earGive) + outside; cost < least {
			best, least = turned.Zoom(max(share, earShortest)), cost
		}
	}
	return best
}
