package fox

import (
	"math"

	"foxling/assets/vector"
)

// trickEnd is the frame at which a trick ends, and its proud finish of one second begins.
func (s shot) trickEnd() float64 { return s.frames - 12 }

// finished leads a stance out of Idle, into the trick's proud finish and back to Idle.
func (s shot) finished(st, proud stance) stance {
	f := s.f - s.trickEnd()
	proud.squash += keys{{-1, 0.07}, {1, 0.05}, {3, -0.015}, {5, 0}}.At(f)
	proud.droop(keys{{0, 14}, {2, 16}, {4, 0}, {6, 4}}.At(f))
	proud.tail += 9 * wave(f, 5)
	proud.knot += 10 * wave(f-1, 5)
	return s.settled(st.towards(proud, ease(f, -2, 2)))
}

// wave spots the player and waves with its whole body.
func (s shot) wave() {
	up := keys{{3, 0}, {6, 1.06}, {8, 1}}.At(s.f)
	swing := func(lag float64) float64 { return wave(s.f-6-lag, 6) * ease(s.f, 5, 7) }
	st := rest()
	st.lean, st.tilt, st.look = mix(-3, 5, up)+1.5*swing(1), mix(-9, 8, up)+3*swing(2), point{}
	st.left = armDown.towards(s.figure.armToFace(point{mix(100, 90, progress(s.figure.Head, 0.9, 1.1)) + 13*swing(0), 6 + 15*swing(0)}, 0), up)
	st.earLeft, st.earRight = 24+6*swing(2), 34-6*swing(2)
	st.tail, st.tailSize, st.knot = 2+8*swing(3), 0.9, 12*swing(2)
	st.eyeSize, st.mouth = 1.12, mouthLaugh
	st.showIf(s.f > 13, eyesHappy)
	st = s.finished(st.crouching(s.f, 5, 0.08), proudStance())
	shown := pulse(s.f, 4, 7, s.trickEnd()-3, s.trickEnd()-1)
	s.fox(st)
	paw := s.atLeftPaw(st)
	s.paintOpenPaw(paw.Turn(-14-24*swing(0)), 1.4*shown)
	paw.Turn(-130-30*swing(1)).Move(24, 0).Zoom(shown).Draw(prop("shiver"))
}

// atLeftPaw is the pen at the left forepaw.
func (s shot) atLeftPaw(st stance) vector.Pen {
	g := s.figure
	return g.place(s.pen, st).Move(-st.left.paw.x*g.Body.x, st.left.paw.y*g.Body.y)
}

// paintOpenPaw shows the pads of a paw that comes towards the player.
func (s shot) paintOpenPaw(pen vector.Pen, size float64) {
	pen.Dye(s.figure.coat).Zoom(size).Draw(s.figure.part("paw-open"))
}

// paw looks at its paw, holds it out close to the player and shakes hands.
func (s shot) paw() {
	out := keys{{6, 0}, {9, 1.1}, {11, 1}, {s.trickEnd() - 3, 1}, {s.trickEnd(), 0}}.At(s.f)
	shake := func(lag float64) float64 { return wave(s.f-14-lag, 4) * pulse(s.f, 13, 15, 21, 24) }
	st := rest()
	st.left = arm{point{44, -34}, point{26, -40}}.towards(arm{point{40, -40}, point{56, -52 + 9*shake(0)}}, out)
	st.lean, st.tilt, st.look = mix(4, -3, out), mix(-8, 11, out)+2*shake(1), point{-9, 6}.towards(point{-2, 0}, out)
	st.nod, st.eyeSize, st.mouth = 2+2*shake(1), 1+0.15*out, mouthSmall
	st.earLeft, st.earRight = 24+8*shake(2), 28+22*out+8*shake(2)
	st.tail += 8 * wave(s.f, 6) * out
	st.showIf(s.f > 13, eyesHappy, mouthOpen)
	st = s.finished(st, proudStance())
	s.fox(st)
	if out > 0 {
		paw := s.atLeftPaw(st).Turn(-12 + 10*shake(1))
		paw.Move(2*out, 3*out).Zoom(0.9+1.45*out).Tint(s.figure.tailCoat.Fur[shade], 1).Draw(s.figure.part("paw-open"))
		s.paintOpenPaw(paw, 0.9+1.25*out)
		paw.Move(-14, -10).Turn(-62).Zoom(1.2 * hop(s.f, 8, 15)).Draw(prop("burst"))
	}
}

