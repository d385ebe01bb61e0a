package fox

import "foxling/assets/vector"

// sideShown is the size of a prop that grows from one frame and is gone by another.
func sideShown(f, from, to float64) float64 { return ease(f, from, from+4) * (1 - ease(f, to-4, to)) }

// sideHeld is 1 between two frames, and eases in before and out after them.
func sideHeld(f, from, to, easing float64) float64 {
	return ease(f, from-easing, from) * (1 - ease(f, to, to+easing))
}

// paintSpray throws a fan of things up and out to both sides as t runs from 0 to 1.
func paintSpray(pen vector.Pen, thing *vector.Part, t float64, count int, reach point) {
	if t <= 0 || t >= 1 {
		return
	}
	for i := range count {
		n := float64(i)
		out, high := reach.x*(2*(n+0.5)/float64(count)-1), reach.y*mix(0.5, 1, cycle(n*0.618, 1))
		at := func(t float64) point { return point{out * t, -high * arc(0.85*t)} }
		p := at(t)
		pen.Move(p.x, p.y).Turn(heading(p, at(t+0.05)) - 90).Zoom(mix(0.7, 1.1, cycle(n*0.37, 1)) * (1 - ease(t, 0.7, 1))).Draw(thing)
	}
}

// paintRipple spreads and fades as t runs from 0 to 1.
func paintRipple(pen vector.Pen, t float64) {
	pen.Zoom(mix(0.2, 1.2, t)).Fade(arc(t)).Draw(prop("ripple"))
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

// glancing turns the face to us, by a share from 0 to 1.
func (s *sideStance) glancing(share float64) {
	s.turned -= 0.85 * share
	s.tilt -= 7 * share
}

// startled jumps with fur on end at a frame, and lands four later.
func (s *sideStance) startled(f, at float64) {
	fright := sideHeld(f, at+1, at+5, 2)
	s.lift += 20 * arc(progress(f, at, at+4))
	s.shift -= 10 * fright
	s.fluff, s.eyeSize = 0.6*fright, 1+0.22*fright
	s.fore += 0.4 * arc(progress(f, at+3, at+7))
	s.head.y += 8 * fright
	s.sweep(22 * fright)
	if fright > 0.4 {
		s.eyes, s.mouth = eyesOpen, mouthGape
	}
}

// laughing shuts the eyes and wags between two frames.
func (s *sideStance) laughing(f, from, to float64) {
	s.tail += 9 * wave(f, 5) * sideHeld(f, from, to, 2)
	if f >= from && f <= to {
		s.eyes, s.mouth = eyesHappy, mouthLaugh
	}
}
