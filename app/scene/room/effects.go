package room

import (
	"image"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

const effects = "den_effects"

// effect is a small animation at a place, which plays once. The zero one is over.
type effect struct {
	pose  string
	x, y  float64
	frame int
}

func (e *effect) beat() {
	if e.frame++; e.pose != "" && e.frame >= e.drawing().Frames() {
		*e = effect{}
	}
}

func (e *effect) drawing() cast.Drawing {
	return cast.Drawing{Kind: cast.Prop, ID: effects, Pose: e.pose, Frame: e.frame}
}

func (e *effect) placed() vector.Placed {
	if e.pose == "" {
		return vector.Placed{}
	}
	return vector.Placed{Picture: fox.Scene{Drawing: e.drawing()}, X: e.x, Y: e.y}
}

// Marker points down at what is in a box, from within the room.
func Marker(at image.Rectangle, frame int) vector.Placed {
	const tall = 24
	marker := cast.Drawing{Kind: cast.Prop, ID: effects, Pose: "marker"}
	return vector.Placed{Picture: marker.At(frame), X: float64(at.Min.X+at.Max.X) / 2, Y: float64(max(at.Min.Y-4, tall))}
}

// Raised is a backdrop of the room slid up, with earth beneath it.
type Raised struct {
	Room vector.Picture
	By   float64 // at most 80
}

// Paint implements vector.Picture.
func (r Raised) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, Width, Height).Move(0, -r.By)
	r.Room.Paint(pen)
	cast.Drawing{Kind: cast.Prop, ID: effects, Pose: "earth"}.Paint(pen.Move(0, Height))
}
