package meadow

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

const (
	showerFrames = 24
	showerDrops  = 190
	dropSpeed    = 21  // units a frame
	dropSlant    = 0.2 // units left for each unit down
	splashFrames = 3
	rippleFrames = 12
)

// shower is all the falling rain, by the frame of its loop.
type shower int8

func (s shower) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, size, size)
	for i := range showerDrops {
		// Irrational strides scatter the drops evenly, with no pattern to see.
		scatter := func(stride float64) float64 { return math.Mod(float64(i)*stride, 1) }
		near := scatter(math.Sqrt2)
		x, y := scatter(math.Phi)*(size+70)-60, 240+near*120
		age := rig.Wrap(int(s)+int(scatter(math.Sqrt(3))*showerFrames), showerFrames) - (showerFrames - splashFrames)
		drop(pen.Fade(0.4+0.35*near), x, y, age, 0.75+0.4*near)
	}
}

// drop draws rain that lands at x, y at the age of 0 frames.
func drop(pen vector.Pen, x, y float64, age int, scale float64) {
	part := "splash"
	if n := float64(age); age < 0 {
		part = "raindrop"
		x, y = x-n*dropSpeed*scale*dropSlant, y+n*dropSpeed*scale
	} else {
		scale *= 0.7 + 0.3*n
		pen = pen.Fade(1.3 - 0.35*n)
	}
	if !sheltered(x, y) {
		pen.Move(x, y).Zoom(scale).Draw(air.Part(part))
	}
}

// sheltered reports whether a point is on the fox or its tail, which stay dry.
func sheltered(x, y float64) bool {
	return x > 108 && y < 298 && (x < 250 && y > 112 || x < 304 && y > 190)
}

// ripple is the rings on a puddle, by the frame of their loop.
type ripple int8

func (r ripple) Paint(pen vector.Pen) {
	for ring := range 2 {
		t := float64(int(r)+ring*rippleFrames) / (2 * rippleFrames)
		spread := 0.15 + 1.35*t*(2-t)
		pen.Zoom(spread).Fade(min(8*t, 1.3*(1-t))).Draw(air.Part("ripple"))
	}
}

func rippleAt(frame int, x, y float64) vector.Placed {
	return vector.Placed{Picture: ripple(rig.Wrap(frame, rippleFrames)), X: x, Y: y}
}
