package activity

import (
	"image"
	"math"

	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/assets/vector"
)

// Indoors is the den with the fox at its ease, and the camera on it. It slides up where the toy's icons would hide the fox.
// touch and shake are how far it is through its answers to those, or 0.
func Indoors(v core.View, frame int, touch, shake float64) Screen {
	foxFrame := frame
	if v.Settings.ReducedMotion {
		frame, foxFrame = 0, room.Still
	}
	fox := room.AtEase(&v, foxFrame).Stirred(touch, shake)
	s := denScreen(room.Layers(&v, fox, frame), cameraOn(fox.X))
	if hidden := fox.Y - iconsTop; hidden > 0 {
		hidden = max(hidden, 24) // less would leave only a sliver of earth
		s.Backdrop = room.Raised{Room: s.Backdrop, By: hidden}
		for i := range s.Pictures {
			s.Pictures[i].Y -= hidden
		}
	}
	return s
}

const iconsTop = 306

// AtFox reports whether a place on the screen is on or beside the fox of Indoors.
func AtFox(v core.View, x, y float64) bool {
	fox := room.AtEase(&v, room.Still)
	feet := min(fox.Y, iconsTop)
	return math.Abs(x+cameraOn(fox.X)-fox.X) < 80 && y < feet+10 && y > feet-130
}

// denScreen paints what is still once, as the backdrop, and leaves out what is off the screen.
func denScreen(layers []room.Layer, camera float64) Screen {
	backdrop, rest := room.Merge(layers)
	s := Screen{Backdrop: backdrop, Camera: camera, Pictures: make([]vector.Placed, 0, len(rest)+1)}
	for _, l := range rest {
		if l.Box.Overlaps(image.Rect(int(camera), 0, int(camera)+Side, Side)) {
			s.Pictures = append(s.Pictures, l.Placed)
		}
	}
	return s
}

const widestPan = room.Width - Side

func cameraOn(x float64) float64 { return min(max(x-Side/2, 0), widestPan) }
