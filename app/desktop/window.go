package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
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

// OnMinimise calls changed on the UI thread whenever a window that has been
// shown is minimised or comes back. Fyne does not tell, and would paint on.
// Wayland does not tell either, but there Fyne paints only what can be seen.
func OnMinimise(w fyne.Window, changed func(minimised bool)) {
	withGLFW(w, func(window *glfw.Window) {
		window.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { changed(minimised) })
	})
}

// Raise brings a window that has been shown to the front, even if it is minimised.
func Raise(w fyne.Window) {
	withGLFW(w, func(window *glfw.Window) {
		if window.GetAttrib(glfw.Iconified) == glfw.True {
			window.Restore()
		}
	})
	w.RequestFocus()
}
