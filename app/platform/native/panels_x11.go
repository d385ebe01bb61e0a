//go:build !windows && !darwin

package native

import (
	"image"

	"github.com/jezek/xgb/xproto"
)

// LessPanels cuts bars off a monitor's work area, under a window manager such as i3 that names none.
func LessPanels(area image.Rectangle) image.Rectangle {
	s := x11()
	if s == nil || len(s.numbers(s.root, "_NET_WORKAREA")) > 0 {
		return area
	}
	for _, bar := range s.bars() {
		switch bar = bar.Intersect(area); {
		case bar.Dx() < area.Dx()/2 || bar.Dy() > area.Dy()/4:
		case bar.Min.Y < area.Min.Y+area.Dy()/2:
			area.Min.Y = bar.Max.Y
		default:
			area.Max.Y = bar.Min.Y
		}
	}
	return area
}

// bars is where the docks are. Once the desk is open, they are sought only when windows have changed.
func (s *server) bars() []image.Rectangle {
	changes := s.changes.Load()
	if s.deskOpen && changes == s.docksAt {
		return s.docks
	}
	s.docks, s.docksAt = nil, changes
	for _, frame := range s.children(s.root) {
		for _, w := range append(s.children(frame), frame) {
			if s.names(s.numbers(w, "_NET_WM_WINDOW_TYPE"), "_NET_WM_WINDOW_TYPE_DOCK") {
				s.docks = append(s.docks, s.box(w))
			}
		}
	}
	return s.docks
}

func (s *server) children(w xproto.Window) []xproto.Window {
	tree, err := xproto.QueryTree(s.Conn, w).Reply()
	if err != nil {
		return nil
	}
	return tree.Children
}

// box is where a window is on the screen. It is empty for one that is not to be seen.
func (s *server) box(w xproto.Window) image.Rectangle {
	asked, measured, placed := xproto.GetWindowAttributes(s.Conn, w), xproto.GetGeometry(s.Conn, xproto.Drawable(w)), xproto.TranslateCoordinates(s.Conn, w, s.root, 0, 0)
	state, _ := asked.Reply()
	size, _ := measured.Reply()
	at, _ := placed.Reply()
	if state == nil || size == nil || at == nil || state.MapState != xproto.MapStateViewable {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}
