package fox

import "foxling/assets/vector"

// greet notices the player and waves.
func (s shot) greet() {
	st := rest()
	st.look, st.eyeSize, st.earLeft, st.earRight, st.squash = point{}, 1.2, 8, 10, -0.05*s.jolt(3, 4)
	hello := s.pleased()
	hello.tilt, hello.lean = 9+2*wave(s.f-1, 6), 2
	hello.left = armDown.towards(s.figure.armHailing(), s.during(4, 23, 4))
	hello.left.paw.x += 9 * wave(s.f, 6) * s.during(7, 20, 1)
	s.fox(s.settledOnStage(st.towards(hello, ease(s.f, 5, 8))))
	sparkles(s.pen, progress(s.f, 7, s.frames-2), point{-112, s.figure.onHead(-26)}, point{-128, s.figure.onHead(20)})
}

// greetWarmly bounces twice and waves both paws.
func (s shot) greetWarmly() {
	st := rest()
	st.look, st.eyeSize = point{}, 1.25
	st = st.towards(cheering(), s.during(4, 33, 3))
	flap := 8 * wave(s.f, 5) * s.during(7, 30, 2)
	st.left.paw.x += flap
	st.right.paw.x += flap
	st.flush, st.tail = 0.7, 3+10*wave(s.f, 5)
	st.lean = 5 * (hop(s.f, 16, 23) - hop(s.f, 6, 13))
	st.tilt += 8 * wave(s.f-23, 10) * s.during(23, 34, 1)
	s.fox(s.settledOnStage(st.leap(s.f, 7, 13, 24).leap(s.f, 17, 23, 28)))
	sparkles(s.pen, progress(s.f, 6, 24), point{-116, -170}, point{112, -200}, point{-130, -100})
	s.risingHeart(20, s.frames-1, point{-112, s.figure.onHead(-20)}, 1.7)
}

// greetJoyfully trembles, bounds to and fro, and hugs its own cheeks.
func (s shot) greetJoyfully() {
	g, st := s.figure, rest()
	st.look, st.tilt, st.eyes, st.eyeSize, st.mouth = point{}, 0, eyesPleading, 1.15, mouthGape
	st.bothArms(arm{point{46, -28}, point{10, -50}})
	st = st.towards(cheering(), ease(s.f, 9, 12))
	st.shift = keys{{11, 0}, {17, -16}, {19, -16}, {25, 10}, {28, 10}, {36, 0}}.At(s.f) + 2*wave(s.f+0.5, 2)*s.during(3, 10, 1)
	st.lean = 8*(hop(s.f, 19, 26)-hop(s.f, 10, 17)) - 4*hop(s.f, 28, 36)
	st.left.paw.y += 10 * wave(s.f, 4) * s.during(12, 36, 1)
	st.right.paw.y -= 10 * wave(s.f, 4) * s.during(12, 36, 1)
	melt := s.pleased()
	melt.mouth, melt.tilt, melt.lean, melt.cheeks = mouthLaugh, 10*wave(s.f-38, 8), 3*wave(s.f-37, 8), 0.04
	melt.left, melt.right = g.armToTiltedHead(melt, -1, point{-50, 40}), g.armToTiltedHead(melt, 1, point{50, 40})
	st = st.towards(melt, ease(s.f, 35, 39))
	st.flush, st.tail = 1, 2+13*wave(s.f, 4)
	scatterHearts(s.unscaled().Move(0, -120*g.Size), progress(s.f, 34, s.frames-1))
	s.fox(s.settledOnStage(st.leap(s.f, 11, 17, 24).leap(s.f, 20, 26, 24).leap(s.f, 29, 36, 32)))
	for i := range 6 {
		from := 10 + 3.5*float64(i)
		s.risingHeart(from, from+13, point{sides[i%2] * (104 + 14*float64(i%3)), -100 - 30*float64(i%3)}, 1.7)
	}
}

