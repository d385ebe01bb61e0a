package scene

import (
	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Signpost stands where the fox was while it is on a trip, and shows the place. Its origin is on the ground.
type Signpost struct{ Place string }

// Paint implements vector.Picture.
func (s Signpost) Paint(pen vector.Pen) {
	cast.Prop.Idle("signpost").PaintWith(pen, func(pen vector.Pen, _ string) {
		if emblem := cast.Place.Idle(s.Place); emblem.Exists() {
			cast.Fitted{Picture: emblem, Width: 78, Height: 60, Most: 1}.Paint(pen)
		}
	})
}
