package ocean

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// EffectKind is a burst that plays once.
type EffectKind int

// The effects.
const (
	Chomp   EffectKind = iota // a meal
	Splash                    // a pounce lands
	Sparkle                   // a new tier
)

// Frames is the length of the effect.
func (k EffectKind) Frames() int {
	if k == Chomp {
		return 5
	}
	return 6
}

// Effect spreads from the origin, sized for a fish of Radius.
type Effect struct {
	Kind  EffectKind
	Frame int
}

// Paint implements vector.Picture.
func (e Effect) Paint(pen vector.Pen) {
	t := rig.Phase(e.Frame, e.Kind.Frames())
	out := 1 - (1-t)*(1-t) // fast at first
	left := 1 - t*t
	pen = pen.Fade(min(1, 2.6*(1-t)))
	switch e.Kind {
	case Splash:
		pen.Fade(1 - t).Zoom(0.7 + 1.1*out).Draw(signPart("ripple"))
		pen.Fade(0.7 * left).Zoom(0.3 + 0.95*out).Draw(signPart("ripple"))
		scatter(pen, "drop", 10, 0, 28+42*out, 1.25*left)
		scatter(pen.Move(0, -8*t), "bubble", 7, 0.4, 14+30*out, 0.5+0.4*t)
	case Sparkle:
		pen.Fade(1 - t).Zoom(0.9 + 0.8*out).Draw(signPart("glow"))
		scatter(pen, "twinkle", 7, 0.3*t, 36+36*out, 1.4*left)
		scatter(pen, "star", 7, 0.5+0.3*t, 28+26*out, left)
	default:
		if t < 0.3 {
			pen.Fade(1 - 2*t).Zoom(0.8 + 2*t).Draw(signPart("snap"))
		}
		scatter(pen.Move(0, -10*t*t), "bubble", 6, 0.2, 13+25*out, 0.7+0.5*out)
		scatter(pen.Move(0, 8*t*t), "crumb", 6, 0.7, 16+28*out, 1.2*left)
	}
}

// scatter draws a part unevenly round a circle, starting shift places on from +X.
// Bubbles stay upright, so that their glints face the light.
func scatter(pen vector.Pen, id string, count int, shift, radius, size float64) {
	for i := range count {
		angle := 360 * (float64(i) + shift) / float64(count)
		uneven := rig.Wave(0.38*float64(i) + float64(count)/9)
		at := pen.Turn(angle).Move(radius*(1+0.14*uneven), 0)
		if id == "bubble" {
			at = at.Turn(-angle)
		}
		at.Zoom(size * (1 + 0.28*uneven)).Draw(signPart(id))
	}
}
