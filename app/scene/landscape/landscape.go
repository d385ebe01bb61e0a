// Package landscape puts the companion's meadow together from the view: its land
// and sky, its festival, and all that stands in it. Places are from its top left.
package landscape

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/assets/cast"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// The meadow's size, and the line that the fox walks on.
const (
	Width  = meadowart.WideWidth
	Height = 372
	Path   = 289
)

// Still is all of the meadow that does not move.
type Still struct {
	meadowart.Wide
	Festival  string
	Landmarks string // their ids, with spaces between
}

// StillOf is a meadow with a fox in it. It is night while the fox sleeps, and dusk at its grave.
func StillOf(v pet.View, y *meadow.View) Still {
	sky := y.Sky
	s := Still{Wide: meadowart.Wide{Season: string(sky.Season), Light: string(sky.Light), Wet: v.Weather == pet.Rain, Moon: sky.Moon}, Festival: sky.Festival, Landmarks: y.Landmarks}
	if sky.South { // where the moon waxes from the left
		s.Moon = (8 - s.Moon) % 8
	}
	if light, ok := map[pet.State]string{pet.Asleep: "night", pet.Dead: "dusk"}[v.State]; ok {
		s.Light, s.Wet = light, false
	}
	return s
}

// Paint implements vector.Picture.
func (s Still) Paint(pen vector.Pen) {
	s.Wide.Paint(pen)
	for id := range strings.FieldsSeq(s.Landmarks) {
		var x, y float64
		landmark := cast.Landmark.Idle(id)
		_, _ = fmt.Sscan(landmark.Attribute("data-at"), &x, &y) // a test finds the faults
		landmark.Paint(pen.Tint(s.Shade()).Move(x, y))
	}
	cast.Drawing{Kind: cast.Festival, ID: s.Festival, Pose: "scene"}.Paint(pen.Clip(0, 0, Width, Height))
}

// Now is the meadow as it is in the view. A classic fox's has no year, and is always in a summer's day.
func Now(v core.View) Still {
	if !v.HasMeadow {
		return StillOf(v.Fox, &meadow.View{Sky: meadow.Sky{Season: "summer", Light: "day"}})
	}
	return StillOf(v.Fox, &v.Meadow)
}

// Backdrop is a square of the fox's meadow, of side Height, to put behind something on a card or a
// page. The companion's has the season and the hour, unless the mood is that of the night or of a parting.
func Backdrop(v core.View, mood meadowart.Mood) vector.Picture {
	if !v.HasMeadow {
		return meadowart.Scene{Mood: mood}
	}
	wide := Now(v).Wide
	if light, ok := map[meadowart.Mood]string{meadowart.Night: "night", meadowart.Dusk: "dusk"}[mood]; ok {
		wide.Light, wide.Wet = light, false
	}
	return Clearing{wide}
}

// Clearing is the middle third of the wide meadow.
type Clearing struct{ meadowart.Wide }

// Paint implements vector.Picture.
func (c Clearing) Paint(pen vector.Pen) {
	c.Wide.Paint(pen.Clip(0, 0, Height, Height).Move(-Height, 0))
}

// SettingOf is the clearing behind a chapter or a meeting: dry, and by day in some season unless the scene says otherwise.
func SettingOf(scene cast.Drawing, season string) Clearing {
	return Clearing{meadowart.Wide{Season: cmp.Or(scene.Attribute("data-season"), season), Light: cmp.Or(scene.Attribute("data-light"), "day"), Bare: true}}
}

// Whole is the meadow as it is now, with the family in it and the fox in front.
func Whole(v core.View) vector.Picture {
	w := whole{Still: Now(v), fox: fox.Pose{Look: scene.Look(v.Fox), Move: scene.Moves[v.Fox.State]}.Plain()}
	if v.Fox.State == pet.Travelling {
		w.fox = scene.Signpost{Place: v.Fox.Trip.To}
	}
	for spot := range meadow.Spots {
		w.spots[spot] = w.On(spot, &v.Meadow, 0, false)
	}
	copy(w.beds[:], Beds(nil, v))
	w.foxX, w.foxY, w.foxZoom = placeOfFox(v.Meadow.Guests)
	w.family = w.familyIn(v, w.foxX, w.foxY, w.foxZoom)
	return w
}

// frontZoom is the fox's in a picture of the whole meadow.
const frontZoom = 0.62

// placeOfFox is between two spots that have no guest, as near the middle as can be.
// In a meadow too crowded for that, the fox keeps low, at the very front.
func placeOfFox(guests []meadow.Guest) (x, y, zoom float64) {
	between := func(left int) float64 { return (meadowart.Spots[left].X + meadowart.Spots[left+1].X) / 2 }
	for _, left := range []int{3, 2, 4, 1, 5, 0, 6} {
		if !slices.ContainsFunc(guests, func(g meadow.Guest) bool { return g.Spot == left || g.Spot == left+1 }) {
			return between(left), Path + 46, frontZoom
		}
	}
	return between(3), Height - 8, 0.44
}

type whole struct {
	Still
	spots               [meadow.Spots]Standing
	beds                [meadow.MostBeds]vector.Placed // the last have no picture until there are so many
	family              family
	fox                 vector.Picture
	foxX, foxY, foxZoom float64
}

func (w whole) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, Width, Height)
	w.Still.Paint(pen)
	place := func(all []vector.Placed) {
		for _, p := range all {
			p.Paint(pen)
		}
	}
	place(w.Behind(nil, 0, 0, Width))
	paintSpots := func(beforeFamily bool) {
		for spot, standing := range w.spots {
			if beforeFamily == (standing.HasGuest() && w.family != family{}) {
				standing.Paint(pen.Move(meadowart.Spots[spot].X, meadowart.Spots[spot].Y))
			}
		}
	}
	paintSpots(false)
	place(w.family.behind[:])
	paintSpots(true)
	place(w.beds[:])
	w.fox.Paint(pen.Move(w.foxX, w.foxY).Zoom(w.foxZoom))
	place(w.family.heap[:])
	place(w.Flurry(w.InFront(nil, 0, 0, Width), 0, 0, Width))
}
