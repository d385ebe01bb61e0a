// Package rig holds the loops, easing and keyframes that all the art's animations share.
// f is a frame, whole or not, and t is a share from 0 to 1.
package rig

import "math"

// Wrap brings any i, even a negative one, into a loop of count steps.
func Wrap(i, count int) int { return (i%count + count) % count }

// Phase is how far a frame is through its loop, from 0 up to 1.
func Phase(frame, frames int) float64 { return float64(Wrap(frame, frames)) / float64(frames) }

// Fraction is what is left of some turns without the whole ones, from 0 up to 1.
func Fraction(turns float64) float64 { return turns - math.Floor(turns) }

// Wave swings from 0 up to 1, down to -1 and back once in each turn.
func Wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

// Mix is a at 0 and b at 1.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Progress runs evenly from 0 to 1 between two frames, and holds outside them.
func Progress(f, from, to float64) float64 { return min(max((f-from)/(to-from), 0), 1) }

// Ease starts and stops gently as t runs from 0 to 1, and rests outside that.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// EaseOut starts at speed and stops gently, the sooner for a higher power.
func EaseOut(t, power float64) float64 { return 1 - math.Pow(1-t, power) }

// Arc is the height of a throw: 0 at either end of t and 1 midway.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Pulse eases up to 1 between the first two frames, and down to 0 between the last two.
func Pulse(f, rises, up, falls, down float64) float64 {
	return Ease(Progress(f, rises, up)) * (1 - Ease(Progress(f, falls, down)))
}

// Keys are pairs of a frame and a value, in order.
type Keys [][2]float64

// At eases between the keys, and holds the first and the last.
func (k Keys) At(f float64) float64 {
	v := k[0][1]
	for i := 1; i < len(k); i++ {
		v = Mix(v, k[i][1], Ease(Progress(f, k[i-1][0], k[i][0])))
	}
	return v
}

// MixJoints moves each joint towards the goal at the same index.
func MixJoints(joints, goals []*float64, t float64) {
	for i, joint := range joints {
		*joint = Mix(*joint, *goals[i], t)
	}
}
