package fox

import (
	"math"

	"foxling/assets/vector"
)

// gazing turns the face furthest, then the head, and the body a little.
func (s shot) gazing(st stance) stance {
	x, y := float64(s.Gaze.X)/2, float64(s.Gaze.Y)/2
	if x == 0 && y == 0 {
		return st
	}
	st.look = point{14 * x, 7*y + 2*min(y, 0)}
	st.tilt = 0.25*st.tilt + x*(4+6*y)
	st.nod += 4 * max(y, 0)
	st.earLeft += 6*math.Abs(y) + 9*x
	st.earRight += 6*math.Abs(y) - 9*x
	st.eyeSize *= 1.06
	if !s.Rain { // or the paw would leave the leaf's stem
		st.lean += 2 * x
	}
	return st
}

// touchDepth is how much of the answer shows, from 0 to 1. It comes at once and goes softly.
func (s shot) touchDepth() float64 {
	if s.Touch == 0 {
		return 0
	}
	return keys{{1, 0.7}, {2, 1}, {8, 1}, {TouchFrames + 1.5, 0}}.at(float64(s.Touch))
}

// touchSwing is a wobble from -1 to 1 that dies away, lag frames ago.
func (s shot) touchSwing(lag float64) float64 {
	if s.Touch == 0 {
		return 0
	}
	f := max(float64(s.Touch)-lag, 0)
	return wave(f, 5.2) * (1 - progress(f, 2, TouchFrames+2))
}

// touched answers a touch in the character of the move.
func (s shot) touched(st stance) stance {
	if s.Touch == 0 {
		return st
	}
	answer := s.touchWriggle
	switch {
	case st.curl > 0:
		answer = s.touchInSleep
	case s.Move == Hungry:
		answer = s.touchInHunger
	case s.Move == Ashamed, s.Move == Poop:
		answer = s.touchInShame
	case s.Move == Idle:
		answer = s.touchLeanIn
	}
	return st.towards(answer(st), s.touchDepth())
}

func (s shot) touchInSleep(st stance) stance {
	st.earRight += 32 * s.touchSwing(0)
	st.earLeft += 8 * s.touchSwing(2)
	st.tail += 26 * max(s.touchSwing(2), 0)
	st.tilt += 5
	st.mouth, st.flush, st.cheeks = mouthSmile, 1, st.cheeks+0.03
	return st
}

// touchInHunger looks and points down at the fish icon, and then back at the player.
func (s shot) touchInHunger(st stance) stance {
	down := 1 - ease(float64(s.Touch), 7, 9)
	st.look, st.tilt, st.nod = point{-14 * down, 7 * down}, mix(3, -13, down), st.nod+4*down
	st.earLeft, st.earRight, st.eyeSize, st.mouth = 36, 26, 1.1, mouthSmall
	st.left = arm{point{48, -40}, point{66 + 5*s.touchSwing(0), -24 + 4*s.touchSwing(0)}}
	return st
}

// touchInShame ducks behind its paws, and lowers one to peek.
func (s shot) touchInShame(st stance) stance {
	peek := ease(float64(s.Touch), 5, 7)
	st.look, st.tilt, st.nod, st.squash = point{0, 3}, 5*peek, 12, st.squash+0.04
	st.earLeft, st.earRight, st.flush, st.eyes = 76-30*peek, 76, 1, eyesSqueezed
	if peek > 0.4 {
		st.eyes = eyesPleading
	}
	st.right = s.figure.armToFace(point{11, 32}, st.nod)
	st.left = st.right.towards(arm{point{46, -36}, point{30, -56}}, peek)
	return st
}

func (s shot) touchLeanIn(st stance) stance {
	st.tilt, st.look, st.cheeks = 11+4*s.touchSwing(0), point{5, -3}, 0.04
	st.worry, st.flush, st.eyes, st.mouth = 0, 1, eyesHappy, mouthOpen
	st.tail += 12 * s.touchSwing(1)
	st.droop(12)
	return st
}

// touchWriggle leaves the mouth and the paws to their work.
func (s shot) touchWriggle(st stance) stance {
	swing := s.touchSwing(0)
	if s.Move == Eat || s.Move == Celebrate || s.Move == Clean { // nothing rides on the head
		st.lean += 4 * swing
		st.tilt -= 7 * s.touchSwing(1)
	}
	st.look.x += 3 * swing
	st.earLeft += 10 + 10*s.touchSwing(1)
	st.earRight += 10 - 10*s.touchSwing(1)
	st.tail += 12 * swing
	st.flush, st.eyes = 1, eyesHappy
	return st
}

// armToFace puts a paw on a point of an upright head, given from the middle of the skull.
func (g *figure) armToFace(at point, nod float64) arm {
	y := (g.onHead(at.y) + nod) / g.Body.y
	return arm{point{mix(46, at.x, 0.3) + 10, mix(-36, y, 0.25)}, point{at.x * g.Head / g.Body.x, y}}
}

// paintTouchToken adds shivers beside a shell, and a heart to a fox that is content.
func (s shot) paintTouchToken() {
	if s.Touch == 0 {
		return
	}
	t := float64(s.Touch+1) / (TouchFrames + 2)
	pen := s.unscaled()
	switch {
	case s.Move == Hungry, s.Move == Ashamed, s.Move == Poop, s.Move == Eat: // a meal has hearts of its own
	case s.Move == Egg, s.Move == Hatch && s.Frame < leapFrame:
		for _, side := range [...]float64{-1, 1} {
			pen.Scale(side, 1).Move(68+8*t, -88).Turn(-18).Zoom(max(side*s.touchSwing(0), 0) * 1.3).Draw(prop("shiver"))
		}
	case s.Move == Tomb:
		paintTouchHeart(pen, point{150, -150}, t, 1.1)
	case s.Move == Sleep:
		paintTouchHeart(s.pen, point{-100, -140}, t, 1.2)
	default:
		paintTouchHeart(s.pen, point{-106, -96}, t, 1.4)
	}
}

// paintTouchHeart floats a heart up from a point as t runs from 0 to 1.
func paintTouchHeart(pen vector.Pen, from point, t, size float64) {
	pen.Move(from.x+4*wave(t, 0.8), from.y-42*t).Turn(12 * wave(t+0.2, 0.8)).Zoom(size * swell(t)).Draw(prop("heart"))
}

// paintTouchGlow lights the ghost from behind, and returns its pen, swaying.
func (s shot) paintTouchGlow(ghost vector.Pen) vector.Pen {
	if s.Touch > 0 {
		ghost.Move(0, 10).Zoom(s.touchDepth()).Draw(prop("glow"))
	}
	return ghost.Turn(7 * s.touchSwing(0))
}

// paintTouchWave raises the ghost's paw.
func (s shot) paintTouchWave(ghost vector.Pen) {
	if s.Touch > 0 {
		ghost.Move(-34, 76).Turn(-72 + 18*wave(float64(s.Touch), 4)).Zoom(1.3 * s.touchDepth()).Draw(prop("ghost-paw"))
	}
}
