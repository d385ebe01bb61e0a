package garbage

import "foxling/assets/vector"

// EffectKind is a burst that plays once.
type EffectKind int

// The effects.
const (
	Sparkle EffectKind = iota // a pickup
	Splash                    // the bottle is used
	Dust                      // left by feet that run towards +X
	Bump                      // a rat's touch
)

// Frames is the length of the effect.
func (k EffectKind) Frames() int {
	if k == Dust {
		return 5
	}
	return 6
}

// Effect spreads from the origin.
type Effect struct {
	Kind  EffectKind
	Frame int
}

// Paint implements vector.Picture.
func (e Effect) Paint(pen vector.Pen) {
	t := float64(beatOf(e.Frame, e.Kind.Frames()))
	spread, size := t*(2-t), 1-t*t
	fading := pen.Fade(1 - t)
	switch e.Kind {
	case Splash:
		stamp(fading, "ring", 0, 0, 0.7+2.2*spread)
		stamp(fading, "ring", 0, 0, 0.3+1.4*spread)
		radiate(pen.Move(0, 10*t*t), "drop", 12, 20+48*spread, 1.5*size)
	case Dust:
		stamp(fading, "puff", -9*spread, -4*t, 0.6+0.6*spread)
		stamp(fading, "puff", -7-14*spread, -2-7*t, 0.5*size)
	case Bump:
		if t < 0.5 {
			stamp(pen, "bang", 0, 0, 0.85+3*t-9*t*t)
		}
		radiate(pen, "star", 6, 25+22*spread, 1.3*size)
	default:
		stamp(fading, "halo", 0, 0, 0.8+spread)
		stamp(fading, "twinkle", 0, 0, 2.6*(1-spread))
		radiate(pen.Turn(25*t), "twinkle", 8, 15+24*spread, 1.2*size)
	}
}

// radiate rings the origin with a prop, tops inwards; every other one is smaller and lags.
func radiate(pen vector.Pen, id string, count int, radius, size float64) {
	for i := range count {
		lag := 1 - 0.27*float64(i%2)
		stamp(pen.Turn(12+360*float64(i)/float64(count)), id, 0, radius*lag, size*lag)
	}
}
