// Package landscape puts the companion's meadow together from the view: its land
// and sky, its festival, and all that stands in it. Places are from its top left.
package landscape

import (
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
	Festival string
}

// StillOf is the meadow of a fox with that sky. It is night while the fox sleeps, and dusk at its grave.
func StillOf(v pet.View, sky meadow.Sky) Still {
	s := Still{meadowart.Wide{Season: string(sky.Season), Light: string(sky.Light), Wet: v.Weather == pet.Rain, Moon: sky.Moon}, sky.Festival}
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
	cast.Drawing{Kind: cast.Festival, ID: s.Festival, Pose: "scene"}.Paint(pen.Clip(0, 0, Width, Height))
}

// Whole is the meadow as it is now, with the fox in the clearing.
func Whole(v core.View) vector.Picture {
	w := whole{fox: fox.Pose{Look: scene.Look(v.Fox), Act: scene.Acts[v.Fox.State]}.Plain()}
	if v.Fox.State == pet.Travelling {
		w.fox = scene.Signpost{Place: v.Fox.Trip.To}
	}
	if v.Year == nil {
		w.Still = StillOf(v.Fox, meadow.Sky{Season: "summer", Light: "day"})
		return w
	}
	w.Still = StillOf(v.Fox, v.Year.Sky)
	for spot := range meadow.Spots {
		w.spots[spot] = w.On(spot, v.Year, 0, false)
	}
	return w
}

type whole struct {
	Still
	spots [meadow.Spots]Standing
	fox   vector.Picture
}

func (w whole) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, Width, Height)
	w.Still.Paint(pen)
	place := func(all []vector.Placed) {
		for _, p := range all {
			p.Picture.Paint(pen.Move(p.X, p.Y))
		}
	}
	place(w.Behind(nil, 0, 0, Width))
	for spot, standing := range w.spots {
		standing.Paint(pen.Move(meadowart.Spots[spot].X, meadowart.Spots[spot].Y))
	}
	// Between two spots, and nearer than they are, it hides neither.
	w.fox.Paint(pen.Move((meadowart.Spots[3].X+meadowart.Spots[4].X)/2, Path+46).Zoom(0.62))
	place(w.Flurry(w.InFront(nil, 0, 0, Width), 0, 0, Width))
}
