package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/vector"
	"foxling/widgets/input"
)

// Choice is something to click, or to mark and take by keys or pad. In a Focus, the
// marked one has a ring. It never takes the keyboard.
type Choice struct {
	widget.BaseWidget
	// Label is read out by screen readers.
	Label string
	// Take does what the choice says.
	Take func()
	// OnMark, if set, is called when the mark comes to it.
	OnMark func()

	face      *fyne.Container
	plate     *canvas.Rectangle // which also has the ring
	fill      color.NRGBA
	ringWidth float32
	focus     *Focus  // nil for one that is only clicked
	marks     *Choice // itself, or the one that it is a shortcut to
}

func newChoice(label string, plate *canvas.Rectangle, ringWidth float32, face *fyne.Container, take func()) *Choice {
	c := &Choice{Label: label, Take: take, face: face, plate: plate, ringWidth: ringWidth}
	c.marks, plate.StrokeColor = c, Amber
	c.ExtendBaseWidget(c)
	return c
}

// Choice returns a choice that shows any content on a plate.
func (k *Kit) Choice(label string, fill color.NRGBA, content fyne.CanvasObject, take func()) *Choice {
	plate := k.Card(15)
	c := newChoice(label, plate, 3*k.Zoom, container.NewStack(plate, content), take)
	c.fill, plate.FillColor = fill, fill
	return c
}

// Pill returns a choice of a few words, after a glyph unless that is nil. They are fitted to a width.
func (k *Kit) Pill(glyph vector.Picture, label string, size, width float32, fill color.NRGBA, take func()) *Choice {
	line := k.Row(5, k.BoldLine(label, size, width, inkOn(fill)))
	if glyph != nil {
		line.Objects = append([]fyne.CanvasObject{k.Sprite(Inked(glyph, inkOn(fill))).Spanning(20, 20)}, line.Objects...)
	}
	return k.Choice(label, fill, k.Inset(11, 5, container.NewCenter(line)), take)
}

// Bar is a Pill with no margins, for a caller that gives it its size.
func (k *Kit) Bar(label string, size, width float32, fill color.NRGBA, take func()) *Choice {
	return k.Choice(label, fill, Centred(k.BoldLine(label, size, width, inkOn(fill))), take)
}

func inkOn(fill color.NRGBA) color.NRGBA {
	if fill.G > 0xB0 { // a light plate
		return Ink
	}
	return Paper
}

// Hotspot returns an unseen choice, to lie over something that is drawn otherwise.
// Its ring is just outside it, with corners of that radius.
func (k *Kit) Hotspot(label string, radius float32, take func()) *Choice {
	ring := k.Plate(color.Transparent, radius)
	return newChoice(label, ring, max(4*k.Zoom, 2.5), container.New(outset(3*k.Zoom), ring), take)
}

// outset makes an object reach that far beyond each side.
type outset float32

func (outset) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (o outset) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	by := float32(o)
	put(objects[0], -by, -by, room.Width+2*by, room.Height+2*by)
}

func (c *Choice) showMark(marked bool) {
	c.plate.StrokeWidth = 0
	if marked {
		c.plate.StrokeWidth = c.ringWidth
	}
	c.plate.Refresh()
}

// gone reports whether its page was laid out again, as it may be while a button is down.
func (c *Choice) gone() bool { return c.focus != nil && c.focus.Index(c.marks) < 0 }

// Tapped implements fyne.Tappable. The mark follows a click, so that the keys go on from there.
func (c *Choice) Tapped(e *fyne.PointEvent) {
	if !c.gone() && input.TakeClick(c, e) {
		c.MouseMoved(nil)
		c.Take()
	}
}

// MouseMoved implements desktop.Hoverable.
func (c *Choice) MouseMoved(*desktop.MouseEvent) {
	if c.focus != nil && !c.gone() {
		c.focus.Mark(c.focus.Index(c.marks))
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Choice) MouseIn(*desktop.MouseEvent) {
	lighter := func(v uint8) uint8 { return v + (255-v)/8 }
	c.paint(color.NRGBA{R: lighter(c.fill.R), G: lighter(c.fill.G), B: lighter(c.fill.B), A: c.fill.A})
}

// MouseOut implements desktop.Hoverable.
func (c *Choice) MouseOut() { c.paint(c.fill) }

func (c *Choice) paint(fill color.NRGBA) {
	if fill.A > 0 {
		c.plate.FillColor = fill
		c.plate.Refresh()
	}
}

// Cursor implements desktop.Cursorable.
func (c *Choice) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.face) }

// AccessibilityLabel implements fyne.Accessible.
func (c *Choice) AccessibilityLabel() string { return c.Label }

// AccessibilityRole implements fyne.Accessible.
func (c *Choice) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
