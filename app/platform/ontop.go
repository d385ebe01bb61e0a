package platform

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// KeepOnTop keeps a window above the others, or stops, also across Hide and Show.
// The window must have been shown, or be shown before the event loop next turns.
// Wayland does not allow it.
func KeepOnTop(w fyne.Window, on bool) {
	if t := track(w); t.onTop != on {
		t.onTop = on
		go fyne.Do(func() {
			watch(w)
			float(w)
		})
	}
}

// float goes past Fyne, which can put a window on top but not take it off.
func float(w fyne.Window) {
	withGLFW(w, func(window *glfw.Window) {
		if glfw.GetPlatform() == glfw.PlatformWayland {
			return
		}
		floating := glfw.False
		if track(w).onTop {
			floating = glfw.True
		}
		window.SetAttrib(glfw.Floating, floating)
	})
}
