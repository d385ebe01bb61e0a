package fox

import "foxling/assets/vector"

var armOnStem = arm{point{42, -40}, point{66, -46}}

// paintSheltered puts the fox under a leaf, which it holds while idle and
// otherwise plants beside it. The leaf falls away as the fox lies down.
func (s shot) paintSheltered(pen vector.Pen, st stance, held func(vector.Pen)) {
	awake := 1 - ease(st.curl, 0.1, 0.6)
	st.earLeft = mix(st.earLeft, 40+0.4*st.earLeft, awake)
	st.earRight = mix(st.earRight, 42+0.4*st.earRight, awake)
	st.tailSize = mix(st.tailSize, 0.78, awake)
	st.lift *= 0.55
	s.figure.pressHat(max(42-s.figure.taller(), hatLoaded), awake)

	period := float64(idleFrames)
	if s.Move == Hungry {
		period = hungryFrames
	}
	stem := pen.Move(-66, -46*awake).Turn(1.2*wave(s.f-3, period)-110*(1-awake)).Zoom(awake).Move(66, 46)
	canopy := stem.Move(0, -197-0.15*st.lift)
	canopy.Draw(prop("leaf-underside"))
	switch {
	case s.Move == Idle:
		st.left = armOnStem
		st.left.paw = point{armOnStem.paw.x / s.figure.Body.x, armOnStem.paw.y / s.figure.Body.y}
		held = func(vector.Pen) { stem.Draw(prop("stem-held")) }
	case s.figure.Elder: // its tails would hide a stem planted behind it
		inPaws := held
		held = func(body vector.Pen) {
			stem.Draw(prop("stem-planted"))
			if inPaws != nil {
				inPaws(body)
			}
		}
	default:
		stem.Draw(prop("stem-planted"))
	}
	s.figure.paint(pen, st, held)
	canopy.Draw(prop("leaf"))

	for i, x := range [...]float64{-112, 112} {
		t := cycle(s.f+float64(i)*period/2, period)
		fall := progress(t, 0.55, 1)
		canopy.Move(x, 17+5*t+90*fall*fall).Zoom(0.8 * ease(t, 0, 0.5) * (1 - ease(fall, 0.7, 1))).Draw(prop("drop"))
	}
}