// The frames at which things happen.
const (
	heartBursts  = 34
	candleOut    = 39
	coatShimmers = 25
)

// bond hugs a heart that swells, beat by beat, until it bursts.
func (s shot) bond() {
	g, st := s.figure, rest()
	size := keys{{1, 0}, {4, 0.5}, {6, 0.35}, {10, 0.85}, {12, 0.68}, {16, 1.2}, {18, 1.05}, {heartBursts - 5, 1.05}, {heartBursts, 1.45}}.At(s.f)
	hug := ease(s.f, 17, 22)
	st.look, st.nod, st.tilt, st.eyeSize, st.mouth = point{0, 5}, -2, 0, 1.2, mouthSmall
	st.bothArms(armDown.towards(arm{point{56, -40}, point{70, -52}}, ease(s.f, 6, 14)).towards(arm{point{66, -44}, point{31, -36}}, hug))
	st.flush, st.squash = ease(s.f, 10, 20), 0.09*ease(s.f, 27, heartBursts)
	st.lean, st.tilt = 4*hug*wave(s.f-20, 12), hug*(7+6*wave(s.f-21, 12))
	st.tail += 9 * hug * wave(s.f, 5)
	st.droop(22 * hug)
	st.showIf(hug > 0.5, eyesHappy, mouthOpen)
	st.showIf(s.f > 29, eyesSqueezed)
	st = st.towards(cheering(), ease(s.f, heartBursts-1, heartBursts+1)).towards(s.pleased(), ease(s.f, 44, 49))
	s.pen.Move(0, -100).Tint(blush, 0.5).Zoom(1.3 * s.during(16, 48, 10)).Draw(prop("aura"))
	s.foxHolding(s.settledOnStage(st.leap(s.f, heartBursts+1, heartBursts+8, 26)), func(pen vector.Pen) {
		if s.f < heartBursts {
			heart := g.unstretched(pen.Move(0, -42)).Move(0, 4).Zoom(size * min(g.Body.y+0.1, 1.05))
			heart.Move(0, 1).Zoom(1.09).Tint(cream, 1).Draw(prop("big-heart")) // parts it from a red coat
			squashed(heart, -0.07*hug).Tint(white, 0.6*ease(s.f, 30, heartBursts)).Draw(prop("big-heart"))
		}
	})
	scatterHearts(s.unscaled().Move(0, g.Size*mix(-50, -116, ease(s.f, heartBursts-2, heartBursts+3))), progress(s.f, heartBursts-1, s.frames-1))
	sparkles(s.pen, progress(s.f, 6, 26), point{-96, -60}, point{100, -40}, point{-110, -120})
}

