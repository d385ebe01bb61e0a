package score

import "math"

const (
	roomTime = 1.3 // seconds for the room to fall by 60 dB
	// A trace of offset keeps dying feedback out of denormal numbers, which are very slow.
	trace = 1e-20
)

// echo repeats a wave every delay samples, each time softer and duller, until it is inaudible.
// It reuses the wave's memory.
func echo(wave []float32, delay int, feedback float64) []float32 {
	repeats := int(math.Ceil(math.Log(inaudible) / math.Log(max(feedback, inaudible))))
	wave = lengthen(wave, len(wave)+repeats*delay)
	var dull float32
	for i := delay; i < len(wave); i++ {
		dull += (wave[i-delay]-dull)*0.6 + trace
		wave[i] += dull * float32(feedback)
	}
	return wave
}

// reverberate puts a wave in a small soft room, after Schroeder: combs side by side,
// then all-passes in a row. It reuses the wave's memory.
func reverberate(wave []float32, amount float64) []float32 {
	if amount == 0 {
		return wave
	}
	wave = lengthen(wave, len(wave)+roomTime*Rate)
	wet := make([]float32, len(wave))
	for _, delay := range []int{601, 691, 773, 859, 953, 1049} {
		addComb(wet, wave, delay)
	}
	for _, delay := range []int{307, 179, 61} {
		allPass(wet, delay)
	}
	return add(wave, 0, 0, wet, amount/4)
}

func addComb(wet, dry []float32, delay int) {
	keep := float32(math.Pow(inaudible, float64(delay)/(roomTime*Rate)))
	line := make([]float32, delay)
	var dull float32
	for start := 0; start < len(dry); start += delay {
		for i, x := range dry[start:min(start+delay, len(dry))] {
			dull += (line[i]-dull)*0.65 + trace
			wet[start+i] += dull
			line[i] = x + dull*keep
		}
	}
}

func allPass(wave []float32, delay int) {
	line := make([]float32, delay)
	for i, x := range wave {
		old := line[i%delay]
		x += old / 2
		line[i%delay], wave[i] = x, old-x/2
	}
}
