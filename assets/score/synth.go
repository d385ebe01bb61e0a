package score

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	inaudible   = 0.001 // 60 dB down
	vibratoRate = 5.2   // Hz
	vibratoRise = 0.35  // seconds until it is at full depth
	bendTime    = 0.018 // seconds for a bend to shrink by e
	damping     = 0.02  // seconds in which a note that rings out is closed
	// Partials fade between these frequencies, in Hz, so that none is shrill or aliases.
	bright, tooBright = 4000, 11000
)

// play synthesises one note that is held for so many samples. It starts and ends at silence.
func (in instrument) play(pitches []float64, held int) []float32 {
	length, release := held+int(in.release*Rate), in.release
	if release == 0 {
		length, release = int(in.ring()*Rate), damping
	}
	turns := in.contour(pitches, held, length)
	wave := make([]float32, length)
	top := hertz(min(highest, slices.Max(pitches)+max(0, in.bend)))
	for _, p := range in.partials {
		p.level *= min(1, max(0, (tooBright-top*p.ratio)/(tooBright-bright)))
		p.addTone(wave, turns)
	}
	if in.noise.level > 0 {
		in.noise.addNoise(wave, turns, in.focus)
	}
	fadeIn(wave, int(in.attack*Rate))
	fadeOut(wave, int(release*Rate))
	return wave
}

// ring is how many seconds a struck note lasts.
func (in instrument) ring() float64 {
	longest := in.noise.decay
	for _, p := range in.partials {
		longest = max(longest, p.decay)
	}
	return longest
}

// contour gives the note's frequency at each sample, in turns a sample.
func (in instrument) contour(pitches []float64, held, length int) []float32 {
	const stride = 8 // samples that share a frequency
	turns := make([]float32, length)
	last := len(pitches) - 1
	for i := 0; i < length; i += stride {
		t := float64(i) / Rate
		whole, part := math.Modf(min(1, float64(i)/float64(held)) * float64(last))
		from, to := pitches[int(whole)], pitches[min(int(whole)+1, last)]
		pitch := from + (to-from)*part
		pitch += in.bend * math.Exp(-t/bendTime)
		pitch += in.vibrato * min(1, t/vibratoRise) * sine(vibratoRate*t)
		turn := float32(hertz(min(highest, pitch)) / Rate)
		for j := i; j < min(i+stride, length); j++ {
			turns[j] = turn
		}
	}
	return turns
}

// fall is what is left of the partial's level after one sample.
func (p partial) fall() float64 {
	if p.decay == 0 {
		return 1
	}
	return math.Pow(inaudible, 1/(p.decay*Rate))
}

func (p partial) addTone(wave, turns []float32) {
	phase, level, fall := 0.0, p.level, p.fall()
	for i := 0; i < len(wave) && math.Abs(level) > inaudible/10; i++ {
		wave[i] += float32(level * sine(phase))
		phase += p.ratio * float64(turns[i])
		level *= fall
	}
}

// addNoise adds a band of noise that follows the pitch, as loud wherever it lies.
func (p partial) addNoise(wave, turns []float32, focus float64) {
	dice := rand.New(rand.NewPCG(uint64(len(wave)), uint64(math.Float32bits(turns[0]))))
	level, fall := p.level, p.fall()
	var g, gain, low, band, smooth float64
	var tuned float32
	for i := 0; i < len(wave) && level > inaudible/10; i++ {
		if turns[i] != tuned {
			tuned = turns[i]
			centre := min(0.4, p.ratio*float64(tuned))
			g, gain = math.Tan(math.Pi*centre), 1/math.Sqrt(math.Pi*centre*focus)
		}
		// A state-variable filter stays stable while it sweeps. The smoothing takes off its hiss.
		b := (band + g*(dice.NormFloat64()-low)) / (1 + g*(g+1/focus))
		band, low = 2*b-band, low+2*g*b
		smooth += (b - smooth) * min(1, 3*g)
		wave[i] += float32(level * gain * smooth)
		level *= fall
	}
}

func hertz(pitch float64) float64 {
	return 440 * math.Exp2((pitch-69)/12)
}

// sine takes a phase in turns, not below 0. It is true to 80 dB, and far quicker than math.Sin.
func sine(phase float64) float64 {
	x := 1 - 2*(phase-float64(int64(phase)))
	xx := x * x
	return x * (1 - xx) * (3.141521 + xx*(-2.024773+xx*(0.517491-0.063690*xx)))
}

func fadeIn(wave []float32, samples int) {
	for i := range min(samples, len(wave)) {
		wave[i] *= ease(i, samples)
	}
}

func fadeOut(wave []float32, samples int) {
	for i := range min(samples, len(wave)) {
		wave[len(wave)-1-i] *= ease(i, samples)
	}
}

func ease(done, of int) float32 {
	x := float32(done) / float32(of)
	return x * x * (3 - 2*x)
}
