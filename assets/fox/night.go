package fox

const (
	sleepFrames = 48
)

func sleeping(f float64) stance {
	st := rest()
	st.curl, st.tilt, st.earLeft, st.earRight, st.look = 1, -11, 42, 34, point{0, -1}
	st.eyes, st.mouth = eyesAsleep, mouthSmall
	st.squash = -0.012 * wave(f, sleepFrames)
	st.nod = -1.8 * wave(f-3, sleepFrames)
	st.tilt += 1.4 * wave(f-6, sleepFrames)
	st.tail = 6 + 8*wave(f-9, sleepFrames)
	st.droop(3 * wave(f-8, sleepFrames))
	st.earLeft += keys{{30, 0}, {31, 9}, {33, -4}, {35, 0}}.at(f)
	return st
}

func yawning() stance {
	st := rest()
	st.squash, st.cheeks, st.nod, st.tilt, st.look = -0.06, -0.03, -2, 4, point{0, -4}
	st.eyes, st.mouth = eyesSqueezed, mouthGape
	st.droop(20)
	return st
}

func (s shot) doze() {
	yawn := yawning()
	yawn.right, yawn.eyes = arm{point{46, -40}, point{22, -68}}, eyesAsleep
	st := rest().towards(yawn, ease(s.f, -1, 3)).towards(sleeping(0), ease(s.f, 3.5, 9.5))
	st.squash += keys{{7, 0}, {9, 0.05}, {s.frames, 0}}.at(s.f)
	if s.f == 0 {
		st.eyes = eyesHalf
	}
	s.fox(st)
}

func (s shot) sleep() {
	s.fox(sleeping(s.f))
	s.snore(s.entered())
}

func (s shot) snore(size float64) {
	from, rise := point{36, -120 - 2*s.figure.taller()}, 76.0
	if s.figure.Elder { // clear of its pale tail tips
		from, rise = point{66, -190}, 52
	}
	for i := range 3 {
		t := cycle(s.f+float64(i*sleepFrames/3), sleepFrames)
		z := s.pen.Move(from.x+54*t+5*wave(t, 0.5), from.y-rise*t).Turn(-12 + 8*wave(t+0.1, 0.5))
		z.Zoom(size * (0.7 + 1.3*t) * swell(t)).Draw(prop("snore"))
	}
}

func (s shot) wake() {
	stretch := yawning()
	stretch.left, stretch.right, stretch.squash, stretch.tail = armCheer, armCheer, -0.05-0.006*s.f, -6
	st := sleeping(0).towards(stretch, ease(s.f, -1, 5))
	st = st.towards(rest().breathing(s.f-s.frames, idleFrames), ease(s.f, 6.5, 10))
	st.squash += keys{{7, 0}, {9, 0.05}, {s.frames, 0}}.at(s.f)
	if s.f == 9 {
		st.eyes = eyesHalf
	}
	s.fox(st)
	s.snore(1 - ease(s.f, -1, 3))
}
