package fox

import (
	"math"

	"foxling/assets/vector"
)

// looseLeg is a hind leg off the ground: its angle outwards from hanging, and its length.
type looseLeg struct{ angle, length float64 }

// paintLooseBody draws a body and hind legs in the air, about the seat.
func (g *figure) paintLooseBody(body vector.Pen, st stance, legs [2]looseLeg) {
	for i, l := range legs {
		body.Scale(sides[i], 1).Move(20, -25).Turn(-l.angle).Scale(1.25, l.length).Draw(g.part("hind-leg"))
	}
	body.Draw(g.part("body-leaping"))
	body.Draw(g.part("ruff"))
	g.paintNeck(body, st)
}

// paintPlumes draws an elder's seven tails about their root. Each has a place
// from -3 to 3, for which it is given an angle from upright and a length.
func (g *figure) paintPlumes(root vector.Pen, width float64, pose func(place float64) (angle, length float64)) {
	for _, place := range [...]float64{0, -1, 1, -2, 2, -3, 3} {
		angle, length := pose(place)
		g.paintMarkedTail(root.Turn(angle).Scale(math.Copysign(width, place), length), plume, 0.85-0.2*math.Abs(place))
	}
}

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
	g.paintTumblerArms(body, st)
	head.Move(0, -72).Draw(prop("scruff"))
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
	body := seat.Scale(g.Body.x, g.Body.y)
	g.paintLooseBody(body, st, [2]looseLeg{{62 + 14*flap(2), 0.85}, {62 - 14*flap(2), 0.85}})
	g.paintHead(g.placeHead(seat, st), s.blinking(st))
	g.paintTumblerArms(body, st)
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
	g.paintHead(pen.Move(0, -18).Zoom(0.9*g.Head), st)
	tail := pen.Move(57, 38).Turn(-4).Scale(0.68, 0.9)
	tail.Move(0, -3).Tint(g.tailCoat.Fur[shade], 0.7).Draw(g.part("tail-curled"))
	g.paintMarkedTail(tail, curledTail, 0)
	for _, side := range [...]float64{-1, 1} {
		pen.Move(30*side+6, 41).Turn(180 + 14*side).Zoom(1.15).Draw(g.part("paw"))
	}
}

// paintDust raises dust to both sides as t runs from 0 to 1.
func paintDust(pen vector.Pen, t float64) {
	for _, side := range [...]float64{-1, 1} {
		pen.Scale(side, 1).Move(68+54*t, -12-10*t).Turn(40 * t).Zoom(1.5 * arc(t)).Draw(prop("dust"))
	}
}

func (s shot) land() {
	st := rest()
	st.squash = keys{{0, 0.14}, {1, 0.2}, {2, 0.1}, {4, -0.05}, {6, 0.01}}.at(s.f)
	st.nod, st.tilt, st.look = keys{{0, 2}, {1, 10}, {2, 8}, {4, -2}, {6, 0}}.at(s.f), 0, point{}
	st.droop(keys{{0, -10}, {2, 40}, {5, -6}}.at(s.f))
	st.tail, st.tailSize = keys{{0, -12}, {2, 4}, {5, 0}}.at(s.f), keys{{1, 0.78}, {4, 0.96}}.at(s.f)
	st.left = arm{point{52, -50}, point{72, -44}}.towards(armDown, ease(s.f, 0, 3))
	st.right, st.eyes, st.mouth = st.left, eyesHappy, mouthSmile
	if s.f < 2 {
		st.eyes = eyesSqueezed
	}
	if s.figure.Elder { // its fan is nearly as wide as its room
		st.squash, st.tailSize = 0.6*st.squash, keys{{2, 0.66}, {5, 0.96}}.at(s.f)
	}
	s.fox(st.towards(rest().breathing(0, idleFrames), ease(s.f, 3, s.frames-1)))
	paintDust(s.pen, progress(s.f, -1.5, s.frames-1))
}

// tumble bounces as a ball, sits up dizzy, shakes it off and laughs.
func (s shot) tumble() {
	const up, steady, shaken = 7, 17, 22
	g := s.figure
	if s.f < up {
		t := s.f / up
		x, hop := -26*arc(t), 34*arc(progress(s.f, 0, 5))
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
	st = longer.staged(st).towards(rest().breathing(0, idleFrames), ease(s.f, s.frames-3, s.frames-1))
	stars := func(near bool) {
		for i := range 3 {
			f := s.f + float64(i)*10/3
			if depth := wave(f+2.5, 10); depth > 0 == near {
				s.pen.Move(70*wave(f, 10), g.onHead(crown)-22+12*depth).Turn(20 * f).Zoom((1.1 + 0.2*depth) * s.spell(up-1, shaken-1, 2)).Draw(prop("dizzy-star"))
			}
		}
	}
	stars(false)
	s.foxKicking(st, dizzy*(0.8+0.2*wave(s.f, 8)), dizzy*(0.8-0.2*wave(s.f, 8)))
	if seeing {
		face := s.frontFace(st)
		if g.has("eye-marks") {
			face = face.Tint(cream, 1)
		}
		for _, side := range [...]float64{-1, 1} {
			face.Move(side*g.Eye.x, g.Eye.y).Turn(50*s.f + 90*side).Draw(prop("eye-spiral"))
		}
	}
	stars(true)
}
