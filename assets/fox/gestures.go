package fox

// watch turns the face, head and ears towards a point.
func (s shot) watch(st stance, at point) stance {
	across := min(max(at.x/90, -1), 1)
	down := min(max((at.y-s.figure.onHead(0))/70, -1), 1)
	st.look, st.tilt = point{9 * across, 5 * down}, 8*across*down
	st.nod += 4 * max(down, 0)
	st.earLeft, st.earRight = 16-8*across, 18+8*across
	st.eyeSize = 1.12
	return st
}

// pleased is the fox beaming, with its tail going.
func (s shot) pleased() stance {
	st := rest()
	st.eyes, st.flush, st.tilt = eyesHappy, 0.6, 6
	st.tail += 9 * wave(s.f, 6)
	return st
}

// shakeOut rattles the head between two frames, with the ears a frame behind.
func (s shot) shakeOut(st stance, from, to float64) stance {
	force := hop(s.f, from, to)
	st.tilt += 11 * force * wave(s.f, 4)
	st.look.x += 7 * force * wave(s.f, 4)
	st.earLeft += 20 * force * wave(s.f-1, 4)
	st.earRight -= 20 * force * wave(s.f-1, 4)
	st.showIf(force > 0.3, eyesSqueezed)
	return st
}

// cheering is the top of a jump for joy.
func cheering() stance {
	st := rest()
	st.left, st.right = armCheer, armCheer
	st.tilt, st.earLeft, st.earRight, st.look = -3, 16, 22, point{0, -3}
	st.tail, st.tailSize = 12, 0.86
	st.eyes, st.mouth = eyesHappy, mouthLaugh
	return st
}

func yawning() stance {
	st := rest()
	st.squash, st.cheeks, st.nod, st.tilt, st.look = -0.06, -0.03, -2, 4, point{0, -4}
	st.eyes, st.mouth = eyesSqueezed, mouthGape
	st.droop(20)
	return st
}

func sleeping(f float64) stance {
	st := rest()
	st.curl, st.tilt, st.earLeft, st.earRight, st.look = 1, -11, 42, 34, point{0, -1}
	st.eyes, st.mouth = eyesAsleep, mouthSmall
	st.squash = -0.012 * wave(f, sleepFrames)
	st.nod = -1.8 * wave(f-3, sleepFrames)
	st.tilt += 1.4 * wave(f-6, sleepFrames)
	st.tail = 6 + 8*wave(f-9, sleepFrames)
	st.droop(3 * wave(f-8, sleepFrames))
	st.earLeft += keys{{30, 0}, {31, 9}, {33, -4}, {35, 0}}.At(f)
	return st
}

// proudStance has its chin up and its paws on its hips.
func proudStance() stance {
	st := rest()
	st.tilt, st.look, st.flush, st.worry = 7, point{5, -6}, 0.7, -0.2
	st.earLeft, st.earRight, st.eyes, st.mouth = 26, 22, eyesHappy, mouthSmile
	st.bothArms(arm{point{74, -46}, point{40, -29}})
	return st
}

// taDaStance throws both paws wide.
func (g *figure) taDaStance() stance {
	st := cheering()
	st.bothArms(g.armToFace(point{88, 28}, 0))
	st.flush, st.earLeft, st.earRight = 0.7, 22, 26
	return st
}

var armSwat = arm{point{56, -58}, point{76, -92}}

// armHailing is raised clear of the cheek, however wide the head is.
func (g *figure) armHailing() arm {
	x := max(76, 80*g.Head/g.Body.x)
	return arm{point{0.8 * x, -50}, point{x, -92}}
}

// armToFace puts a paw on a point of an upright head, given from the middle of the skull.
func (g *figure) armToFace(at point, nod float64) arm {
	y := (g.onHead(at.y) + nod) / g.Body.y
	return arm{point{mix(46, at.x, 0.3) + 10, mix(-36, y, 0.25)}, point{at.x * g.Head / g.Body.x, y}}
}

// armToTiltedHead reaches a point given from the middle of the skull. The left arm's side is -1.
func (g *figure) armToTiltedHead(st stance, side float64, at point) arm {
	at = point{at.x * g.Head, (at.y - chin) * g.Head}.turned(st.tilt)
	paw := point{side * at.x / g.Body.x, g.Neck.y + (st.nod+at.y)/g.Body.y}
	return arm{point{max(paw.x+14, 46), mix(-30, paw.y, 0.3)}, paw}
}

// hopped takes the whole fox forwards, paws and all.
func (s *sideStance) hopped(by float64) {
	s.shift += by
	for i := range s.paws {
		s.paws[i].x += by
	}
}

// glancing turns the face to us, by a share from 0 to 1.
func (s *sideStance) glancing(share float64) {
	s.turned -= 0.85 * share
	s.tilt -= 7 * share
}

// startled jumps with fur on end at a frame, and lands four later.
func (s *sideStance) startled(f, at float64) {
	fright := held(f, at+1, at+5, 2)
	s.lift += 20 * hop(f, at, at+4)
	s.shift -= 10 * fright
	s.fluff, s.eyeSize = 0.6*fright, 1+0.22*fright
	s.fore += 0.4 * hop(f, at+3, at+7)
	s.head.y += 8 * fright
	s.sweep(22 * fright)
	s.showIf(fright > 0.4, eyesOpen, mouthGape)
}

// laughing shuts the eyes and wags between two frames.
func (s *sideStance) laughing(f, from, to float64) {
	s.tail += 9 * wave(f, 5) * held(f, from, to, 2)
	s.showIf(f >= from && f <= to, eyesHappy, mouthLaugh)
}

// nosing takes the mouth to a place, by a share from 0 to 1.
func (s sideStance) nosing(g *figure, to point, share float64) sideStance {
	at := g.mouthGripAt(s)
	s.head = s.head.plus((to.x-at.x)*share, (to.y-at.y)*share)
	return s
}

// lowered sinks each end by a share from 0 to 1. The paws step to where they lie.
func lowered(st sideStance, fore, hind float64) sideStance {
	st.fore, st.hind = mix(st.fore, 1, fore), mix(st.hind, 1, hind)
	st.paws = [4]point{{36 * fore, -5 * arc(fore)}, {38 * fore, -7 * arc(fore)}, {24 * hind, -4 * arc(hind)}, {14 * hind, -4 * arc(hind)}}
	st.head.y -= 3 * fore
	st.tail += 12 * hind
	return st
}

// legSteps are the paws of a fox that takes whole paces from standing to
// standing. Each paw stays where it is on the ground but for its own swing.
func legSteps(gone, pace float64) (paws [4]point) {
	t := cycle(gone, pace)
	for i, lifts := range [...]float64{0.2, 0.6, 0, 0.4} {
		swing := progress(t, lifts, lifts+0.4)
		paws[i] = point{pace * (ease(swing, 0, 1) - t), -10 * arc(swing)}
	}
	return paws
}
