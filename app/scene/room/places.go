package room

import (
	"image"
	"math"
	"slices"

	"foxling/pet/meadow"
)

// The fox's feet stay within these, so that all of it is in the room.
const leftmost, rightmost, backmost, foremost = 120, 510, 250, 356

// Usable lists the furnishings in the room that the fox uses, from left to right.
func Usable(r meadow.Room) []meadow.Placement {
	return usable(r, func(f meadow.Furnishing) bool { return f.Use != "" })
}

func usable(r meadow.Room, wanted func(meadow.Furnishing) bool) (some []meadow.Placement) {
	for _, p := range r.Placed {
		if wanted(meadow.ForDen(p.ID)) {
			some = append(some, p)
		}
	}
	slices.SortStableFunc(some, func(a, b meadow.Placement) int { return a.X - b.X })
	return some
}

// facing tells whether a furnishing is mirrored while it is used, and whether the fox can then be seen well.
// The fox turns it round if its own side is against the end of the room or behind something.
func facing(r meadow.Room, p meadow.Placement) (mirrored, seen bool) {
	const side, slack = 100, 0.15
	unseen := func(mirrored bool) float64 {
		seat := artOf(p.ID).seat()
		if mirrored {
			seat.X = -seat.X
		}
		body := image.Rect(-side/2, -side, side/2, 0).Add(seat).Add(image.Pt(p.X, p.Y))
		hidden := 2 * (area(body) - area(body.Intersect(bounds)))
		for _, other := range r.Placed {
			if other.Y > p.Y && meadow.SurfaceOf(other.ID) == meadow.OnFloor {
				hidden += area(body.Intersect(other.Box()))
			}
		}
		return float64(hidden) / (side * side)
	}
	mirrored = p.Flipped != (unseen(p.Flipped) > unseen(!p.Flipped)+slack)
	return mirrored, unseen(mirrored) < 0.5
}

// inSight leaves out the furnishings at which the fox would be hidden, unless all are.
func inSight(r meadow.Room, places []meadow.Placement) []meadow.Placement {
	seen := slices.DeleteFunc(slices.Clone(places), func(p meadow.Placement) bool {
		_, seen := facing(r, p)
		return !seen
	})
	if len(seen) == 0 {
		return places
	}
	return seen
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// clearing is where on the floor a sitting fox hides least, and is least hidden.
func clearing(r meadow.Room) (x, y float64) {
	const stepX, stepY, likedX, likedY = 26, 20, 262, 316
	least := math.MaxInt
	for atY := foremost; atY >= backmost; atY -= stepY {
		for atX := leftmost; atX <= rightmost; atX += stepX {
			cost := max(atX-likedX, likedX-atX) + 3*max(atY-likedY, likedY-atY)
			for _, p := range r.Placed {
				if hidden := p.Box().Intersect(sitting(atX, atY)); !hidden.Empty() && meadow.SurfaceOf(p.ID) == meadow.OnFloor {
					if cost += area(hidden); p.Y > atY {
						cost += 2 * area(hidden)
					}
				}
			}
			if cost < least {
				x, y, least = float64(atX), float64(atY), cost
			}
		}
	}
	return x, y
}

// sitting is about what a fox covers.
func sitting(x, y int) image.Rectangle { return image.Rect(x-50, y-110, x+80, y) }
