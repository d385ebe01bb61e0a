package fox

import "foxling/assets/vector"

// petDepth is how far an answer has left Idle: most of the way at once, and back by its last frame.
func (s shot) petDepth() float64 {
	return keys{{0, 0.7}, {1, 1}, {s.frames - 6, 1}, {s.frames - 1, 0}}.At(s.f)
}

func (s shot) petted(st stance) stance {
	return idleStart().towards(st, s.petDepth())
}

// petHead ducks under two pats, pushes up for more, and its ears spring back.
func (s shot) petHead() {
	pats := keys{{0, 1}, {2, 1}, {4, 0.1}, {6, 1}, {7, 0.9}, {10, -0.35}, {13, 0}}
	pat := pats.At(s.f)
	st := rest()
	st.nod, st.squash, st.cheeks = 8*pat, 0.05*pat, 0.05*pat
	st.tilt, st.look = keys{{0, -2}, {4, 5}, {8, -3}, {12, 6}}.At(s.f), point{0, -5 + 4*pat}
	ears := keys{{0, 78}, {3, 80}, {5, 58}, {7, 84}, {10, 60}, {12, 14}, {14, 32}}
	st.earLeft, st.earRight = ears.At(s.f), ears.At(s.f-1)
	st.tail += 12 * wave(s.f, 5)
	st.knot = 14 * pats.At(s.f-2)
	st.flush, st.eyes, st.mouth = 0.8, eyesHappy, mouthSmile
	st.showIf(s.f > 8, mouthLaugh)
	s.fox(s.petted(st))
	paintHeart(s.pen, point{-70, s.figure.onHead(crown) - 14}, progress(s.f, 1, 12), 1.4)
}

// petCheek leans its whole weight into the hand and rubs against it, twice.
func (s shot) petCheek() {
	rubs := keys{{0, 0.5}, {3, 1}, {6, 0.3}, {9, 1.1}, {12, 0.7}}
	rub := rubs.At(s.f)
	st := rest()
	st.lean, st.tilt, st.nod = -5*rub, -8-13*rubs.At(s.f-1), 2
	st.look, st.cheeks = point{-4 - 6*rub, -3 * rub}, 0.05*rub
	st.earLeft, st.earRight = 24+30*rubs.At(s.f-2), 44-10*rubs.At(s.f-2)
	st.tail, st.knot = 14-12*rubs.At(s.f-3), -16*rubs.At(s.f-2)
	st.right = armDown.towards(arm{point{42, -32}, point{14, -42 + 4*wave(s.f, 6)}}, ease(s.f, 0, 3))
	st.flush, st.worry, st.eyes, st.mouth = 1, 0.4, eyesAsleep, mouthSmile
	s.fox(s.petted(st))
	for _, from := range [...]float64{-1, 6} {
		t := progress(s.f, from, from+7)
		s.pen.Scale(-1, 1).Move(98+14*t, s.figure.onHead(48)).Turn(25).Zoom(1.2 * arc(t)).Draw(prop("shiver"))
	}
	paintHeart(s.pen, point{84, s.figure.onHead(crown)}, progress(s.f, 6, 17), 1.2)
}

// petBelly is ticklish: it clutches its belly, rocks with laughter and kicks.
func (s shot) petBelly() {
	depth, giggle := s.petDepth(), wave(s.f, 3)
	st := rest()
	st.lean, st.tilt = 8*wave(s.f+1, 9), 8*wave(s.f-1, 9)
	st.squash, st.nod = keys{{0, 0.13}, {2, 0.03}}.At(s.f)+0.03*giggle, 2*giggle
	st.look, st.flush, st.worry = point{0, -6}, 1, 0.5
	st.left = arm{point{46, -40}, point{15, -38 + 3*giggle}}
	st.right = arm{point{46, -38}, point{14, -28 - 3*giggle}}
	st.earLeft, st.earRight = 38+10*wave(s.f-2, 9), 42-10*wave(s.f-2, 9)
	st.tail, st.tailSize, st.knot = -st.lean-6*wave(s.f-2, 9), 0.9, 16*giggle
	st.eyes, st.mouth = eyesSqueezed, mouthLaugh
	st.showIf(s.f > 10, eyesHappy)
	kick := 0.3 * wave(s.f, 4)
	s.foxKicking(s.petted(st), depth*(0.8+kick), depth*(0.8-kick))
	for i, side := range sides {
		t := progress(s.f, float64(1+5*i), float64(8+5*i))
		s.pen.Scale(side, 1).Move(76+34*t, s.figure.onHead(-4)-22*arc(t)+10*t).Turn(-130 + 110*t).Zoom(swell(t)).Draw(prop("drop"))
	}
}

