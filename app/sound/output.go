package sound

import "foxling/assets/score"

const (
	outRate  = 2 * score.Rate
	outBlock = 2 * block

	ceiling  = 0.9  // no sample is larger
	recovery = 0.02 // the gain that the limiter wins back in a block
)

// halfway weighs the samples on either side of a gap, nearest first: a windowed sinc.
var halfway = [...]float32{0.6225, -0.1729, 0.0709, -0.0275, 0.0085, -0.0015}

// doubler takes the mix from score.Rate to outRate, which devices play as it is.
// Their own converters can be crude enough to add a whistle.
type doubler struct {
	window [2*len(halfway) + block]float32
}

func (d *doubler) next(in [block]float32) (out [outBlock]float32) {
	kept := copy(d.window[:], d.window[block:])
	copy(d.window[kept:], in[:])
	for i := range block {
		at := i + len(halfway)
		out[2*i] = d.window[at]
		for j, weight := range halfway {
			out[2*i+1] += weight * (d.window[at-j] + d.window[at+1+j])
		}
	}
	return out
}

// limiter keeps the mix under the ceiling. It looks one block ahead,
// so it turns down smoothly before a peak and never bends the wave.
type limiter struct {
	held [outBlock]float32
	need float32 // the share that must be cut from held
	cut  float32 // the share being cut
}

func (l *limiter) next(in [outBlock]float32) [outBlock]float32 {
	var peak float32 = ceiling
	for _, x := range in {
		peak = max(peak, x, -x)
	}
	need := 1 - ceiling/peak
	out, cut := l.held, max(need, l.need, l.cut-recovery)
	for i := range out {
		out[i] *= 1 - (l.cut + (cut-l.cut)*float32(i)/outBlock)
	}
	*l = limiter{held: in, need: need, cut: cut}
	return out
}
