package fox

import (
	"math"

	"foxling/assets/vector"
)

// spell rises to 1 over the frames after from, and has fallen to 0 again at to.
func (s shot) spell(from, to, ramp float64) float64 {
	return ease(s.f, from, from+ramp) * (1 - ease(s.f, to-ramp, to))
}

// jolt is 1 at a frame and dies away over the next few.
func (s shot) jolt(at, frames float64) float64 {
	return ease(s.f, at-1, at) * (1 - ease(s.f, at, at+frames))
}

// frontFace is a pen at the middle of the face.
func (s shot) frontFace(st stance) vector.Pen {
	return s.figure.placeHead(s.pen, st).Move(st.look.x, st.look.y)
}

// armToTiltedHead reaches a point given from the middle of the skull. The left arm's side is -1.
func (g *figure) armToTiltedHead(st stance, side float64, at point) arm {
	sin, cos := math.Sincos(st.tilt * math.Pi / 180)
	x, y := at.x*g.Head, (at.y-chin)*g.Head
	paw := point{side * (x*cos - y*sin) / g.Body.x, g.Neck.y + (st.nod+x*sin+y*cos)/g.Body.y}
	return arm{point{max(paw.x+14, 46), mix(-30, paw.y, 0.3)}, paw}
}

// pleased is the fox beaming, with its tail going.
func (s shot) pleased() stance {
	st := rest()
	st.eyes, st.flush, st.tilt = eyesHappy, 0.6, 6
	st.tail += 9 * wave(s.f, 6)
	return st
}

// shakeOut rattles the head between two frames, with the ears a frame behind.
func (s shot) shakeOut(st stance, from, to float64) stance {
	force := arc(progress(s.f, from, to))
	st.tilt += 11 * force * wave(s.f, 4)
	st.look.x += 7 * force * wave(s.f, 4)
	st.earLeft += 20 * force * wave(s.f-1, 4)
	st.earRight -= 20 * force * wave(s.f-1, 4)
	if force > 0.3 {
		st.eyes = eyesSqueezed
	}
	return st
}

// burstOf flings a ring of things out to a radius as t runs from 0 to 1.
func burstOf(pen vector.Pen, thing *vector.Part, count int, radius, size, t float64) {
	if t <= 0 || t >= 1 {
		return
	}
	out := 1 - (1-t)*(1-t)*(1-t)
	for i := range count {
		pen.Turn(20+360*float64(i)/float64(count)).Move(0, -radius*mix(0.3, 1, out)).Zoom(size * (1 - ease(t, 0.5, 1))).Draw(thing)
	}
}

// risingHeart floats up from a point between two frames.
func (s shot) risingHeart(from, to float64, at point, size float64) {
	t := progress(s.f, from, to)
	s.pen.Move(at.x+5*wave(t, 0.7), at.y-48*t).Turn(12 * wave(t+0.2, 0.7)).Zoom(size * swell(t)).Draw(prop("heart"))
}

// staged settles a stance, with its tail drawn in as far as the stage's edge demands.
func (s shot) staged(st stance) stance {
	const edge = 162
	for range 30 {
		if s.figure.tailSpread(st) <= edge {
			break
		}
		st.tail--
		st.tailSize -= 0.008
	}
	return s.settled(st)
}

// tailSpread is about how far to the side the tail's tip is, in the screen's units.
func (g *figure) tailSpread(st stance) float64 {
	turned := func(p point, degrees float64) point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
	}
	if g.Elder {
		return g.Size * (math.Abs(st.shift) + math.Abs(st.lean) + (1+st.squash)*164*mix(st.tailSize, 1, 0.4))
	}
	tip, size := turned(point{115, -135}, st.tail), g.Tail*st.tailSize
	tip = point{(g.TailRoot.x + size*tip.x) * (1 + st.squash), g.TailRoot.y + size*tip.y}
	return g.Size * (st.shift + turned(tip, st.lean).x)
}
