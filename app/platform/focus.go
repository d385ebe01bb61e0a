package platform

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Focused returns the window that has the keyboard, among those whose sight is
// watched. It is nil while another program has it.
func Focused() fyne.Window {
	for w, t := range windows {
		if t.focused {
			return w
		}
	}
	return nil
}

var handled bool

// TakeInputSeen reports whether a key or a click has come to one of those windows since the last call.
func TakeInputSeen() (was bool) {
	was, handled = handled, false
	return was
}

// overhear listens in on Fyne's own callbacks.
func (t *tracked) overhear(window *glfw.Window) {
	var focus glfw.FocusCallback
	var key glfw.KeyCallback
	var click glfw.MouseButtonCallback
	t.focused = window.GetAttrib(glfw.Focused) == glfw.True
	focus = window.SetFocusCallback(func(w *glfw.Window, focused bool) {
		t.focused = focused
		focus(w, focused)
	})
	key = window.SetKeyCallback(func(w *glfw.Window, k glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		handled = handled || action == glfw.Press
		key(w, k, scancode, action, mods)
	})
	click = window.SetMouseButtonCallback(func(w *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		handled = handled || action == glfw.Release // a page laid out afresh under a button that is down would lose the click
		click(w, button, action, mods)
	})
}
