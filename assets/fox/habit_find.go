package fox

import "foxling/assets/vector"

// sneeze sniffs a dandelion clock and sneezes it bare.
func (s shot) sneeze() {
	const achoo = 29
	clock := point{-110 * max(s.figure.Head, 1), -84}
	st := s.watch(rest(), clock)
	sniff := s.spell(6, 19, 4)
	st.mouth, st.lean = mouthSmall, -9*sniff
	st.look.y += 1.6 * sniff * wave(s.f, 3)
	if sniff > 0.7 {
		st.eyes = eyesShut
	}
	tickle := rest()
	tickle.eyes, tickle.mouth, tickle.worry, tickle.look = eyesHalf, mouthGape, 1, point{-2, -9}
	tickle.lean, tickle.tilt, tickle.squash, tickle.nod, tickle.earLeft = 5, 12, -0.07, -3, 30
	st = st.towards(tickle, keys{{17, 0}, {20, 0.6}, {22, 0.4}, {26, 1}, {achoo - 1, 1}, {achoo, 0}}.at(s.f))
	blast := rest()
	blast.eyes, blast.mouth, blast.look = eyesSqueezed, mouthGape, point{-9, 5}
	blast.lean, blast.tilt, blast.squash, blast.nod, blast.shift, blast.tail = -9, -14, 0.13, 9, 10, -8
	blast.droop(38)
	st = st.towards(blast, s.jolt(achoo, 8))
	if s.f > 35 {
		st.eyeSize = 1.28
	}
	st = s.staged(st.towards(s.pleased(), ease(s.f, 42, 45)))
	s.fox(st)

	gust := progress(s.f, achoo-1, s.frames-2)
	grown := s.spell(0, s.frames-1, 5)
	paintShadow(s.pen.Move(clock.x, 2), 20*grown)
	stalk := s.pen.Move(clock.x, 2).Zoom(1.2 * grown)
	bent := stalk.Turn(3*wave(s.f, 14) + 7*sniff - 20*s.jolt(achoo, 9)*wave(s.f-achoo+1.5, 6))
	bent.Draw(prop("stalk"))
	for i := range 13 {
		n := float64(i)
		if gust == 0 {
			bent.Move(0, -70).Turn(n * 360 / 13).Draw(prop("seed"))
			continue
		}
		out, across, high := 1-(1-gust)*(1-gust)*(1-gust)*(1-gust), cycle(n*0.618, 1), cycle(n*0.27, 1)
		seed := stalk.Zoom(1/max(grown, 0.01)).Move(mix(-30, 26, across)*out+4*wave(gust+high, 0.5), -64-(70*high-24)*out-56*gust)
		seed.Turn(mix(n*360/13-180, 18*wave(gust+across, 0.5), out)).Zoom(0.95 * (1 - ease(gust, 0.6+0.2*high, 1))).Draw(prop("seed"))
	}
	burstOf(s.pen.Move(clock.x, clock.y), prop("dash"), 9, 46, 1.5, progress(s.f, achoo-1, achoo+4))
}

// listen turns one ear and then the other, and sways to the song that it finds.
func (s shot) listen() {
	st := rest()
	left, right, song := s.spell(4, 17, 2), s.spell(16, 29, 2), s.spell(28, s.frames-2, 3)
	st.mouth, st.eyeSize = mouthSmall, 1.12
	st.earLeft = 8 + 52*left + 9*left*wave(s.f, 4)
	st.earRight = 8 + 52*right + 9*right*wave(s.f, 4)
	turn := s.spell(18, 30, 3) - s.spell(6, 18, 3)
	st.look, st.tilt = point{10 * turn, -2}, 8*turn
	sway := s.pleased()
	sway.lean, sway.tilt = 4*wave(s.f-29, 12), 10*wave(s.f-30, 12)
	sway.earLeft, sway.earRight = 22-16*wave(s.f-32, 12), 24+16*wave(s.f-32, 12)
	s.fox(s.staged(st.towards(sway, song)))
	for i, from := range [...]float64{2, 14, 26, 31, 35} {
		t, side := progress(s.f, from, from+13), float64(i%2*2-1)
		pen := s.pen.Move(side*(142-22*t), s.figure.onHead(-34)-36*t+4*wave(t, 0.5))
		pen.Turn(16 * wave(t, 0.6)).Zoom(1.2 * swell(t)).Draw(prop("note"))
	}
}

