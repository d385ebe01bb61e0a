package fox

import "foxling/assets/vector"

const (
	hungryFrames = 16
	chewFrames   = 6
	firstBite    = 8 // the frame of the meal; a bite follows each chew
	bites        = 3
)

// starving holds the tummy, which rumbles once a loop.
func starving(f float64, distress int) stance {
	st := rest()
	st.tilt, st.nod, st.earLeft, st.earRight, st.look = 5, 3, 48, 54, point{0, 2}
	st.tail, st.tailSize, st.worry = 24, 0.82, 1
	st.eyes, st.mouth = eyesPleading, mouthFrown
	rub := point{2.5 * wave(f, 8), 2 * wave(f+2, 8)}
	st.left = arm{point{36, -34}, point{14 + rub.x, -32 + rub.y}}
	st.right = arm{point{37, -28}, point{14 - rub.x, -22 - rub.y}}
	rumble := hop(f, 6, 14)
	st.squash = 0.03 * rumble * wave(f, 3)
	st.look.y += 1.5 * rumble
	st.showIf(rumble > 0.7, mouthWobbly)
	return st.breathing(f, hungryFrames).distressed(f, distress)
}

// distressed lowers the ears and the head, and at worst shivers.
func (s stance) distressed(f float64, distress int) stance {
	d := float64(distress)
	s.droop(10 * d)
	s.nod += 2 * d
	s.tailSize -= 0.04 * d
	if distress == 2 {
		s.shift += 1.2 * wave(f+0.5, 2)
		s.mouth = mouthWobbly
	}
	return s
}

// weep rolls a tear from one eye, or at the worst distress from both.
func (s shot) weep(st stance) {
	st = s.reacting(st)
	head := s.figure.placeHead(s.pen, st).Move(st.look.x, st.look.y)
	for i := range s.Distress {
		t := cycle(s.f+float64(4*i), 8)
		tear := head.Scale(float64(1-2*i), 1).Move(s.figure.Eye.x+7+9*t, s.figure.Eye.y+13+30*t*t)
		tear.Zoom(0.75 * swell(t)).Draw(prop("drop"))
	}
}

func (s shot) hungry() {
	in := s.entered()
	st := rest().towards(starving(s.f, s.Distress), in)
	s.fox(st)
	s.weep(st)
	rumble := hop(s.f, 6, 14)
	s.pen.Move(-60-3*rumble, -34).Scale(1, wave(s.f+0.5, 2)).Zoom(1.2 * rumble * in).Draw(prop("rumble"))
	s.thinkOfFish(in)
}

func (s shot) thinkOfFish(size float64) {
	if s.Bare {
		return
	}
	from, at := point{34 + s.figure.taller(), -180 - 0.6*s.figure.taller()}, point{84 + 2*s.figure.taller(), -226}
	if s.Rain {
		from, at = point{76, -112}, point{156, -150}
	}
	for i, t := range [...]float64{0.12, 0.36} {
		dot := from.towards(at, t)
		s.pen.Move(dot.x, dot.y+1.5*wave(s.f-float64(i), hungryFrames)).Zoom(size * (0.5 + 1.6*t)).Draw(prop("dot"))
	}
	bubble := s.pen.Move(at.x, at.y+2.5*wave(s.f-2, hungryFrames)).Zoom(size)
	squashed(bubble, 0.03*wave(s.f, 8)).Draw(prop("bubble"))
	bubble.Move(-2, -2).Turn(8 + 8*wave(s.f, 8)).Zoom(0.85).Draw(prop("fish"))
}

// eat catches a fish, takes three bites and tosses the bone away.
func (s shot) eat() {
	const caught, done, tossed = 5, firstBite + bites*chewFrames, 29
	raised := 0.0 // the fish, from chest to mouth
	st := rest()
	st.tilt, st.look, st.tailSize = -3+2*wave(s.f, 12), point{}, 0.9
	st.tail += 9 * wave(s.f, chewFrames)
	st.eyes = eyesHappy
	switch {
	case s.f < firstBite-2:
		st.eyes, st.eyeSize, st.mouth = eyesOpen, 1.15, mouthLaugh
		st.look = point{-5, -3}.towards(point{0, 2}, ease(s.f, 2, caught))
	case s.f < done-2:
		beat := (int(s.f) - firstBite + chewFrames) % chewFrames
		raised = [chewFrames]float64{1, 0.4, 0, 0, 0.1, 0.3}[beat]
		st.mouth = [chewFrames]mouth{mouthFull, mouthFull, mouthSmall, mouthFull, mouthOpen, mouthGape}[beat]
		st.cheeks = [chewFrames]float64{0.06, 0.03, -0.01, 0.04, 0, -0.04}[beat]
		st.nod = 4 * raised
		st.droop(7 * wave(float64(beat), chewFrames))
	case s.f < tossed:
		st.mouth, st.cheeks = mouthFull, 0.03*wave(s.f, 3)
	default:
		st.mouth = mouthLaugh
	}
	st.squash = keys{{0, 0}, {3, -0.04}, {caught, 0.06}, {7, 0}, {tossed - 2, 0}, {tossed - 1, 0.05}, {tossed + 1, -0.05}, {34, 0}}.At(s.f) + 0.02*raised
	y := -43 - 20*raised
	grip := arm{point{56, -30}, point{42, y + 9}}
	st.left, st.right = grip.towards(armCheer, ease(s.f, tossed-2, tossed+1)), grip
	st = starving(0, 0).towards(st, ease(s.f, -1, 3)).towards(rest(), ease(s.f, 31, 36))
	st.showIf(s.f > tossed, eyesHappy)

	eaten := min(max(int(s.f)-firstBite+chewFrames, 0)/chewFrames, bites)
	fish := prop([...]string{"fish", "fish-bitten", "fish-nibbled", "fishbone"}[eaten])
	flight := 1 - progress(s.f, -1, caught) + progress(s.f, tossed-1, 35)
	s.foxHolding(st, func(body vector.Pen) {
		at := s.figure.unstretched(body.Move(0, y)).Move(-4-140*flight, -60*flight-25*arc(flight)).Turn(3 - 6*raised - 150*flight)
		at.Zoom(1-ease(flight, 0.3, 1.05)).Scale(1.7, 1.4).Draw(fish)
	})
	s.thinkOfFish(1 - ease(s.f, -1, 3))
	for bite := range bites {
		s.paintCrumbs(s.f-float64(firstBite+bite*chewFrames), bite)
	}
}

// paintCrumbs lets crumbs fly and a heart rise, f frames after a bite.
func (s shot) paintCrumbs(f float64, bite int) {
	crumbs := progress(f, -1, 5)
	for _, reach := range [...]float64{-78, -52, 66} {
		crumb := s.pen.Move(reach*mix(0.2, 1.2, crumbs), -64-s.figure.taller()-8*arc(crumbs)+(50+reach/5)*crumbs*crumbs)
		crumb.Zoom(0.5 * swell(crumbs)).Draw(prop("dot"))
	}
	t := progress(f, 0, 14)
	heart := s.pen.Move([bites]float64{-104, 100, -122}[bite]+5*wave(f, 10), [bites]float64{-105, -140, -95}[bite]-60*t)
	heart.Turn(14 * wave(f+2, 10)).Zoom(1.5 * swell(t)).Draw(prop("heart"))
}
