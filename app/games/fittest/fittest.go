// Package fittest checks, for the games' tests, that all the text of a screen can be read in every language.
package fittest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games"
	"foxling/widgets"
	scaledtest "foxling/widgets/fittest"
	"foxling/widgets/stage"
)

// LongName is as long as a name may be.
const LongName = "Maximiliane von Waldheim"

const (
	width, height = 960, 600 // of every game
	margin        = 2        // between a line and the sides of its plate, or its neighbour
	cardHeight    = 100      // a plate as high as this is meant to hide what is under it
	glyphSize     = 18
)

// Reader looks over screens, and tells of each fault once.
type Reader struct {
	t     *testing.T
	least float64
	told  map[string]bool
}

// InEveryLanguage runs a test in each language that the system has a font for. No type may be smaller than least.
func InEveryLanguage(t *testing.T, least float64, test func(*testing.T, Reader)) {
	scaledtest.EachLanguage(t, func(t *testing.T, _ *lang.Language) { test(t, Reader{t, least, map[string]bool{}}) })
}

// InBothWordings does something as worded for the keyboard, and again for a gamepad.
func InBothWordings(do func()) {
	defer lang.WordForPad(false)
	do()
	lang.WordForPad(true)
	do()
}

// Show reads what a show draws, in both wordings.
func (r Reader) Show(screen string, show stage.Show) {
	r.t.Helper()
	InBothWordings(func() { r.Read(screen, stage.Outline(show, width, height)) })
}

// Read fails the test for each line of a screen that cannot be read. Its parts are back to front.
func (r Reader) Read(screen string, parts []stage.Part) {
	r.t.Helper()
	for _, fault := range faults(parts, r.least) {
		if !r.told[fault] {
			r.told[fault] = true
			r.t.Errorf("%s: %s", screen, fault)
		}
	}
}

func faults(parts []stage.Part, least float64) (found []string) {
	whole := stage.Part{Centre: stage.Point{X: width / 2, Y: height / 2}, Width: width, Height: height}
	parts = append([]stage.Part{whole}, solid(parts)...)
	for i, line := range parts {
		if line.Words == "" {
			continue
		}
		if fault := faultOf(line, least, parts[:i], parts[i+1:]); fault != "" {
			found = append(found, fmt.Sprintf("%q %s", line.Words, fault))
		}
	}
	return found
}

// solid leaves out the scenery. A glyph, such as a star, stays as a plate of its size.
func solid(parts []stage.Part) (kept []stage.Part) {
	for _, p := range parts {
		if z, zoomed := p.Picture.(vector.Zoomed); zoomed {
			p.Picture, p.Width, p.Height = z.Picture, p.Width*z.Zoom, p.Height*z.Zoom
		}
		switch {
		case p.Picture == nil:
			kept = append(kept, p)
		case reflect.TypeOf(p.Picture) == reflect.TypeOf(widgets.Inked(nil, widgets.Ink)):
			kept = append(kept, stage.Part{Centre: p.Centre, Width: glyphSize * p.Width, Height: glyphSize * p.Height})
		}
	}
	return kept
}

func faultOf(line stage.Part, least float64, under, over []stage.Part) string {
	switch {
	case line.Height < least:
		return fmt.Sprintf("is shrunk to %g", line.Height)
	case strings.HasSuffix(line.Words, "…"):
		return "is cut short"
	}
	box := games.Around(games.Vec(line.Centre), line.Width+2*margin, line.Height)
	for _, p := range over {
		if overlap(box, boxOf(p)) {
			if p.Words == "" && p.Height >= cardHeight {
				break
			}
			return "runs into " + nameOf(p)
		}
	}
	for _, p := range slices.Backward(under) {
		switch plate := boxOf(p); {
		case p.Words != "": // that line tells of it
		case plate.Holds(box.Min) && plate.Holds(box.Max):
			return ""
		case overlap(box, plate):
			return "crosses the edge of " + nameOf(p)
		}
	}
	return "is off the screen"
}

func boxOf(p stage.Part) games.Box { return games.Around(games.Vec(p.Centre), p.Width, p.Height) }

func overlap(a, b games.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

func nameOf(p stage.Part) string {
	if p.Words != "" {
		return fmt.Sprintf("%q", p.Words)
	}
	return fmt.Sprintf("the %.0f×%.0f box about %.0f, %.0f", p.Width, p.Height, p.Centre.X, p.Centre.Y)
}
