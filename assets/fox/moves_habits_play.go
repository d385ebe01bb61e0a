package fox

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

const (
	alights = 39 // the frame at which the butterfly lands on the nose
	departs = 51
)

// butterflyAt teases the fox on the left, then on the right, and perches.
func (s shot) butterflyAt(f float64) point {
	nose := s.figure.onHead(noseTop) - 7
	x := keys{{0, -150}, {9, -98}, {14, -92}, {17, -122}, {25, 92}, {28, 88}, {32, 110}, {alights, 0}, {departs, 0}, {s.frames, 150}}
	y := keys{{0, -190}, {8, -120}, {14, -96}, {17, -165}, {21, -214}, {26, -150}, {28, -140}, {31, -208}, {34, -200}, {alights, nose}, {departs, nose}, {departs + 8, -196}, {s.frames, -212}}
	return point{x.At(f), y.At(f)}
}

func (s shot) chase() {
	perched := pulse(s.f, alights-3, alights, departs, departs+3)
	st := s.watch(rest(), s.butterflyAt(s.f-1))
	st.mouth = mouthSmall
	st.tail += 7 * wave(s.f, 8) * (1 - perched)

	swat := keys{{11, 0}, {13, 0.45}, {15, 1}, {16, 1}, {19, 0}}.At(s.f)
	st.left = armDown.towards(armSwat, swat)
	st.lean = keys{{10, 0}, {13, 3}, {15, -6}, {20, 0}, {26, -2}, {30, 6}, {33, 0}}.At(s.f)
	reach := keys{{26, 0}, {29, 1}, {31, 1}, {34, 0}}.At(s.f)
	st.left, st.right = st.left.towards(armCheer, reach), armDown.towards(armSwat, reach)
	st.shift = keys{{27, 0}, {33, 4}, {38, 0}}.At(s.f)
	st.tailSize -= keys{{22, 0}, {27, 0.14}, {35, 0.14}, {39, 0}}.At(s.f)
	st = st.leap(s.f, 28, 34, 24)
	st.showIf(swat > 0.5 || reach > 0.5, mouthLaugh)

	still := rest()
	still.tilt, still.look, still.eyeSize, still.mouth = 4*ease(s.f, 43, 47), point{}, 1.25, mouthSmall
	still.earLeft, still.earRight, still.flush = 10, 12+22*ease(s.f, 43, 46), ease(s.f, 42, 46)
	still.tail += 8 * wave(s.f, 6) * ease(s.f, 43, 46)
	still.showIf(s.f > 44, eyesHappy, mouthOpen)
	st = st.towards(still, perched)
	if s.f > departs+1 {
		st.mouth = mouthOpen
		st.right = armDown.towards(armCheer, keys{{52, 0}, {55, 1}, {58, 1}, {62, 0}}.At(s.f))
		st.right.paw.x += 4 * wave(s.f, 4)
	}
	st = s.settled(st)
	s.fox(st)

	at, next := s.butterflyAt(s.f), s.butterflyAt(s.f+1)
	span := mix([...]float64{1, 0.6, 0.3, 0.75}[int(s.f)%4], 0.8+0.2*wave(s.f, 8), perched)
	pen := s.riding(st, perched).Move(at.x, at.y+4*wave(s.f, 5)*(1-perched)).Turn(min(max(2*(next.x-at.x), -30), 30))
	paintButterfly(pen.Zoom(1.15*pulse(s.f, 0, 4, s.frames-6, s.frames-1)), span)
	t := progress(s.f, 44, 57)
	s.pen.Move(-98+4*wave(s.f, 10), -120-50*t).Zoom(1.4 * swell(t)).Draw(prop("heart"))
}

func paintButterfly(pen vector.Pen, span float64) {
	pen.Scale(span, 1).Draw(prop("wing"))
	pen.Scale(-span, 1).Draw(prop("wing"))
	pen.Draw(prop("butterfly"))
}

const (
	toySize   = 1.2
	toyRadius = 19 * toySize
	flicked   = 35 // the frame at which the toy leaves the ground
	balanced  = 42
	dropped   = 54
)

