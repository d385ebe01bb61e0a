package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Pad is unseen, and reports the clicks that nothing in front of it takes.
type Pad struct {
	widget.BaseWidget
	onClick func()
}

// NewPad returns a pad of no size.
func NewPad(onClick func()) *Pad {
	p := &Pad{onClick: onClick}
	p.ExtendBaseWidget(p)
	return p
}

// MouseDown implements desktop.Mouseable.
func (p *Pad) MouseDown(*desktop.MouseEvent) { p.onClick() }

// MouseUp implements desktop.Mouseable.
func (p *Pad) MouseUp(*desktop.MouseEvent) {}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
