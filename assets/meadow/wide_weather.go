package meadow

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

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
		x, y, scale, part := strewn(i, math.Phi)*bandWidth, 240+near*110, 0.75+0.4*near, "splash"
		age := float64(rig.Wrap(int(r)+int(strewn(i, math.Sqrt(3))*rainFrames), rainFrames) - (rainFrames - splashFrames))
		strength := 0.35 + 0.3*near
		if age < 0 {
			part = "raindrop"
			x, y = x-age*dropSpeed*scale*dropSlant, y+age*dropSpeed*scale
		} else {
			scale *= 0.7 + 0.3*age
			strength *= 1.3 - 0.35*age
		}
		pen.Fade(strength).Move(inBand(x), y).Zoom(scale).Draw(air.Part(part))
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
