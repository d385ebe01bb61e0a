package platform

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// OnMinimise is OnSight for minimising alone.
func OnMinimise(w fyne.Window, changed func(minimised bool)) { watch(w).onMinimise = changed }

// OnSight calls changed on the UI thread whenever a window that has been shown is minimised,
// goes to another X11 workspace or comes back. Fyne does not tell, and would paint on.
// Wayland does not tell either, but there Fyne paints only what can be seen.
func OnSight(w fyne.Window, changed func(inSight bool)) { watch(w).onSight = changed }

func watch(w fyne.Window) *tracked {
	t := track(w)
	if t.watched {
		return t
	}
	t.watched = true
	tell := func() {
		if t.onSight != nil && windows[w] == t {
			t.onSight(!t.minimised && !t.unmapped)
		}
	}
	withGLFW(w, func(window *glfw.Window) {
		t.overhear(window)
		window.SetIconifyCallback(func(_ *glfw.Window, minimised bool) {
			if t.minimised = minimised; t.onMinimise != nil {
				t.onMinimise(minimised)
			}
			tell()
		})
	})
	handleOf(w).OnMapped(func(mapped bool) {
		fyne.Do(func() {
			if t.unmapped = !mapped; mapped && t.onTop && windows[w] == t {
				float(w) // a window manager forgets the state of a window that was hidden
			}
			tell()
		})
	})
	return t
}
