package fox

import (
	"fmt"
	"math"

	"foxling/assets/rig"
)

type point struct{ x, y float64 }

// sides are the left and the right, as factors of x.
var sides = [2]float64{-1, 1}

// UnmarshalTOML reads [x, y].
func (p *point) UnmarshalTOML(pair any) error {
	_, err := fmt.Sscanf(fmt.Sprint(pair), "[%g %g]", &p.x, &p.y)
	return err
}

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) towards(q point, t float64) point { return point{mix(p.x, q.x, t), mix(p.y, q.y, t)} }

func mix(a, b, t float64) float64 { return a + (b-a)*t }

// progress runs evenly from 0 to 1 between two frames, and holds outside them.
func progress(f, from, to float64) float64 { return min(max((f-from)/(to-from), 0), 1) }

// ease is progress with a soft start and end.
func ease(f, from, to float64) float64 { return rig.Ease(progress(f, from, to)) }

// arc is the height of a throw: 0 at either end of t and 1 midway.
func arc(t float64) float64 { return 4 * t * (1 - t) }

// wave swings between -1 and 1, rising from 0 at frame 0.
func wave(f, period float64) float64 { return rig.Wave(f / period) }

// cycle is how far through a loop a frame is, from 0 up to 1.
func cycle(f, period float64) float64 { return f/period - math.Floor(f/period) }

// swell is the size of something that grows, stays and shrinks as t runs from 0 to 1.
func swell(t float64) float64 { return ease(t, 0, 0.2) * (1 - ease(t, 0.7, 1)) }

// keys are values at frames, in order.
type keys []struct{ frame, value float64 }

// at eases between the keys, and holds the first and the last.
func (k keys) at(f float64) float64 {
	v := k[0].value
	for i := 1; i < len(k); i++ {
		v = mix(v, k[i].value, ease(f, k[i-1].frame, k[i].frame))
	}
	return v
}
