package fox

import "foxling/assets/vector"

// The frames at which things happen.
const (
	bundleHeaved = 6
	turnsAway    = 25
	landsHome    = 19
	cardRaised   = 29
)

// bindle is the bundle on its stick, which points up and to the left. Angles are in degrees.
type bindle struct {
	grip          point
	angle         float64 // of the stick, above the level
	swing, squash float64 // of the bundle
}

var (
	bindleDown  = bindle{grip: point{-28, -8}, angle: 24}
	armShoulder = arm{point{56, -30}, point{40, -42}}
)

func (b bindle) knot() point { return b.grip.add(point{-96, 0}.turned(b.angle)) }

func (b bindle) paint(pen vector.Pen) {
	pen.Move(b.grip.x, b.grip.y).Turn(b.angle).Draw(prop("stick"))
	knot := b.knot()
	squashed(pen.Move(knot.x, knot.y).Turn(b.swing).Move(0, 50), b.squash).Move(0, -50).Draw(prop("bundle"))
}

// paintBindle draws it between the ground, at 0, and the left paw, at 1. On the ground it has a size.
func (s shot) paintBindle(st stance, carried, size, swing, squash float64) {
	g := s.figure
	grip := bindleDown.grip.towards(point{-armShoulder.paw.x * g.Body.x, armShoulder.paw.y * g.Body.y}, carried)
	b := bindle{grip, mix(bindleDown.angle, 46, carried), swing, squash}
	x := b.knot().x
	paintShadow(s.pen.Move(x, 1), 32*size*(1-carried))
	b.paint(g.place(s.pen, stance{}.towards(st, carried)).Move(x, 0).Zoom(size).Move(-x, 0))
	if carried > 0.5 {
		g.paintPaw(g.place(s.pen.Dye(g.coat), st).Scale(-g.Body.x, g.Body.y), st.left)
	}
}

// onRoad is the ground's pen on the winding way to the horizon, from 0 at home to 1 out of sight.
func (s shot) onRoad(far float64) vector.Pen {
	size := mix(1, 0.12, far*(1.35-0.35*far)) * (1 - ease(far, 0.86, 1))
	gone := 1 - size
	return s.unscaled().Move(-40*gone-26*wave(gone, 1.4), -92*gone).Zoom(size * s.figure.Size)
}

// setOff shoulders the bundle, waves, and trots away.
func (s shot) setOff() {
	if s.f >= turnsAway {
		s.trotAway()
		return
	}
	carried := ease(s.f, bundleHeaved, bundleHeaved+4)
	st := s.watch(rest(), point{-110, -30})
	stoop := s.during(2, bundleHeaved+3, 3)
	st.mouth, st.lean, st.squash = mouthSmall, -5*stoop, 0.07*stoop-0.06*s.jolt(bundleHeaved+3, 3)
	bye := s.pleased()
	bye.tilt, bye.mouth = -5+3*wave(s.f-1, 5), mouthLaugh
	hailing := s.figure.armHailing()
	hailing.paw = hailing.paw.plus(10, -10)
	bye.tail, bye.tailSize = 30+4*wave(s.f, 6), 0.7 // low, so that the paw shows against the sky
	bye.right = armDown.towards(hailing, s.during(10, turnsAway, 3))
	bye.right.paw.x += 10 * wave(s.f, 5) * s.during(12, turnsAway-2, 1)
	bye.showIf(s.f < 15, eyesOpen)
	st = st.towards(bye, ease(s.f, bundleHeaved+3, bundleHeaved+6))
	st.left = arm{point{30, -30}, point{26, -8}}.towards(armShoulder, carried)
	st.squash += 0.1 * ease(s.f, turnsAway-4, turnsAway-1)
	st = s.settledOnStage(st)
	s.fox(st)
	swing := 16 * wave(s.f-bundleHeaved, 8) * (1 - ease(s.f, bundleHeaved+2, turnsAway)) * carried
	s.paintBindle(st, carried, ease(s.f, 0, 3), swing, 0.2*s.jolt(4, 2)-0.14*arc(carried))
	paintBurst(s.pen.Move(-112, -28), prop("sparkle"), 6, 40, 0.8, progress(s.f, 0, 8))
}

