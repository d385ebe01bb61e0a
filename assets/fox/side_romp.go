package fox

import "math"

// stretchStance bows and yawns, then stretches a hind leg so far that it flops.
func stretchStance(_ *figure, f float64) sideStance {
	st := sideRest()
	bow, yawn := sideHeld(f, 7, 18, 5), sideHeld(f, 11, 16, 3)
	reach, flop := ease(f, 23, 29)*(1-ease(f, 37, 39)), ease(f, 37, 39)*(1-ease(f, 47, 52))
	st.fore, st.hind = bow-0.12*reach+flop, -0.18*bow+0.3*reach+flop
	st.shift, st.long = -10*bow+12*reach+6*flop, 8*bow+12*reach+10*flop
	st.squash = 0.16 * arc(progress(f, 38, 42))
	st.head, st.tilt = point{4 * reach, 12*flop - 4*bow}, -3-13*yawn-10*reach+8*flop
	st.tail = 6*bow + 2.5*wave(f, 3)*yawn + 4*reach + 16*ease(f, 39, 42)*flop
	st.sweep(24*yawn + 18*reach)
	st.droop(30 * flop)
	for i := range 2 {
		st.paws[i] = point{40*bow + 42*flop, -6 * (arc(bow) + arc(flop))}
		st.paws[legNearHind+i] = point{-(34 + 14*float64(i)) * flop, -5 * arc(flop)}
	}
	st.paws[legNearHind] = sideSum(st.paws[legNearHind], point{-(36 + 14*ease(f, 30, 36)) * reach, (-30 + 3*wave(f, 3)) * reach})
	st.glancing(sideHeld(f, 42, 46, 2))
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
	for _, side := range [...]float64{-1, 1} {
		s.sidePen().Move(side*mix(85, 125, t), -8-10*t).Zoom(1.2 * swell(t)).Draw(prop("puff"))
	}
}

// rollStance wriggles on its back in the grass, and gets up wearing a daisy.
func rollStance(_ *figure, f float64) sideStance {
	low, over := sideHeld(f, 6, 41, 5), sideHeld(f, 12, 34, 4)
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
	proud := sideHeld(f, 46, 52, 2)
	st.glancing(proud)
	st.look.y = -4 * proud
	return st
}

func (s shot) roll() {
	ground, size := s.sidePen(), sideShown(s.f, 0, 57)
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
	head.Move(-4, -54).Turn(6 * s.f).Zoom(1.4 * sideShown(s.f, 34, 57)).Draw(prop("daisy"))
	sparkles(ground, progress(s.f, 45, 56), point{124, -180}, point{-20, -196})
}

// tailChaseStance spots its tail, spins after it three times and reels.
func tailChaseStance(_ *figure, f float64) sideStance {
	st := sideRest()
	spot, chase, dizzy := sideHeld(f, 4, 10, 3), sideHeld(f, 13, 35, 2), sideHeld(f, 39, 50, 3)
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
	switch {
	case f > 37:
		st.eyes, st.mouth = eyesSqueezed, mouthWobbly
	case f > 10:
		st.mouth = mouthLaugh
	default:
		st.mouth = mouthSmall
	}
	return st
}

func (s shot) tailChase() {
	head, ground := s.sideFox(s.side), s.sidePen()
	for i := range 6 {
		t := progress(s.f, 13+4*float64(i), 19+4*float64(i))
		ground.Move(float64(i%2*2-1)*mix(55, 110, t), -6-12*t).Zoom(swell(t)).Draw(prop("puff"))
	}
	for i := range 3 {
		f := s.f + 3*float64(i)
		head.Move(58*wave(f, 9), -70+11*wave(f+2.25, 9)).Zoom((1.7 + 0.3*wave(f+2.25, 9)) * sideShown(s.f, 36, 54)).Draw(prop("sparkle"))
	}
}
