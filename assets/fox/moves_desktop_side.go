package fox

const (
	soarFrames = 6
	soarLift   = 50 // it is posed so high that the ground stops no leg, and drawn back down
)

// gatheredStance is wound up for a high jump, with its eyes on the goal.
func gatheredStance(*figure, float64) sideStance {
	st := sideRest()
	st.fore, st.hind, st.shift, st.long = 0.55, 1, -9, -9
	st.tilt, st.look.y, st.head = -19, -4, point{-3, 9}
	st.tail, st.tailSize, st.worry, st.mouth = 16, 0.9, -0.8, mouthSmall
	st.sweep(14)
	return st
}

func crouchStance(g *figure, f float64) sideStance {
	st := sideRest().towards(gatheredStance(g, 0), ease(f, 0, 3.5))
	st.tilt -= 8 * hop(f, 0, 3)
	return st
}

func soarStance(g *figure, f float64) sideStance {
	st, flap := sideRest(), wave(f, soarFrames)
	st.aloft, st.lift, st.pitch, st.long = true, soarLift/g.Side.Spring, -42, 6
	st.head, st.tilt, st.look.y, st.mouth = point{24, 19}, -17, -3, mouthLaugh
	st.tail, st.tailSize, st.knot = 24+5*flap, 0.82, -25+14*wave(f, 3)
	st.sweep(30 + 5*wave(f-1, 3))
	st.droop(16)
	for i := range 2 {
		n := float64(i)
		st.paws[i] = point{40 - 10*n + 3*flap, -8 + 10*n}
		st.paws[legNearHind+i] = point{-44 - 4*n, -23 + 9*n + 3*wave(f+3*n, soarFrames)}
	}
	return st
}

func (s shot) soar() {
	s.pen = s.pen.Move(0, soarLift)
	s.sideFox(s.side)
}

// alight takes its weight on the forelegs, and then on the hind.
func (s shot) alight() {
	st := sideRest()
	st.fore, st.hind = keys{{0, 0.55}, {1, 0.95}, {2, 0.7}, {4, 0}}.At(s.f), keys{{0, -0.2}, {1, 0.6}, {2, 0.9}, {4, 0.15}}.At(s.f)
	st.shift, st.head.y = keys{{0, 3}, {1, 8}, {4, 0}}.At(s.f), keys{{0, 0}, {2, 13}, {4, -2}}.At(s.f)
	st.tail, st.tilt, st.mouth = keys{{0, -14}, {3, 16}}.At(s.f), keys{{0, 4}, {2, 8}, {4, -4}}.At(s.f), mouthSmile
	st.droop(keys{{0, -6}, {2, 28}, {4, 4}}.At(s.f))
	if s.f == 1 || s.f == 2 {
		st.eyes, st.cheeks = eyesHappy, 0.06
	}
	s.sideFox(st.towards(s.figure.standing(), ease(s.f, 3, s.frames-1)))
	paintDust(s.sidePen(), progress(s.f, -1, s.frames-1))
}

// edgePeekStance backs off to size up the edge, puts its head through, and jumps back at what it sees.
func edgePeekStance(g *figure, f float64) sideStance {
	st, through := sideRest(), keys{{10, 0}, {15, 1}, {30, 1}, {33, 0}}.At(f)
	near := edgeAhead/g.Size - g.Side.Back/2 - 48
	st.hopped(keys{{1, 0}, {5, -34}, {10, -34}, {14, near}, {31, near}, {35, -26}, {45, -26}, {49, 0}}.At(f))
	st.lift = 9 * (hop(f, 1, 5) + hop(f, 10, 14) + hop(f, 45, 49))
	st.tilt = keys{{3, -3}, {7, -13}, {10, -13}, {15, 12}, {19, 15}, {22, -8}, {25, -8}, {28, 14}, {31, 14}, {33, -6}}.At(f)
	st.turned = keys{{14, 1}, {17, 0.1}, {19, 0.1}, {22, -0.7}, {25, -0.7}, {28, 0.7}, {31, 1}}.At(f)
	st.look.y = keys{{15, 0}, {18, 5}, {22, -5}, {25, -5}, {28, 0}}.At(f)
	st.fore, st.hind, st.long, st.mouth = 0.3*through, -0.15*through, 8*through, mouthSmall
	st.sweep(12 * through)
	st.tail = through * (12*wave(f, 7) - 4)
	st.head.x = through * ((edgeAhead+1)/g.Size - g.sideBones(st).chin.x)
	st.head.y = through * keys{{15, 4}, {18, 12}, {22, -6}, {25, -6}, {28, 6}}.At(f)
	st.paws[legFarFore].y -= 20 * held(f, 7, 9, 2)
	st.paws[legFarHind] = st.paws[legFarHind].plus(-30*held(f, 19, 28, 3), -22*held(f, 19, 28, 3))
	if f >= 30 {
		st.startled(f, 31)
		st.lift *= 0.7
	}
	st.glancing(held(f, 38, 45, 3))
	st.flush = ease(f, 36, 39)
	st.laughing(f, 39, 47)
	return st
}

func (s shot) edgePeek() {
	head := s.sideFox(s.side)
	head.Move(-74, -30).Turn(-62).Zoom(1.4 * hop(s.f, 31, 38)).Draw(prop("burst"))
	sparkles(s.sidePen(), progress(s.f, 38, 49), point{-66, -186}, point{58, -52}, point{-108, -160})
}

// strikeHeight is how far above the ground the paw strikes, in the figure's own units.
const strikeHeight = 46

// pawPointerStance sits back with a paw cocked, and dabs once, then twice more.
func pawPointerStance(g *figure, f float64) sideStance {
	st, ready := sideRest(), held(f, 4, 20, 4)
	dab := keys{{5, 0}, {7, 1}, {8, 1}, {10, 0}, {12, 0}, {13, 1}, {14, 0.9}, {15, 0.1}, {16, 1}, {17, 1}, {19, 0}}.At(f)
	b := g.Side
	near := pointerAhead/g.Size - b.Back/2 - 62 // a kit has to come closer
	st.hopped(near * ready)
	st.lift = 0.2 * max(near, 0) * arc(ready)
	st.hind, st.fore, st.shift = 0.65*ready, -0.14*ready, st.shift+ready*(12*dab-6)
	st.head, st.tilt, st.faceShift, st.look.y = point{-(18 + 8*dab) * ready, -(g.Head*46 - 34) * ready}, -3+ready*(3-10*dab), 2*ready, 4*ready
	st.eyeSize, st.worry, st.mouth = 1+0.18*ready, -0.5*ready, mouthSmall
	st.tail = ready * 11 * wave(f, 6)
	st.sweep(12 * dab)
	home := sideMid + b.Back/2 - 6
	paw := point{near + 33, -0.55 * b.Height}.towards(point{pointerAhead/g.Size - 8 - home, legAnkle - strikeHeight}, dab)
	st.paws[legNearFore] = point{}.towards(paw, ready)
	st.paws[legNearFore].y -= 14 * arc(dab) * ready
	st.showIf(dab > 0.6, mouthOpen)
	st.laughing(f, 19, 23)
	return st
}

func (s shot) pawPointer() {
	s.sideFox(s.side)
	for _, at := range [...]float64{7, 13, 16} {
		s.sidePen().Move(pointerAhead/s.figure.Size, -strikeHeight).Turn(100).Zoom(1.2 * hop(s.f, at-1, at+2)).Draw(prop("burst"))
	}
}
