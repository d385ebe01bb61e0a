package vector

import (
	"math"

	"golang.org/x/image/math/fixed"
)

// cut hides all that is on one side of a line, at any angle. Lengths are in 64ths of a pixel.
type cut struct {
	outer  *cut
	x, y   float64 // a point of the line
	nx, ny float64 // the unit vector towards the hidden side
}

// cutAt hides what is on the right of one who goes from a point in a direction: below, for rightwards.
func (p Pen) cutAt(x, y, dx, dy float64) Pen {
	x, y = p.place.Transform(x, y)
	dx, dy = p.place.TransformVector(dx, dy)
	length := math.Copysign(math.Hypot(dx, dy), p.place.A*p.place.D-p.place.B*p.place.C)
	if length != 0 {
		p.cut = &cut{p.cut, 64 * x, 64 * y, -dy / length, dx / length}
	}
	return p
}

// depth is how far a point is into the hidden side.
func (c *cut) depth(p fixed.Point26_6) float64 {
	return (float64(p.X)-c.x)*c.nx + (float64(p.Y)-c.y)*c.ny
}

// trim takes the hidden part from the outline that begins at an index of edges. Each edge that crosses the
// line is joined to one point on it, which keeps the outline closed.
func (c *cut) trim(edges []edge, from int) []edge {
	end := len(edges)
	var hub *fixed.Point26_6
	for _, e := range edges[from:end] {
		a, b := c.depth(e.from), c.depth(e.to)
		if (a > 0) == (b > 0) {
			if a <= 0 {
				edges = append(edges, e)
			}
			continue
		}
		span, t := e.to.Sub(e.from), a/(a-b)
		at := e.from.Add(fixed.Point26_6{X: fixed.Int26_6(t * float64(span.X)), Y: fixed.Int26_6(t * float64(span.Y))})
		if hub == nil {
			hub = &at
		}
		if a > 0 {
			edges = append(edges, edge{*hub, at}, edge{at, e.to})
		} else {
			edges = append(edges, edge{e.from, at}, edge{at, *hub})
		}
	}
	return append(edges[:from], edges[end:]...)
}
