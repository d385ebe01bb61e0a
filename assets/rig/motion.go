// Package rig holds the sums that all the art's animations share.
package rig

import "math"

// Wrap brings any i, even a negative one, into a loop of count steps.
func Wrap(i, count int) int { return (i%count + count) % count }

// Phase is how far a frame is through its loop, from 0 up to 1.
func Phase(frame, frames int) float64 { return float64(Wrap(frame, frames)) / float64(frames) }

// Wave swings from 0 up to 1, down to -1 and back once in each turn.
func Wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

// Ease starts and stops gently as t runs from 0 to 1, and rests outside that.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
