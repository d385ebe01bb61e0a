package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/vector"
	"foxling/widgets/input"
)

// Choice is something to click in a menu or a dialog. The one that Enter would
// take is marked with a ring. It never takes the keyboard's focus.
type Choice struct {
	widget.BaseWidget
	label   string
	onTake  func()
	onHover func()
	fill    color.NRGBA
	plate   *canvas.Rectangle
	content fyne.CanvasObject
}

// NewChoice returns a choice that shows any content on a plate.
func NewChoice(label string, fill color.NRGBA, content fyne.CanvasObject, onTake func()) *Choice {
	c := &Choice{label: label, onTake: onTake, fill: fill, plate: Card(15), content: content}
	c.plate.FillColor, c.plate.StrokeColor = fill, Amber
	c.ExtendBaseWidget(c)
	return c
}

// NewPill returns a choice of a few words, after a glyph unless that is nil.
func NewPill(e *Easel, glyph vector.Picture, label string, fill color.NRGBA, onTake func()) *Choice {
	return NewPillWithin(e, glyph, label, 14, math.MaxInt16, fill, onTake)
}

// NewPillWithin is NewPill with words of at most a size, made smaller if they would be wider than width.
func NewPillWithin(e *Easel, glyph vector.Picture, label string, size, width float32, fill color.NRGBA, onTake func()) *Choice {
	ink := Paper
	if fill.G > 0xB0 { // a light plate
		ink = Ink
	}
	words := Bold("", 0, ink)
	Fit(words, label, size*e.zoom, width*e.zoom)
	line := Row(5*e.zoom, words)
	if glyph != nil {
		glyph = Inked(glyph, ink)
		line.Objects = append([]fyne.CanvasObject{NewSprite(e, glyph).Spanning(20, 20)}, line.Objects...)
	}
	pill := NewChoice(label, fill, Inset(11*e.zoom, 5*e.zoom, container.NewCenter(line)), onTake)
	pill.plate.CornerRadius *= e.zoom
	return pill
}

// Take does what the choice says.
func (c *Choice) Take() { c.onTake() }

func (c *Choice) mark(marked bool) {
	c.plate.StrokeWidth = 0
	if marked {
		c.plate.StrokeWidth = 3
	}
	c.plate.Refresh()
}

// Tapped implements fyne.Tappable. The mark follows a click, so that the keys go on from there.
func (c *Choice) Tapped(e *fyne.PointEvent) {
	if input.TakeClick(c, e) {
		c.MouseMoved(nil)
		c.Take()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Choice) MouseIn(*desktop.MouseEvent) {
	lighter := func(v uint8) uint8 { return v + (255-v)/8 }
	c.plate.FillColor = color.NRGBA{R: lighter(c.fill.R), G: lighter(c.fill.G), B: lighter(c.fill.B), A: c.fill.A}
	c.plate.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (c *Choice) MouseMoved(*desktop.MouseEvent) {
	if c.onHover != nil {
		c.onHover()
	}
}

// MouseOut implements desktop.Hoverable.
func (c *Choice) MouseOut() {
	c.plate.FillColor = c.fill
	c.plate.Refresh()
}

// Cursor implements desktop.Cursorable.
func (c *Choice) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.plate, c.content))
}

// AccessibilityLabel implements fyne.Accessible.
func (c *Choice) AccessibilityLabel() string { return c.label }

// AccessibilityRole implements fyne.Accessible.
func (c *Choice) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Choices is a set of which one is marked, for choosing by keys or buttons.
type Choices struct {
	// OnMark, if set, is told of each move of the mark.
	OnMark func(index int)
	all    []*Choice
	marked int
}

// Add appends a choice and returns it. The first one added is marked.
func (s *Choices) Add(c *Choice) *Choice {
	i := len(s.all)
	s.all = append(s.all, c)
	c.onHover = func() { s.Mark(i) }
	c.mark(i == s.marked)
	return c
}

// Marked returns the index of the marked choice.
func (s *Choices) Marked() int { return s.marked }

// Mark moves the mark to an index, which wraps at both ends.
func (s *Choices) Mark(i int) {
	n := len(s.all)
	if n == 0 || i == s.marked {
		return
	}
	s.all[s.marked].mark(false)
	s.marked = (i%n + n) % n
	s.all[s.marked].mark(true)
	if s.OnMark != nil {
		s.OnMark(s.marked)
	}
}

// Current returns the marked choice. The set must not be empty.
func (s *Choices) Current() *Choice { return s.all[s.marked] }