// toyAt rolls in, goes from paw to paw, flies up to the head and bounces away.
func (s shot) toyAt(f float64) point {
	x := keys{{-3, -140}, {7, -46}, {9, -46}, {13, 46}, {14, 46}, {18, -46}, {19, -46}, {24, 0}, {dropped, 0}}.At(f)
	x -= 70 * hop(f, flicked, balanced)
	x -= 140 * progress(f, dropped, s.frames)
	top := s.figure.onHead(s.figure.underLoad()) - toyRadius
	rise, fall := progress(f, flicked, balanced), progress(f, dropped, s.frames-3)
	y := mix(mix(-toyRadius+6, top, rig.EaseOut(rise, 2)), -toyRadius+6, fall*fall)
	y -= 18*arc(rise) + 14*arc(fall) + 16*hop(f, 0, 5) + 14*hop(f, s.frames-3, s.frames+1)
	return point{x, y}
}

func (s shot) play() {
	st := s.watch(rest(), s.toyAt(s.f-0.5))
	st.tail += 8 * wave(s.f, 7)
	bat := func(hit float64) arm {
		raised := armDown.towards(arm{point{54, -52}, point{68, -48}}, ease(s.f, hit-4, hit-1))
		return raised.towards(arm{point{46, -36}, point{40, -18}}, ease(s.f, hit-1, hit+1)).towards(armDown, ease(s.f, hit+1, hit+3))
	}
	st.left, st.right = bat(9), bat(14)
	if s.f > 14 {
		st.left = bat(19)
	}
	st.lean = max(s.toyAt(s.f-1).x, -46) / 24 * (1 - ease(s.f, 22, 25))
	st.shift = 3 * wave(s.f, 3) * hop(s.f, 22, 28) // the wiggle before a pounce
	grip := arm{point{40, -36}, point{17, -26}}
	paws := armDown.towards(armCheer, ease(s.f, 26, 29)).towards(grip, ease(s.f, 30, 33))
	paws = paws.towards(armCheer, ease(s.f, flicked-0.5, flicked+2)).towards(arm{point{50, -48}, point{70, -46}}, ease(s.f, 39, 43))
	paws = paws.towards(armDown, ease(s.f, dropped, dropped+4))
	if s.f > 25 {
		st.left, st.right, st.mouth = paws, paws, mouthLaugh
	}
	st = st.leap(s.f, 28, 33, 22)

	worn := pulse(s.f, balanced-2, balanced, dropped, dropped+3)
	s.figure.pressHat(hatLoaded, worn)
	sway := wave(s.f-balanced, 9) * worn
	st.lean, st.tilt = st.lean+2.5*sway, st.tilt-5*wave(s.f-balanced-1, 9)*worn
	st.left.paw.y += 9 * sway
	st.right.paw.y -= 9 * sway
	st.droop(16 * worn)
	st.squash += keys{{balanced - 1, 0}, {balanced, 0.06}, {balanced + 3, 0}}.At(s.f)
	st.showIf(s.f == 33 || s.f == 34, eyesSqueezed)
	st.showIf(s.f >= balanced && s.f <= 46, mouthSmall)
	st.showIf(s.f > 46 && s.f <= dropped, eyesHappy)
	st = s.settled(st)
	s.fox(st)
	s.paintToy(st, worn)
	sparkles(s.pen, progress(s.f, 45, 56), point{-96, -190}, point{92, -205}, point{-112, -140})
}

// paintToy draws the toy, which rides on the head as far as it is worn.
func (s shot) paintToy(st stance, worn float64) {
	at := s.toyAt(s.f)
	size := pulse(s.f, 0, 3, s.frames-4, s.frames-1)
	paintShadow(s.pen.Move(at.x, 5), 20*size*progress(at.y, -60, -toyRadius))
	spin := 2.6*at.x + 360*ease(s.f, flicked, balanced) + 14*wave(s.f-balanced-2, 9)*worn
	s.Toy.Paint(s.riding(st, worn).Move(at.x, at.y).Turn(spin).Zoom(toySize * size))
}

