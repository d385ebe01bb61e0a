package fox

import "foxling/assets/vector"

// groom licks a paw, washes an ear with it and ends up gleaming.
func (s shot) groom() {
	g, st := s.figure, rest()
	lick, wash := s.during(4, 22, 3), s.during(20, 41, 4)
	lap, rub := wave(s.f-7, 5), wave(s.f-24, 6)
	st.eyes, st.mouth = eyesShut, mouthSmall
	st.tilt = -9*lick - (17+4*rub)*wash
	st.nod = (4-3*lap)*lick + 7*wash
	st.look = point{-7 * lick, (2 - 2*lap) * lick}
	st.earLeft += (42 + 20*rub) * wash
	st.lean = -3 * wash
	st.tail += 6 * wave(s.f, 14)
	paw := point{-17, 53 + 4*lap}.towards(point{-60 + 5*rub, -12 - 19*rub}, ease(s.f, 20, 24))
	st.left = armDown.towards(g.armToTiltedHead(st, -1, paw), s.during(1, 42, 4))
	st.showIf(wash > 0.5, eyesHappy)
	proud := s.pleased()
	proud.squash, proud.look.y = -0.03, -3
	st = st.towards(proud, ease(s.f, 39, 43))
	st.earLeft -= 16 * s.jolt(41, 4)
	st = s.settledOnStage(st)
	s.fox(st)
	s.atFace(st).Move(-1, 34).Turn(32).Zoom(lick * (0.95 + 0.4*lap)).Draw(prop("tongue"))
	for n, t := range s.staggered(3, 24, 34, 4) {
		s.pen.Move(-100-26*t, g.onHead(0)-10*n-36*t).Zoom(0.75 * swell(t)).Draw(prop("soap-bubble"))
	}
	sparkles(s.pen, progress(s.f, 40, s.frames-1), point{-92, g.onHead(-58)}, point{-104, g.onHead(0)}, point{88, g.onHead(-60)})
}

// yawn fights a yawn, loses, and shakes itself awake.
func (s shot) yawn() {
	st := rest()
	st.eyes, st.mouth, st.nod = eyesHalf, mouthWobbly, 5
	st.droop(12)
	wide := s.during(7, 27, 5)
	yawn := yawning()
	yawn.left, yawn.right, yawn.tail = armSwat, armCheer, -4+3*wave(s.f, 3)
	yawn.lean, yawn.look.y = keys{{10, 0}, {16, -5}, {22, 4}}.At(s.f), -8
	yawn.droop(18)
	st = st.towards(yawn, wide)
	st.squash += 0.08 * s.during(23, 32, 4)
	if s.f > 24 {
		st.mouth = [...]mouth{mouthFull, mouthSmall}[int(s.f)/2%2]
	}
	st = s.settledOnStage(s.shakeOut(st.towards(rest(), ease(s.f, 31, 35)), 31, 38))
	s.fox(st)
	if st.mouth == mouthGape {
		s.atFace(st).Move(0, 27).Zoom(mix(1, 1.5, ease(s.f, 9, 16)*wide)).Draw(s.figure.part(string(mouthGape)))
	}
	tear := progress(s.f, 18, 31)
	s.atFace(st).Move(-45-8*tear, 16+16*tear*tear).Zoom(0.9 * swell(tear)).Draw(prop("drop"))
}

