package fox

import "foxling/assets/vector"

func sniffDistance(f float64) float64 { return 36 * (progress(f, 5, 15) + progress(f, 18, 28)) }

// sniffStance follows a trail to a daisy, and sneezes its petals off.
func sniffStance(g *figure, f float64) sideStance {
	st, down := sideRest(), held(f, 5, 33, 5)
	st.paws = legSteps(sniffDistance(f), 36)
	st.fore, st.hind, st.tilt = 0.45*down, -0.04*down, mix(-3, 15+3*wave(f, 10), down)
	st.look.y, st.mouth = 1.5*wave(f, 3)*down, mouthSmall
	st.tail = 8 * wave(f, 9) * down
	st = st.nosing(g, point{88, -15 + 1.5*wave(f, 3)}, down)
	tickle := keys{{34, 0}, {37, 0.6}, {38, 0.5}, {41, 1}, {42, -0.9}, {44, -0.7}, {48, 0}}.At(f)
	st.tilt -= 18 * tickle
	st.head = st.head.plus(-8*tickle, 22*max(-tickle, 0))
	st.shift, st.lift = -7*held(f, 43, 44, 2), 8*hop(f, 41.5, 45)
	st.sweep(16 * tickle)
	st.glancing(held(f, 49, 53, 2))
	switch {
	case f >= 47:
		st.flush = 1
	case f >= 42:
		st.eyes, st.mouth = eyesSqueezed, mouthWobbly
	case f >= 36:
		st.eyes, st.mouth, st.worry = eyesHalf, mouthGape, 1
	case f >= 29:
		st.eyes = eyesHappy
	}
	return st
}

func (s shot) sniff() {
	ground := s.sidePen().Move(-sniffDistance(s.f), 0)
	for i := range 5 {
		n := float64(i)
		ground.Move(92+19*n, float64(6+i%2*6)).Zoom(1.2 * s.during(4*n, 22+5*n, 4)).Draw(prop("track"))
	}
	s.sideFox(s.side)
	flower := ground.Move(198, 5).Turn(4*wave(s.f, 12) + keys{{41, 0}, {42, 38}, {45, -16}, {48, 8}, {51, 0}}.At(s.f)).Zoom(1.25 * s.during(17, 57, 4))
	flower.Draw(prop("daisy-stalk"))
	if s.f < 42 {
		flower.Move(0, -32).Draw(prop("daisy"))
	} else {
		flower.Move(0, -32).Zoom(0.17).Dye(vector.Dyes{fur: gold}).Draw(drawing("round"))
	}
	paintSpray(ground.Move(198, -36).Turn(10).Tint(white, 1), prop("drop"), progress(s.f, 41, 53), 5, point{30, 70})
}

func stalkDistance(f float64) float64 { return 21 * (progress(f, 6, 14) + progress(f, 17, 25)) }

// stalkStance creeps up on a ladybird, which hops first.
func stalkStance(_ *figure, f float64) sideStance {
	st, low, wiggle := sideRest(), held(f, 5, 39, 3), held(f, 29, 37, 2)
	st.paws = legSteps(stalkDistance(f), 21)
	st.fore, st.hind = 0.75*low+0.15*wiggle, 0.6*low-wiggle*(0.6+0.16*wave(f, 3))
	st.long = 5 * wave(f+1, 3) * wiggle
	st.head, st.tilt, st.look.y = point{8 * low, 14 * low}, mix(-3, 5, low), 2*low
	st.tail, st.tailSize = 15*low+wiggle*(14*wave(f, 4)-8), 1-0.1*low
	st.worry, st.mouth, st.eyeSize = -0.9*low, mouthSmall, 1+0.15*wiggle
	st.droop(14 * low)
	st.showIf(f > 4 && f < 27, eyesHalf)
	if f >= 39 {
		st.startled(f, 40)
	}
	st.glancing(held(f, 49, 53, 2))
	st.flush = ease(f, 46, 49)
	st.showIf(f > 47, mouthWobbly)
	return st
}

func (s shot) stalk() {
	s.sideFox(s.side)
	at := s.sidePen().Move(mix(138, 170, progress(s.f, 0, 24))-stalkDistance(s.f)-14*progress(s.f, 38, 42), 6)
	size := 1.3 * s.during(0, 56, 4)
	paintShadow(at, 14*size)
	bug := at.Move(0, -30*hop(s.f, 38, 42)-8*hop(s.f, 46, 49)-8*hop(s.f, 49, 52)).Zoom(size)
	if s.f < 34 {
		bug = bug.Scale(-1, 1).Turn(5 * wave(s.f, 4) * (1 - progress(s.f, 23, 24)))
	}
	bug.Draw(prop("beetle"))
}

func pounceDistance(f float64) float64 { return 72 * progress(f, 19, 27) }

