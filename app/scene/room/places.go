package room

import (
	"image"
	"math"
	"slices"

	"foxling/pet"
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
	at := clearest(r, sitting, image.Pt(262, 316), nil)
	return float64(at.X), float64(at.Y)
}

// likedSeats are where the relatives would sit in an empty room.
var likedSeats = [pet.MostAtHome - 1]image.Point{{160, 296}, {380, 296}, {460, 276}, {340, 256}}

// seats finds a place for each of so many relatives, clear of the fox's own.
func seats(r meadow.Room, relatives int) (all [pet.MostAtHome - 1]image.Point) {
	x, y := clearing(r)
	taken := []image.Rectangle{sitting(int(x), int(y))}
	for i := range relatives {
		all[i] = clearest(r, small, likedSeats[i], taken)
		taken = append(taken, small(all[i].X, all[i].Y))
	}
	return all
}

// clearest is the place near a liked one where a body overlaps least with the furnishings and with other foxes.
func clearest(r meadow.Room, body func(x, y int) image.Rectangle, liked image.Point, foxes []image.Rectangle) (best image.Point) {
	const stepX, stepY = 26, 20
	type obstacle struct {
		image.Rectangle
		y int
	}
	standing := make([]obstacle, 0, meadow.MostPlaced)
	for _, p := range r.Placed {
		if meadow.SurfaceOf(p.ID) == meadow.OnFloor {
			standing = append(standing, obstacle{p.Box(), p.Y})
		}
	}
	least := math.MaxInt
	for y := foremost; y >= backmost; y -= stepY {
		for x := leftmost; x <= rightmost; x += stepX {
			cost, covered := max(x-liked.X, liked.X-x)+3*max(y-liked.Y, liked.Y-y), body(x, y)
			for _, thing := range standing {
				hidden := area(thing.Intersect(covered))
				if cost += hidden; thing.y > y {
					cost += 2 * hidden
				}
			}
			for _, other := range foxes {
				cost += 4 * area(other.Intersect(covered))
			}
			if cost < least {
				best, least = image.Pt(x, y), cost
			}
		}
	}
	return best
}

// sitting is about what a fox covers.
func sitting(x, y int) image.Rectangle { return image.Rect(x-50, y-110, x+80, y) }
