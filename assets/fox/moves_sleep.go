package fox

const sleepFrames = 48

func (s shot) doze() {
	yawn := yawning()
	yawn.right, yawn.eyes = arm{point{46, -40}, point{22, -68}}, eyesAsleep
	st := rest().towards(yawn, ease(s.f, -1, 3)).towards(sleeping(0), ease(s.f, 3.5, 9.5))
	st.squash += keys{{7, 0}, {9, 0.05}, {s.frames, 0}}.At(s.f)
	st.showIf(s.f == 0, eyesHalf)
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
	st.squash += keys{{7, 0}, {9, 0.05}, {s.frames, 0}}.At(s.f)
	st.showIf(s.f == 9, eyesHalf)
	s.fox(st)
	s.snore(1 - ease(s.f, -1, 3))
}

const (
	napDeep   = 24 // the frame from which the fox lies still
	napBreath = 18
	napStirs  = napDeep + 2*napBreath
)

// napFrame gives a frame of the second breath as its twin in the first.
func napFrame(frame int) int {
	if frame >= napDeep+napBreath && frame < napStirs {
		return frame - napBreath
	}
	return frame
}

func (s shot) nap() {
	s.f = float64(napFrame(s.Frame))
	basking := s.watch(rest(), point{120, -220})
	if s.f > 5 {
		basking.eyes, basking.flush = eyesHappy, 0.6
	}
	yawn := yawning()
	yawn.right, yawn.squash = arm{point{46, -40}, point{22, -68}}, -0.003*s.f
	asleep := sleeping(0)
	asleep.mouth = mouthSmile
	stretch := yawning()
	stretch.left, stretch.right, stretch.tail = armCheer, armCheer, -6
	stretch.lean = keys{{66, 0}, {70, -5}, {74, 5}, {77, 0}}.At(s.f)
	stretch.squash = -0.04
	refreshed := rest()
	refreshed.eyes, refreshed.tilt = eyesHappy, -4+7*wave(s.f, 4)

	st := basking.towards(yawn, ease(s.f, 8, 11)).towards(asleep, ease(s.f, 15, 22))
	st = st.towards(stretch, ease(s.f, napStirs+2, napStirs+8)).towards(refreshed, ease(s.f, 74, 78))
	st.squash += keys{{20, 0}, {22, 0.05}, {napDeep, 0}, {75, 0}, {78, 0.06}, {80, 0}}.At(s.f)
	st.earLeft += keys{{napStirs - 1, 0}, {napStirs, 14}, {napStirs + 1, -8}, {napStirs + 3, 0}}.At(s.f)
	st = s.settled(st.breathing(s.f-napDeep, napBreath))

	sun := pulse(s.f, 0, 7, 72, s.frames-1)
	if sun > 0 {
		s.unscaled().Fade(sun).Draw(prop("sunbeam"))
	}
	s.figure.paint(s.pen.Tint(gold, 0.1*sun), s.reacting(s.blinking(st)), nil)
	for i, at := range [...]point{{96, -150}, {-62, -36}, {118, -84}} {
		t := cycle(s.f+float64(i*napBreath/3), napBreath)
		s.unscaled().Move(at.x, at.y-14*t).Zoom(0.7*sun*arc(t)).Tint(white, 0.7).Draw(prop("sparkle"))
	}
	// The night's snores come in threes, so a third of their loop repeats.
	s.f, s.pen = cycle(s.f-napDeep, napBreath)*sleepFrames/3, s.pen.Tint(teal, 1)
	s.snore(ease(float64(s.Frame), 20, napDeep) * (1 - ease(float64(s.Frame), napStirs, napStirs+3)))
}
