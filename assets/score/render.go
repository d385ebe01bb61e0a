package score

import (
	"fmt"
	"math"
)

const (
	closing = Rate / 50 // samples in which a tail is closed
	// An effect is cut where it stays below this share of its peak.
	tailEnd = 0.003
)

func (p *Piece) render() Clip {
	length := p.samples(p.length())
	var mix, send []float32
	for _, v := range p.voices {
		p.perform(v, func(at int, wave []float32, gain float64) {
			mix = add(mix, length, at, wave, gain)
			if v.echo > 0 {
				send = add(send, length, at, wave, gain*v.echo)
			}
		})
	}
	if send != nil {
		delay := p.samples(p.delay)
		mix = add(mix, length, delay, echo(send, delay, p.feedback), 1)
	}
	mix = reverberate(mix, p.room)
	if p.loop {
		return quantise(wrap(mix, length), p.level)
	}
	return quantise(trim(mix), p.level)
}

// perform hands over each note of a voice with its first sample.
// In a loop, a short voice repeats to the end.
func (p *Piece) perform(v *voice, sound func(at int, wave []float32, gain float64)) {
	passes := 1
	if p.loop {
		passes = int(math.Round(p.length() / v.length))
	}
	waves := map[string][]float32{} // Music repeats its notes, so each is made once.
	for pass := range passes {
		for _, n := range v.notes {
			start := n.start + float64(pass)*v.length
			from, to := p.swung(start), p.swung(start+n.length)
			held := max(1, p.samples((to-from)*v.gate))
			key := fmt.Sprint(n.pitches, held)
			if waves[key] == nil {
				waves[key] = v.instrument.play(n.pitches, held)
			}
			sound(p.samples(from), waves[key], v.volume*n.force)
		}
	}
}

// add mixes a wave in from a sample on. The mix grows to hold it, and to length at least.
func add(mix []float32, length, at int, wave []float32, gain float64) []float32 {
	mix = lengthen(mix, max(length, at+len(wave)))
	into := mix[at:]
	for i, x := range wave {
		into[i] += x * float32(gain)
	}
	return mix
}

func lengthen(wave []float32, length int) []float32 {
	return append(wave, make([]float32, max(0, length-len(wave)))...)
}

// wrap lays whatever rings on past a loop's end over its start.
func wrap(mix []float32, length int) []float32 {
	for i, x := range mix[length:] {
		mix[i%length] += x
	}
	return mix[:length]
}

// trim cuts an effect where it has died away.
func trim(mix []float32) []float32 {
	floor := peak(mix) * tailEnd
	end := len(mix)
	for end > 0 && max(mix[end-1], -mix[end-1]) <= floor {
		end--
	}
	mix = mix[:min(len(mix), end+closing)]
	fadeOut(mix, min(closing, len(mix)-end))
	return mix
}

func peak(wave []float32) float32 {
	var top float32
	for _, x := range wave {
		top = max(top, x, -x)
	}
	return top
}

// quantise scales a mix so that its peak is level.
func quantise(mix []float32, level float64) Clip {
	scale := level * math.MaxInt16 / max(inaudible, float64(peak(mix)))
	clip := make(Clip, len(mix))
	for i, x := range mix {
		clip[i] = int16(math.Round(float64(x) * scale))
	}
	return clip
}
