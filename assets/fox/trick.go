package fox

import "foxling/assets/vector"

// trickEnd is the frame at which a trick ends, and its proud finish of one second begins.
func (s shot) trickEnd() float64 { return s.frames - 12 }

// finished leads a stance out of Idle, into the trick's proud finish and back to Idle.
func (s shot) finished(st, proud stance) stance {
	f := s.f - s.trickEnd()
	proud.squash += keys{{-1, 0.07}, {1, 0.05}, {3, -0.015}, {5, 0}}.at(f)
	proud.droop(keys{{0, 14}, {2, 16}, {4, 0}, {6, 4}}.at(f))
	proud.tail += 9 * wave(f, 5)
	proud.knot += 10 * wave(f-1, 5)
	return s.settled(st.towards(proud, ease(f, -2, 2)))
}

// proudStance has its chin up and its paws on its hips.
func proudStance() stance {
	st := rest()
	st.tilt, st.look, st.flush, st.worry = 7, point{5, -6}, 0.7, -0.2
	st.earLeft, st.earRight, st.eyes, st.mouth = 26, 22, eyesHappy, mouthSmile
	st.left = arm{point{74, -46}, point{40, -29}}
	st.right = st.left
	return st
}

// taDaStance throws both paws wide.
func (g *figure) taDaStance() stance {
	st := cheering()
	st.left = g.armToFace(point{88, 28}, 0)
	st.right, st.flush, st.earLeft, st.earRight = st.left, 0.7, 22, 26
	return st
}

// crouching gathers itself for what starts at a frame.
func (s stance) crouching(f, off, depth float64) stance {
	down := keys{{off - 5, 0}, {off - 2, 1}, {off - 1, 1}, {off + 1, 0}}.at(f)
	s.squash += depth * down
	s.nod += 30 * depth * down
	s.droop(140 * depth * down)
	return s
}

// wave spots the player and waves with its whole body.
func (s shot) wave() {
	up := keys{{3, 0}, {6, 1.06}, {8, 1}}.at(s.f)
	swing := func(lag float64) float64 { return wave(s.f-6-lag, 6) * ease(s.f, 5, 7) }
	st := rest()
	st.lean, st.tilt, st.look = mix(-3, 5, up)+1.5*swing(1), mix(-9, 8, up)+3*swing(2), point{}
	st.left = armDown.towards(s.figure.armToFace(point{mix(100, 90, progress(s.figure.Head, 0.9, 1.1)) + 13*swing(0), 6 + 15*swing(0)}, 0), up)
	st.earLeft, st.earRight = 24+6*swing(2), 34-6*swing(2)
	st.tail, st.tailSize, st.knot = 2+8*swing(3), 0.9, 12*swing(2)
	st.eyeSize, st.mouth = 1.12, mouthLaugh
	if s.f > 13 {
		st.eyes = eyesHappy
	}
	st = s.finished(st.crouching(s.f, 5, 0.08), proudStance())
	shown := ease(s.f, 4, 7) * (1 - ease(s.f, s.trickEnd()-3, s.trickEnd()-1))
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
	out := keys{{6, 0}, {9, 1.1}, {11, 1}, {s.trickEnd() - 3, 1}, {s.trickEnd(), 0}}.at(s.f)
	shake := func(lag float64) float64 { return wave(s.f-14-lag, 4) * ease(s.f, 13, 15) * (1 - ease(s.f, 21, 24)) }
	st := rest()
	st.left = arm{point{44, -34}, point{26, -40}}.towards(arm{point{40, -40}, point{56, -52 + 9*shake(0)}}, out)
	st.lean, st.tilt, st.look = mix(4, -3, out), mix(-8, 11, out)+2*shake(1), point{-9, 6}.towards(point{-2, 0}, out)
	st.nod, st.eyeSize, st.mouth = 2+2*shake(1), 1+0.15*out, mouthSmall
	st.earLeft, st.earRight = 24+8*shake(2), 28+22*out+8*shake(2)
	st.tail += 8 * wave(s.f, 6) * out
	if s.f > 13 {
		st.eyes, st.mouth = eyesHappy, mouthOpen
	}
	st = s.finished(st, proudStance())
	s.fox(st)
	if out > 0 {
		paw := s.atLeftPaw(st).Turn(-12 + 10*shake(1))
		paw.Move(2*out, 3*out).Zoom(0.9+1.45*out).Tint(s.figure.tailCoat.Fur[shade], 1).Draw(s.figure.part("paw-open"))
		s.paintOpenPaw(paw, 0.9+1.25*out)
		paw.Move(-14, -10).Turn(-62).Zoom(1.2 * arc(progress(s.f, 8, 15))).Draw(prop("burst"))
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
	st.tilt, st.look = keys{{6, 0}, {10, 11}, {16, 11}, {19, -11}}.at(s.f), point{0, -3}
	paddle := 6 * wave(s.f, 5)
	st.left = armDown.towards(arm{point{46, -30}, point{11, -52 + paddle}}, up)
	st.right = armDown.towards(arm{point{46, -30}, point{11, -50 + 6*wave(s.f-1, 5)}}, up)
	st.earLeft, st.earRight = 20+30*up+6*teeter(2), 28+26*up-6*teeter(2)
	st.tail, st.knot = 10-10*teeter(2)+5*wave(s.f, 4), 10*teeter(2)
	st.worry, st.flush, st.eyeSize, st.mouth = up, up, 1+0.2*up, mouthSmall
	if up > 0.5 {
		st.eyes = eyesPleading
	}
	st = s.finished(st.crouching(s.f, 5, 0.1), proudStance())
	s.onHindLegs(0.46).fox(st)
	for i, at := range [...]point{{-104, 16}, {-112, 0}} {
		paintTouchHeart(s.pen, point{at.x, s.figure.onHead(at.y)}, progress(s.f, float64(8+8*i), float64(20+8*i)), 1.2)
	}
}

const peekabooBoo = 27

// peekaboo hides behind a leaf, peeps round either side, and bursts out.
func (s shot) peekaboo() {
	g := s.figure
	hidden := ease(s.f, 2, 6)
	peeps := keys{{8, 0}, {10, -1}, {13, -1}, {15, 0}, {16, 0}, {18, 1}, {21, 1}, {23, 0}}
	peep := peeps.at(s.f)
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
	out.lift = 26 * arc(progress(s.f, peekabooBoo-1, peekabooBoo+6))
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
