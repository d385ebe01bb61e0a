package fox

import (
	"math"

	"foxling/assets/vector"
)

// Places that the desktop relies on, in the screen's units whatever the fox's size.
const (
	scruffHeight = 200 // above the origin: where a carried fox is held
	spinHeight   = 90  // above the origin: what a thrown fox turns about
	edgeAhead    = 70  // ahead: the screen's edge that it peeks round
	pointerAhead = 90  // ahead: what it bats at
)

// carried hangs by the scruff. The body swings under the head, and legs and tail trail it.
func (s shot) carried() {
	g, st := s.figure, rest()
	swing := func(lag float64) float64 { return wave(s.f-lag, s.frames) }
	st.mouth, st.flush, st.worry, st.look = mouthSmall, 0.8, 0.7, point{4 * swing(2), 1}
	st.earLeft, st.earRight, st.knot = 60+6*swing(4), 66-6*swing(4), 20+14*swing(5)
	if s.f >= 14 && s.f < 22 {
		st.eyes, st.mouth, st.worry = eyesHappy, mouthSmile, 0.3
	}
	st.left = arm{point{36, -50}, point{15 + 3*swing(4), -33}}
	st.right = arm{point{36, -48}, point{16 - 3*swing(4), -30}}

	scruff := s.pen.Move(0, -scruffHeight/g.Size).Dye(g.coat)
	head := scruff.Turn(3*swing(0)).Zoom(g.Head).Move(0, 72)
	seat := head.Move(0, chin).Zoom(1/g.Head).Turn(6*swing(2)).Move(0, -g.Neck.y*g.Body.y-6)
	if g.Elder {
		g.paintPlumes(seat.Move(0, -60), 0.62, func(place float64) (float64, float64) {
			out := math.Abs(place)
			return 180 + 20*place + 8*swing(5+0.6*place), 0.66 + 0.014*out*out
		})
	} else {
		g.paintMarkedTail(seat.Move(18, -40*g.Body.y-6).Turn(86+11*swing(6)).Zoom(0.64*min(g.Tail+0.2, 1)), raisedTail, 0)
	}
	body := seat.Scale(0.92*g.Body.x, g.Body.y)
	g.paintLooseBody(body, st, [2]looseLeg{{4 + 13*swing(5), 0.86}, {4 - 13*swing(6), 0.8}})
	g.paintArms(body, st, anyArm)
	g.hairPen(head).Move(0, -72).Draw(prop("scruff"))
	g.paintHead(head, s.blinking(st))
}

// fall spreads its paws, with all that is loose streaming upwards.
func (s shot) fall() {
	g, st := s.figure, rest()
	flap := func(lag float64) float64 { return wave(s.f-lag, s.frames) }
	st.tilt, st.look, st.eyeSize, st.mouth, st.worry = 3*flap(1), point{0, 3}, 1.2, mouthGape, 0.2
	st.earLeft, st.earRight, st.knot = 4+7*wave(s.f, 3), 2+7*wave(s.f-1, 3)-0.7*g.LowEar, -50+18*wave(s.f, 3)
	st.left = arm{point{54, -50}, point{78, -66 + 9*flap(0)}}
	st.right = arm{point{54, -50}, point{78, -66 - 9*flap(0)}}
	seat := s.pen.Move(0, -4).Turn(2.5 * flap(0)).Dye(g.coat)
	if g.Elder {
		g.paintPlumes(seat.Move(0, -34), 0.86, func(place float64) (float64, float64) {
			return 15*place + 4*flap(place), 1.3 - 0.016*place*place
		})
	} else {
		g.paintMarkedTail(seat.Move(g.TailRoot.x-4, -26).Scale(0.95, 1.16).Turn(-3+5*flap(2)).Zoom(min(g.Tail+0.1, 1.02)), raisedTail, 0.55)
	}
	body := g.onBody(seat)
	g.paintLooseBody(body, st, [2]looseLeg{{62 + 14*flap(2), 0.85}, {62 - 14*flap(2), 0.85}})
	g.paintHead(g.placeHead(seat, st), s.blinking(st))
	g.paintArms(body, st, anyArm)
	for i, x := range [...]float64{-118, 142, -140} {
		t := cycle(s.f+2*float64(i), s.frames)
		s.pen.Move(x, -40-130*t).Scale(1, 1.2*arc(t)).Draw(prop("rush"))
	}
}

func (s shot) spinInAir() {
	s.paintRolledUp(s.pen.Move(0, -spinHeight/s.figure.Size).Turn(360*s.f/s.frames), 1)
}

// rolledRadius is about that of a rolled-up fox, in its own units.
const rolledRadius = 80