// onHindLegs is the shot with a fox whose hind feet, once unfolded, just reach the ground.
func (s shot) onHindLegs(spring float64) shot {
	g := *s.figure
	g.Spring = spring * g.Body.y
	s.figure = &g
	return s
}

// beg rises on its hind legs, teeters, and paddles its paws with the biggest eyes that it has.
func (s shot) beg() {
	up := ease(s.f, 4, 7)
	teeter := func(lag float64) float64 { return wave(s.f-6-lag, 14) * up }
	st := rest()
	st.lift, st.lean, st.shift = 17*up, 4*teeter(0), -3*teeter(0)
	st.tilt, st.look = keys{{6, 0}, {10, 11}, {16, 11}, {19, -11}}.At(s.f), point{0, -3}
	paddle := 6 * wave(s.f, 5)
	st.left = armDown.towards(arm{point{46, -30}, point{11, -52 + paddle}}, up)
	st.right = armDown.towards(arm{point{46, -30}, point{11, -50 + 6*wave(s.f-1, 5)}}, up)
	st.earLeft, st.earRight = 20+30*up+6*teeter(2), 28+26*up-6*teeter(2)
	st.tail, st.knot = 10-10*teeter(2)+5*wave(s.f, 4), 10*teeter(2)
	st.worry, st.flush, st.eyeSize, st.mouth = up, up, 1+0.2*up, mouthSmall
	st.showIf(up > 0.5, eyesPleading)
	st = s.finished(st.crouching(s.f, 5, 0.1), proudStance())
	s.onHindLegs(0.46).fox(st)
	for i, at := range [...]point{{-104, 16}, {-112, 0}} {
		paintHeart(s.pen, point{at.x, s.figure.onHead(at.y)}, progress(s.f, float64(8+8*i), float64(20+8*i)), 1.2)
	}
}

const peekabooBoo = 27

// peekaboo hides behind a leaf, peeps round either side, and bursts out.
func (s shot) peekaboo() {
	g := s.figure
	hidden := ease(s.f, 2, 6)
	peeps := keys{{8, 0}, {10, -1}, {13, -1}, {15, 0}, {16, 0}, {18, 1}, {21, 1}, {23, 0}}
	peep := peeps.At(s.f)
	boo := ease(s.f, peekabooBoo-1.5, peekabooBoo+0.5)
	st := rest()
	st.tilt, st.lean, st.look, st.nod = 18*peep, 4*peep, point{9 * peep, 0}, 7*hidden
	st.squash = 0.02*hidden + 0.07*ease(s.f, 22, 25)
	st.earLeft, st.earRight = 20+7*wave(s.f, 5), 24+7*wave(s.f+2, 5)
	st.droop(40 * ease(s.f, 22, 25))
	st.tail += 11 * wave(s.f, 4) // gives it away
	st.mouth, st.flush, st.eyeSize = mouthSmile, 0.6, 1.12
	st.left = armDown.towards(arm{point{44, -26}, point{9 + 16*peep, -36}}, ease(s.f, 0, 3))
	st.right = armDown.towards(arm{point{44, -26}, point{9 - 16*peep, -30}}, ease(s.f, 0, 3))

	out := g.taDaStance()
	out.eyes, out.eyeSize, out.look = eyesOpen, 1.25, point{}
	out.lift = 26 * hop(s.f, peekabooBoo-1, peekabooBoo+6)
	out.droop(10)
	st = s.finished(st.towards(out, boo), g.taDaStance())

	flung := progress(s.f, peekabooBoo-1, peekabooBoo+7)
	leaf := func(pen vector.Pen) {
		reach := (-g.onHead(crown) - 30*g.Body.y) / 124
		pen.Scale(0.94*g.Head, reach).Zoom(ease(s.f, 1, 5) * (1 - flung)).Draw(prop("hiding-leaf"))
	}
	s.foxHolding(st, func(body vector.Pen) {
		if flung == 0 {
			leaf(g.unstretched(body.Move(-16*peep, -32)).Turn(-20*peep - 50*(1-hidden)))
		}
	})
	if flung > 0 {
		leaf(s.pen.Move(-56-60*flung, -70-70*flung).Turn(-15 - 70*flung))
	}
	s.pen.Move(92, g.onHead(-30)).Turn(55).Zoom(1.4 * arc(flung)).Draw(prop("burst"))
}

