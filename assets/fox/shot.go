package fox

import "foxling/assets/vector"

// shot is a pose being painted.
type shot struct {
	Pose
	figure    *figure
	pen       vector.Pen
	f, frames float64    // the frame, and the move's length
	side      sideStance // of a move that has a side script
}

func (p Pose) shot(pen vector.Pen, frames int) shot {
	g := p.figure()
	return shot{Pose: p, figure: g, pen: pen.Zoom(g.Size), f: float64(p.Frame), frames: float64(frames)}
}

// fox paints a stance under the pose's blink, gaze, touch, refusal and weather.
func (s shot) fox(st stance) { s.foxHolding(st, nil) }

func (s shot) foxHolding(st stance, held func(vector.Pen)) {
	st = s.blinking(s.heeding(st))
	pen := s.pen.Tint(nightLight, 0.1*st.curl)
	if s.Rain && st.curl < 1 {
		s.paintSheltered(pen.Tint(rainLight, 0.06*(1-st.curl)), st, held)
		return
	}
	s.figure.paint(pen, st, held)
}

// heeding lays over a stance what the player is doing: pointing, touching or being refused.
func (s shot) heeding(st stance) stance { return s.refusing(s.touched(s.gazing(st))) }

func (s shot) blinking(st stance) stance {
	if st.eyes != eyesOpen && st.eyes != eyesPleading {
		return st
	}
	switch s.Lids {
	case Half:
		st.eyes = eyesHalf
	case Shut:
		st.eyes = eyesShut
	case Open:
	}
	return st
}

// refusalSwing is a refusal's swing to either side, from -1 to 1, lag frames ago.
func (s shot) refusalSwing(lag int) float64 {
	swings := [ShakeFrames + 1]float64{0, -0.5, -1, 0.6, 1, -0.5, -0.8, 0.45, 0.2}
	if s.Shake > ShakeFrames || s.Shake < lag {
		return 0
	}
	return swings[s.Shake-lag]
}

// refusing shakes the head or, in a fox that is lying down, flicks an ear.
func (s shot) refusing(st stance) stance {
	swing := s.refusalSwing(0)
	if swing == 0 {
		return st
	}
	st.mouth = mouthFrown
	if st.lying() {
		st.earRight += 24 * swing
		st.earLeft += 6 * s.refusalSwing(1)
		st.tail += 14 * max(s.refusalSwing(1), 0)
		st.worry = -1.1 * arc(float64(s.Shake)/(ShakeFrames+1))
		return st
	}
	st.look.x = 0.3*st.look.x + 8*swing
	st.tilt += 5 * swing
	st.earLeft += 9 * s.refusalSwing(1)
	st.earRight -= 9 * s.refusalSwing(1)
	st.knot += 12 * s.refusalSwing(1)
	if s.Shake < ShakeFrames {
		st.eyes = eyesShut
	}
	return st
}

// entered is how far the move has eased in, from 0 to 1.
func (s shot) entered() float64 {
	if s.Enter <= 0 {
		return 1
	}
	return ease(float64(s.Enter), 0, EnterFrames+1)
}

// sparkles twinkle one after another as t runs from 0 to 1.
func sparkles(pen vector.Pen, t float64, places ...point) {
	for i, at := range places {
		start := 0.4 * float64(i) / float64(len(places))
		life := progress(t, start, start+0.6)
		pen.Move(at.x, at.y-8*life).Turn(40*life - 20).Zoom(arc(life) * (1.4 - 0.3*float64(i%3))).Draw(prop("sparkle"))
	}
}
