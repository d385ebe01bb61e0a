package score

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
)

const (
	accent = 1.4 // the force of each !
	soft   = 0.6 // the force of each ?

	lowest, highest = 24, 119 // C1 and B8
)

var (
	pitchName  = regexp.MustCompile(`^([A-G])([#b]?)(\d)$`)
	accidental = map[string]int{"#": 1, "b": -1}
)

// write adds a word at the end of the voice.
func (v *voice) write(w word, bar float64) error {
	if w.text == "|" {
		if bar > 0 && !divides(bar, v.length) {
			return fmt.Errorf("the bar line falls %.6g steps into bar %d, which has %g", math.Mod(v.length, bar), int(v.length/bar)+1, bar)
		}
		return nil
	}
	length := 1.0
	body, steps, timed := strings.Cut(w.text, ":")
	if timed {
		if err := (setting{&length, 0.05, 256}).read(steps); err != nil {
			return fmt.Errorf("the length %w", err)
		}
	}
	switch body {
	case ".":
		v.tied = 0
	case "-":
		if v.tied == 0 {
			return errors.New("there is no note to hold")
		}
		for i := range v.tied {
			v.notes[len(v.notes)-1-i].length += length
		}
	default:
		if err := v.strike(body, length, w.transpose); err != nil {
			return err
		}
	}
	v.length += length
	return nil
}

// strike adds the notes of a chord, which may have just one.
func (v *voice) strike(text string, length, transpose float64) error {
	chord := strings.TrimRight(text, "!?")
	force := math.Pow(accent, float64(strings.Count(text, "!"))) * math.Pow(soft, float64(strings.Count(text, "?")))
	v.tied = 0
	for slide := range strings.SplitSeq(chord, "+") {
		n := note{start: v.length, length: length, force: force}
		for name := range strings.SplitSeq(slide, ">") {
			pitch, err := v.pitch(name)
			if err != nil {
				return err
			}
			if pitch += transpose + v.transpose; pitch < lowest || pitch > highest {
				return errors.New("notes must sound from C1 to B8")
			}
			n.pitches = append(n.pitches, pitch)
		}
		v.notes = append(v.notes, n)
		v.tied++
	}
	return nil
}

// pitch gives the MIDI number of a name such as F#4, or of a drum's x.
func (v *voice) pitch(name string) (float64, error) {
	if name == "x" {
		if v.instrument.hit == 0 {
			return 0, errors.New("only percussion plays x")
		}
		return v.instrument.hit, nil
	}
	m := pitchName.FindStringSubmatch(name)
	if m == nil {
		return 0, errors.New("not a note such as C4, F#5 or Bb3")
	}
	octave := int(m[3][0] - '0')
	return float64(12*(octave+1) + strings.Index("C D EF G A B", m[1]) + accidental[m[2]]), nil
}