// sneeze sniffs a dandelion clock and sneezes it bare.
func (s shot) sneeze() {
	const achoo = 29
	clock := point{-110 * max(s.figure.Head, 1), -84}
	st := s.watch(rest(), clock)
	sniff := s.during(6, 19, 4)
	st.mouth, st.lean = mouthSmall, -9*sniff
	st.look.y += 1.6 * sniff * wave(s.f, 3)
	st.showIf(sniff > 0.7, eyesShut)
	tickle := rest()
	tickle.eyes, tickle.mouth, tickle.worry, tickle.look = eyesHalf, mouthGape, 1, point{-2, -9}
	tickle.lean, tickle.tilt, tickle.squash, tickle.nod, tickle.earLeft = 5, 12, -0.07, -3, 30
	st = st.towards(tickle, keys{{17, 0}, {20, 0.6}, {22, 0.4}, {26, 1}, {achoo - 1, 1}, {achoo, 0}}.At(s.f))
	blast := rest()
	blast.eyes, blast.mouth, blast.look = eyesSqueezed, mouthGape, point{-9, 5}
	blast.lean, blast.tilt, blast.squash, blast.nod, blast.shift, blast.tail = -9, -14, 0.13, 9, 10, -8
	blast.droop(38)
	st = st.towards(blast, s.jolt(achoo, 8))
	if s.f > 35 {
		st.eyeSize = 1.28
	}
	st = s.settledOnStage(st.towards(s.pleased(), ease(s.f, 42, 45)))
	s.fox(st)

	gust := progress(s.f, achoo-1, s.frames-2)
	grown := s.during(0, s.frames-1, 5)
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
		out, across, high := rig.EaseOut(gust, 4), cycle(n*0.618, 1), cycle(n*0.27, 1)
		seed := stalk.Zoom(1/max(grown, 0.01)).Move(mix(-30, 26, across)*out+4*wave(gust+high, 0.5), -64-(70*high-24)*out-56*gust)
		seed.Turn(mix(n*360/13-180, 18*wave(gust+across, 0.5), out)).Zoom(0.95 * (1 - ease(gust, 0.6+0.2*high, 1))).Draw(prop("seed"))
	}
	paintBurst(s.pen.Move(clock.x, clock.y), prop("dash"), 9, 46, 1.5, progress(s.f, achoo-1, achoo+4))
}

