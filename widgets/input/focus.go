package input

import (
	"image"
	"math"
)

// Box is where a choice lies, from its top left corner.
type Box struct{ X, Y, Width, Height float32 }

// Arrow tells which way an action points. It is 0, 0 for one that is no arrow.
func (a Action) Arrow() (dx, dy int) {
	return arrows[a].X, arrows[a].Y
}

var arrows = map[Action]image.Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}

// Takes reports whether an action takes the marked choice of a menu.
func (a Action) Takes() bool { return a == Confirm || a == Use }

// Neighbour is the choice to which an arrow moves the mark, in every window: the nearest that way, by
// preference one in line. From the last it goes round to the first, and where that is the same
// one, as in a lone row or column, to the next in order.
func Neighbour(choices []Box, from int, arrow Action) int {
	const beyond = 5000 // any window's edge
	dx, dy := arrow.Arrow()
	start := choices[from]
	to, found := nearest(choices, start, dx, dy)
	if !found {
		start.X, start.Y = start.X-beyond*float32(dx), start.Y-beyond*float32(dy)
		to, found = nearest(choices, start, dx, dy)
	}
	if !found || to == from {
		return (from + dx + dy + len(choices)) % len(choices)
	}
	return to
}

func nearest(choices []Box, from Box, dx, dy int) (index int, found bool) {
	const offRow = 1000 // a row is followed to its end before any other
	least := float32(math.MaxFloat32)
	for i, c := range choices {
		x, y := c.X+c.Width/2-from.X-from.Width/2, c.Y+c.Height/2-from.Y-from.Height/2
		gapX, gapY := max(x, -x)-(c.Width+from.Width)/2, max(y, -y)-(c.Height+from.Height)/2
		ahead, aside, off := gapX, gapY, max(y, -y)
		if dy != 0 {
			ahead, aside, off = gapY, gapX, max(x, -x)
		}
		cost := ahead + off/100
		if aside >= 0 && dy != 0 {
			cost += 1 + aside/4
		} else if aside >= 0 {
			cost += offRow + aside
		}
		if x*float32(dx)+y*float32(dy) > 0 && ahead >= 0 && cost < least {
			index, found, least = i, true, cost
		}
	}
	return index, found
}