// paintRolledUp draws the fox as a ball about its middle, with streaks as strong as its speed.
func (s shot) paintRolledUp(pen vector.Pen, speed float64) {
	g, st := s.figure, rest()
	st.eyes, st.mouth, st.flush, st.look, st.earLeft, st.earRight = eyesSqueezed, mouthLaugh, 0.7, point{0, -3}, 52, 40
	for _, angle := range [...]float64{100, 280} {
		pen.Turn(angle).Fade(speed).Draw(prop("whirl"))
	}
	pen = pen.Dye(g.coat)
	if g.Elder {
		for i := range 6 {
			g.paintMarkedTail(pen.Turn(60*float64(i)).Move(16, -52).Turn(-68).Scale(0.6, 0.66), plume, 0.6*float64(i%2))
		}
	}
	pen.Draw(prop("rolled"))
	g.paintMarks(pen, "rolled-pattern")
	g.paintHead(pen.Move(0, -18).Zoom(0.9*g.Head), st)
	tail := pen.Move(57, 38).Turn(-4).Scale(0.68, 0.9)
	tail.Move(0, -3).Tint(g.tailCoat.Fur[shade], 0.7).Draw(g.part("tail-curled"))
	g.paintMarkedTail(tail, curledTail, 0)
	for _, side := range sides {
		pen.Move(30*side+6, 41).Turn(180 + 14*side).Zoom(1.15).Draw(g.part("paw"))
	}
}

func (s shot) land() {
	st := rest()
	st.squash = keys{{0, 0.14}, {1, 0.2}, {2, 0.1}, {4, -0.05}, {6, 0.01}}.At(s.f)
	st.nod, st.tilt, st.look = keys{{0, 2}, {1, 10}, {2, 8}, {4, -2}, {6, 0}}.At(s.f), 0, point{}
	st.droop(keys{{0, -10}, {2, 40}, {5, -6}}.At(s.f))
	st.tail, st.tailSize = keys{{0, -12}, {2, 4}, {5, 0}}.At(s.f), keys{{1, 0.78}, {4, 0.96}}.At(s.f)
	st.bothArms(arm{point{52, -50}, point{72, -44}}.towards(armDown, ease(s.f, 0, 3)))
	st.eyes, st.mouth = eyesHappy, mouthSmile
	st.showIf(s.f < 2, eyesSqueezed)
	if s.figure.Elder { // its fan is nearly as wide as its room
		st.squash, st.tailSize = 0.6*st.squash, keys{{2, 0.66}, {5, 0.96}}.At(s.f)
	}
	s.fox(st.towards(idleStart(), ease(s.f, 3, s.frames-1)))
	paintDust(s.pen, progress(s.f, -1.5, s.frames-1))
}

// tumble bounces as a ball, sits up dizzy, shakes it off and laughs.
func (s shot) tumble() {
	const up, steady, shaken = 7, 17, 22
	g := s.figure
	if s.f < up {
		t := s.f / up
		x, hop := -26*arc(t), 34*hop(s.f, 0, 5)
		paintShadow(s.pen.Move(x, 0), 66-0.5*hop)
		ground := squashed(s.pen.Move(x, -hop), 0.14*s.jolt(0, 1)+0.1*s.jolt(5, 2))
		s.paintRolledUp(ground.Move(0, -rolledRadius).Turn(360*mix(t, arc(t/2), 0.5)), arc(t))
		paintDust(s.pen, progress(s.f, -1.5, up))
		return
	}
	dizzy := 1 - ease(s.f, steady-1, steady+1)
	st := rest()
	st.lean, st.tilt = 5*wave(s.f, 8)*dizzy, 11*wave(s.f-1, 8)*dizzy
	st.look, st.nod = point{6 * wave(s.f-1, 8) * dizzy, 3 * wave(s.f+1, 8) * dizzy}, 12*s.jolt(up, 3)
	st.squash, st.tailSize = 0.1*s.jolt(up, 3), 0.82
	st.droop(30 * dizzy)
	st.eyes, st.mouth = eyesShut, mouthWobbly
	st = s.shakeOut(st, steady-1, shaken)
	laugh := s.pleased()
	laugh.mouth, laugh.squash, laugh.nod = mouthLaugh, 0.03*wave(s.f, 3), 2*wave(s.f-1, 3)
	st = st.towards(laugh, ease(s.f, shaken-2, shaken))
	seeing := s.f < steady
	if seeing {
		st.eyeSize = 0 // spirals take their place
	}
	longer := s // it settles later than a habit does
	longer.frames += 2
	st = longer.settledOnStage(st).towards(idleStart(), ease(s.f, s.frames-3, s.frames-1))
	stars := func(near bool) {
		for i := range 3 {
			f := s.f + float64(i)*10/3
			if depth := wave(f+2.5, 10); depth > 0 == near {
				s.pen.Move(70*wave(f, 10), g.onHead(crown)-22+12*depth).Turn(20 * f).Zoom((1.1 + 0.2*depth) * s.during(up-1, shaken-1, 2)).Draw(prop("dizzy-star"))
			}
		}
	}
	stars(false)
	s.foxKicking(st, dizzy*(0.8+0.2*wave(s.f, 8)), dizzy*(0.8-0.2*wave(s.f, 8)))
	if seeing {
		face := s.atFace(st)
		if g.has("eye-marks") {
			face = face.Tint(cream, 1)
		}
		for _, side := range sides {
			face.Move(side*g.Eye.x, g.Eye.y).Turn(50*s.f + 90*side).Draw(prop("eye-spiral"))
		}
	}
	stars(true)
}