// listen turns one ear and then the other, and sways to the song that it finds.
func (s shot) listen() {
	st := rest()
	left, right, song := s.during(4, 17, 2), s.during(16, 29, 2), s.during(28, s.frames-2, 3)
	st.mouth, st.eyeSize = mouthSmall, 1.12
	st.earLeft = 8 + 52*left + 9*left*wave(s.f, 4)
	st.earRight = 8 + 52*right + 9*right*wave(s.f, 4)
	turn := s.during(18, 30, 3) - s.during(6, 18, 3)
	st.look, st.tilt = point{10 * turn, -2}, 8*turn
	sway := s.pleased()
	sway.lean, sway.tilt = 4*wave(s.f-29, 12), 10*wave(s.f-30, 12)
	sway.earLeft, sway.earRight = 22-16*wave(s.f-32, 12), 24+16*wave(s.f-32, 12)
	s.fox(s.settledOnStage(st.towards(sway, song)))
	for i, from := range [...]float64{2, 14, 26, 31, 35} {
		t, side := progress(s.f, from, from+13), sides[i%2]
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
	paw = paw.towards(reach, 0.6*s.during(19, tossed+1, 2)).towards(armSwat, s.during(tossed-1, 30, 2)).towards(armDown, ease(s.f, 26, 31))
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
	st.showIf(s.f > 6, mouthOpen)
	if s.f > 28 {
		st.mouth, st.look.y, st.squash = mouthGape, -7, -0.06*ease(s.f, 30, 35)
	}
	chew := s.pleased()
	chew.mouth, chew.cheeks, chew.nod = mouthFull, 0.05+0.04*wave(s.f, 4), 2*wave(s.f, 4)
	chew.squash = 0.1 * s.jolt(caught, 4)
	chew.left = armDown.towards(g.armToTiltedHead(chew, -1, point{-48, 40}), s.during(39, 55, 4))
	chew.right = armDown.towards(g.armToTiltedHead(chew, 1, point{48, 40}), s.during(39, 55, 4))
	s.fox(s.settledOnStage(st.towards(chew, ease(s.f, caught-1, caught))))

	plant := s.pen.Move(-100, 2).Zoom(s.during(0, 30, 4))
	paintShadow(plant, 22)
	for _, angle := range [...]float64{-52, -14, 34} {
		plant.Turn(angle + 12*s.jolt(picked, 6)*wave(s.f, 4)).Draw(prop("sprig"))
	}
	if s.f < caught {
		s.pen.Move(at.x, at.y).Turn(360 * flight).Zoom(1.15 * ease(s.f, 2, 6)).Draw(prop("berry"))
	}
	paintBurst(s.atFace(chew).Move(0, 34).Tint(berry, 1), prop("dash"), 6, 30, 0.9, progress(s.f, caught-1, caught+4))
	s.risingHeart(41, s.frames-1, point{-104, g.onHead(-10)}, 1.6)
}

// hugTail catches its own tail and rocks it like a toy.
func (s shot) hugTail() {
	st := s.watch(rest(), point{110, -100})
	st.tail += 12 * wave(s.f, 5) * (1 - ease(s.f, 7, 9))
	st.right = armDown.towards(armCheer, s.during(5, 14, 3))
	hugged, rock := s.during(9, 43, 5), wave(s.f-14, 13)*s.during(14, 39, 3)
	hug := s.pleased()
	hug.tail, hug.mouth, hug.flush, hug.look = 5, mouthSmile, 1, point{-4, 1}
	hug.lean, hug.tilt, hug.nod, hug.squash = 4*rock, 11+4*rock, 4, 0.04+0.05*s.jolt(15, 5)
	hug.left, hug.right = arm{point{24, -24}, point{-30, -40}}, arm{point{70, -50}, point{64, -46}}
	hug.droop(18)
	s.tailForward(s.settledOnStage(st.towards(hug, hugged)), hugged, point{10, -6}, -6+2*rock, 0.76)
	s.risingHeart(17, 33, point{-96, s.figure.onHead(0)}, 1.7)
	s.risingHeart(26, 42, point{-116, s.figure.onHead(20)}, 1.2)
}

// peek hides behind its tail, peeks twice and comes out blushing.
func (s shot) peek() {
	st := rest()
	st.mouth, st.eyeSize, st.look, st.flush = mouthWobbly, 1.22, point{}, ease(s.f, 2, 6)
	hidden := s.during(6, 48, 5)
	peek := 0.7*s.during(16, 26, 3) + s.during(30, 60, 4)
	st.nod, st.squash, st.tilt, st.lean = hidden*(12-9*peek), 0.08*hidden*(1-peek), -15*peek*hidden, -4*peek*hidden
	st.look.x, st.worry = -5*peek, 0.8*(1-ease(s.f, 36, 40))
	st.droop(44 * hidden * (1 - peek))
	st.earLeft -= 12 * s.jolt(19, 4)
	st.right = armDown.towards(arm{point{62, -40}, point{56 + 14*peek, -58}}, hidden)
	st.left = armDown.towards(s.figure.armHailing(), s.during(37, 49, 3))
	st.left.paw.x += 5 * wave(s.f, 4) * s.during(39, 47, 1)
	st.showIf(hidden > 0.5 && peek < 0.3, eyesSqueezed)
	st.showIf(s.f > 39, eyesHappy, mouthOpen)
	s.tailForward(s.settledOnStage(st), hidden, point{16, -6}, -48+27*peek+1.5*wave(s.f, 4)*(1-peek), 1.08)
	s.risingHeart(40, s.frames-1, point{-108, s.figure.onHead(-16)}, 1.4)
}