// petTail starts, looks round, and wraps its tail where it can keep a paw on it.
func (s shot) petTail() {
	g := s.figure
	start := rest()
	start.look, start.tilt = point{0, -2}.towards(point{15, 4}, ease(s.f, 2, 4)), 9*ease(s.f, 2, 5)
	start.eyeSize, start.mouth, start.earLeft, start.earRight = 1.28, mouthGape, 20, 22
	start.tail, start.tailSize = -4+7*wave(s.f+0.5, 2), 1.12
	start.lift, start.lean = keys{{0, 6}, {1, 8}, {3, 0}}.At(s.f), -3
	start.squash = keys{{1, 0}, {3, 0.08}, {5, 0}}.At(s.f)
	start.left, start.right = arm{point{46, -36}, point{26, -50}}, arm{point{46, -36}, point{28, -46}}
	if s.f > 2 {
		start.mouth, start.worry = mouthSmall, -0.5
	}

	hug := rest()
	hug.tilt, hug.look, hug.nod, hug.flush, hug.eyes, hug.mouth = -11+3*wave(s.f, 8), point{-3, 2}, 3, 1, eyesHappy, mouthSmile
	hug.droop(16)
	hug.left, hug.right = arm{point{44, -44}, point{24, -25/g.Body.y - 4*max(wave(s.f, 4), 0)}}, arm{point{44, -44}, point{20, -25 / g.Body.y}}
	st := s.petted(start.towards(hug, ease(s.f, 7, 10)))

	away := keys{{6, 0}, {9, 1}, {16, 1}, {20, 0}}.At(s.f)
	wrap := keys{{7, 0}, {10, 1.06}, {12, 1}, {16, 1}, {19, 0}}.At(s.f)
	st.tail += 36 * away
	st.tailSize *= 1 - away
	if g.Elder { // only one of its seven comes round
		st.tailSize = max(st.tailSize, 0.85)
	}
	s.foxHolding(st, func(body vector.Pen) {
		if wrap > 0 {
			size := 0.9 * min(g.Tail+0.1, 1)
			tail := g.unstretched(body).Move(mix(80, 74, wrap)*size, -38*size).Zoom(size).Turn(2*wave(s.f, 8)).Scale(mix(0.3, 0.95, wrap), 1)
			tail.Move(0, -3).Tint(g.tailCoat.Fur[shade], 0.6).Draw(g.part("tail-curled")) // parts it from the belly
			g.paintMarkedTail(tail, curledTail, 0)
		}
	})
	t := progress(s.f, -2, 5)
	s.pen.Move(-84, g.onHead(-26)).Turn(-60).Zoom(1.2 * arc(t)).Draw(prop("burst"))
	paintHeart(s.pen, point{-104, -100}, progress(s.f, 10, 21), 1.3)
}

// petBliss shivers, melts, and thumps a hind foot under a fountain of hearts.
func (s shot) petBliss() {
	melt := ease(s.f, 1, 6)
	st := rest()
	st.squash, st.nod, st.cheeks = mix(-0.03, 0.08, melt)+0.012*wave(s.f, 3), 8*melt, 0.02*melt
	st.lean, st.tilt, st.look = 3*melt, mix(0, 12, melt)+3*wave(s.f, 9), point{3, -7}
	st.earLeft, st.earRight = mix(30, 62, ease(s.f, 2, 8))+5*wave(s.f, 3), mix(32, 58, ease(s.f, 3, 9))
	st.tail, st.tailSize = 2+11*wave(s.f, 4), mix(1.08, 0.86, melt)
	st.bothArms(armDown.towards(arm{point{42, -36}, point{13, -44}}, 0.8+0.2*melt))
	st.flush, st.worry, st.eyes, st.mouth = 1, 0.7, eyesHappy, mouthLaugh
	if s.f < 3 {
		st.eyes, st.eyeSize, st.mouth = eyesPleading, 1.2, mouthGape
	}
	thump := 0.0
	if s.f >= 3 && s.f < 17 {
		thump = [...]float64{0.7, 1, 0.26}[int(s.f)%3]
	}
	s.foxKicking(s.petted(st), thump, 0)
	if s.f >= 5 && s.f < 17 {
		t := cycle(s.f-5, 3)
		s.pen.Move(-88-22*t, -8-8*t).Zoom(0.9 - 0.7*t).Draw(prop("puff"))
	}
	for i, at := range [...]point{{-96, 10}, {100, -10}, {-66, -44}, {48, -54}, {-116, 30}, {-10, -58}} {
		from := float64(2*i) - 3
		paintHeart(s.pen, point{at.x, s.figure.onHead(0) + at.y + 8}, progress(s.f, from, from+13), 1.9-0.3*float64(i%3))
	}
}
