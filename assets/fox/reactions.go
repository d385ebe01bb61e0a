package fox

import (
	"math"

	"foxling/assets/vector"
)

// reacting lays over a stance what the player is doing: pointing, touching or being refused.
func (s shot) reacting(st stance) stance { return s.refusing(s.touched(s.gazing(st))) }

func (s shot) blinking(st stance) stance {
	open := st.eyes == eyesOpen || st.eyes == eyesPleading
	st.showIf(open && s.Lids == Half, eyesHalf)
	st.showIf(open && s.Lids == Shut, eyesShut)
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
	st.showIf(s.Shake < ShakeFrames, eyesShut)
	return st
}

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
	return keys{{1, 0.7}, {2, 1}, {8, 1}, {TouchFrames + 1.5, 0}}.At(float64(s.Touch))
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
	st.showIf(peek > 0.4, eyesPleading)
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
		for _, side := range sides {
			pen.Scale(side, 1).Move(68+8*t, -88).Turn(-18).Zoom(max(side*s.touchSwing(0), 0) * 1.3).Draw(prop("shiver"))
		}
	case s.Move == Tomb:
		paintHeart(pen, point{150, -150}, t, 1.1)
	case s.Move == Sleep:
		paintHeart(s.pen, point{-100, -140}, t, 1.2)
	default:
		paintHeart(s.pen, point{-106, -96}, t, 1.4)
	}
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
