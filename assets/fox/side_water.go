package fox

import "math"

// drinkStance laps at a pool until a frog comes up under its nose.
func drinkStance(g *figure, f float64) sideStance {
	st, down := sideRest(), ease(f, 2, 7)*(1-ease(f, 31, 33))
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
	size := sideShown(s.f, 0, 53)
	pool := s.sidePen().Move(100, 3)
	pool.Zoom(0.88 * size).Draw(prop("pool"))
	head := s.sideFox(s.side)
	if s.f > 6 && s.f < 24 {
		paintRipple(pool.Move(-14, 1), cycle(s.f, 4)+0.1)
		head.Move(25, 39).Turn(-10).Scale(1, 0.95+0.45*wave(s.f, 4)).Draw(prop("lapping-tongue"))
	}
	dive := progress(s.f, 43, 49)
	frog := pool.Clip(-80, -120, 160, 123).Move(16, 38*(1-ease(s.f, 23, 28))+3-44*arc(dive)+44*dive*dive)
	squashed(frog, 0.14*arc(progress(s.f, 29, 32))+0.14*arc(progress(s.f, 37, 40))).Zoom(1.25).Draw(prop("frog"))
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
		air := arc(progress(f, jump.off, jump.down))
		dip := (arc(progress(f, jump.off-4, jump.off+0.5)) + arc(progress(f, jump.down-0.7, jump.down+3))) * jump.height / 44
		st.lift += jump.height * air
		st.fore, st.hind, st.pitch = st.fore+dip, st.hind+dip, st.pitch-9*air
		st.head.y += 12 * air
		st.sweep(20 * air)
		for i := range st.paws {
			st.paws[i] = sideSum(st.paws[i], point{float64(12-i/2*22) * air, -8 * air})
		}
	}
	st.laughing(f, 8, 30)
	soaked := ease(f, 34, 36) * (1 - ease(f, 43, 47))
	st.glancing(soaked)
	st.droop(52 * soaked)
	st.look.y, st.cheeks = -5*sideHeld(f, 32, 34, 1), 0.1*arc(progress(f, 34, 38))
	st.fore += 0.25 * soaked
	st.tail += 16 * soaked
	if f >= 35 && f < 43 {
		st.eyes, st.mouth = eyesHalf, mouthWobbly
	}
	st.laughing(f, 44, 48)
	return st
}

func (s shot) splash() {
	ground := s.sidePen().Move(8, 2)
	ground.Scale(1.75, 1.1).Zoom(sideShown(s.f, 0, 51)).Draw(prop("pool"))
	head := s.sideFox(s.side)
	for _, jump := range puddleJumps {
		t, force := progress(s.f, jump.down-1, jump.down+7), jump.height/32
		paintRipple(ground.Scale(2.3, 1.4), t)
		for _, side := range [...]float64{-1, 1} {
			ground.Move(40*side, 3).Scale(side, 1).Zoom(1.3 * force * arc(progress(t, 0, 0.6))).Draw(prop("crown"))
		}
		paintSpray(ground, prop("drop"), t, int(12*force), point{145 * force, 150 * force})
	}
	if s.f > 27 && s.f < 35 {
		t := progress(s.f, 27, 35)
		ground.Move(mix(125, 44, t*t), mix(-30, -s.figure.Side.Height-120, t)-95*arc(t)*0.9).Turn(180 - 180*t).Zoom(2.6).Draw(prop("drop"))
	}
	head.Move(0, s.figure.overHat(-48)).Zoom(0.9 * arc(progress(s.f, 34, 39))).Draw(prop("crown"))
	paintSpray(head.Move(0, -40), prop("drop"), progress(s.f, 35, 43), 6, point{85, 26})
}

// shakeStance shakes from nose to tail, and comes out twice the size.
func shakeStance(_ *figure, f float64) sideStance {
	st := sideRest()
	wet, head, body, tail := sideHeld(f, 3, 7, 3), sideHeld(f, 9, 18, 2), sideHeld(f, 12, 21, 2), sideHeld(f, 17, 24, 2)
	swing := func(lag float64) float64 { return wave(f-lag+0.4, 3) }
	st.droop(40 * wet)
	st.tilt += (14*swing(0) - 3) * head
	st.turned -= head * (0.5 + 0.5*swing(0))
	st.earLeft += head * (14 + 28*swing(1))
	st.earRight += head * (4 - 22*swing(1))
	st.fore, st.hind = 0.2*wet+body*(0.25+0.2*swing(1)), body*(0.25-0.2*swing(1))
	st.shift, st.knot = 4*swing(2)*body, 40*swing(1)*body
	st.tail = 16*wet + 17*swing(2)*tail
	st.fluff = 0.35*body + keys{{24, 0}, {26, 1.15}, {28, 0.95}, {35, 1}, {39, 0}}.at(f)
	st.glancing(sideHeld(f, 28, 35, 2))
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
	for i := range 44 {
		n := float64(i)
		t, way := progress(s.f, 7+0.36*n, 12+0.36*n), mix(-205, 25, cycle(n*0.618, 1))
		middle.Move(0, 22*t*t).Turn(way).Move(mix(70, 132, math.Sqrt(t)), 0).Turn(-90).Zoom(1.4 * swell(t)).Draw(prop("drop"))
	}
	sparkles(ground, progress(s.f, 26, 40), point{132, -170}, point{-30, -190}, point{-110, -40})
}