// trotAway spins about in a hop, and beams at the player before it faces the road.
func (s shot) trotAway() {
	far := func(f float64) float64 { return progress(f, turnsAway+1, s.frames-1) }
	for born := turnsAway + 4.0; born < s.frames-6; born += 4 {
		t := progress(s.f, born, born+5)
		s.onRoad(far(born)).Move(40+24*t, -8-12*t).Zoom(1.5 * arc(t)).Draw(prop("dust"))
	}
	if s.f == s.frames-1 {
		return
	}
	st := sideScript(trotStance).followed(s.figure, s.f)
	st.yaw = keys{{turnsAway - 1, 90}, {turnsAway + 3, 185}, {turnsAway + 7, 195}, {turnsAway + 11, 226}}.At(s.f)
	st.lift = 14*hop(s.f, turnsAway-1, turnsAway+3) + 7*arc(cycle(s.f-turnsAway-3, 4))
	st.tail += 8 * wave(s.f, 4)
	st.tilt += 4 * wave(s.f, 8)
	st.eyes = eyesHappy
	s.pen = s.onRoad(far(s.f))
	s.Left = false
	s.sideFox(st)

	// The stick swings round with the fox, to lie over its back.
	bones, round := s.figure.sideBones(st), ease(s.f, turnsAway-1, turnsAway+2)
	shoulder := s.pen.Move(mix(-40, -16, round), bones.chest.y+mix(14, 2, round))
	across := 1 - 2*round
	b := bindle{angle: 52 + 4*wave(s.f-1, 4), swing: 12 * wave(s.f-2, 8)}
	shoulder.Scale(across, 1).Turn(b.angle).Draw(prop("stick"))
	shoulder.Move(across*b.knot().x, b.knot().y).Turn(b.swing).Draw(prop("bundle"))
}

// comeHome bounds in, drops the bundle, and shows off a postcard or else waves.
func (s shot) comeHome() {
	withCard := s.Move == HomeAgain
	const bound = 6
	g, stage := s.figure, s.pen
	far := 1 - progress(s.f, 0, landsHome)
	s.onRoad(0.86).Move(0, -150).Turn(20 * s.f).Zoom(9 * (1 - ease(s.f, -2, 5))).Draw(prop("sparkle"))
	if far == 1 {
		return
	}
	s.pen = s.onRoad(far)

	st := cheering()
	st.eyes, st.eyeSize, st.tail, st.tailSize = eyesOpen, 1.15, 2+10*wave(s.f, bound), 0.8
	st.right = g.armHailing()
	st.right.paw.y += 8 * wave(s.f, bound)
	st.lean = 6 * wave(s.f-1, 2*bound) * min(1, 4*far)
	for off := 2.0; off < landsHome; off += bound {
		st = st.leap(s.f, off, off+bound-1, 30)
	}
	st.squash = min(st.squash, 0.14) // a landing is also the next crouch
	aloft := arc(cycle(s.f-1, bound))
	st.lift += 60 * far * aloft / g.Spring // far off there is room for a great leap

	rummage := s.watch(rest(), point{-110, -30})
	rummage.mouth, rummage.lean, rummage.squash = mouthSmall, -5, 0.05
	st = st.towards(rummage, ease(s.f, landsHome+1, landsHome+4))
	proud := s.pleased()
	proud.tilt, proud.look.y, proud.mouth, proud.tailSize = 8+2*wave(s.f, 8), -3, mouthLaugh, 0.88
	proud.squash, proud.right = -0.03-0.04*s.jolt(cardRaised, 4), arm{point{58, -40}, point{34, -28}}
	if s.f < cardRaised+4 {
		proud.eyes, proud.eyeSize = eyesOpen, 1.2
	}
	raised := s.during(cardRaised-4, s.frames-2, 4)
	st = st.towards(proud, ease(s.f, cardRaised-4, cardRaised))
	carried := 1 - progress(s.f, landsHome, landsHome+3)*progress(s.f, landsHome, landsHome+3)
	showing := g.armHailing()
	showing.paw.x += 14
	showing.paw.y += 3 * wave(s.f-cardRaised, 8)
	if !withCard {
		raised = 0
		showing.paw.x += 9 * wave(s.f-cardRaised, 6)
	}
	st.left = arm{point{44, -30}, point{66, -26}}.towards(armShoulder, carried).towards(showing, ease(s.f, cardRaised-4, cardRaised))
	st.left = st.left.towards(armDown, ease(s.f, s.frames-6, s.frames-2))
	st = s.settledOnStage(st)

	card := point{-st.left.paw.x * g.Body.x, st.left.paw.y * g.Body.y}
	stage.Move(card.x-12, card.y-34).Zoom(0.55 * raised).Draw(prop("aura"))
	s.fox(st)
	s.paintBindle(st, carried, 1-ease(s.f, s.frames-6, s.frames-2), 14*carried*wave(s.f-2, bound), 0.24*s.jolt(landsHome+3, 3))
	if raised > 0 {
		seat := g.place(s.pen, st)
		seat.Move(card.x, card.y).Turn(-12+4*wave(s.f-cardRaised-1, 8)).Zoom(raised*(1.1+0.14*s.jolt(cardRaised, 3))).Move(-12, -2).Draw(prop("postcard"))
		g.paintPaw(seat.Dye(g.coat).Scale(-g.Body.x, g.Body.y), st.left)
	}
	paintDust(stage.Zoom(0.9), progress(s.f, landsHome-1, landsHome+5))
	if !withCard {
		return
	}
	paintBurst(stage.Move(card.x-10, card.y-36), prop("sparkle"), 7, 48, 1, progress(s.f, cardRaised-1, cardRaised+9))
	sparkles(stage, progress(s.f, cardRaised+4, s.frames-2), point{-130, -196}, point{-84, -210}, point{112, -190})
}
