package landscape

import (
	"fmt"
	"math"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Flurry appends the festival's small moving things, scattered between two places.
func (s Still) Flurry(dst []vector.Placed, frame int, from, to float64) []vector.Placed {
	if s.Festival == "" {
		return dst
	}
	sprite := cast.Drawing{Kind: cast.Festival, ID: s.Festival, Pose: "sprite"}
	var onAScreen, dx, dy, top, bottom float64
	text := sprite.Attribute("data-count") + " " + sprite.Attribute("data-drift") + " " + sprite.Attribute("data-band")
	if _, err := fmt.Sscan(text, &onAScreen, &dx, &dy, &top, &bottom); err != nil {
		return dst
	}
	const margin = 40
	round := func(v, length float64) float64 { return v - length*math.Floor(v/length) }
	count, height := int(onAScreen*Width/Height), max(bottom-top, 1)
	for i := range count {
		pace := float64(frame) * (0.8 + 0.4*round(float64(i)*0.37, 1))
		x := round((float64(i)+round(float64(i)*0.755, 1))/float64(count)*(Width+2*margin)+dx*pace, Width+2*margin) - margin
		down := round(float64(i)*0.618+dy*pace/height, 1)
		if x < from-margin || x > to+margin {
			continue
		}
		var picture vector.Picture = sprite.At(frame + 7*i)
		if edge := min(down, 1-down) * 10; dy != 0 && edge < 1 { // it grows and shrinks where it comes round
			picture = vector.Zoomed{Picture: picture, Zoom: math.Ceil(edge*3) / 4}
		}
		dst = append(dst, vector.Placed{Picture: picture, X: x, Y: top + down*height})
	}
	return dst
}