// pounceStance listens, arcs and sticks nose first in a molehill. The mouse comes up on its head.
func pounceStance(g *figure, f float64) sideStance {
	st := sideRest()
	listen, crouch := held(f, 3, 14, 3), keys{{14, 0}, {18, 1}, {19, 1}, {20, 0}}.At(f)
	dive, stuck := keys{{22, 0}, {27, 1}, {37, 1}, {41, 0}}.At(f), held(f, 28, 36, 1)
	landing := hop(f, 40, 45)
	st.tilt = keys{{0, -3}, {4, 16}, {7, 16}, {10, -16}, {13, -16}, {17, 6}, {20, -14}, {22, 0}, {27, 50}, {37, 50}, {41, -10}, {44, -3}}.At(f)
	st.turned, st.look.y, st.mouth = 1-0.4*listen, 3*listen, mouthSmall
	st.earRight += 10 * wave(f, 5) * listen
	st.fore, st.hind, st.shift = 0.6*crouch+0.3*landing+0.3*held(f, 44, 54, 3), 0.85*crouch+0.7*landing, -8*crouch
	st.pitch = keys{{19, 0}, {20, -32}, {21, -30}, {27, 58}, {37, 58}, {41, 0}}.At(f) + 5*wave(f, 6)*stuck
	st.lift = 56*hop(f, 19, 27) + 34/g.Side.Spring*pulse(f, 23, 27, 38, 41) - 8*hop(f, 27, 30)
	air := pulse(f, 19, 20, 38, 41)
	st.head = point{8 * air * (1 - dive), 33 * air * (1 - dive)}
	st.tail, st.tailSize = air*(8+42*dive)+10*wave(f, 4)*stuck, 1-0.2*air
	st.sweep(32 * air)
	for i := range 2 {
		kick := wave(f+2*float64(i), 4) * stuck
		st.paws[i] = point{14 * air, -14 * air}
		st.paws[legNearHind+i] = point{-20*air + 18*kick, -8 * air * (1 + kick)}
	}
	st.paws[legFarFore].y -= 16 * listen
	st = st.nosing(g, point{46, 4}, dive*dive)
	st.showIf(f >= 26 && f < 42, eyesSqueezed)
	puzzled := held(f, 46, 53, 2)
	st.glancing(puzzled)
	st.look.y -= 5 * puzzled
	st.worry = puzzled
	return st
}

func (s shot) pounce() {
	ground := s.sidePen().Move(124-pounceDistance(s.f), 7)
	hill := ground.Zoom(s.during(0, 48, 4) * mix(0.7, 1.7, ease(s.f, 25, 27)))
	s.pen = s.pen.Clip(-300, -300, 600, 309) // the snout goes underground
	s.figure.pressHat(hatLoaded, pulse(s.f, 26, 30, 53, 56))
	head := s.sideFox(s.side)
	squashed(hill, 0.12*wave(s.f, 3)*held(s.f, 4, 13, 1)).Scale(1, 0.85).Draw(prop("mound"))
	ground.Move(0, -26).Turn(-90).Zoom(swell(cycle(min(s.f, 14), 7))).Draw(prop("whisk"))
	paintSpray(ground.Move(0, -14), prop("clod"), progress(s.f, 26, 34), 7, point{85, 60})
	paintSpray(ground.Move(0, -14), prop("clod"), progress(s.f, 38, 45), 4, point{50, 50})
	away := progress(s.f, 53, 59)
	mouse := head.Move(2-70*away, mix(s.figure.overHat(-49), -49, away)-22*arc(away)+30*away-6*hop(s.f, 47, 50))
	mouse.Turn(6 * wave(s.f, 5)).Zoom(1.45 * pulse(s.f, 39, 42, 56, 59)).Draw(prop("mouse"))
}

// digStance digs for treasure, and gets a boot.
func digStance(g *figure, f float64) sideStance {
	st, down, digging := sideRest(), held(f, 4, 34, 4), held(f, 6, 26, 2)
	st.fore, st.hind = down*(0.3+0.06*wave(f, 4))+0.4*held(f, 30, 33, 3), -0.1*down
	st.tilt, st.look.y, st.head = mix(-3, 12, down), 3*down, point{4 * down, -4 * down}
	st.tail, st.worry = down*(6+11*wave(f, 4)), -0.8*digging
	for i := range 2 {
		t := f + 2*float64(i)
		st.paws[i] = point{(20 - 10*float64(i) + 22*wave(t, 4)) * digging, -(9 + 9*wave(t+1, 4)) * digging}
	}
	st.shift = -5*(1+wave(f, 3))*held(f, 31, 34, 1) - 12*held(f, 36, 38, 2)
	st.hind += 0.6 * held(f, 37, 38, 3)
	st = st.nosing(g, point{76, -10}, held(f, 29, 34, 2))
	letdown := held(f, 45, 53, 2)
	st.glancing(letdown)
	st.droop(26 * letdown)
	st.laughing(f, 37, 42)
	st.showIf(f >= 29 && f < 37, eyesSqueezed)
	st.showIf(f >= 43, mouthSmall)
	st.showIf(f >= 49, eyesHalf, mouthWobbly)
	return st
}

func (s shot) dig() {
	ground, gone := s.sidePen(), 1-ease(s.f, 53, 57)
	ground.Move(72, 2).Zoom(1.15 * ease(s.f, 4, 16) * gone).Draw(prop("hole"))
	ground.Move(-108, 0).Zoom(1.2 * ease(s.f, 10, 30) * gone).Draw(prop("mound"))
	s.sideFox(s.side)
	for n, t := range s.staggered(14, 5, 11, 1.5) {
		if t > 0 && t < 1 {
			ground.Move(mix(34, -95-30*cycle(n*0.618, 1), t), -6-mix(20, 62, cycle(n*0.37, 1))*arc(t*t)).Turn(70 * s.f).Zoom(mix(0.8, 1.3, cycle(n*0.43, 1))).Draw(prop("clod"))
		}
	}
	if s.f < 35 {
		return
	}
	fall := progress(s.f, 48, 52)
	at := s.figure.mouthGripAt(s.side).plus(0, 14).towards(point{74, -14}, fall*fall)
	ground.Move(at.x, at.y).Turn(16*wave(s.f, 7)*(1-fall) + 20*fall).Zoom(1.1 * gone).Draw(prop("boot"))
	sparkles(ground, progress(s.f, 35, 45), point{128, -70}, point{112, -30}, point{134, -130})
}
