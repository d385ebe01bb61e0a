package fox

import "math"

// stretchStance bows and yawns, then stretches a hind leg so far that it flops.
func stretchStance(_ *figure, f float64) sideStance {
	st := sideRest()
	bow, yawn := held(f, 7, 18, 5), held(f, 11, 16, 3)
	reach, flop := pulse(f, 23, 29, 37, 39), pulse(f, 37, 39, 47, 52)
	st.fore, st.hind = bow-0.12*reach+flop, -0.18*bow+0.3*reach+flop
	st.shift, st.long = -10*bow+12*reach+6*flop, 8*bow+12*reach+10*flop
	st.squash = 0.16 * hop(f, 38, 42)
	st.head, st.tilt = point{4 * reach, 12*flop - 4*bow}, -3-13*yawn-10*reach+8*flop
	st.tail = 6*bow + 2.5*wave(f, 3)*yawn + 4*reach + 16*ease(f, 39, 42)*flop
	st.sweep(24*yawn + 18*reach)
	st.droop(30 * flop)
	for i := range 2 {
		st.paws[i] = point{40*bow + 42*flop, -6 * (arc(bow) + arc(flop))}
		st.paws[legNearHind+i] = point{-(34 + 14*float64(i)) * flop, -5 * arc(flop)}
	}
	st.paws[legNearHind] = st.paws[legNearHind].plus(-(36+14*ease(f, 30, 36))*reach, (-30+3*wave(f, 3))*reach)
	st.glancing(held(f, 42, 46, 2))
	switch {
	case yawn > 0.3:
		st.eyes, st.mouth, st.cheeks = eyesSqueezed, mouthGape, -0.05*yawn
	case f > 4 && f < 37:
		st.eyes, st.mouth = eyesShut, mouthSmile
	case f >= 37 && f < 44:
		st.eyeSize, st.mouth = 1.15, mouthSmall
	}
	st.laughing(f, 45, 51)
	return st
}

func (s shot) stretch() {
	s.sideFox(s.side)
	t := progress(s.f, 38, 45)
	for _, side := range sides {
		s.sidePen().Move(side*mix(85, 125, t), -8-10*t).Zoom(1.2 * swell(t)).Draw(prop("puff"))
	}
}

// rollStance wriggles on its back in the grass, and gets up wearing a daisy.
func rollStance(_ *figure, f float64) sideStance {
	low, over := held(f, 6, 41, 5), held(f, 12, 34, 4)
	st := lowered(sideRest(), low, low)
	wriggle := wave(f, 8) * over
	st.over, st.shift = over, 5*wriggle-20*over
	st.fore, st.hind = st.fore-0.14*max(wriggle, 0), st.hind-0.25*max(-wriggle, 0)
	st.tilt, st.turned = -3+over*(34+7*wave(f-2, 8)), 1-1.1*over
	st.head = point{12 * over, 12 * over}
	st.earRight -= 30 * over
	st.tail += over * (4 + 10*wave(f-3, 8))
	for i := range st.paws {
		n := float64(i)
		up := point{[...]float64{-42, -48, -20, -22}[i] + 9*wave(f+2*n, 8), -86 + 7*wave(f+2*n+2, 8)}
		st.paws[i] = st.paws[i].towards(up, over)
	}
	st.laughing(f, 9, 38)
	proud := held(f, 46, 52, 2)
	st.glancing(proud)
	st.look.y = -4 * proud
	return st
}

func (s shot) roll() {
	ground, size := s.sidePen(), s.during(0, 57, 4)
	tufts := func(y, zoom float64, places ...float64) {
		for _, x := range places {
			ground.Move(x, y).Turn(9 * wave(s.f+x, 8) * (0.3 + s.side.over)).Zoom(zoom * size).Draw(prop("grass"))
		}
	}
	tufts(-2, 1.1, -112, -70, 124)
	for _, from := range [...]float64{12, 20, 28} {
		paintSpray(ground.Move(-10, -40).Tint(0x62AE4A, 1), prop("drop"), progress(s.f, from, from+9), 4, point{130, 140})
	}
	head := s.sideFox(s.side)
	tufts(8, 0.65, -86, -26, 34, 100)
	head.Move(-4, -54).Turn(6 * s.f).Zoom(1.4 * s.during(34, 57, 4)).Draw(prop("daisy"))
	sparkles(ground, progress(s.f, 45, 56), point{124, -180}, point{-20, -196})
}

