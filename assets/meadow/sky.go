package meadow

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

type cloud struct {
	mood    Mood
	percent uint8 // of its drawn size
}

func (c cloud) Paint(pen vector.Pen) {
	scale := float64(c.percent) / 100
	pen.Dye(c.mood.dyes()).Zoom(scale).Draw(air.Part("cloud"))
}

// drift carries a cloud to and fro, too slowly for the turn to show. It cannot
// cross the sky, as the oak is in the Scene beneath it.
type drift struct {
	cloud       vector.Picture
	x, y, reach float64
	period      int
}

func (d drift) at(frame int) vector.Placed {
	return vector.Placed{Picture: d.cloud, X: d.x + d.reach*wave(frame, d.period), Y: d.y}
}

// star is a sparkle, from -4 at its faintest to 4.
type star int8

func (s star) Paint(pen vector.Pen) {
	scale := 0.7 + 0.075*float64(s)
	glow(pen, 11*scale, 0xFFF4DE, 0.3)
	pen.Zoom(scale).Fade(0.8 + 0.05*float64(s)).Draw(air.Part("sparkle"))
}

func starAt(frame, period int, x, y float64) vector.Placed {
	return vector.Placed{Picture: star(notch(4 * wave(frame, period))), X: x, Y: y}
}

// meteor is a star at its faintest with a streak flying from it, by the frame.
type meteor int8

const meteorFrames = 10

func (m meteor) Paint(pen vector.Pen) {
	star(-4).Paint(pen)
	bright := wave(int(m), 2*meteorFrames)
	pen.Turn(-24).Move(-9*float64(m), 0).Scale(0.8*bright, 1).Fade(bright).Draw(air.Part("meteor"))
}

// shootingStarAt twinkles, and every twentieth twinkle lets a meteor go.
func shootingStarAt(frame int) vector.Placed {
	const twinkle, faintestAt = 32, 19
	placed := starAt(frame, twinkle, 246, 50)
	if n := rig.Wrap(frame-3*twinkle-faintestAt, 20*twinkle); n < meteorFrames {
		placed.Picture = meteor(n)
	}
	return placed
}

// flame is the lantern's light, from -3 when it gutters to 3.
type flame int8

func (f flame) Paint(pen vector.Pen) {
	n := float64(f)
	glow(pen, 26+n, lamplight, 0.3+0.04*n)
	pen.Move(0, 5).Turn(2*n).Scale(1, 0.9+0.05*n).Draw(air.Part("flame"))
}

func flameAt(frame int) vector.Placed {
	return vector.Placed{Picture: flame(notch(2*wave(frame, 23) + wave(frame, 7))), X: lanternX, Y: lanternY}
}
