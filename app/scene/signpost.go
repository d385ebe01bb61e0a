package scene

import (
	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Signpost stands where the fox was while it is on a trip, and shows the place. Its origin is on the ground.
type Signpost struct{ Place string }

// Paint implements vector.Picture.
func (s Signpost) Paint(pen vector.Pen) {
	cast.Drawing{Kind: cast.Prop, ID: "signpost", Pose: "idle"}.PaintWith(pen, func(pen vector.Pen, _ string) {
		if emblem := (cast.Drawing{Kind: cast.Place, ID: s.Place, Pose: "idle"}); emblem.Exists() {
			cast.Fitted{Picture: emblem, Width: 78, Height: 60, Most: 1}.Paint(pen)
		}
	})
}
