//go:build !windows && !darwin

package native

import (
	"image"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// surveyed are the properties that a survey depends on.
var surveyed = []string{
	"_NET_ACTIVE_WINDOW", "_NET_CLIENT_LIST_STACKING", "_NET_CURRENT_DESKTOP",
	"_NET_WM_STATE", "_NET_WM_DESKTOP", "_NET_FRAME_EXTENTS", "_GTK_FRAME_EXTENTS",
}

// changesSurvey reports whether an event may change the survey. An overlay's own moves do not.
func (s *server) changesSurvey(event xgb.Event) bool {
	switch e := event.(type) {
	case xproto.ConfigureNotifyEvent:
		s.mu.Lock()
		defer s.mu.Unlock()
		_, shaped := s.shapes[e.Window]
		return !shaped || !e.OverrideRedirect // i3's frames are override-redirect too
	case xproto.MapNotifyEvent, xproto.UnmapNotifyEvent, xproto.DestroyNotifyEvent:
		return true
	case xproto.PropertyNotifyEvent:
		return slices.ContainsFunc(surveyed, func(name string) bool { return s.atom(name) == e.Atom })
	}
	return false
}

func (s *server) survey() (found Survey) {
	stack := s.numbers(s.root, "_NET_CLIENT_LIST_STACKING") // from the bottom
	activeAt := -1
	if active := s.numbers(s.root, "_NET_ACTIVE_WINDOW"); len(active) > 0 && active[0] != 0 {
		w := xproto.Window(active[0])
		s.follow(w)
		if !s.names(s.numbers(w, "_NET_WM_WINDOW_TYPE"), "_NET_WM_WINDOW_TYPE_DESKTOP", "_NET_WM_WINDOW_TYPE_DOCK") {
			if found.Active = s.framed(w); !found.Active.Empty() {
				found.ActiveID, activeAt = uint64(w), slices.Index(stack, active[0])
			}
		}
	}
	states := make([]xproto.GetPropertyCookie, len(stack))
	for i, id := range stack {
		s.follow(xproto.Window(id))
		states[i] = s.request(xproto.Window(id), "_NET_WM_STATE")
	}
	for i, id := range stack {
		if !s.names(numbersIn(states[i]), "_NET_WM_STATE_FULLSCREEN") {
			continue
		}
		box := s.inView(xproto.Window(id))
		if covered := activeAt > i && found.Active.Overlaps(box); !covered && !box.Empty() {
			found.FullScreen = append(found.FullScreen, box)
		}
	}
	return found
}

// names reports whether any of the wanted atoms is in a list.
func (s *server) names(atoms []uint32, wanted ...string) bool {
	return slices.ContainsFunc(wanted, func(name string) bool { return slices.Contains(atoms, uint32(s.atom(name))) })
}

// inView is box, but empty too for a window that is kept mapped while minimised or on another workspace.
func (s *server) inView(w xproto.Window) image.Rectangle {
	here, its := s.numbers(s.root, "_NET_CURRENT_DESKTOP"), s.numbers(w, "_NET_WM_DESKTOP")
	elsewhere := len(here) == 1 && len(its) == 1 && its[0] != here[0] && its[0] != everyWorkspace
	// i3 and its like show a workspace on each monitor, unmap the rest, and name no work area.
	if elsewhere && len(s.numbers(s.root, "_NET_WORKAREA")) > 0 || s.names(s.numbers(w, "_NET_WM_STATE"), "_NET_WM_STATE_HIDDEN") {
		return image.Rectangle{}
	}
	return s.box(w)
}

// framed is a window in view with its frame, and without the shadow that GTK paints round its own.
func (s *server) framed(w xproto.Window) image.Rectangle {
	box := s.inView(w)
	if box.Empty() {
		return box
	}
	grow := func(property string, sign int) bool {
		by := s.numbers(w, property) // left, right, top, bottom
		if len(by) == 4 {
			box.Min = box.Min.Sub(image.Pt(int(by[0]), int(by[2])).Mul(sign))
			box.Max = box.Max.Add(image.Pt(int(by[1]), int(by[3])).Mul(sign))
		}
		return len(by) == 4
	}
	if !grow("_NET_FRAME_EXTENTS", 1) { // i3 does not say, but its frame is the window's parent
		if tree, err := xproto.QueryTree(s.Conn, w).Reply(); err == nil && tree.Parent != s.root {
			box = box.Union(s.box(tree.Parent))
		}
	}
	grow("_GTK_FRAME_EXTENTS", -1)
	return box
}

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
