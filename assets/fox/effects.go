package fox

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// squashed widens by a fraction, or stretches if it is negative, and keeps the volume.
func squashed(pen vector.Pen, by float64) vector.Pen { return pen.Scale(1+by, 1-by) }

// paintShadow lays a contact shadow that reaches so far to each side.
func paintShadow(pen vector.Pen, reach float64) {
	pen.Scale(reach/70, min(1, reach/45)).Draw(drawing("shadow"))
}

// sparkles twinkle one after another as t runs from 0 to 1.
func sparkles(pen vector.Pen, t float64, places ...point) {
	for i, at := range places {
		start := 0.4 * float64(i) / float64(len(places))
		life := progress(t, start, start+0.6)
		pen.Move(at.x, at.y-8*life).Turn(40*life - 20).Zoom(arc(life) * (1.4 - 0.3*float64(i%3))).Draw(prop("sparkle"))
	}
}

// paintBurst flings a ring of things out to a radius as t runs from 0 to 1.
func paintBurst(pen vector.Pen, thing *vector.Part, count int, radius, size, t float64) {
	if t <= 0 || t >= 1 {
		return
	}
	out := rig.EaseOut(t, 3)
	for i := range count {
		pen.Turn(20+360*float64(i)/float64(count)).Move(0, -radius*mix(0.3, 1, out)).Zoom(size * (1 - ease(t, 0.5, 1))).Draw(thing)
	}
}

// paintHeart floats a heart up from a point as t runs from 0 to 1.
func paintHeart(pen vector.Pen, from point, t, size float64) {
	pen.Move(from.x+4*wave(t, 0.8), from.y-42*t).Turn(12 * wave(t+0.2, 0.8)).Zoom(size * swell(t)).Draw(prop("heart"))
}

// risingHeart floats up from a point between two frames.
func (s shot) risingHeart(from, to float64, at point, size float64) {
	t := progress(s.f, from, to)
	s.pen.Move(at.x+5*wave(t, 0.7), at.y-48*t).Turn(12 * wave(t+0.2, 0.7)).Zoom(size * swell(t)).Draw(prop("heart"))
}

// scatterHearts bursts small hearts outwards and lets them float as t runs from 0 to 1.
func scatterHearts(pen vector.Pen, t float64) {
	out := rig.EaseOut(t, 5)
	for i := range 14 {
		round, far := (float64(i)+0.5)/14, 1-0.14*float64(i%2)
		heart := pen.Move(138*far*out*wave(round, 1)+4*wave(t+round, 0.5), 102*far*out*wave(round+0.25, 1)-20*t)
		heart = heart.Turn(24 * wave(round, 1)).Zoom((2.1 - 0.7*float64(i%2)) * ease(t, 0, 0.1) * (1 - ease(t, 0.45+0.3*cycle(5*round, 1), 1)))
		heart.Tint(blush, 0.45*float64(i%3)).Draw(prop("heart"))
	}
}

var confettiDyes = [...]vector.Dyes{nil, {berry: gold}, {berry: teal}, {berry: cream}, {berry: blush}}

// throwConfetti flings a handful out and lets it flutter down as t runs from 0 to 1.
func throwConfetti(pen vector.Pen, t float64, handful int) {
	out := rig.EaseOut(t, 4)
	for i := range 10 {
		side := sides[i%2]
		n := float64(i + 5*handful)
		across, high := cycle(n*0.618, 1), cycle(n*0.37+0.2, 1)
		x := side*mix(80, 96+68*across, out) + 5*wave(t+across, 0.5)
		y := mix(-130, -130-132*high, out) + 150*t*t
		bit := pen.Move(x, y).Turn(50*n+side*320*t).Scale(1, 0.75+0.25*wave(t+high, 0.3))
		bit.Zoom(1.1 * swell(t)).Dye(confettiDyes[i%len(confettiDyes)]).Draw(prop("confetti"))
	}
}

// paintDust raises dust to both sides as t runs from 0 to 1.
func paintDust(pen vector.Pen, t float64) {
	for _, side := range sides {
		pen.Scale(side, 1).Move(68+54*t, -12-10*t).Turn(40 * t).Zoom(1.5 * arc(t)).Draw(prop("dust"))
	}
}

// paintSpray throws a fan of things up and out to both sides as t runs from 0 to 1.
func paintSpray(pen vector.Pen, thing *vector.Part, t float64, count int, reach point) {
	if t <= 0 || t >= 1 {
		return
	}
	for i := range count {
		n := float64(i)
		out, high := reach.x*(2*(n+0.5)/float64(count)-1), reach.y*mix(0.5, 1, cycle(n*0.618, 1))
		at := func(t float64) point { return point{out * t, -high * arc(0.85*t)} }
		p := at(t)
		pen.Move(p.x, p.y).Turn(heading(p, at(t+0.05)) - 90).Zoom(mix(0.7, 1.1, cycle(n*0.37, 1)) * (1 - ease(t, 0.7, 1))).Draw(thing)
	}
}

// paintRipple spreads and fades as t runs from 0 to 1.
func paintRipple(pen vector.Pen, t float64) {
	pen.Zoom(mix(0.2, 1.2, t)).Fade(arc(t)).Draw(prop("ripple"))
}

// paintNote floats the nth note up and outwards as t runs from 0 to 1.
func paintNote(pen vector.Pen, from point, t float64, n int) {
	dyes := [...]vector.Dyes{nil, {berry: teal}, {berry: ringDye}}
	pen = pen.Move(from.x*(1+0.2*t), from.y-48*t).Turn(16 * wave(t, 0.7)).Zoom(1.25 * swell(t))
	pen.Dye(dyes[n%len(dyes)]).Draw(prop([...]string{"quaver", "quavers"}[n%2]))
}

// paintTea draws a steaming cup about the foot of its saucer.
func paintTea(pen vector.Pen, f, period float64) {
	for i := range 2 {
		t := cycle(f+float64(i)*period/2, period)
		pen.Move(float64(16*i-9), -38-14*t).Scale(float64(1-2*i), 1).Zoom(swell(t)).Draw(prop("steam"))
	}
	pen.Draw(prop("teacup"))
}
