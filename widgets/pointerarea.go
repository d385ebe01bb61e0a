package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/widgets/input"
)

// PointerArea is unseen, and reports the clicks and pointer moves that nothing in front of it takes.
type PointerArea struct {
	widget.BaseWidget
	onClick, onMove func()
}

// NewPointerArea returns one of no size.
func NewPointerArea(onClick, onMove func()) *PointerArea {
	p := &PointerArea{onClick: onClick, onMove: onMove}
	p.ExtendBaseWidget(p)
	return p
}

// MouseDown implements desktop.Mouseable.
func (p *PointerArea) MouseDown(e *desktop.MouseEvent) {
	if input.TakeClick(p, &e.PointEvent) {
		p.onClick()
	}
}

// MouseUp implements desktop.Mouseable.
func (p *PointerArea) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable.
func (p *PointerArea) MouseIn(*desktop.MouseEvent) { p.onMove() }

// MouseMoved implements desktop.Hoverable.
func (p *PointerArea) MouseMoved(*desktop.MouseEvent) { p.onMove() }

// MouseOut implements desktop.Hoverable.
func (p *PointerArea) MouseOut() {}

// CreateRenderer implements fyne.Widget.
func (p *PointerArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
