package book

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/app/ui/activity"
	"foxling/widgets/input"
)

// pointer reports what the pointer does in a box, in the page's units, wherever no choice is in the way.
// A drag is followed beyond the box, and also if it began on a choice. A page has at most one such box.
func (s *sheet) pointer(at box, report func(x, y float32, how activity.Pointing)) {
	s.book.surface.report = func(p fyne.Position, how activity.Pointing) {
		cut := how == activity.Pressed && s.cutShort()
		if report(at.x+p.X/s.Zoom, at.y+p.Y/s.Zoom, how); cut && s.book.sheet == s {
			s.book.draw()
		}
	}
	s.put(s.book.surface, at)
}

// surface is the book's one unseen widget for that. It outlasts each drawing of a page, as a drag must.
type surface struct {
	widget.BaseWidget
	report  func(fyne.Position, activity.Pointing) // nil unless the page has asked
	down    bool
	ignored bool // the button is down for the second of a double click that turned the page
	last    fyne.Position
}

func newSurface() *surface {
	s := &surface{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) point(at fyne.Position, how activity.Pointing) {
	if s.last = at; s.report != nil {
		s.report(at, how)
	}
}

// MouseDown implements desktop.Mouseable.
func (s *surface) MouseDown(e *desktop.MouseEvent) {
	s.down = e.Button == desktop.MouseButtonPrimary && input.TakeClick(s, &e.PointEvent)
	if s.ignored = !s.down; s.down {
		s.point(e.Position, activity.Pressed)
	}
}

// MouseUp implements desktop.Mouseable.
func (s *surface) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// Dragged implements fyne.Draggable.
func (s *surface) Dragged(e *fyne.DragEvent) {
	if s.ignored {
		return
	}
	if !s.down {
		s.down = true
		s.point(e.Position.Subtract(e.Dragged), activity.Pressed)
	}
	s.point(e.Position, activity.Dragged)
}

// DragEnd implements fyne.Draggable.
func (s *surface) DragEnd() {
	wasDown := s.down
	if s.down, s.ignored = false, false; wasDown {
		s.point(s.last, activity.Released)
	}
}

// MouseIn implements desktop.Hoverable.
func (s *surface) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (s *surface) MouseMoved(e *desktop.MouseEvent) {
	if !s.down {
		s.point(e.Position, activity.Hovered)
	}
}

// MouseOut implements desktop.Hoverable.
func (s *surface) MouseOut() {}

// CreateRenderer implements fyne.Widget.
func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