// trick adds the sparkles of the finish to a trick's painter.
func trick(paint func(shot)) func(shot) {
	return func(s shot) {
		paint(s)
		y := s.figure.onHead(0)
		sparkles(s.pen, progress(s.f, s.trickEnd(), s.frames-1), point{-106, y - 20}, point{98, y - 56}, point{-92, y + 50}, point{-88, y - 62})
	}
}

const (
	danceOff  = 4
	danceBeat = 4 // frames
	singOff   = 6
)

// dance kicks to either side on its hind legs, points, and ends in a shimmy.
func (s shot) dance() {
	g, f := s.figure, s.f-danceOff
	up := ease(f, -1, 1)
	sway := func(lag float64) float64 { return min(max(1.3*wave(f-lag, 4*danceBeat), -1), 1) * up }
	shimmy := ease(f, 23, 25)
	side := mix(sway(0), 0.45*wave(f, danceBeat), shimmy)
	bounce := arc(cycle(f, danceBeat))

	st := rest()
	st.lift, st.shift, st.lean = up*(20+12*bounce), 16*side, -11*side
	st.squash = 0.08 * (1 - bounce) * up
	st.tilt, st.look = 14*mix(sway(1), side, shimmy), point{8 * side, -3}
	high, hip := g.armToFace(point{94, 4 + 12*bounce}, 0), arm{point{70, -44}, point{38, -30}}
	st.left = armDown.towards(hip.towards(high, max(ease(-side, -0.5, 0.5), shimmy)), up)
	st.right = armDown.towards(hip.towards(high, max(ease(side, -0.5, 0.5), shimmy)), up)
	st.droop(up * (24 + 9*wave(f-2, danceBeat)))
	st.tail, st.tailSize, st.knot = 8+12*sway(3), 0.82, 22*wave(f-1, danceBeat)
	st.eyes, st.mouth, st.flush = eyesHappy, mouthLaugh, 0.5
	st.showIf(math.Abs(side) < 0.9 && shimmy == 0, mouthOpen)
	s.onHindLegs(0.34).fox(s.finished(st.crouching(s.f, danceOff, 0.1), g.taDaStance()))
	for i := range 4 {
		from := point{sides[i%2] * 122, g.onHead(-20)}
		paintNote(s.pen, from, progress(f, float64(7*i), float64(7*i+12)), i)
	}
}

