package fox

import (
	"math"

	"foxling/assets/vector"
)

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
		st.squash = keys{{0, 0.13}, {3, 0.03}}.at(f)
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
	st.left = arm{point{50, -52}, point{74, -62}}
	st.right, st.knot, st.eyes, st.mouth = st.left, -30, eyesHappy, mouthLaugh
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
		g.paintTumbler(narrow, st)
	} else {
		g.paintTumblerBack(narrow, st)
	}
	if !behind {
		tail()
	}
	for i, y := range [...]float64{-22, g.onHead(52)} {
		s.pen.Move(0, y).Turn(5*sin).Scale(math.Copysign(0.85+0.25*float64(i), cos), 0.9).Fade(0.85 * swell(t)).Draw(prop("swoosh"))
	}
}

// paintTumbler draws a fox in the air about its seat, without its tail or shadow.
func (g *figure) paintTumbler(pen vector.Pen, st stance) {
	body := pen.Scale(g.Body.x, g.Body.y)
	g.paintBody(body, st)
	g.paintTumblerArms(body, st)
	st.lift = 0
	g.paintHead(g.placeHead(pen, st), st)
}

func (g *figure) paintTumblerArms(body vector.Pen, st stance) {
	for i, a := range [...]arm{st.left, st.right} {
		half := body.Scale(float64(2*i-1), 1)
		g.paintArm(half, a)
		g.paintPaw(half, a)
	}
}

// paintTumblerBack is paintTumbler from behind.
func (g *figure) paintTumblerBack(pen vector.Pen, st stance) {
	body := pen.Scale(g.Body.x, g.Body.y)
	g.paintTumblerArms(body, st)
	for _, side := range [...]float64{-1, 1} {
		body.Scale(side, 1).Move(20, -26).Turn(-14).Scale(1.25, 0.65).Draw(g.part("hind-leg"))
	}
	body.Move(0, -4).Scale(0.86, 1).Draw(g.part("back"))
	if g.Collar == "scarf" {
		body.Move(-20, -66).Scale(-1, 1).Turn(st.knot).Draw(g.part("knot"))
		body.Scale(0.9, 1).Draw(g.part("collar"))
	}
	g.neckwear.draw(g.throat(body, g.Body.y/g.Body.x).Scale(0.9, 1), "band")
	st.lift = 0
	head := g.placeHead(pen, st)
	for _, side := range [...]float64{-1, 1} {
		g.paintEar(head.Scale(side, 1), "ear-back", st.earLeft)
	}
	head.Draw(g.part("nape"))
	g.paintHat(head.Scale(-1, 1), 0, true)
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
		st.left = armDown.towards(arm{point{50, -46}, point{62, -22}}, down)
		st.right, st.worry, st.mouth = st.left, -down, mouthSmall
		st.droop(30 * down)
	} else {
		f := s.f - flipDown
		st.squash, st.nod = keys{{0, 0.15}, {1, 0.12}, {4, 0}}.at(f), keys{{0, 6}, {1, 11}, {4, 0}}.at(f)
		st.lean, st.tilt, st.look = keys{{0, -2}, {3, 3}, {5, 0}}.at(f), 0, point{}
		st.left = arm{point{52, -52}, point{76, -46}}
		st.right, st.eyes, st.mouth = st.left, eyesSqueezed, mouthSmall
		st.droop(keys{{0, 20}, {1, 52}, {5, 8}}.at(f))
		if f > 2 {
			st.eyes, st.eyeSize = eyesOpen, 1.2
		}
	}
	s.fox(s.finished(st, g.taDaStance()))
	dust := progress(s.f, flipDown-1, flipDown+6)
	for _, side := range [...]float64{-1, 1} {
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
	st.left = armCheer.towards(arm{point{48, -36}, point{22, -26}}, tuck)
	st.right, st.knot, st.eyes = st.left, 30, eyesSqueezed
	st.earLeft, st.earRight, st.tail, st.tailSize = 40+10*tuck, 50+26*tuck, 12+16*tuck, 0.85-0.2*tuck

	middle := 0.72 * g.onHead(0)
	rise := min(132/g.Size, 175) + middle
	turn := -360 * mix(t, ease(t, 0, 1), 0.7)
	paintShadow(s.pen, 70-34*high)
	pen := s.pen.Move(0, middle-rise*math.Sqrt(high)).Turn(turn).Zoom(1 - 0.2*math.Sqrt(high)*min(g.Size*g.Body.y, 1))
	pen.Turn(-70).Move(0, 100).Fade(0.9 * tuck).Draw(prop("swoosh"))
	pen = pen.Move(0, -middle).Dye(g.coat)
	if g.Elder {
		g.paintFan(pen, st)
	} else {
		g.paintTail(pen, st)
	}
	g.paintTumbler(pen, st)
}