// scratch drums a hind foot behind the ear until the itch is gone.
func (s shot) scratch() {
	st := rest()
	st.look.x, st.mouth, st.worry = -8, mouthWobbly, 0.7
	st.earLeft += 26 * (s.jolt(3, 2) + s.jolt(6, 2))
	up := s.during(7, 35, 4)
	drum := wave(s.f+0.4, 3) * s.during(10, 32, 2)
	itch := rest()
	itch.lean, itch.tilt, itch.nod, itch.look = 7, -31+2.5*drum, 9, point{4, -2}
	itch.earLeft, itch.tail = 58+13*drum, -2+5*drum
	itch.eyes, itch.mouth = eyesSqueezed, mouthWobbly
	if s.f > 20 {
		itch.eyes, itch.mouth, itch.flush = eyesHappy, mouthLaugh, 0.8
	}
	st = st.towards(s.pleased(), ease(s.f, 20, 24)).towards(itch, up)
	st = s.settledOnStage(s.shakeOut(st, 34, 41))

	g, hip := s.figure, *s.figure
	hip.Shoulder, st.feetUp = point{35, -18}, up > 0 // the leg is painted as an arm from the hip
	s.foxHolding(st, func(pen vector.Pen) {
		if up == 0 {
			return
		}
		g.paintFoot(pen, true)
		paw := point{hip.Foot.x, -6}.towards(g.armToTiltedHead(itch, -1, point{-66, 18 + 11*drum}).paw, up)
		pen = pen.Scale(-1, 1)
		hip.paintArm(pen, arm{point{mix(40, 80, up), -14}, paw})
		g.unstretched(pen.Move(paw.x, paw.y+6)).Turn(-95*up).Move(0, 6*up).Zoom(1 + 0.15*up).Draw(s.figure.part("foot"))
	})
	for i := range 5 {
		t := progress(s.f, 11+3.5*float64(i), 20+3.5*float64(i))
		tuft := s.pen.Move(-92-44*t, g.onHead(20)-(26+14*float64(i%3))*arc(0.7*t)).Turn(70*float64(i) - 200*t)
		tuft.Zoom(0.7*swell(t)).Tint(g.tailCoat.Fur[light], 1).Draw(prop("sprig"))
	}
}

// hiccup is jolted twice, holds its breath, and hiccups a bubble.
func (s shot) hiccup() {
	st := rest()
	st.mouth, st.eyeSize = mouthSmall, 1.15
	st.look.x = keys{{8, 0}, {10, -8}, {12, 8}, {14, 0}}.At(s.f)
	holding := s.during(17, 31, 3)
	st.cheeks, st.flush, st.tilt = 0.11*holding, holding, 2*holding*wave(s.f, 3)
	st.left = armDown.towards(s.figure.armToTiltedHead(st, -1, point{-11, 40}), holding)
	st.right = armDown.towards(s.figure.armToTiltedHead(st, 1, point{11, 40}), holding)
	st.showIf(holding > 0.6, eyesSqueezed)
	rise := progress(s.f, 30, 42)
	bubble := point{-112 * ease(rise, -0.2, 1), s.figure.onHead(38) - 84*rise*rise}
	st = st.towards(s.watch(st, bubble), ease(s.f, 32, 35)).towards(s.pleased(), ease(s.f, 42, 44))
	for i, at := range [...]float64{5, 14, 30} {
		hic := s.jolt(at, 3)
		st.lift += (13 + 6*float64(i)) * hop(s.f, at-1, at+3)
		st.squash += 0.1*s.jolt(at+3, 2) - 0.1*hic
		st.tail -= 10 * hic
		st.droop(22*s.jolt(at+2, 3) - 10*hic)
		if hic > 0.5 {
			st.eyes, st.mouth, st.eyeSize = eyesOpen, mouthGape, 1.3
		}
	}
	s.fox(s.settledOnStage(st))
	for _, at := range [...]float64{5, 14} {
		paintBurst(s.pen.Move(-104, s.figure.onHead(6)), prop("dash"), 6, 22, 1.2, progress(s.f, at-1, at+5))
	}
	pen := s.pen.Move(bubble.x, bubble.y)
	if s.f < 42 {
		squashed(pen, 0.1*wave(s.f, 5)).Zoom(1.6 * ease(s.f, 29, 33)).Draw(prop("soap-bubble"))
	}
	paintBurst(pen, prop("dash"), 8, 36, 1.2, progress(s.f, 41, 47))
}

