package score

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	longestPiece = 180  // seconds
	longestEcho  = 2    // seconds
	slack        = 1e-6 // steps; thirds do not add up exactly
)

// Piece is one parsed cue.
type Piece struct {
	tempo    float64 // beats a minute
	steps    float64 // in a beat
	bar      float64 // steps in a bar; 0 leaves bar lines unchecked
	swing    float64 // how late every second step falls, in steps
	level    float64 // the peak of the finished clip
	room     float64
	delay    float64 // of the echo, in steps
	feedback float64
	loop     bool
	voices   []*voice
}

// voice is one instrument's line through a piece.
type voice struct {
	name       string
	instrument instrument
	volume     float64
	echo       float64 // the share sent to the echo
	gate       float64 // the share of each note's length that is held
	transpose  float64 // semitones
	notes      []note
	length     float64 // steps
	tied       int     // how many of the last notes a hold would lengthen
}

type note struct {
	start, length float64   // steps
	pitches       []float64 // MIDI numbers; the note slides through them evenly
	force         float64
}

func (p *Piece) voice(name string) *voice {
	i := slices.IndexFunc(p.voices, func(v *voice) bool { return v.name == name })
	if i < 0 {
		return nil
	}
	return p.voices[i]
}

// length is that of the longest voice, in steps.
func (p *Piece) length() float64 {
	var longest float64
	for _, v := range p.voices {
		longest = max(longest, v.length)
	}
	return longest
}

func (p *Piece) seconds(steps float64) float64 {
	return steps * 60 / (p.tempo * p.steps)
}

func (p *Piece) samples(steps float64) int {
	return int(math.Round(p.seconds(steps) * Rate))
}

// swung moves a time so that the first of each pair of steps is the longer.
func (p *Piece) swung(step float64) float64 {
	return step + p.swing*(1-math.Abs(math.Mod(step, 2)-1))
}

// check holds the rules that need the whole piece.
func (p *Piece) check() error {
	length := p.length()
	switch {
	case len(p.voices) == 0:
		return errors.New("it has no notes")
	case p.seconds(length) > longestPiece:
		return fmt.Errorf("it lasts more than %d seconds", longestPiece)
	case p.seconds(p.delay) > longestEcho:
		return fmt.Errorf("its echo takes more than %d seconds", longestEcho)
	}
	for _, v := range p.voices {
		switch {
		case len(v.notes) == 0:
			return fmt.Errorf("voice %s has no notes", v.name)
		case p.loop && !divides(v.length, length):
			return fmt.Errorf("voice %s has %.6g steps, which do not divide the loop's %.6g", v.name, v.length, length)
		}
	}
	return nil
}

func divides(part, whole float64) bool {
	return math.Abs(math.Remainder(whole, part)) < slack
}
