package landscape

import (
	"math"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/romp"
)

// The nest is at the foot of the oak, left of the den's door.
const nestX, nestY, nestZoom = 36, 268, 0.38

// OnFamily is the light on the family, who stay warmer than the scenery.
func (s Still) OnFamily() scene.Shade {
	rgb, amount := s.Shade()
	return scene.Shade{RGB: rgb, Amount: amount / 2}
}

// HasEgg reports whether there is one in the nest. f may be nil.
func HasEgg(f *pet.Family) bool { return f != nil && f.Nest != pet.Nest{} }

// Nest is the family's egg, which wobbles once it is ready.
func (s Still) Nest(n pet.Nest, frame int) vector.Placed {
	if !n.Ready {
		frame = 0
	}
	return vector.Placed{Picture: s.OnFamily().Over(vector.Zoomed{Picture: fox.Pose{Move: fox.Egg, Frame: frame}.Plain(), Zoom: nestZoom}), X: nestX, Y: nestY}
}

// AtNest reports whether a place in the meadow is on the nest.
func AtNest(x, y float64) bool { return math.Abs(x-nestX) < 30 && y < nestY+8 && y > nestY-54 }

// Survey tells a Ground what stands in the meadow. It leaves out guests that are foxes, who move about.
func Survey(g *romp.Ground, v core.View) {
	g.Companion, g.Width, g.Dark, g.Guests, g.Things = v.Fox, Width, Dark(&v), g.Guests[:0], g.Things[:0]
	for spot, at := range meadowart.Spots {
		if guest, here := GuestOn(spot, v.Meadow.Guests); here && !meadow.IsFox(guest.ID) {
			g.Guests = append(g.Guests, at.X+besideThing/4)
		} else if v.Meadow.Out[spot] != "" {
			g.Things = append(g.Things, at.X)
		}
	}
	if HasEgg(v.Family) {
		g.Guests = append(g.Guests, nestX)
	}
}

// Dark reports whether the sky is that of the night.
func Dark(v *core.View) bool { return v.Meadow.Light == "night" }

// Heap appends the family asleep on a companion that has its feet at a place. scale is 1 at its SceneZoom.
func (s Still) Heap(dst []vector.Placed, home []pet.Relative, frame int, x, y, scale float64) []vector.Placed {
	for _, one := range scene.Heap(home, true, frame) {
		dst = append(dst, vector.Placed{Picture: s.OnFamily().Over(vector.Zoomed{Picture: one.Picture, Zoom: scale}), X: x + scale*one.X, Y: y + scale*one.Y})
	}
	return dst
}

// family is the relatives and the nest in a picture of the whole meadow.
type family struct {
	behind [pet.MostAtHome]vector.Placed // the companion and the guests
	heap   [pet.MostAtHome]vector.Placed
}

// familyIn finds them about a companion that is at a place and a zoom.
func (s Still) familyIn(v core.View, x, y, zoom float64) (f family) {
	const lower = 14 // than in the toy, as the companion is
	var behind []vector.Placed
	if home := scene.AtHome(v.Family); v.Fox.State == pet.Asleep {
		copy(f.heap[:], s.Heap(nil, home, 0, x, y, zoom/scene.Look(v.Fox).SceneZoom()))
	} else if len(home) > 0 {
		t := actor.NewTroupe(0)
		Survey(&t.Ground, v)
		t.Ground.X, t.Ground.To, t.Ground.Guests = x, Width, append(t.Ground.Guests, foxGuests(v.Meadow.Guests)...)
		t.Cast(home, nil)
		behind = t.Place(nil, s.OnFamily())
		for i, p := range behind {
			behind[i].Picture, behind[i].Y = vector.Zoomed{Picture: p.Picture, Zoom: zoom / frontZoom}, p.Y+lower
		}
	}
	if HasEgg(v.Family) {
		behind = append(behind, s.Nest(v.Family.Nest, 8))
	}
	copy(f.behind[:], behind)
	return f
}

// foxGuests is where they and their tails are while nothing moves.
func foxGuests(guests []meadow.Guest) (places []float64) {
	const tail = 56
	for _, g := range guests {
		if meadow.IsFox(g.ID) {
			x := meadowart.Spots[g.Spot].X
			places = append(places, x, x+tail)
		}
	}
	return places
}
