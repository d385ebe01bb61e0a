// Package fittest checks, for tests, that all the words of a screen can be read in every language, and clicks as a player does.
package fittest

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/widgets"
	"foxling/widgets/stage"
)

// LongName is as long as a name may be.
const LongName = "Maximiliane von Waldheim"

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

// InBothWordings does something as worded for the keyboard, and again for a gamepad.
func InBothWordings(do func()) {
	defer lang.WordForPad(false)
	do()
	lang.WordForPad(true)
	do()
}

// Rules are what the words of a screen at zoom 1 must keep to.
type Rules struct {
	Room   stage.Part
	Least  float64 // of the type's size
	Margin float64 // at each end of a line; below 0, that much may stick out at any side
	Hiding float64 // a plate as high as this is meant to hide what it lies across; 0 for none
}

// Game gives the rules for a minigame.
func Game(least float64) Rules {
	return Rules{Room: Plate(0, 0, 960, 600), Least: least, Margin: 2, Hiding: 100}
}

// Page gives the rules for a page in some room. There a letter's ink may stop short of its advance.
func Page(room stage.Part, least float64) Rules { return Rules{Room: room, Least: least, Margin: -1} }

// Plate is a part with no words, from its top left corner.
func Plate(x, y, width, height float64) stage.Part {
	return stage.Part{Centre: stage.Point{X: x + width/2, Y: y + height/2}, Width: width, Height: height}
}

// Reader looks over screens, and tells of each fault once.
type Reader struct {
	t     *testing.T
	rules Rules
	told  map[string]bool
}

// NewReader returns a reader that fails a test.
func NewReader(t *testing.T, rules Rules) Reader { return Reader{t, rules, map[string]bool{}} }

// Show reads what a stage draws, in both wordings.
func (r Reader) Show(screen string, show stage.Show) {
	r.t.Helper()
	InBothWordings(func() { r.Read(screen, stage.Outline(show, int(r.rules.Room.Width), int(r.rules.Room.Height))) })
}

// Read fails the test for each line of a screen that cannot be read. Its parts are back to front.
func (r Reader) Read(screen string, parts []stage.Part) {
	r.t.Helper()
	for _, fault := range r.rules.faults(parts) {
		if !r.told[fault] {
			r.told[fault] = true
			r.t.Errorf("%s: %s", screen, fault)
		}
	}
}

// Special gives the parts of an object whose corner is at x, y, if it knows that kind better than PartsOf does.
type Special func(o fyne.CanvasObject, x, y float64) (parts []stage.Part, known bool)

// PartsOf lists the words and plates that show of an object, back to front, as if it were at 0, 0. Special may be nil.
func PartsOf(o fyne.CanvasObject, special Special) []stage.Part {
	return PartsAt(o, -float64(o.Position().X), -float64(o.Position().Y), special)
}

// PartsAt is PartsOf for an object whose parent is at x, y.
func PartsAt(o fyne.CanvasObject, x, y float64, special Special) (parts []stage.Part) {
	if !o.Visible() {
		return nil
	}
	x, y = x+float64(o.Position().X), y+float64(o.Position().Y)
	if special != nil {
		if parts, known := special(o, x, y); known {
			return parts
		}
	}
	width, height := float64(o.Size().Width), float64(o.Size().Height)
	var inner []fyne.CanvasObject
	switch o := o.(type) {
	case *canvas.Text:
		if wide := float64(o.MinSize().Width); o.Text != "" {
			x += (width - wide) * float64(o.Alignment) / 2 // leading, centre and trailing are 0, 1 and 2
			return []stage.Part{{Centre: stage.Point{X: x + wide/2, Y: y + height/2}, Width: wide, Height: float64(o.TextSize), Words: o.Text}}
		}
	case *canvas.Rectangle:
		if o.FillColor != nil && o.FillColor != color.Transparent {
			return []stage.Part{Plate(x, y, width, height)}
		}
	case *fyne.Container:
		inner = o.Objects
	case *widgets.NameEntry, *widgets.Sprite: // the first scrolls what is typed
	case fyne.Widget:
		inner = test.WidgetRenderer(o).Objects()
	}
	for _, o := range inner {
		parts = append(parts, PartsAt(o, x, y, special)...)
	}
	return parts
}

func (r Rules) faults(parts []stage.Part) (found []string) {
	parts = append([]stage.Part{r.Room}, solid(parts)...)
	for i, line := range parts {
		if line.Words == "" {
			continue
		}
		if fault := r.faultOf(line, parts[:i], parts[i+1:]); fault != "" {
			found = append(found, fmt.Sprintf("%q %s", line.Words, fault))
		}
	}
	return found
}

// solid leaves out the scenery. A glyph, such as a star, stays as a plate of its size.
func solid(parts []stage.Part) (kept []stage.Part) {
	const glyphSize = 18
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

func (r Rules) faultOf(line stage.Part, under, over []stage.Part) string {
	box := stage.Part{Centre: line.Centre, Width: line.Width + 2*r.Margin, Height: line.Height + 2*min(r.Margin, 0)}
	switch {
	case r.Hiding == 0 && slices.ContainsFunc(over, func(p stage.Part) bool { return p.Words == "" && holds(p, box) }):
		return "" // it is not seen at all
	case line.Height < r.Least:
		return fmt.Sprintf("is shrunk to %g", line.Height)
	case line.Height <= widgets.SmallestText && strings.HasSuffix(line.Words, "…"):
		return "is cut short"
	case !holds(r.Room, box):
		return "leaves the screen"
	}
	for _, p := range over {
		if overlap(box, p) {
			if p.Words == "" && r.Hiding > 0 && p.Height >= r.Hiding {
				break
			}
			return "runs into " + nameOf(p)
		}
	}
	for _, p := range slices.Backward(under) {
		switch {
		case p.Words != "": // that line tells of it
		case holds(p, box):
			return ""
		case overlap(box, p):
			return "crosses the edge of " + nameOf(p)
		}
	}
	return ""
}

// apart is twice the distance between two centres, on each axis.
func apart(a, b stage.Part) (x, y float64) {
	x, y = 2*(a.Centre.X-b.Centre.X), 2*(a.Centre.Y-b.Centre.Y)
	return max(x, -x), max(y, -y)
}

func holds(outer, inner stage.Part) bool {
	x, y := apart(outer, inner)
	return x <= outer.Width-inner.Width && y <= outer.Height-inner.Height
}

func overlap(a, b stage.Part) bool {
	x, y := apart(a, b)
	return x < a.Width+b.Width && y < a.Height+b.Height
}

func nameOf(p stage.Part) string {
	if p.Words != "" {
		return fmt.Sprintf("%q", p.Words)
	}
	return fmt.Sprintf("the %.0f×%.0f box about %.0f, %.0f", p.Width, p.Height, p.Centre.X, p.Centre.Y)
}
