package ocean

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// margin is how far out of view a drifting prop goes before it comes round again.
const margin = 70

// wavelength is the distance at which the ripple repeats.
const wavelength = 240

// Behind appends what moves behind the fish. A dream always gives the same
// props in the same order. Some reach beyond the field.
func Behind(dst []vector.Placed, dream int, seconds float64) []vector.Placed {
	l, c := &sea().Dreams[nearest(dream)], &casts()[nearest(dream)]
	for i, s := range l.Shafts {
		reach := 12.0 // under ice the light keeps to the hole
		if l.Ripples {
			reach = 44
		}
		dst = append(dst, vector.Placed{Picture: c.shafts[i], X: s[0] + reach*swing(seconds, 15, i), Y: s[1]})
	}
	if l.Ripples {
		dst = append(dst,
			vector.Placed{Picture: c.ripple, X: -wavelength + wavelength*rig.Fraction(seconds*(16+l.Current)/wavelength), Y: 2*swing(seconds, 4, 0) - 2},
			vector.Placed{Picture: c.ripple, X: -wavelength + wavelength*rig.Fraction(0.4+seconds*(l.Current/2-11)/wavelength), Y: -8})
	}
	for i, x := range l.Tall {
		dst = append(dst, vector.Placed{Picture: c.tall.at(l.sway(seconds, i)), X: x, Y: height + 4 + 44*chance(i, x)})
	}
	for i, x := range l.Short {
		dst = append(dst, vector.Placed{Picture: c.short.at(l.sway(seconds, i+5)), X: x, Y: height + 4 + 16*chance(i, x)})
	}
	for i := range l.Motes {
		p := drift(seconds, i, l.Current*1.6+3, l.Sink)
		p.Picture = c.motes.at(swing(seconds, 5, i))
		if l.Current > 0 {
			p.Picture = c.motes[i%len(c.motes)]
		}
		dst = append(dst, p)
	}
	for i := range l.Bubbles {
		dst = append(dst, bubble(nearest(dream), seconds, i, i%2))
	}
	return dst
}

// InFront is like Behind, for the little that moves in front of the fish.
func InFront(dst []vector.Placed, dream int, seconds float64) []vector.Placed {
	dream = nearest(dream)
	l, c := &sea().Dreams[dream], &casts()[dream]
	return append(dst,
		vector.Placed{Picture: c.left.at(l.sway(seconds, 11)), X: 18, Y: height + 14},
		vector.Placed{Picture: c.right.at(l.sway(seconds, 12)), X: width - 20, Y: height + 12},
		bubble(dream, seconds, 20, 2), bubble(dream, seconds, 21, 2), bubble(dream, seconds, 22, 2))
}

func (l *look) sway(seconds float64, i int) float64 { return swing(seconds, 3.4-l.Current/70, i) }

func bubble(dream int, seconds float64, i, size int) vector.Placed {
	const first = 100 // so that no bubble shares a mote's path
	p := drift(seconds, first+i, sea().Dreams[dream].Current*0.7, -30-10*float64(size))
	p.Picture = casts()[dream].bubbles[size]
	return p
}

// drift carries the i'th prop over the field at about this velocity, with a wobble.
func drift(seconds float64, i int, vx, vy float64) vector.Placed {
	const across, down = width + 2*margin, height + 2*margin
	travel := seconds * (0.7 + 0.6*chance(i, 1))
	return vector.Placed{
		X: across*rig.Fraction(float64(i)*0.618+travel*vx/across) - margin + 6*swing(seconds, 3.5, i),
		Y: down*rig.Fraction(float64(i)*0.414+0.2*chance(i, 2)+travel*vy/down) - margin + 4*swing(seconds, 6, i+1),
	}
}

// swing runs between -1 and 1 in about period seconds, out of step for each i.
func swing(seconds, period float64, i int) float64 {
	return rig.Wave(seconds/(period*(0.85+0.3*chance(i, 3))) + chance(i, 4))
}