// tailChaseStance spots its tail, spins after it three times and reels.
func tailChaseStance(_ *figure, f float64) sideStance {
	st := sideRest()
	spot, chase, dizzy := held(f, 4, 10, 3), held(f, 13, 35, 2), held(f, 39, 50, 3)
	t := progress(f, 11, 37)
	st.yaw = math.Mod(1080*mix(t, ease(t, 0, 1), 0.4), 360)
	st.turned = 1 - 2*spot - 0.3*chase - 0.6*dizzy
	st.tail = 12*wave(f, 5)*spot + 14*chase + 10*wave(f-3, 9)*dizzy
	st.fore, st.hind = 0.3*spot+chase*(0.2+0.1*wave(f, 4))+0.2*dizzy, 0.15*chase+dizzy*(0.45+0.2*wave(f, 9))
	st.lift = 3 * chase * (1 + wave(f, 4))
	st.shift, st.tilt = 9*wave(f, 9)*dizzy, -6+11*wave(f-1, 9)*dizzy
	st.worry = dizzy - spot
	st.sweep(18 * chase)
	st.droop(14 * dizzy)
	for i, paw := range trotting.paws(2 * f) {
		st.paws[i] = point{}.towards(paw, chase)
	}
	st.mouth = mouthSmall
	st.showIf(f > 10, mouthLaugh)
	st.showIf(f > 37, eyesSqueezed, mouthWobbly)
	return st
}

func (s shot) tailChase() {
	head, ground := s.sideFox(s.side), s.sidePen()
	for i := range 6 {
		t := progress(s.f, 13+4*float64(i), 19+4*float64(i))
		ground.Move(sides[i%2]*mix(55, 110, t), -6-12*t).Zoom(swell(t)).Draw(prop("puff"))
	}
	for i := range 3 {
		f := s.f + 3*float64(i)
		head.Move(58*wave(f, 9), -70+11*wave(f+2.25, 9)).Zoom((1.7 + 0.3*wave(f+2.25, 9)) * s.during(36, 54, 4)).Draw(prop("sparkle"))
	}
}

// drinkStance laps at a pool until a frog comes up under its nose.
func drinkStance(g *figure, f float64) sideStance {
	st, down := sideRest(), pulse(f, 2, 7, 31, 33)
	st.fore, st.tilt, st.tail = 0.55*down, mix(-3, 12, down), 6*wave(f, 12)*down
	st = st.nosing(g, point{84, -19 + 2*wave(f, 4)*(1-ease(f, 22, 24))}, down)
	if f > 6 && f < 27 {
		st.eyes = eyesShut
	} else if f >= 27 && f < 40 {
		st.mouth, st.look.y = mouthSmall, 3
	}
	st.startled(f, 31)
	st.laughing(f, 42, 49)
	return st
}

func (s shot) drink() {
	size := s.during(0, 53, 4)
	pool := s.sidePen().Move(100, 3)
	pool.Zoom(0.88 * size).Draw(prop("pool"))
	head := s.sideFox(s.side)
	if s.f > 6 && s.f < 24 {
		paintRipple(pool.Move(-14, 1), cycle(s.f, 4)+0.1)
		head.Move(25, 39).Turn(-10).Scale(1, 0.95+0.45*wave(s.f, 4)).Draw(prop("lapping-tongue"))
	}
	dive := progress(s.f, 43, 49)
	frog := pool.Clip(-80, -120, 160, 123).Move(16, 38*(1-ease(s.f, 23, 28))+3-44*arc(dive)+44*dive*dive)
	squashed(frog, 0.14*hop(s.f, 29, 32)+0.14*hop(s.f, 37, 40)).Zoom(1.25).Draw(prop("frog"))
	pool.Move(36, -42).Turn(-50).Zoom(swell(progress(s.f, 29, 34))).Draw(prop("whisk"))
	paintRipple(pool.Move(12, 1), progress(s.f, 23, 30))
	paintSpray(pool.Move(16, 0), prop("drop"), progress(s.f, 47, 53), 4, point{28, 34})
}

// puddleJumps are three jumps into a puddle, each landing at a frame.
var puddleJumps = [...]struct{ off, down, height float64 }{{4, 8, 14}, {11, 15, 18}, {21, 27, 32}}

