package goblins

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// EffectKind is a flourish that plays once.
type EffectKind int

// The effects.
const (
	Slash EffectKind = iota // the fox's blow lands
	Whiff                   // a blow misses
	Bonk                    // the fox is hit
	Poof                    // a monster falls or arrives
)

// Frames is how long the effect lasts.
func (k EffectKind) Frames() int {
	if k == Poof {
		return 6
	}
	return 4
}

// Effect is about 90 across, about the origin.
type Effect struct {
	Kind  EffectKind
	Frame int
}

// Paint implements vector.Picture.
func (e Effect) Paint(pen vector.Pen) {
	frame := rig.Wrap(e.Frame, e.Kind.Frames())
	t := float64(frame) / float64(e.Kind.Frames())
	out, left := t*(2-t), 1-t*t
	switch e.Kind {
	case Slash:
		arc := pen.Turn(-25 + 55*out).Zoom([...]float64{0.75, 1, 1, 0.95}[frame])
		arc.Move(-6, 4).Fade(min(1, 2.2-2.5*t)).Draw(propPart("arc"))
		pen.Move(8, -6).Zoom([...]float64{1.2, 2.8, 1.4, 0.5}[frame]).Draw(propPart("spark"))
		scatter(pen.Dye(vector.Dyes{0xFFF4DE: 0xFFCB5C}), "spark", 7, 14+30*out, left)
	case Whiff:
		gust := pen.Turn(-14).Move(-12+22*out, 0).Fade(left)
		for _, line := range [][3]float64{{-4, -14, 0.7}, {0, 0, 1}, {-8, 14, 0.6}} {
			gust.Move(line[0], line[1]).Scale(line[2]*(0.7+0.3*out), 1).Draw(propPart("swish"))
		}
		gust.Move(22, 14).Zoom(0.4 + 0.7*out).Draw(propPart("curlicue"))
	case Bonk:
		pen.Turn(30 * t).Zoom([...]float64{0.8, 1.15, 0.7, 0.25}[frame]).Draw(propPart("bang"))
		scatter(pen.Turn(35*t), "star", 5, 22+19*out, 1.3*left)
	case Poof:
		scatter(pen, "cloud", 7, 10+30*out, [...]float64{0.35, 0.55, 0.55, 0.42, 0.28, 0.14}[frame])
		if frame < 4 {
			pen.Zoom([...]float64{0.6, 1.05, 0.9, 0.4}[frame]).Draw(propPart("cloud"))
		}
		if frame > 1 {
			scatter(pen.Turn(26), "spark", 4, 46*out, 0.8*left)
		}
	}
}

// scatter sets upright copies of a prop round the origin, in three sizes.
func scatter(pen vector.Pen, id string, count int, radius, size float64) {
	for i := range count {
		angle, less := 20+360*float64(i)/float64(count), 0.1*float64(i%3)
		pen.Turn(angle).Move(0, -radius*(1-less/2)).Turn(-angle).Zoom(size * (1 - less)).Draw(propPart(id))
	}
}
