package fox

import (
	"math"

	"foxling/assets/vector"
)

const (
	danceOff  = 4
	danceBeat = 4 // frames
	singOff   = 6
)

// dance kicks to either side on its hind legs, points, and ends in a shimmy.
func (s shot) dance() {
	g, f := s.figure, s.f-danceOff
	up := ease(f, -1, 1)
	sway := func(lag float64) float64 { return min(max(1.3*wave(f-lag, 4*danceBeat), -1), 1) * up }
	shimmy := ease(f, 23, 25)
	side := mix(sway(0), 0.45*wave(f, danceBeat), shimmy)
	bounce := arc(cycle(f, danceBeat))

	st := rest()
	st.lift, st.shift, st.lean = up*(20+12*bounce), 16*side, -11*side
	st.squash = 0.08 * (1 - bounce) * up
	st.tilt, st.look = 14*mix(sway(1), side, shimmy), point{8 * side, -3}
	high, hip := g.armToFace(point{94, 4 + 12*bounce}, 0), arm{point{70, -44}, point{38, -30}}
	st.left = armDown.towards(hip.towards(high, max(ease(-side, -0.5, 0.5), shimmy)), up)
	st.right = armDown.towards(hip.towards(high, max(ease(side, -0.5, 0.5), shimmy)), up)
	st.droop(up * (24 + 9*wave(f-2, danceBeat)))
	st.tail, st.tailSize, st.knot = 8+12*sway(3), 0.82, 22*wave(f-1, danceBeat)
	st.eyes, st.mouth, st.flush = eyesHappy, mouthLaugh, 0.5
	if math.Abs(side) < 0.9 && shimmy == 0 {
		st.mouth = mouthOpen
	}
	s.onHindLegs(0.34).fox(s.finished(st.crouching(s.f, danceOff, 0.1), g.taDaStance()))
	for i := range 4 {
		from := point{float64(i%2*2-1) * 122, g.onHead(-20)}
		paintNote(s.pen, from, progress(f, float64(7*i), float64(7*i+12)), i)
	}
}

// sing takes a breath and sings the fox's tune, with a paw on its heart.
func (s shot) sing() {
	g, f := s.figure, s.f-singOff
	notes := [...]float64{0, 4, 8, 14, 18} // frames, as in the score
	pitch := keys{{-1, 0}, {3, 0.1}, {5, 0.4}, {7, 0.4}, {9, 0.7}, {13, 0.7}, {15, 0.4}, {17, 0.2}, {20, 1}}.at(f)
	held := ease(f, 18, 21)
	st := rest()
	st.lean, st.tilt = mix(4*wave(f, 16), 3, held), mix(9*wave(f-2, 16), 11, held)+held*wave(f, 3)
	st.look, st.nod, st.cheeks = point{-4 * held, -3 - 7*pitch}, 3-5*pitch, -0.04*pitch
	st.squash = keys{{-6, 0}, {-4, 0.07}, {-1, -0.03}, {1, 0.03}, {14, 0}, {17, 0.09}, {20, -0.03}}.at(f)
	st.droop(10 + 26*pitch)
	st.tail, st.knot = 4+8*wave(f-4, 16)+3*held*wave(f, 3), 10*wave(f-3, 16)
	st.right = arm{point{50, -32}, point{10, -42}}
	st.left = arm{point{48, -32}, point{14, -34}}.towards(arm{point{52, -38}, point{80, -54 - 16*held}}, keys{{5, 0}, {10, 0.8}, {16, 0.5}, {20, 1}}.at(f))
	st.worry, st.flush, st.eyes, st.mouth = 0.7*pitch, held, eyesAsleep, mouthGape
	if held > 0.5 {
		st.eyes = eyesSqueezed
	}
	for _, note := range notes {
		if f == note-1 || f < 0 {
			st.mouth = mouthSmall
		}
	}

	bow := rest()
	bow.nod, bow.squash, bow.tilt, bow.look, bow.flush = 11, 0.05, -5, point{0, 6}, 1
	bow.left, bow.right, bow.eyes, bow.mouth = arm{point{52, -44}, point{74, -34}}, arm{point{48, -28}, point{8, -32}}, eyesHappy, mouthSmile
	bow.droop(14)
	s.fox(s.finished(st, bow))
	for i, at := range [...]float64{0, 4, 8, 14, 18, 21, 24} {
		from := point{[...]float64{-98, -128, -104}[i%3], g.onHead([...]float64{10, 40, -26}[i%3])}
		paintNote(s.pen, from, progress(f, at-1, at+11), i)
	}
}

// paintNote floats the nth note up and outwards as t runs from 0 to 1.
func paintNote(pen vector.Pen, from point, t float64, n int) {
	dyes := [...]vector.Dyes{nil, {berry: teal}, {berry: ringDye}}
	pen = pen.Move(from.x*(1+0.2*t), from.y-48*t).Turn(16 * wave(t, 0.7)).Zoom(1.25 * swell(t))
	pen.Dye(dyes[n%len(dyes)]).Draw(prop([...]string{"quaver", "quavers"}[n%2]))
}
