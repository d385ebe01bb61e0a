// Package score holds the game's sounds as text and synthesises them.
// docs/making/sound.md describes the notation.
package score

import (
	"embed"
	"fmt"
	"strings"
)

// Rate is the number of samples in a second of a Clip.
const Rate = 24000

const suffix = ".score"

//go:embed *.score
var files embed.FS

// Cue names an effect or a piece of music as "area/name": the cue called name in area.score.
type Cue string

// Clip is a rendered cue, in mono at Rate. An effect starts and ends at silence.
// The end of a loop runs smoothly into its start.
type Clip []int16

// Render synthesises a cue, always to the same samples. It keeps nothing,
// and is too slow for the UI thread.
func Render(cue Cue) (Clip, error) {
	p, err := Find(cue)
	if err != nil {
		return nil, err
	}
	return p.render(), nil
}

// Find parses a cue, without the cost of rendering it.
func Find(cue Cue) (*Piece, error) {
	area, name, _ := strings.Cut(string(cue), "/")
	pieces, err := readArea(area)
	if err != nil {
		return nil, fmt.Errorf("cue %q: %w", cue, err)
	}
	if pieces[name] == nil {
		return nil, fmt.Errorf("cue %q is not in %s", cue, area+suffix)
	}
	return pieces[name], nil
}

func readArea(area string) (map[string]*Piece, error) {
	text, err := files.ReadFile(area + suffix)
	if err != nil {
		return nil, err
	}
	return parse(area+suffix, string(text))
}
