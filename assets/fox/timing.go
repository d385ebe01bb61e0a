package fox

import (
	"iter"

	"foxling/assets/rig"
)

// The moves use these on nearly every line.
var mix, progress, arc, pulse = rig.Mix, rig.Progress, rig.Arc, rig.Pulse

type keys = rig.Keys

// ease is progress with a soft start and end.
func ease(f, from, to float64) float64 { return rig.Ease(progress(f, from, to)) }

// hop is an arc between two frames.
func hop(f, from, to float64) float64 { return arc(progress(f, from, to)) }

// wave swings between -1 and 1, rising from 0 at frame 0.
func wave(f, period float64) float64 { return rig.Wave(f / period) }

// cycle is how far through a loop a frame is, from 0 up to 1.
func cycle(f, period float64) float64 { return rig.Fraction(f / period) }

// swell is the size of something that grows, stays and shrinks as t runs from 0 to 1.
func swell(t float64) float64 { return pulse(t, 0, 0.2, 0.7, 1) }

// held is 1 between two frames, and eases in before and out after them.
func held(f, from, to, easing float64) float64 { return pulse(f, from-easing, from, to, to+easing) }

// during rises to 1 over the frames after from, and has fallen to 0 again at to.
func (s shot) during(from, to, ramp float64) float64 { return pulse(s.f, from, from+ramp, to-ramp, to) }

// jolt is 1 at a frame and dies away over the next few.
func (s shot) jolt(at, frames float64) float64 { return pulse(s.f, at-1, at, at, at+frames) }

// staggered yields the number and the progress of several things, each so many frames after the one before.
func (s shot) staggered(count int, from, to, gap float64) iter.Seq2[float64, float64] {
	return func(yield func(n, t float64) bool) {
		for n := range count {
			if delay := gap * float64(n); !yield(float64(n), progress(s.f, from+delay, to+delay)) {
				return
			}
		}
	}
}
