//go:build !windows && !darwin

package desktop

/*
#cgo pkg-config: x11
#include <X11/Xlib.h>

static int nextEventType(Display *display) {
	XEvent event;
	XNextEvent(display, &event);
	return event.type;
}
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// whenShownAgain calls restore on the UI thread each time X11 maps the window,
// since a window manager forgets the state of a window that was hidden.
func whenShownAgain(w fyne.Window, restore func()) {
	native, ok := w.(driver.NativeWindow)
	if !ok {
		return
	}
	native.RunNative(func(context any) {
		x11, ok := context.(driver.X11WindowContext)
		if !ok || x11.WindowHandle == 0 {
			return
		}
		display := C.XOpenDisplay(nil) // GLFW takes every event of its own connection
		if display == nil {
			return
		}
		C.XSelectInput(display, C.Window(x11.WindowHandle), C.StructureNotifyMask)
		C.XSync(display, C.False)
		go func() {
			for {
				switch C.nextEventType(display) {
				case C.MapNotify:
					fyne.Do(restore)
				case C.DestroyNotify:
					C.XCloseDisplay(display)
					return
				}
			}
		}()
	})
}
