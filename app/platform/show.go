package platform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/glfw/v3.4/glfw"

	"foxling/app/platform/native"
)

// Show shows a window that is new or hidden. Use it in place of Fyne's, which
// can spin for ever over a window that is minimised or on another workspace.
func Show(w fyne.Window) {
	if t := track(w); !t.shown {
		t.shown = true
		if _, ok := w.(glWindow); ok {
			glfw.WindowHintString(glfw.X11ClassName, title) // or docks take each title for another app
			glfw.WindowHintString(glfw.X11InstanceName, title)
			defer native.LimitShow()()
		}
		w.Show()
	}
}

// ShowQuietly is a first Show that leaves the keyboard where it is.
func ShowQuietly(w fyne.Window) {
	showWith(w, map[glfw.Hint]bool{glfw.Focused: false, glfw.FocusOnShow: false}, native.Window.WithoutFocus)
}

// ShowClear is a first Show of a window with no frame, through which the desktop is seen wherever
// nothing is painted. prepare gets the window before the system shows it.
func ShowClear(w fyne.Window, focused bool, prepare func(native.Window)) {
	hints := map[glfw.Hint]bool{glfw.TransparentFramebuffer: true}
	if !focused {
		hints[glfw.Focused], hints[glfw.FocusOnShow] = false, false
	}
	showWith(w, hints, func(handle native.Window) {
		// Fyne's own window without a frame insists on opening in the middle of the screen.
		withGLFW(w, func(window *glfw.Window) { window.SetAttrib(glfw.Decorated, glfw.False) })
		prepare(handle)
	})
}

// showWith is a first Show under some of GLFW's hints. prepare gets the window before the system shows it.
func showWith(w fyne.Window, hints map[glfw.Hint]bool, prepare func(native.Window)) {
	if _, ok := w.(glWindow); ok {
		values := map[bool]int{false: glfw.False, true: glfw.True}
		for hint, on := range hints {
			glfw.WindowHint(hint, values[on])
			defer glfw.WindowHint(hint, values[!on]) // Fyne never resets them
		}
		w.SetContent(container.New(&unmapped{w, prepare}, w.Content()))
	}
	Show(w)
}

// unmapped is a layout for the sake of one moment: Fyne makes and shows a window in
// one call, and measuring the content is all that it asks of us in between.
type unmapped struct {
	window  fyne.Window
	prepare func(native.Window)
}

func (u *unmapped) MinSize(content []fyne.CanvasObject) fyne.Size {
	if prepare := u.prepare; prepare != nil && track(u.window).shown {
		if handle := handleOf(u.window); handle != 0 {
			u.prepare = nil
			prepare(handle)
		}
	}
	return content[0].MinSize()
}

func (u *unmapped) Layout(content []fyne.CanvasObject, size fyne.Size) { content[0].Resize(size) }

// Hide undoes Show.
func Hide(w fyne.Window) {
	track(w).shown = false
	w.Hide()
}

// Raise brings a window that has been shown to the player: to this workspace, restored and in front.
func Raise(w fyne.Window) {
	handleOf(w).Summon()
	withGLFW(w, func(window *glfw.Window) {
		if window.GetAttrib(glfw.Iconified) == glfw.True {
			defer native.LimitShow()()
			window.Restore()
		}
	})
	w.RequestFocus()
}
