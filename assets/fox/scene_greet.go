package fox

import "foxling/assets/vector"

// armHailing is raised clear of the cheek, however wide the head is.
func (g *figure) armHailing() arm {
	x := max(76, 80*g.Head/g.Body.x)
	return arm{point{0.8 * x, -50}, point{x, -92}}
}

// greet notices the player and waves.
func (s shot) greet() {
	st := rest()
	st.look, st.eyeSize, st.earLeft, st.earRight, st.squash = point{}, 1.2, 8, 10, -0.05*s.jolt(3, 4)
	hello := s.pleased()
	hello.tilt, hello.lean = 9+2*wave(s.f-1, 6), 2
	hello.left = armDown.towards(s.figure.armHailing(), s.spell(4, 23, 4))
	hello.left.paw.x += 9 * wave(s.f, 6) * s.spell(7, 20, 1)
	s.fox(s.staged(st.towards(hello, ease(s.f, 5, 8))))
	sparkles(s.pen, progress(s.f, 7, s.frames-2), point{-112, s.figure.onHead(-26)}, point{-128, s.figure.onHead(20)})
}

// greetWarmly bounces twice and waves both paws.
func (s shot) greetWarmly() {
	st := rest()
	st.look, st.eyeSize = point{}, 1.25
	st = st.towards(cheering(), s.spell(4, 33, 3))
	flap := 8 * wave(s.f, 5) * s.spell(7, 30, 2)
	st.left.paw.x += flap
	st.right.paw.x += flap
	st.flush, st.tail = 0.7, 3+10*wave(s.f, 5)
	st.lean = 5 * (arc(progress(s.f, 16, 23)) - arc(progress(s.f, 6, 13)))
	st.tilt += 8 * wave(s.f-23, 10) * s.spell(23, 34, 1)
	s.fox(s.staged(st.leap(s.f, 7, 13, 24).leap(s.f, 17, 23, 28)))
	sparkles(s.pen, progress(s.f, 6, 24), point{-116, -170}, point{112, -200}, point{-130, -100})
	s.risingHeart(20, s.frames-1, point{-112, s.figure.onHead(-20)}, 1.7)
}

// greetJoyfully trembles, bounds to and fro, and hugs its own cheeks.
func (s shot) greetJoyfully() {
	g, st := s.figure, rest()
	st.look, st.tilt, st.eyes, st.eyeSize, st.mouth = point{}, 0, eyesPleading, 1.15, mouthGape
	st.left = arm{point{46, -28}, point{10, -50}}
	st.right = st.left
	st = st.towards(cheering(), ease(s.f, 9, 12))
	st.shift = keys{{11, 0}, {17, -16}, {19, -16}, {25, 10}, {28, 10}, {36, 0}}.at(s.f) + 2*wave(s.f+0.5, 2)*s.spell(3, 10, 1)
	st.lean = 8*(arc(progress(s.f, 19, 26))-arc(progress(s.f, 10, 17))) - 4*arc(progress(s.f, 28, 36))
	st.left.paw.y += 10 * wave(s.f, 4) * s.spell(12, 36, 1)
	st.right.paw.y -= 10 * wave(s.f, 4) * s.spell(12, 36, 1)
	melt := s.pleased()
	melt.mouth, melt.tilt, melt.lean, melt.cheeks = mouthLaugh, 10*wave(s.f-38, 8), 3*wave(s.f-37, 8), 0.04
	melt.left, melt.right = g.armToTiltedHead(melt, -1, point{-50, 40}), g.armToTiltedHead(melt, 1, point{50, 40})
	st = st.towards(melt, ease(s.f, 35, 39))
	st.flush, st.tail = 1, 2+13*wave(s.f, 4)
	scatterHearts(s.unscaled().Move(0, -120*g.Size), progress(s.f, 34, s.frames-1))
	s.fox(s.staged(st.leap(s.f, 11, 17, 24).leap(s.f, 20, 26, 24).leap(s.f, 29, 36, 32)))
	for i := range 6 {
		from := 10 + 3.5*float64(i)
		s.risingHeart(from, from+13, point{float64(i%2*2-1) * (104 + 14*float64(i%3)), -100 - 30*float64(i%3)}, 1.7)
	}
}

// scatterHearts bursts small hearts outwards and lets them float as t runs from 0 to 1.
func scatterHearts(pen vector.Pen, t float64) {
	out := 1 - (1-t)*(1-t)*(1-t)*(1-t)*(1-t)
	for i := range 14 {
		round, far := (float64(i)+0.5)/14, 1-0.14*float64(i%2)
		heart := pen.Move(138*far*out*wave(round, 1)+4*wave(t+round, 0.5), 102*far*out*wave(round+0.25, 1)-20*t)
		heart = heart.Turn(24 * wave(round, 1)).Zoom((2.1 - 0.7*float64(i%2)) * ease(t, 0, 0.1) * (1 - ease(t, 0.45+0.3*cycle(5*round, 1), 1)))
		heart.Tint(blush, 0.45*float64(i%3)).Draw(prop("heart"))
	}
}