// splashStance jumps harder and harder, until the puddle comes down on its head.
func splashStance(_ *figure, f float64) sideStance {
	st := sideRest()
	for _, jump := range puddleJumps {
		air := hop(f, jump.off, jump.down)
		dip := (hop(f, jump.off-4, jump.off+0.5) + hop(f, jump.down-0.7, jump.down+3)) * jump.height / 44
		st.lift += jump.height * air
		st.fore, st.hind, st.pitch = st.fore+dip, st.hind+dip, st.pitch-9*air
		st.head.y += 12 * air
		st.sweep(20 * air)
		for i := range st.paws {
			st.paws[i] = st.paws[i].plus(float64(12-i/2*22)*air, -8*air)
		}
	}
	st.laughing(f, 8, 30)
	soaked := pulse(f, 34, 36, 43, 47)
	st.glancing(soaked)
	st.droop(52 * soaked)
	st.look.y, st.cheeks = -5*held(f, 32, 34, 1), 0.1*hop(f, 34, 38)
	st.fore += 0.25 * soaked
	st.tail += 16 * soaked
	st.showIf(f >= 35 && f < 43, eyesHalf, mouthWobbly)
	st.laughing(f, 44, 48)
	return st
}

func (s shot) splash() {
	ground := s.sidePen().Move(8, 2)
	ground.Scale(1.75, 1.1).Zoom(s.during(0, 51, 4)).Draw(prop("pool"))
	head := s.sideFox(s.side)
	for _, jump := range puddleJumps {
		t, force := progress(s.f, jump.down-1, jump.down+7), jump.height/32
		paintRipple(ground.Scale(2.3, 1.4), t)
		for _, side := range sides {
			ground.Move(40*side, 3).Scale(side, 1).Zoom(1.3 * force * hop(t, 0, 0.6)).Draw(prop("crown"))
		}
		paintSpray(ground, prop("drop"), t, int(12*force), point{145 * force, 150 * force})
	}
	if s.f > 27 && s.f < 35 {
		t := progress(s.f, 27, 35)
		ground.Move(mix(125, 44, t*t), mix(-30, -s.figure.Side.Height-120, t)-95*arc(t)*0.9).Turn(180 - 180*t).Zoom(2.6).Draw(prop("drop"))
	}
	head.Move(0, s.figure.overHat(-48)).Zoom(0.9 * hop(s.f, 34, 39)).Draw(prop("crown"))
	paintSpray(head.Move(0, -40), prop("drop"), progress(s.f, 35, 43), 6, point{85, 26})
}

// shakeStance shakes from nose to tail, and comes out twice the size.
func shakeStance(_ *figure, f float64) sideStance {
	st := sideRest()
	wet, head, body, tail := held(f, 3, 7, 3), held(f, 9, 18, 2), held(f, 12, 21, 2), held(f, 17, 24, 2)
	swing := func(lag float64) float64 { return wave(f-lag+0.4, 3) }
	st.droop(40 * wet)
	st.tilt += (14*swing(0) - 3) * head
	st.turned -= head * (0.5 + 0.5*swing(0))
	st.earLeft += head * (14 + 28*swing(1))
	st.earRight += head * (4 - 22*swing(1))
	st.fore, st.hind = 0.2*wet+body*(0.25+0.2*swing(1)), body*(0.25-0.2*swing(1))
	st.shift, st.knot = 4*swing(2)*body, 40*swing(1)*body
	st.tail = 16*wet + 17*swing(2)*tail
	st.fluff = 0.35*body + keys{{24, 0}, {26, 1.15}, {28, 0.95}, {35, 1}, {39, 0}}.At(f)
	st.glancing(held(f, 28, 35, 2))
	switch {
	case f < 8:
		st.eyes, st.mouth = eyesHalf, mouthFrown
	case f < 26:
		st.eyes, st.mouth = eyesSqueezed, mouthWobbly
	case f < 34:
		st.eyeSize, st.mouth = 1.15, mouthSmall
	}
	st.laughing(f, 35, 40)
	return st
}

func (s shot) shake() {
	ground := s.sidePen()
	for i, x := range [...]float64{-12, 100, -84} {
		t := progress(s.f, 1.5*float64(i), 5+1.5*float64(i))
		ground.Move(x, mix(-52, -4, t*t)).Zoom(swell(t)).Draw(prop("drop"))
	}
	s.sideFox(s.side)
	middle := ground.Move(0, -s.figure.Side.Height-40)
	for n, t := range s.staggered(44, 7, 12, 0.36) {
		way := mix(-205, 25, cycle(n*0.618, 1))
		middle.Move(0, 22*t*t).Turn(way).Move(mix(70, 132, math.Sqrt(t)), 0).Turn(-90).Zoom(1.4 * swell(t)).Draw(prop("drop"))
	}
	sparkles(ground, progress(s.f, 26, 40), point{132, -170}, point{-30, -190}, point{-110, -40})
}
