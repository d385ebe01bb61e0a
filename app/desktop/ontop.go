package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// glWindow is a window of Fyne's desktop driver. Its GL context is the only way
// to the GLFW window, and Fyne itself can put a window on top but not take it off.
type glWindow interface {
	fyne.Window
	RunWithContext(func())
}

// onTop holds the wish for each window that was ever kept on top.
var onTop = map[glWindow]bool{}

// KeepOnTop keeps a window above the others, or stops, also across Hide and Show.
// The window must have been shown, or be shown before the event loop next turns.
// Wayland does not allow it.
func KeepOnTop(w fyne.Window, on bool) {
	window, ok := w.(glWindow)
	was, known := onTop[window]
	if !ok || on == was {
		return
	}
	onTop[window] = on
	go fyne.Do(func() {
		if !known {
			whenShownAgain(window, func() { float(window) })
		}
		float(window)
	})
}

func float(w glWindow) {
	w.RunWithContext(func() {
		if glfw.GetPlatform() == glfw.PlatformWayland {
			return
		}
		floating := glfw.False
		if onTop[w] {
			floating = glfw.True
		}
		glfw.GetCurrentContext().SetAttrib(glfw.Floating, floating)
	})
}
