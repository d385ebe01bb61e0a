package meadow

import (
	"cmp"
	"image"
	"math"
	"strings"
)

// The den's size in units, from its top left, and where its floor meets its wall.
const (
	RoomWidth  = 620
	RoomHeight = 372
	FloorTop   = 215
)

// The trunk and the door leave this much of the wall. The floor widens from there to the whole room at floorWidest.
const wallLeft, wallRight, wallTop, floorWidest = 84, 596, 14, 285

// Surface is where in the den something goes.
type Surface string

// The surfaces, in the order in which what is on them is painted.
const (
	AsRug   Surface = "rug"
	OnWall  Surface = "wall"
	OnFloor Surface = "floor"
)

// SurfaceOf is "" for a wall, a floor, and an id that this build does not know.
func SurfaceOf(id string) Surface {
	if strings.HasPrefix(id, FramedPostcard) || strings.HasPrefix(id, ShelvedMemento) {
		return OnWall
	}
	return Surface(ForDen(id).On)
}

// Placement is where the origin of something's drawing is in the den.
type Placement struct {
	ID      string `json:"id"`
	X       int    `json:"x"`
	Y       int    `json:"y"`
	Flipped bool   `json:"flipped,omitzero"`
}

// Box is about what it covers.
func (p Placement) Box() image.Rectangle {
	size := ForDen(p.ID).Size
	box := image.Rect(-size[0]/2, -size[1]/2, size[0]/2, size[1]/2)
	switch {
	case strings.HasPrefix(p.ID, FramedPostcard):
		box = image.Rect(-44, -46, 44, 34)
	case strings.HasPrefix(p.ID, ShelvedMemento):
		box = image.Rect(-32, -50, 32, 22)
	case SurfaceOf(p.ID) == OnFloor:
		box.Min.Y, box.Max.Y = -size[1], 0
	}
	return box.Add(image.Pt(p.X, p.Y))
}

// Within is the nearest placement that is wholly on its own surface.
func (p Placement) Within() Placement {
	const margin = 10
	box, left, right := Placement{ID: p.ID}.Box(), wallLeft, wallRight
	switch SurfaceOf(p.ID) {
	case OnWall:
		p.Y = min(max(p.Y, wallTop-box.Min.Y), FloorTop-margin-box.Max.Y)
	case AsRug:
		p.Y = min(max(p.Y, FloorTop+margin-box.Min.Y), RoomHeight-box.Max.Y)
	case OnFloor:
		p.Y = min(max(p.Y, FloorTop+margin), RoomHeight-margin)
	}
	if forward := min(p.Y, floorWidest) - FloorTop - margin; forward > 0 {
		left -= (wallLeft - margin) * forward / (floorWidest - FloorTop - margin)
		right += (RoomWidth - margin - wallRight) * forward / (floorWidest - FloorTop - margin)
	}
	p.X = min(max(p.X, left-box.Min.X), right-box.Max.X)
	return p
}

// byDepth has rugs first, then what is on the wall, then the floor from back to front.
func byDepth(a, b Placement) int {
	depth := func(p Placement) int {
		switch SurfaceOf(p.ID) {
		case OnFloor:
			return p.Y
		case OnWall:
			return 1
		default:
			return 0
		}
	}
	return cmp.Compare(depth(a), depth(b))
}

// PlaceFor is where something is in the den, or else a good free place for it: one where it hides
// little and is little hidden. Tall things keep to the back, and the middle of the floor fills last.
func (v *View) PlaceFor(id string) Placement {
	best, placed := v.Room.Find(id)
	if best.ID = id; placed || SurfaceOf(id) == "" {
		return best
	}
	const step, gap = 12, 8
	taken := make([]image.Rectangle, 0, len(v.Room.Placed))
	for _, other := range v.Room.Placed {
		if SurfaceOf(other.ID) != AsRug || SurfaceOf(id) == AsRug {
			taken = append(taken, other.Box().Inset(-gap))
		}
	}
	least := math.MaxInt
	for y := 0; y < RoomHeight; y += step {
		for x := 0; x < RoomWidth; x += step {
			p := Placement{ID: id, X: x, Y: y}
			if p != p.Within() {
				continue
			}
			box, cost := p.Box(), p.awkwardness()
			for _, other := range taken {
				hidden := box.Intersect(other)
				cost += hidden.Dx() * hidden.Dy()
			}
			if cost < least {
				best, least = p, cost
			}
		}
	}
	return best
}

// awkwardness is how ill a place suits something in an empty room, as if so many square units were hidden.
func (p Placement) awkwardness() int {
	const middle, eyeLevel, midFloor, tall = 310, 84, 306, 90
	away := func(a, b int) int { return max(a-b, b-a) }
	switch box := p.Box(); {
	case SurfaceOf(p.ID) == OnWall:
		return 3*away(p.Y, eyeLevel) + away(p.X, middle)
	case SurfaceOf(p.ID) == AsRug:
		return 3*away(p.Y, midFloor) + away(p.X, middle)
	case box.Dy() >= tall:
		return 12*(p.Y-FloorTop) + 40*max(wallLeft-box.Min.X, 0)
	default:
		return 3*away(p.Y, midFloor+30) + 8*max(120-away(p.X, middle), 0) + 20*max(wallLeft-box.Min.X, 0)
	}
}