// topple nods off sitting, tips over, and hopes that nobody saw.
func (s shot) topple() {
	const thump = 31
	st := rest()
	drowse := keys{{1, 0}, {11, 0.9}, {13, 0.1}, {15, 0.2}, {23, 1}, {thump + 5, 1}, {thump + 7, 0}}.At(s.f)
	st.mouth, st.nod, st.tilt, st.look = mouthSmall, 10*drowse, -10*drowse, point{0, 4 * drowse}
	st.droop(26 * drowse)
	switch {
	case drowse > 0.6:
		st.eyes = eyesAsleep
	case s.f < thump:
		st.eyes = eyesHalf
	default:
		st.eyeSize = 1.25
	}
	fall := progress(s.f, 24, thump)
	over := (0.14*ease(s.f, 16, 24) + 0.86*fall*fall - 0.12*hop(s.f, thump, thump+4)) * (1 - ease(s.f, 40, 44))
	// It rolls about its haunch, and slides so that its head stays on the stage.
	st.lean, st.shift = -(62+0.6*max(s.figure.taller(), 0))*over+7*s.during(42, 48, 2), 0.52*over*-s.figure.onHead(0)
	st.tilt += 12 * over
	st.tail += 36 * over
	st.tailSize -= 0.2 * over
	st.earLeft -= 30 * over
	st.left = armDown.towards(arm{point{36, -36}, point{20, -34}}, ease(over, 0.3, 1))
	st.right = armDown.towards(armCheer, s.during(thump-2, 43, 3))
	st.squash += 0.07*s.jolt(thump, 3) + 0.1*s.jolt(44, 3)
	if s.f > 43 {
		st.look.x, st.flush, st.mouth = keys{{44, 0}, {46, -9}, {48, -9}, {50, 9}, {52, 9}, {54, 0}}.At(s.f), 1, mouthWobbly
	}
	st = s.settledOnStage(st)
	g, room := s.figure, 1.0
	if g.Elder { // its fan is as wide as the stage
		room = 1 - 0.2*over
	}
	paintShadow(s.pen.Move(10+st.shift*0.2, 0), 70+24*over)

	g.paintUnshadowed(s.pen.Zoom(room).Move(0, -(34+0.5*max(g.taller(), 0))*over), s.blinking(st))
	snore := progress(s.f, 15, 29)
	s.pen.Move(-96-14*snore, g.onHead(-20)-40*snore).Zoom(1.6*swell(snore)).Tint(teal, 1).Draw(prop("snore"))
	paintBurst(s.pen.Move(-84, -44), prop("star"), 5, 52, 0.6, progress(s.f, thump-1, thump+8))
}

// meditate floats a little, ringed by foxfire.
func (s shot) meditate() {
	st := rest()
	afloat := s.during(8, 51, 11)
	st.eyes, st.mouth, st.tilt, st.look = eyesAsleep, mouthSmile, 2*wave(s.f, 30), point{}
	paws := arm{point{46, -30}, point{9, -44}}.towards(arm{point{46, -28}, point{66, -46}}, s.during(18, 46, 6))
	st.bothArms(armDown.towards(paws, s.during(1, 55, 5)))
	st.tail += 11 * wave(s.f, 20)
	st.tailSize -= 0.2 * afloat
	st.squash = 0.06*s.jolt(50, 4) - 0.02*wave(s.f, 24)
	st.droop(16 * afloat)
	st.showIf(s.f > 49, eyesHappy)
	st = s.settledOnStage(st)
	high := afloat * (19 + 3*wave(s.f, 18))
	ring := func(near bool) {
		for i := range 5 {
			round := s.f/34 + float64(i)/5
			side, depth := wave(round, 1), wave(round+0.25, 1)
			if depth > 0 == near {
				size := s.during(9+2*float64(i), 48+float64(i), 4) * (1.15 + 0.25*depth)
				s.pen.Move(122*side, -76+30*depth-16*side).Turn(-14*depth + 6*wave(s.f, 4)).Zoom(size).Draw(prop("foxfire"))
			}
		}
	}
	s.pen.Move(0, -112).Zoom(1.2 * afloat).Draw(prop("aura"))
	paintShadow(s.pen.Move(10, 0), 70-high)
	ring(false)
	s.figure.paintUnshadowed(s.pen.Move(0, -high).Zoom(1-0.04*afloat), s.blinking(st))
	ring(true)
}
