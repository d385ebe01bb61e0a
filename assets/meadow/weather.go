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
		near := strewn(i, math.Sqrt2)
		d := drop{strewn(i, math.Phi)*(size+70) - 60, 240 + near*120, 0.75 + 0.4*near, 1}
		if d, part := d.at(i, int(s), showerFrames); !sheltered(d.x, d.y) {
			pen.Fade(0.4+0.35*near).Fade(d.strength).Move(d.x, d.y).Zoom(d.scale).Draw(part)
		}
	}
}

// drop is rain as it lands.
type drop struct{ x, y, scale, strength float64 }

// at is the i'th drop at a frame of its loop, falling or splashing.
func (d drop) at(i, frame, frames int) (drop, *vector.Part) {
	age := float64(rig.Wrap(frame+int(strewn(i, math.Sqrt(3))*float64(frames)), frames) - (frames - splashFrames))
	if age < 0 {
		d.x, d.y = d.x-age*dropSpeed*d.scale*dropSlant, d.y+age*dropSpeed*d.scale
		return d, air.Part("raindrop")
	}
	d.scale, d.strength = d.scale*(0.7+0.3*age), d.strength*(1.3-0.35*age)
	return d, air.Part("splash")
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

// Rain and snow fall in bands side by side, which share one loop of pictures.
const (
	bands       = 6
	bandWidth   = WideWidth / bands
	rainFrames  = 18
	bandDrops   = 56
	snowFrames  = 36
	snowThreads = 13
)

func (w Wide) addWeather(s *stretch, frame int) {
	for i := range bands {
		frame += 7 // out of step with the last band
		var fall vector.Picture = rainBand(rig.Wrap(frame, rainFrames))
		if w.Season == winter {
			fall = snowBand(rig.Wrap(frame, snowFrames))
		}
		s.add(vector.Placed{Picture: fall, X: (float64(i) + 0.5) * bandWidth}, bandWidth/2)
	}
}

// strewn spreads counts evenly from 0 to 1, with no pattern to see if the stride is irrational.
func strewn(i int, stride float64) float64 { return math.Mod(float64(i)*stride, 1) }

// inBand wraps an x into the band.
func inBand(x float64) float64 {
	const room = bandWidth - 6
	return math.Mod(x+room, room) - room/2
}

// rainBand is by the frame of its loop, about the middle of its top edge.
type rainBand int8

func (r rainBand) Paint(pen vector.Pen) {
	pen = pen.Clip(-bandWidth/2, 0, bandWidth, size)
	for i := range bandDrops {
		near := strewn(i, math.Sqrt2)
		d, part := drop{strewn(i, math.Phi) * bandWidth, 240 + near*110, 0.75 + 0.4*near, 0.35 + 0.3*near}.at(i, int(r), rainFrames)
		pen.Fade(d.strength).Move(inBand(d.x), d.y).Zoom(d.scale).Draw(part)
	}
}

// snowBand is like rainBand. Flakes follow one another down winding threads,
// and in one loop each falls to where the next was.
type snowBand int8

func (s snowBand) Paint(pen vector.Pen) {
	pen = pen.Clip(-bandWidth/2, 0, bandWidth, size)
	for i := range snowThreads {
		near := strewn(i, math.Sqrt2)
		gap := 56 + 50*near
		first := math.Mod(rig.Phase(int(s), snowFrames)+strewn(i, math.Sqrt(3)), 1) * gap
		for y := first - 4; y < size; y += gap {
			x := (strewn(i, math.Phi)-0.5)*(bandWidth-24) + 9*rig.Wave(y/(130+40*near)+near*5)
			pen.Fade(0.65+0.35*near).Move(x, y).Zoom(0.6 + 0.8*near).Draw(wideAir.Part("flake"))
		}
	}
}