// birthday is given an acorn cake, and blows out its candle.
func (s shot) birthday() {
	const cakeAt = -106
	g := s.figure
	st := s.watch(rest(), point{cakeAt, -70})
	st.mouth = mouthSmall
	clap := s.during(10, 26, 3)
	st.bothArms(armDown.towards(arm{point{48, -30}, point{18 + 10*wave(s.f, 4), -50}}, clap))
	st.tail += 9 * clap * wave(s.f, 5)
	if clap > 0.5 {
		st.mouth, st.eyeSize, st.flush = mouthLaugh, 1.28, 0.7
	}
	breath, blow := s.during(25, candleOut-2, 3)*ease(s.f, 24, 33), s.during(candleOut-5, candleOut+5, 2)
	st.squash, st.cheeks = -0.08*breath+0.04*blow, 0.12*breath+0.05*blow
	st.lean, st.tilt = 5*breath-8*blow, st.tilt+10*breath-4*blow
	st.showIf(breath > 0.3 || blow > 0.5, eyesShut, mouthSmall)
	st = st.towards(cheering(), ease(s.f, candleOut+5, candleOut+8)).towards(s.pleased(), ease(s.f, 60, 65))
	st = s.settledOnStage(st.leap(s.f, candleOut+8, candleOut+15, 28))
	s.fox(st)
	s.atFace(st).Move(0, 29).Zoom(1.15 * blow).Draw(prop("mouth-blowing"))

	size := 1.05 * s.during(1, s.frames-1, 5)
	cake := s.pen.Move(cakeAt*max(g.Head, 1), 4)
	paintShadow(cake, 48*size)
	squashed(cake, 0.2*s.jolt(7, 3)-0.2*s.jolt(4, 3)).Zoom(size).Draw(prop("cake"))
	wick, lit := cake.Zoom(size).Move(0, -68), pulse(s.f, 8, 11, candleOut-1, candleOut+1)
	wick.Move(0, -10).Zoom(lit * (0.28 + 0.02*wave(s.f, 5))).Draw(prop("aura"))
	wick.Turn(8*wave(s.f, 5) + 20*breath - 70*blow).Zoom(1.2 * lit).Draw(prop("candle-flame"))
	smoke := progress(s.f, candleOut, candleOut+14)
	wick.Move(-6*smoke, -26*smoke).Zoom(swell(smoke)).Draw(prop("smoke"))
	for i := range 3 {
		t := progress(s.f, candleOut-5+float64(i), candleOut+float64(i))
		s.pen.Move(mix(-36, -118, t), mix(g.onHead(44), -80, t)+7*float64(i-1)).Turn(-10).Zoom(0.42 * arc(t)).Draw(prop("gust"))
	}
	paintBurst(cake.Move(0, -48), prop("sparkle"), 7, 48, 1, progress(s.f, 1, 11))
	party := s.unscaled().Zoom(0.88)
	for n, t := range s.staggered(4, candleOut+4, candleOut+24, 2.5) {
		throwConfetti(party, t, int(n))
	}
}

// newCoat looks over a paw and its tail, and shows off as a shimmer crosses it.
func (s shot) newCoat() {
	paw := s.watch(rest(), point{-90, -60})
	paw.mouth, paw.left = mouthSmall, armDown.towards(arm{point{50, -34}, point{70, -66 + 5*wave(s.f, 7)}}, ease(s.f, 1, 5))
	tail := s.watch(rest(), point{120, -100})
	tail.mouth, tail.eyeSize, tail.tail, tail.lean = mouthGape, 1.25, -2+10*wave(s.f-13, 9), -4
	proud := s.pleased()
	proud.tilt, proud.look.y, proud.squash, proud.mouth = -8, -4, -0.04, mouthSmile
	proud.bothArms(arm{point{58, -40}, point{34, -28}})
	st := paw.towards(tail, ease(s.f, 11, 15)).towards(proud, ease(s.f, 24, 28)).towards(cheering(), ease(s.f, 41, 44))
	st = s.settledOnStage(st.leap(s.f, 44, 50, 20))
	s.pen.Move(0, -112).Zoom(1.2 * s.during(coatShimmers-3, 54, 7)).Draw(prop("aura"))
	s.fox(st)

	sweep := progress(s.f, coatShimmers, coatShimmers+16)
	if x := mix(-110, 180, sweep); sweep > 0 && sweep < 1 {
		for i, width := range [...]float64{72, 44, 18} {
			s.figure.paintUnshadowed(s.pen.Clip(x-width/2, -300, width, 320).Tint(radiance, 0.25*float64(i+1)), s.blinking(st))
		}
	}
	sparkles(s.pen, progress(s.f, 4, 15), point{-100, -96}, point{-104, -56})
	sparkles(s.pen, progress(s.f, 14, 26), point{120, -170}, point{144, -100})
	sparkles(s.pen, progress(s.f, coatShimmers, 46), point{-76, -150}, point{-44, -44}, point{0, -196}, point{46, -90}, point{104, -50}, point{132, -160})
	paintBurst(s.pen.Move(0, -116).Scale(1, 0.82), prop("sparkle"), 10, 138, 1.4, progress(s.f, 44, s.frames-1))
}
