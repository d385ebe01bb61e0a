package book

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/widgets/input"
)

// choice is an unseen box over something printed, which takes a click or the mark.
type choice struct {
	widget.BaseWidget
	sheet   *sheet
	at      box
	label   string
	round   bool
	repeats bool // it stays where it is, and a double click takes it twice
	take    func()
	onMark  func()          // may be nil
	show    func(frame int) // moves its picture while it is marked; may be nil
}

// Tapped implements fyne.Tappable.
func (c *choice) Tapped(e *fyne.PointEvent) {
	if c.sheet.book.sheet == c.sheet && input.TakeClick(c, e) { // or the page turned while the button was down
		c.sheet.mark(c)
		if c.take(); !c.repeats {
			input.PageTurned()
		}
	}
}

// MouseIn implements desktop.Hoverable.
func (c *choice) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (c *choice) MouseMoved(*desktop.MouseEvent) {
	if c.sheet.book.sheet == c.sheet {
		c.sheet.mark(c)
	}
}

// MouseOut implements desktop.Hoverable.
func (c *choice) MouseOut() {}

// Cursor implements desktop.Cursorable.
func (c *choice) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *choice) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

// AccessibilityLabel implements fyne.Accessible.
func (c *choice) AccessibilityLabel() string { return c.label }

// AccessibilityRole implements fyne.Accessible.
func (c *choice) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