// snack finds a berry, tosses it and catches it in its mouth.
func (s shot) snack() {
	const picked, tossed, caught = 14, 23, 36
	g := s.figure
	reach, shown := arm{point{52, -40}, point{72, -17}}, arm{point{52, -36}, point{72, -58}}
	paw := armDown.towards(reach, ease(s.f, 9, picked-1)).towards(shown, ease(s.f, picked, 18))
	paw = paw.towards(reach, 0.6*s.spell(19, tossed+1, 2)).towards(armSwat, s.spell(tossed-1, 30, 2)).towards(armDown, ease(s.f, 26, 31))
	flight := progress(s.f, tossed, caught)
	from := point{-80 * g.Body.x, -60 * g.Body.y}
	if s.f <= tossed {
		from = point{-(paw.paw.x + 8) * g.Body.x, paw.paw.y*g.Body.y - 10}
	}
	from = point{-92, -14}.towards(from, ease(s.f, picked-1, picked+1))
	at := from.towards(point{0, g.onHead(32)}, flight*flight)
	at.y -= (232 + mix(from.y, g.onHead(32), 0.4)) * arc(flight)

	st := s.watch(rest(), at)
	st.left, st.mouth = paw, mouthSmall
	st.tail += 8 * wave(s.f, 6) * ease(s.f, 5, 8)
	if s.f > 6 {
		st.mouth = mouthOpen
	}
	if s.f > 28 {
		st.mouth, st.look.y, st.squash = mouthGape, -7, -0.06*ease(s.f, 30, 35)
	}
	chew := s.pleased()
	chew.mouth, chew.cheeks, chew.nod = mouthFull, 0.05+0.04*wave(s.f, 4), 2*wave(s.f, 4)
	chew.squash = 0.1 * s.jolt(caught, 4)
	chew.left = armDown.towards(g.armToTiltedHead(chew, -1, point{-48, 40}), s.spell(39, 55, 4))
	chew.right = armDown.towards(g.armToTiltedHead(chew, 1, point{48, 40}), s.spell(39, 55, 4))
	s.fox(s.staged(st.towards(chew, ease(s.f, caught-1, caught))))

	plant := s.pen.Move(-100, 2).Zoom(s.spell(0, 30, 4))
	paintShadow(plant, 22)
	for _, angle := range [...]float64{-52, -14, 34} {
		plant.Turn(angle + 12*s.jolt(picked, 6)*wave(s.f, 4)).Draw(prop("sprig"))
	}
	if s.f < caught {
		s.pen.Move(at.x, at.y).Turn(360 * flight).Zoom(1.15 * ease(s.f, 2, 6)).Draw(prop("berry"))
	}
	burstOf(s.frontFace(chew).Move(0, 34).Tint(berry, 1), prop("dash"), 6, 30, 0.9, progress(s.f, caught-1, caught+4))
	s.risingHeart(41, s.frames-1, point{-104, g.onHead(-10)}, 1.6)
}

// tailForward paints the fox with its tail brought round, by a share from 0 to 1,
// to a root, angle and size that are given for a young fox.
func (s shot) tailForward(st stance, share float64, root point, angle, size float64) {
	if share == 0 {
		s.fox(st)
		return
	}
	g, own := s.figure, st
	size *= g.onHead(0) / stock().onHead(0)
	root.x *= g.Head * g.Head
	if !g.Elder {
		st.tailSize = 0
	}
	s.foxHolding(st, func(pen vector.Pen) {
		pen = g.unstretched(pen)
		if g.Elder { // the outermost of the seven
			at := point{0, -28}.towards(point{root.x + 14, root.y}, share)
			pen = pen.Move(at.x, at.y).Turn(mix(76, angle+37, share))
			g.paintMarkedTail(pen.Scale(mix(0.8, 1.3*size, share), mix(1, 1.05*size, share)), plume, 0.25)
			return
		}
		at := g.TailRoot.towards(root, share)
		pen = pen.Move(at.x, at.y).Turn(mix(own.tail, angle, share)).Zoom(mix(g.Tail*own.tailSize, size, share))
		pen.Move(-4, -1).Tint(g.tailCoat.Fur[shade], 1).Fade(share).Draw(g.part("tail")) // parts it from the fur behind
		g.paintMarkedTail(pen, raisedTail, 0)
	})
}

// hugTail catches its own tail and rocks it like a toy.
func (s shot) hugTail() {
	st := s.watch(rest(), point{110, -100})
	st.tail += 12 * wave(s.f, 5) * (1 - ease(s.f, 7, 9))
	st.right = armDown.towards(armCheer, s.spell(5, 14, 3))
	held, rock := s.spell(9, 43, 5), wave(s.f-14, 13)*s.spell(14, 39, 3)
	hug := s.pleased()
	hug.tail, hug.mouth, hug.flush, hug.look = 5, mouthSmile, 1, point{-4, 1}
	hug.lean, hug.tilt, hug.nod, hug.squash = 4*rock, 11+4*rock, 4, 0.04+0.05*s.jolt(15, 5)
	hug.left, hug.right = arm{point{24, -24}, point{-30, -40}}, arm{point{70, -50}, point{64, -46}}
	hug.droop(18)
	s.tailForward(s.staged(st.towards(hug, held)), held, point{10, -6}, -6+2*rock, 0.76)
	s.risingHeart(17, 33, point{-96, s.figure.onHead(0)}, 1.7)
	s.risingHeart(26, 42, point{-116, s.figure.onHead(20)}, 1.2)
}

// peek hides behind its tail, peeks twice and comes out blushing.
func (s shot) peek() {
	st := rest()
	st.mouth, st.eyeSize, st.look, st.flush = mouthWobbly, 1.22, point{}, ease(s.f, 2, 6)
	hidden := s.spell(6, 48, 5)
	peek := 0.7*s.spell(16, 26, 3) + s.spell(30, 60, 4)
	st.nod, st.squash, st.tilt, st.lean = hidden*(12-9*peek), 0.08*hidden*(1-peek), -15*peek*hidden, -4*peek*hidden
	st.look.x, st.worry = -5*peek, 0.8*(1-ease(s.f, 36, 40))
	st.droop(44 * hidden * (1 - peek))
	st.earLeft -= 12 * s.jolt(19, 4)
	st.right = armDown.towards(arm{point{62, -40}, point{56 + 14*peek, -58}}, hidden)
	st.left = armDown.towards(s.figure.armHailing(), s.spell(37, 49, 3))
	st.left.paw.x += 5 * wave(s.f, 4) * s.spell(39, 47, 1)
	switch {
	case s.f > 39:
		st.eyes, st.mouth = eyesHappy, mouthOpen
	case hidden > 0.5 && peek < 0.3:
		st.eyes = eyesSqueezed
	}
	s.tailForward(s.staged(st), hidden, point{16, -6}, -48+27*peek+1.5*wave(s.f, 4)*(1-peek), 1.08)
	s.risingHeart(40, s.frames-1, point{-108, s.figure.onHead(-16)}, 1.4)
}