// sing takes a breath and sings the fox's tune, with a paw on its heart.
func (s shot) sing() {
	g, f := s.figure, s.f-singOff
	notes := [...]float64{0, 4, 8, 14, 18} // frames, as in the score
	pitch := keys{{-1, 0}, {3, 0.1}, {5, 0.4}, {7, 0.4}, {9, 0.7}, {13, 0.7}, {15, 0.4}, {17, 0.2}, {20, 1}}.At(f)
	lastNote := ease(f, 18, 21)
	st := rest()
	st.lean, st.tilt = mix(4*wave(f, 16), 3, lastNote), mix(9*wave(f-2, 16), 11, lastNote)+lastNote*wave(f, 3)
	st.look, st.nod, st.cheeks = point{-4 * lastNote, -3 - 7*pitch}, 3-5*pitch, -0.04*pitch
	st.squash = keys{{-6, 0}, {-4, 0.07}, {-1, -0.03}, {1, 0.03}, {14, 0}, {17, 0.09}, {20, -0.03}}.At(f)
	st.droop(10 + 26*pitch)
	st.tail, st.knot = 4+8*wave(f-4, 16)+3*lastNote*wave(f, 3), 10*wave(f-3, 16)
	st.right = arm{point{50, -32}, point{10, -42}}
	st.left = arm{point{48, -32}, point{14, -34}}.towards(arm{point{52, -38}, point{80, -54 - 16*lastNote}}, keys{{5, 0}, {10, 0.8}, {16, 0.5}, {20, 1}}.At(f))
	st.worry, st.flush, st.eyes, st.mouth = 0.7*pitch, lastNote, eyesAsleep, mouthGape
	st.showIf(lastNote > 0.5, eyesSqueezed)
	for _, note := range notes {
		st.showIf(f == note-1 || f < 0, mouthSmall)
	}

	bow := rest()
	bow.nod, bow.squash, bow.tilt, bow.look, bow.flush = 11, 0.05, -5, point{0, 6}, 1
	bow.left, bow.right, bow.eyes, bow.mouth = arm{point{52, -44}, point{74, -34}}, arm{point{48, -28}, point{8, -32}}, eyesHappy, mouthSmile
	bow.droop(14)
	s.fox(s.finished(st, bow))
	for i, at := range [...]float64{0, 4, 8, 14, 18, 21, 24} {
		from := point{[...]float64{-98, -128, -104}[i%3], g.onHead([...]float64{10, 40, -26}[i%3])}
		paintNote(s.pen, from, progress(f, at-1, at+11), i)
	}
}

const (
	spinOff, spinDown = 6, 22
	flipOff, flipDown = 10, 20
)

// spin winds up, twirls twice and reels.
func (s shot) spin() {
	if s.f >= spinOff && s.f < spinDown {
		s.paintTwirl()
		return
	}
	st := rest()
	if s.f < spinOff {
		wind := ease(s.f, 0, 4)
		st.look, st.tilt, st.lean, st.worry, st.mouth = point{-15 * wind, 1}, -10, -5*wind, -0.5, mouthSmile
		st.right, st.left = arm{point{36, -30}, point{-14, -42}}, arm{point{50, -40}, point{64, -40}}
		st = st.crouching(s.f, spinOff, 0.1)
	} else {
		f := s.f - spinDown
		st.lean, st.tilt, st.look = 7*wave(f+2, 8), 11*wave(f+1, 8), point{8 * wave(f+2, 8), 4 * wave(f, 8)}
		st.squash = keys{{0, 0.13}, {3, 0.03}}.At(f)
		st.left, st.right = arm{point{50, -50}, point{72, -50 + 12*wave(f, 8)}}, arm{point{50, -50}, point{72, -50 - 12*wave(f, 8)}}
		st.eyes, st.mouth, st.tailSize = eyesSqueezed, mouthWobbly, 0.85
		st.droop(28)
	}
	s.fox(s.finished(st, s.figure.taDaStance()))
	dizzy := swell(progress(s.f, spinDown-1, s.trickEnd()+1))
	for i := range 3 {
		f := s.f + float64(i)*8/3
		s.pen.Move(52*wave(f, 8), s.figure.onHead(crown)-20+9*wave(f+2, 8)).Zoom(dizzy).Draw(prop("sparkle"))
	}
}

// paintTwirl turns the fox about its spine, and its tail sweeps round behind.
func (s shot) paintTwirl() {
	g := s.figure
	t := progress(s.f, spinOff-1, spinDown)
	sin, cos := math.Sincos(4 * math.Pi * mix(t, ease(t, 0, 1), 0.3))
	st := rest()
	st.lift, st.tilt, st.look = airborne+4, -5*sin, point{22 * sin, -2}
	st.bothArms(arm{point{50, -52}, point{74, -62}})
	st.knot, st.eyes, st.mouth = -30, eyesHappy, mouthLaugh
	st.earLeft, st.earRight, st.tail, st.tailSize = 42, 42, 16, 0.88

	paintShadow(s.pen, 58)
	pen := s.pen.Move(9*sin, -5-5*arc(t)).Dye(g.coat)
	tail := func() {
		if g.Elder {
			g.paintFan(pen.Move(-16*sin, 0).Scale(0.6+0.4*math.Abs(cos), 0.9).Zoom(0.86+0.14*cos), st)
			return
		}
		out := 0.8*cos - 0.6*sin
		g.paintTail(pen.Scale(math.Copysign(max(math.Abs(out), 0.5), out), 1), st)
	}
	behind := cos > 0
	if !g.Elder {
		behind = 0.6*cos+0.8*sin > 0
	}
	if behind {
		tail()
	}
	if narrow := pen.Scale(0.8+0.2*math.Abs(cos), 1); cos > 0 {
		g.paintAirborne(narrow, st)
	} else {
		g.paintAirborneBack(narrow, st)
	}
	if !behind {
		tail()
	}
	for i, y := range [...]float64{-22, g.onHead(52)} {
		s.pen.Move(0, y).Turn(5*sin).Scale(math.Copysign(0.85+0.25*float64(i), cos), 0.9).Fade(0.85 * swell(t)).Draw(prop("swoosh"))
	}
}

