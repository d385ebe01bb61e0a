package fox

import "foxling/assets/vector"

const (
	idleFrames = 24
	jumpFrames = 12
)

func (s shot) idle() {
	st := rest().breathing(s.f, idleFrames)
	if s.Rain {
		st.tilt += 9
		st.look.y, st.worry, st.mouth = -2, 0.5, mouthSmall
	}
	s.fox(st)
}

// cheering is the top of a jump for joy.
func cheering() stance {
	st := rest()
	st.left, st.right = armCheer, armCheer
	st.tilt, st.earLeft, st.earRight, st.look = -3, 16, 22, point{0, -3}
	st.tail, st.tailSize = 12, 0.86
	st.eyes, st.mouth = eyesHappy, mouthLaugh
	return st
}

// celebrate jumps twice, once to each side.
func (s shot) celebrate() {
	f := jumpFrames * cycle(s.f, jumpFrames)
	side := -1.0
	if s.f >= jumpFrames {
		side = 1
	}
	height := arc(progress(f, 2.3, 9))
	st := rest().towards(cheering(), keys{{1, 0}, {4, 1}, {8, 1}, {11, 0}}.at(f))
	st.eyes = eyesHappy
	st.lift, st.lean, st.shift = 35*height, 6*side*height, 5*side*height
	st.squash = keys{{0, 0.01}, {2, 0.12}, {3, -0.1}, {6, 0.01}, {8, -0.05}, {9, 0.15}, {11, -0.03}}.at(f)
	st.nod = keys{{0, 0}, {3, 4}, {7, -2}, {10, 5}, {12, 0}}.at(f)
	st.droop(keys{{0, 0}, {2, 6}, {4, 22}, {8, -8}, {10, 20}, {12, 0}}.at(f))
	st.tail += keys{{0, 0}, {2, -6}, {5, 14}, {9, -14}, {11, 4}, {12, 0}}.at(f)
	st.knot = keys{{0, 0}, {4, 22}, {8, -28}, {12, 0}}.at(f)
	s.fox(st)
	throwConfetti(s.pen, progress(s.f, 2, 20), 0)
	throwConfetti(s.pen, progress(s.f, 11, 24), 1)
	sparkles(s.pen, progress(f, 2, 12), point{124 * side, -170}, point{-112 * side, -215}, point{-128 * side, -140})
}

var confettiDyes = [...]vector.Dyes{nil, {berry: gold}, {berry: teal}, {berry: cream}, {berry: blush}}

// throwConfetti flings a handful out and lets it flutter down as t runs from 0 to 1.
func throwConfetti(pen vector.Pen, t float64, handful int) {
	out := 1 - (1-t)*(1-t)*(1-t)*(1-t)
	for i := range 10 {
		side := float64(i%2*2 - 1)
		n := float64(i + 5*handful)
		across, high := cycle(n*0.618, 1), cycle(n*0.37+0.2, 1)
		x := side*mix(80, 96+68*across, out) + 5*wave(t+across, 0.5)
		y := mix(-130, -130-132*high, out) + 150*t*t
		bit := pen.Move(x, y).Turn(50*n+side*320*t).Scale(1, 0.75+0.25*wave(t+high, 0.3))
		bit.Zoom(1.1 * swell(t)).Dye(confettiDyes[i%len(confettiDyes)]).Draw(prop("confetti"))
	}
}
