package platform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"

	"foxling/app/platform/native"
)

// glWindow is a window of Fyne's desktop driver, as a test's is not.
// Its GL context is the only way to the GLFW window.
type glWindow interface{ RunWithContext(func()) }

// withGLFW hands over the window beneath one of Fyne's, which must have been shown.
func withGLFW(w fyne.Window, use func(*glfw.Window)) {
	if gl, ok := w.(glWindow); ok {
		gl.RunWithContext(func() { use(glfw.GetCurrentContext()) })
	}
}

// GLFW is the window beneath one of Fyne's. It is nil before the first Show, and under the test driver.
func GLFW(w fyne.Window) (beneath *glfw.Window) {
	withGLFW(w, func(window *glfw.Window) { beneath = window })
	return beneath
}

// tracked is what Fyne does not keep of a window.
type tracked struct {
	shown               bool // and not hidden by us since
	minimised, unmapped bool
	focused             bool
	onTop, watched      bool
	onMinimise, onSight func(bool)
}

var windows = map[fyne.Window]*tracked{}

func track(w fyne.Window) *tracked {
	if windows[w] == nil {
		windows[w] = &tracked{}
	}
	return windows[w]
}

// Forget lets go of a window that is closing.
func Forget(w fyne.Window) { delete(windows, w) }

// handleOf is the system's own name for a window. It is zero before the first Show, and on Wayland.
func handleOf(w fyne.Window) (handle native.Window) {
	if n, ok := w.(driver.NativeWindow); ok {
		n.RunNative(func(context any) {
			switch c := context.(type) {
			case driver.X11WindowContext:
				handle = native.Window(c.WindowHandle)
			case driver.WindowsWindowContext:
				handle = native.Window(c.HWND)
			case driver.MacWindowContext:
				handle = native.Window(c.NSWindow)
			}
		})
	}
	return handle
}
