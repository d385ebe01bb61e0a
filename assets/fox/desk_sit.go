package fox

import (
	"math"

	"foxling/assets/vector"
)

// dangle lets its legs and tail over the edge that it sits on, looks down, and kicks to a tune of its own.
func (s shot) dangle() {
	over := s.spell(2, s.frames-3, 6)
	if over == 0 {
		s.fox(s.settled(rest()))
		return
	}
	g, st := s.figure, rest()
	peer, hum := s.spell(8, 24, 4), s.spell(25, 52, 4)
	st.lean, st.tilt = 2.5*wave(s.f, 20)*over, -5+12*peer+8*wave(s.f-2, 20)*hum
	st.nod, st.look = 8*peer, point{6 * wave(s.f-10, 16) * peer, 7*peer - 3*hum}
	st.squash = 0.07*s.jolt(7, 3) + 0.05*s.jolt(s.frames-5, 3)
	st.knot, st.flush = 12*wave(s.f-3, 10), 0.7*hum
	st.droop(8*hum + 4*wave(s.f-3, 10))
	st.left = armDown.towards(arm{point{46, -40}, point{54, -8}}, over)
	st.right = st.left
	if peer > 0.5 {
		st.mouth = mouthSmall
	}
	if hum > 0.5 {
		st.eyes = eyesHappy
	}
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
	body := seat.Scale(g.Body.x, g.Body.y)
	if over < 0.4 {
		g.paintBody(body, stance{left: armDown, right: armDown, knot: st.knot})
	} else {
		footless := *g
		footless.Foot = point{0, -74} // out of sight behind the chin
		footless.paintBody(body, stance{left: armCheer, right: armCheer, knot: st.knot})
		for i := range 2 {
			kick := wave(s.f+5*float64(i), 10) * over
			leg := seat.Scale(float64(2*i-1), 1).Move(23*g.Body.x, -10).Turn(-8-13*kick).Scale(1.3+0.14*kick, over*(0.8-0.18*kick))
			leg.Move(0, -2).Scale(1.2, 0.8).Tint(g.coat[furShade], 1).Draw(g.part("foreleg"))
			leg.Draw(g.part([...]string{"foreleg", "hind-leg"}[int(progress(kick, -1, 0.2))]))
		}
		g.paintTumblerArms(body, st)
	}
	g.paintHead(g.placeHead(pen, st), st)
	for i := range 2 {
		t := progress(s.f, 27+10*float64(i), 42+10*float64(i))
		s.pen.Move(-100-24*t, g.onHead(10)-50*t).Turn(14 * wave(t, 0.6)).Zoom(1.5 * swell(t)).Draw(prop("quaver"))
	}
}

// invite wakes, stretches, and brings a cup of tea from behind its back.
func (s shot) invite() {
	g := s.figure
	stretch := yawning()
	stretch.left, stretch.right, stretch.tail = armCheer, armCheer, -4+3*wave(s.f, 3)
	stretch.lean = keys{{7, 0}, {11, -4}, {15, 3}}.at(s.f)
	stretch.droop(14)

	out, offer := s.spell(18, s.frames-2, 5), s.spell(24, s.frames-6, 4)
	host := rest().breathing(s.f, idleFrames)
	host.tilt, host.look, host.flush, host.tailSize = 8*offer, point{-6 * (1 - offer), -2 * offer}, 0.8*offer, 0.9
	host.tail += 6 * wave(s.f, 7) * offer
	host.squash += 0.07 * s.jolt(19, 4)
	if s.f >= 36 && s.f < 46 {
		host.eyes, host.mouth = eyesHappy, mouthLaugh
	}
	paw := point{50, -24}.towards(point{(92 + 80*max(g.Head-1, 0)) / g.Body.x, -50 - 3*wave(s.f, 12)}, offer)
	host.left = armDown.towards(arm{point{mix(44, 58, offer), -32}, paw}, out)
	host.right = armDown.towards(arm{point{46, -34}, point{12 + 5*wave(s.f, 8), -40}}, offer)

	st := sleeping(0).towards(stretch, ease(s.f, 1, 8)).towards(host, ease(s.f, 15, 19))
	st = st.towards(rest().breathing(0, idleFrames), ease(s.f, s.frames-5, s.frames-1))
	s.foxHolding(st, func(body vector.Pen) {
		cup := g.unstretched(body.Move(-st.left.paw.x, st.left.paw.y)).Move(-6*offer, -7).Zoom(out * mix(0.8, 1.2, offer))
		paintTea(cup.Turn(3*wave(s.f-2, 12)), s.f, 12)
	})
	s.snoreAtRest(1 - ease(s.f, 0, 3))
}

// paintTea draws a steaming cup about the foot of its saucer.
func paintTea(pen vector.Pen, f, period float64) {
	for i := range 2 {
		t := cycle(f+float64(i)*period/2, period)
		pen.Move(float64(16*i-9), -38-14*t).Scale(float64(1-2*i), 1).Zoom(swell(t)).Draw(prop("steam"))
	}
	pen.Draw(prop("teacup"))
}

// snoreAtRest draws the snores of Sleep's first frame.
func (s shot) snoreAtRest(size float64) {
	s.f = 0
	s.snore(size)
}

// curlUp yawns behind a paw, nods, and sinks into its tail.
func (s shot) curlUp() {
	yawn := yawning()
	yawn.right, yawn.eyes, yawn.look.y = arm{point{52, -44}, point{40, -66}}, eyesAsleep, -7
	yawn.droop(14 + 3*wave(s.f, 3))
	drowsy := rest()
	drowsy.eyes, drowsy.mouth, drowsy.nod, drowsy.squash = eyesHalf, mouthSmall, 7, 0.03
	drowsy.droop(18)
	st := rest().breathing(0, idleFrames).towards(yawn, ease(s.f, 0, 5)).towards(drowsy, ease(s.f, 11, 15))
	st = st.towards(sleeping(0), ease(s.f, 16, 23))
	st.tailSize -= 0.14 * s.spell(12, 24, 4)
	st.squash += keys{{20, 0}, {23, 0.05}, {s.frames - 1, 0}}.at(s.f)
	s.fox(st)
	if st.mouth == mouthGape {
		s.frontFace(st).Move(0, 27).Zoom(mix(1, 1.45, s.spell(3, 13, 4))).Draw(s.figure.part(string(mouthGape)))
	}
	s.snoreAtRest(ease(s.f, s.frames-5, s.frames-1))
}
