package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/widgets/input"
)

// Pad is unseen, and reports the clicks and pointer moves that nothing in front of it takes.
type Pad struct {
	widget.BaseWidget
	onClick, onMove func()
}

// NewPad returns a pad of no size.
func NewPad(onClick, onMove func()) *Pad {
	p := &Pad{onClick: onClick, onMove: onMove}
	p.ExtendBaseWidget(p)
	return p
}

// MouseDown implements desktop.Mouseable.
func (p *Pad) MouseDown(e *desktop.MouseEvent) {
	if input.TakeClick(p, &e.PointEvent) {
		p.onClick()
	}
}

// MouseUp implements desktop.Mouseable.
func (p *Pad) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable.
func (p *Pad) MouseIn(*desktop.MouseEvent) { p.onMove() }

// MouseMoved implements desktop.Hoverable.
func (p *Pad) MouseMoved(*desktop.MouseEvent) { p.onMove() }

// MouseOut implements desktop.Hoverable.
func (p *Pad) MouseOut() {}

// CreateRenderer implements fyne.Widget.
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
