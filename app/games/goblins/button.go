package goblins

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/widgets"
	"foxling/widgets/input"
)

// button takes a click. Its face is in the collage.
type button struct {
	widget.BaseWidget
	label string
	do    func()
}

func newButton(label string, do func()) *button {
	b := &button{label: label, do: do}
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) Tapped(e *fyne.PointEvent) {
	if input.TakeClick(b, e) {
		b.do()
	}
}

func (b *button) Cursor() desktop.Cursor { return desktop.PointerCursor }
func (b *button) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(widgets.Loose())
}
func (b *button) AccessibilityLabel() string             { return b.label }
func (b *button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
