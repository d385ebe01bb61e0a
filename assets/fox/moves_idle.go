package fox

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

// celebrate jumps twice, once to each side.
func (s shot) celebrate() {
	f := jumpFrames * cycle(s.f, jumpFrames)
	side := -1.0
	if s.f >= jumpFrames {
		side = 1
	}
	height := hop(f, 2.3, 9)
	st := rest().towards(cheering(), keys{{1, 0}, {4, 1}, {8, 1}, {11, 0}}.At(f))
	st.eyes = eyesHappy
	st.lift, st.lean, st.shift = 35*height, 6*side*height, 5*side*height
	st.squash = keys{{0, 0.01}, {2, 0.12}, {3, -0.1}, {6, 0.01}, {8, -0.05}, {9, 0.15}, {11, -0.03}}.At(f)
	st.nod = keys{{0, 0}, {3, 4}, {7, -2}, {10, 5}, {12, 0}}.At(f)
	st.droop(keys{{0, 0}, {2, 6}, {4, 22}, {8, -8}, {10, 20}, {12, 0}}.At(f))
	st.tail += keys{{0, 0}, {2, -6}, {5, 14}, {9, -14}, {11, 4}, {12, 0}}.At(f)
	st.knot = keys{{0, 0}, {4, 22}, {8, -28}, {12, 0}}.At(f)
	s.fox(st)
	throwConfetti(s.pen, progress(s.f, 2, 20), 0)
	throwConfetti(s.pen, progress(s.f, 11, 24), 1)
	sparkles(s.pen, progress(f, 2, 12), point{124 * side, -170}, point{-112 * side, -215}, point{-128 * side, -140})
}
