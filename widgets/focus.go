package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"foxling/assets/rig"
	"foxling/widgets/input"
)

// Focus is the choices of one page, of which one is marked. The pointer marks what it is
// over, the arrows move the mark, and a click or Confirm takes. The zero Focus has none.
type Focus struct {
	// InOrder has Left and Right go through all the choices in the order of their adding,
	// so that the toy's three buttons reach each of them.
	InOrder bool

	all    []*Choice
	marked int
}

// Add appends a choice and returns it. The first one added is marked.
func (f *Focus) Add(c *Choice) *Choice {
	c.focus, f.all = f, append(f.all, c)
	c.showMark(len(f.all) == 1)
	return c
}

// Shortcut returns a second place where the pointer finds a choice.
func (k *Kit) Shortcut(to *Choice) *Choice {
	c := k.Hotspot(to.Label, 0, to.Take)
	c.focus, c.marks = to.focus, to
	return c
}

// Clear drops every choice. They take no more clicks.
func (f *Focus) Clear() { f.all, f.marked = nil, 0 }

// Choices returns all, in the order of their adding.
func (f *Focus) Choices() []*Choice { return f.all }

// Index returns a choice's place among Choices, or -1.
func (f *Focus) Index(c *Choice) int { return slices.Index(f.all, c) }

// Marked returns the index of the marked choice.
func (f *Focus) Marked() int { return f.marked }

// Current returns the marked choice. There must be one.
func (f *Focus) Current() *Choice { return f.all[f.marked] }

// Mark moves the mark to an index, which wraps at both ends.
func (f *Focus) Mark(i int) {
	n := len(f.all)
	if n == 0 || rig.Wrap(i, n) == f.marked {
		return
	}
	f.Current().showMark(false)
	f.marked = rig.Wrap(i, n)
	if f.Current().showMark(true); f.Current().OnMark != nil {
		f.Current().OnMark()
	}
}

// Move follows an arrow among the choices as they lie within page, and reports whether the mark moved.
func (f *Focus) Move(page fyne.CanvasObject, arrow input.Action) bool {
	before := f.marked
	switch dx, dy := arrow.Arrow(); {
	case len(f.all) == 0:
	case dx != 0 && f.InOrder:
		f.Mark(before + dx)
	case dx != 0 || dy != 0:
		boxes := make([]input.Box, len(f.all))
		f.locate(boxes, page, fyne.Position{})
		f.Mark(input.Neighbour(boxes, before, arrow))
	}
	return f.marked != before
}

func (f *Focus) locate(boxes []input.Box, o fyne.CanvasObject, at fyne.Position) {
	at = at.Add(o.Position())
	switch o := o.(type) {
	case *fyne.Container:
		for _, inner := range o.Objects {
			f.locate(boxes, inner, at)
		}
	case *Choice:
		if i := f.Index(o); i >= 0 {
			boxes[i] = input.Box{X: at.X, Y: at.Y, Width: o.Size().Width, Height: o.Size().Height}
		}
	}
}
