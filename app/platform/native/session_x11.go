//go:build !windows && !darwin

package native

import "github.com/jezek/xgb/xproto"

// FollowSession has nothing to do: a session ends with a signal, and a click on the icon is a second launch.
func FollowSession(SessionHooks) {}

// Locked reports whether the middle of a window lies under one that no window manager handles, as a locker's is.
func (w Window) Locked() bool {
	s := w.server()
	if s == nil {
		return false
	}
	own := xproto.Window(w)
	box := s.box(own)
	middle := box.Min.Add(box.Size().Div(2))
	top, err := xproto.TranslateCoordinates(s.Conn, s.root, s.root, int16(middle.X), int16(middle.Y)).Reply()
	if err != nil || top.Child == 0 {
		return false
	}
	if state, err := xproto.GetWindowAttributes(s.Conn, top.Child).Reply(); err != nil || !state.OverrideRedirect {
		return false
	}
	for own != top.Child { // i3's frames are of that kind too
		tree, err := xproto.QueryTree(s.Conn, own).Reply()
		if err != nil || tree.Parent == s.root {
			return err == nil
		}
		own = tree.Parent
	}
	return false
}
