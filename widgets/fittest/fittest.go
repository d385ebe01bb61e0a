// Package fittest checks, for tests, that words stay in their boxes, and clicks as a player does.
package fittest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/assets/lang"
	"foxling/widgets"
)

// EachLanguage runs a test once in each language that this computer has a font for.
// A core starts in English, so the test sends its own the language.
func EachLanguage(t *testing.T, run func(t *testing.T, l *lang.Language)) {
	for _, l := range lang.Languages() {
		t.Run(l.Tag, func(t *testing.T) {
			if !widgets.CanShow(l.Letter) {
				t.Skip("no font has its letters")
			}
			defer lang.Use(lang.Find())
			lang.Use(l)
			run(t, l)
		})
	}
}

// Box is a rectangle, from its top left corner.
type Box struct{ X, Y, Width, Height float32 }

const slack = 1 // a letter's ink stops short of its advance

func (b Box) holds(o Box) bool {
	return o.X >= b.X-slack && o.Y >= b.Y-slack && o.X+o.Width <= b.X+b.Width+slack && o.Y+o.Height <= b.Y+b.Height+slack
}

func (b Box) meets(o Box) bool {
	return min(b.X+b.Width, o.X+o.Width)-max(b.X, o.X) > slack && min(b.Y+b.Height, o.Y+o.Height)-max(b.Y, o.Y) > slack
}

// mark is a line of text, or else a plate.
type mark struct {
	Box
	text *canvas.Text
}

func marksOf(o fyne.CanvasObject, at fyne.Position) (all []mark) {
	if !o.Visible() {
		return nil
	}
	at = at.Add(o.Position())
	var inner []fyne.CanvasObject
	switch o := o.(type) {
	case *canvas.Text:
		if o.Text != "" {
			wide := o.MinSize().Width
			x := at.X + (o.Size().Width-wide)*float32(o.Alignment)/2 // leading, centre and trailing are 0, 1 and 2
			all = []mark{{Box{x, at.Y + (max(o.Size().Height, 1)-o.TextSize)/2, wide, o.TextSize}, o}}
		}
	case *canvas.Rectangle:
		if o.FillColor != nil {
			all = []mark{{Box: Box{at.X, at.Y, o.Size().Width, o.Size().Height}}}
		}
	case *fyne.Container:
		inner = o.Objects
	case *widgets.NameEntry: // it scrolls what is typed
	case fyne.Widget:
		inner = test.WidgetRenderer(o).Objects()
	}
	for _, o := range inner {
		all = append(all, marksOf(o, at)...)
	}
	return all
}

// Faults lists each text of an object, laid out at zoom 1, that leaves the room or its plate, runs into
// another text or under a plate, is cut short, or is smaller than least.
func Faults(o fyne.CanvasObject, room Box, least float32) (faults []string) {
	all := marksOf(o, fyne.Position{}.Subtract(o.Position()))
	for i, m := range all {
		covered := slices.ContainsFunc(all[i:], func(over mark) bool { return over.text == nil && over.holds(m.Box) })
		if m.text == nil || covered {
			continue
		}
		fault := func(what string) { faults = append(faults, fmt.Sprintf("%q %s", m.text.Text, what)) }
		switch {
		case !room.holds(m.Box):
			fault("leaves the screen")
		case m.text.TextSize <= widgets.SmallestText && strings.HasSuffix(m.text.Text, "…"):
			fault("is cut short")
		case m.text.TextSize < least:
			fault(fmt.Sprint("has shrunk to ", m.text.TextSize))
		}
		for _, over := range all[i+1:] {
			if over.text == nil && over.meets(m.Box) {
				fault("runs under a plate")
			}
		}
		for _, under := range slices.Backward(all[:i]) {
			if under.text == nil && under.holds(m.Box) {
				break
			}
			if under.text == nil && under.meets(m.Box) {
				fault("crosses the edge of a plate")
			} else if under.meets(m.Box) {
				fault(fmt.Sprintf("runs into %q", under.text.Text))
			}
		}
	}
	return faults
}

// Checker returns a function that reports the Faults of a screen, each only once.
func Checker(t *testing.T, room Box, least float32) func(screen string, o fyne.CanvasObject) {
	told := map[string]bool{}
	return func(screen string, o fyne.CanvasObject) {
		for _, fault := range Faults(o, room, least) {
			if !told[fault] {
				t.Errorf("%s: %s", screen, fault)
			}
			told[fault] = true
		}
	}
}