// backflip sizes up the jump, wiggles, turns head over heels and sticks the landing.
func (s shot) backflip() {
	g := s.figure
	if s.f >= flipOff && s.f < flipDown {
		s.paintFlip()
		return
	}
	st := rest()
	if s.f < flipOff {
		down := ease(s.f, 3, 8)
		st.look, st.tilt = point{-4, -8}.towards(point{0, 2}, down), 4*down
		st.squash, st.nod, st.lean = 0.13*down, 10*down, 2*down
		st.shift, st.tail = 2.5*down*wave(s.f, 3), 5+(9*wave(s.f, 3)-8)*down
		st.bothArms(armDown.towards(arm{point{50, -46}, point{62, -22}}, down))
		st.worry, st.mouth = -down, mouthSmall
		st.droop(30 * down)
	} else {
		f := s.f - flipDown
		st.squash, st.nod = keys{{0, 0.15}, {1, 0.12}, {4, 0}}.At(f), keys{{0, 6}, {1, 11}, {4, 0}}.At(f)
		st.lean, st.tilt, st.look = keys{{0, -2}, {3, 3}, {5, 0}}.At(f), 0, point{}
		st.bothArms(arm{point{52, -52}, point{76, -46}})
		st.eyes, st.mouth = eyesSqueezed, mouthSmall
		st.droop(keys{{0, 20}, {1, 52}, {5, 8}}.At(f))
		if f > 2 {
			st.eyes, st.eyeSize = eyesOpen, 1.2
		}
	}
	s.fox(s.finished(st, g.taDaStance()))
	dust := progress(s.f, flipDown-1, flipDown+6)
	for _, side := range sides {
		s.pen.Scale(side, 1).Move(66+46*dust, -8-10*dust).Turn(40 * dust).Zoom(1.3 * arc(dust)).Draw(prop("puff"))
	}
}

// paintFlip turns the tucked fox about its middle. It leaps away from the
// player as well as up, which leaves a tall fox room under the status bar.
func (s shot) paintFlip() {
	g := s.figure
	t := progress(s.f, flipOff-1, flipDown)
	high, tuck := arc(t), swell(t)
	st := cheering()
	st.lift, st.tilt, st.look, st.nod = mix(30, airborne+1, tuck), 0, point{0, 2}, 12*tuck
	st.bothArms(armCheer.towards(arm{point{48, -36}, point{22, -26}}, tuck))
	st.knot, st.eyes = 30, eyesSqueezed
	st.earLeft, st.earRight, st.tail, st.tailSize = 40+10*tuck, 50+26*tuck, 12+16*tuck, 0.85-0.2*tuck

	middle := 0.72 * g.onHead(0)
	rise := min(132/g.Size, 175) + middle
	turn := -360 * mix(t, ease(t, 0, 1), 0.7)
	paintShadow(s.pen, 70-34*high)
	pen := s.pen.Move(0, middle-rise*math.Sqrt(high)).Turn(turn).Zoom(1 - 0.2*math.Sqrt(high)*min(g.Size*g.Body.y, 1))
	pen.Turn(-70).Move(0, 100).Fade(0.9 * tuck).Draw(prop("swoosh"))
	pen = pen.Move(0, -middle).Dye(g.coat)
	g.paintTails(pen, st)
	g.paintAirborne(pen, st)
}
