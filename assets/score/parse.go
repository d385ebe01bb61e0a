package score

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A comment's mark follows a space, which tells it from a sharp.
var comment = regexp.MustCompile(`(^|\s)#.*`)

// parser reads a score file line by line.
type parser struct {
	pieces  map[string]*Piece
	piece   *Piece // the one being read
	phrases map[string][]word
}

// parse reads every cue of a file. Its errors begin with the file and line.
func parse(file, text string) (map[string]*Piece, error) {
	r := parser{pieces: map[string]*Piece{}, phrases: map[string][]word{}}
	type heading struct {
		name string
		line int
	}
	var headings []heading
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(comment.ReplaceAllString(line, ""))
		if len(fields) == 0 {
			continue
		}
		if err := r.line(fields[0], fields[1:]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, i+1, err)
		}
		if fields[0] == "cue" {
			headings = append(headings, heading{fields[1], i + 1})
		}
	}
	for _, h := range headings {
		if err := r.pieces[h.name].check(); err != nil {
			return nil, fmt.Errorf("%s:%d: cue %s: %w", file, h.line, h.name, err)
		}
	}
	return r.pieces, nil
}

func (r *parser) line(head string, rest []string) error {
	switch {
	case head == "cue":
		return r.cue(rest)
	case strings.HasPrefix(head, "$"):
		return r.phrase(head, rest)
	case r.piece == nil:
		return fmt.Errorf("%q comes before the first cue", head)
	case head == "voice":
		return r.voice(rest)
	case strings.HasSuffix(head, ":"):
		return r.notes(strings.TrimSuffix(head, ":"), rest)
	}
	return fmt.Errorf("a line starts with cue, voice, a $phrase or a voice's name and a colon, not %q", head)
}

func (r *parser) cue(fields []string) error {
	if len(fields) == 0 || strings.Contains(fields[0], "=") {
		return errors.New("a cue needs a name")
	}
	name, options := fields[0], fields[1:]
	if r.pieces[name] != nil {
		return fmt.Errorf("there is already a cue %s", name)
	}
	p := &Piece{tempo: 120, steps: 2, level: 0.5, room: 0.2, delay: 1.5, feedback: 0.35}
	if i := slices.Index(options, "loop"); i >= 0 {
		p.loop, options = true, slices.Delete(options, i, i+1)
	}
	r.pieces[name], r.piece = p, p
	return set(options, map[string]setting{
		"tempo":    {&p.tempo, 20, 600},
		"steps":    {&p.steps, 1, 16},
		"bar":      {&p.bar, 1, 64},
		"swing":    {&p.swing, 0, 0.5},
		"level":    {&p.level, 0.05, 0.9},
		"room":     {&p.room, 0, 1},
		"delay":    {&p.delay, 0.1, 16},
		"feedback": {&p.feedback, 0, 0.7},
	})
}

func (r *parser) voice(fields []string) error {
	if len(fields) < 2 {
		return errors.New("a voice needs a name and an instrument")
	}
	if r.piece.voice(fields[0]) != nil {
		return fmt.Errorf("there is already a voice %s", fields[0])
	}
	in, ok := instruments[fields[1]]
	if !ok {
		return fmt.Errorf("unknown instrument %q; there are %s", fields[1], names(instruments))
	}
	v := &voice{name: fields[0], instrument: in, volume: 1, gate: 0.95}
	r.piece.voices = append(r.piece.voices, v)
	return set(fields[2:], map[string]setting{
		"volume":    {&v.volume, 0.01, 4},
		"echo":      {&v.echo, 0, 1},
		"gate":      {&v.gate, 0.05, 2},
		"transpose": {&v.transpose, -36, 36},
		"attack":    {&v.instrument.attack, 0.001, 4},
		"release":   {&v.instrument.release, 0.005, 4},
		"vibrato":   {&v.instrument.vibrato, 0, 2},
	})
}

func (r *parser) phrase(name string, fields []string) error {
	if !phraseName.MatchString(name) || len(fields) < 2 || fields[0] != "=" {
		return errors.New("a phrase is written as $name = notes")
	}
	words, err := expand(fields[1:], r.phrases)
	r.phrases[name] = words
	return err
}

// notes adds a line to a voice. An instrument's name serves as a voice without being declared.
func (r *parser) notes(name string, fields []string) error {
	if r.piece.voice(name) == nil {
		if err := r.voice([]string{name, name}); err != nil {
			return fmt.Errorf("no voice %s: %w", name, err)
		}
	}
	words, err := expand(fields, r.phrases)
	if err != nil {
		return err
	}
	v := r.piece.voice(name)
	for _, w := range words {
		if err := v.write(w, r.piece.bar); err != nil {
			return fmt.Errorf("%q: %w", w.text, err)
		}
	}
	return nil
}

// setting is where a key=value option goes, and its range.
type setting struct {
	value       *float64
	least, most float64
}

func set(options []string, settings map[string]setting) error {
	for _, option := range options {
		key, text, _ := strings.Cut(option, "=")
		s, ok := settings[key]
		if !ok {
			return fmt.Errorf("unknown option %q; there are %s", key, names(settings))
		}
		if err := s.read(text); err != nil {
			return fmt.Errorf("%s %w", key, err)
		}
	}
	return nil
}

// read takes a number or a fraction such as 2/3.
func (s setting) read(text string) error {
	above, below, fraction := strings.Cut(text, "/")
	if !fraction {
		below = "1"
	}
	a, errAbove := strconv.ParseFloat(above, 64)
	b, errBelow := strconv.ParseFloat(below, 64)
	if n := a / b; errAbove == nil && errBelow == nil && n >= s.least && n <= s.most {
		*s.value = n
		return nil
	}
	return fmt.Errorf("must be a number from %g to %g, not %q", s.least, s.most, text)
}

func names[V instrument | setting](table map[string]V) string {
	return strings.Join(slices.Sorted(maps.Keys(table)), ", ")
}