// dangle lets its legs and tail over the edge that it sits on, looks down, and kicks to a tune of its own.
func (s shot) dangle() {
	over := s.during(2, s.frames-3, 6)
	if over == 0 {
		s.fox(s.settled(rest()))
		return
	}
	g, st := s.figure, rest()
	peer, hum := s.during(8, 24, 4), s.during(25, 52, 4)
	st.lean, st.tilt = 2.5*wave(s.f, 20)*over, -5+12*peer+8*wave(s.f-2, 20)*hum
	st.nod, st.look = 8*peer, point{6 * wave(s.f-10, 16) * peer, 7*peer - 3*hum}
	st.squash = 0.07*s.jolt(7, 3) + 0.05*s.jolt(s.frames-5, 3)
	st.knot, st.flush = 12*wave(s.f-3, 10), 0.7*hum
	st.droop(8*hum + 4*wave(s.f-3, 10))
	st.bothArms(armDown.towards(arm{point{46, -40}, point{54, -8}}, over))
	st.showIf(peer > 0.5, mouthSmall)
	st.showIf(hum > 0.5, eyesHappy)
	st = s.blinking(s.settled(st))

	paintShadow(s.pen.Move(10*(1-over), 0), 70-12*over)
	pen := s.pen.Dye(g.coat)
	seat := g.place(pen, st)
	if g.Elder {
		g.paintPlumes(seat.Move(0, -28), mix(0.9, 0.76, over), func(place float64) (float64, float64) {
			out := math.Abs(place)
			return place*mix(25.5, 33, over) + 9*over*wave(s.f-4-0.7*place, 20), mix(1.34, 1.2, over) - mix(0.038, 0.036, over)*out*out
		})
	} else {
		root := g.TailRoot.towards(point{38 * g.Body.x, -36}, over)
		size := mix(g.Tail*st.tailSize, 0.66, ease(over, 0, 0.4))
		g.paintMarkedTail(seat.Move(root.x, root.y).Turn(mix(st.tail, 60+22*wave(s.f-4, 20), over*over)).Zoom(size), raisedTail, 0)
	}
	body := g.onBody(seat)
	if over < 0.4 {
		g.paintBody(body, stance{left: armDown, right: armDown, knot: st.knot})
	} else {
		g.paintBody(body, stance{feetUp: true, left: armCheer, right: armCheer, knot: st.knot})
		for i := range 2 {
			kick := wave(s.f+5*float64(i), 10) * over
			leg := seat.Scale(sides[i], 1).Move(23*g.Body.x, -10).Turn(-8-13*kick).Scale(1.3+0.14*kick, over*(0.8-0.18*kick))
			leg.Move(0, -2).Scale(1.2, 0.8).Tint(g.coat[furShade], 1).Draw(g.part("foreleg"))
			g.paintPatterned(leg, [...]string{"foreleg", "hind-leg"}[int(progress(kick, -1, 0.2))])
		}
		g.paintArms(body, st, anyArm)
	}
	g.paintHead(g.placeHead(pen, st), st)
	for _, t := range s.staggered(2, 27, 42, 10) {
		s.pen.Move(-100-24*t, g.onHead(10)-50*t).Turn(14 * wave(t, 0.6)).Zoom(1.5 * swell(t)).Draw(prop("quaver"))
	}
}

// curlUp yawns behind a paw, nods, and sinks into its tail.
func (s shot) curlUp() {
	yawn := yawning()
	yawn.right, yawn.eyes, yawn.look.y = arm{point{52, -44}, point{40, -66}}, eyesAsleep, -7
	yawn.droop(14 + 3*wave(s.f, 3))
	drowsy := rest()
	drowsy.eyes, drowsy.mouth, drowsy.nod, drowsy.squash = eyesHalf, mouthSmall, 7, 0.03
	drowsy.droop(18)
	st := idleStart().towards(yawn, ease(s.f, 0, 5)).towards(drowsy, ease(s.f, 11, 15))
	st = st.towards(sleeping(0), ease(s.f, 16, 23))
	st.tailSize -= 0.14 * s.during(12, 24, 4)
	st.squash += keys{{20, 0}, {23, 0.05}, {s.frames - 1, 0}}.At(s.f)
	s.fox(st)
	if st.mouth == mouthGape {
		s.atFace(st).Move(0, 27).Zoom(mix(1, 1.45, s.during(3, 13, 4))).Draw(s.figure.part(string(mouthGape)))
	}
	size := ease(s.f, s.frames-5, s.frames-1)
	s.f = 0 // the snores are those of Sleep's first frame
	s.snore(size)
}
