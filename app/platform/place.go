package platform

import (
	"image"
	"runtime"
	"time"

	"foxling/app/platform/native"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Places are in the system's screen coordinates: pixels, or points on a Mac.

// WorkAreas lists the part of each monitor that panels leave free, the main one first.
// There are none under Fyne's test driver.
func WorkAreas(w fyne.Window) (areas []image.Rectangle) {
	if _, ok := w.(glWindow); ok {
		for _, monitor := range glfw.GetMonitors() {
			if x, y, width, height := monitor.GetWorkarea(); width > 0 && height > 0 {
				areas = append(areas, native.LessPanels(image.Rect(x, y, x+width, y+height)))
			}
		}
	}
	return areas
}

// Place tells where the content of a shown window is, and how far its frame reaches
// out from there. Wayland does not tell.
func Place(w fyne.Window) (at image.Point, frame image.Rectangle, known bool) {
	withGLFW(w, func(window *glfw.Window) {
		if known = glfw.GetPlatform() != glfw.PlatformWayland; known {
			left, top, right, bottom := window.GetFrameSize()
			at, frame = image.Pt(window.GetPos()), image.Rect(-left, -top, right, bottom)
		}
	})
	return at, frame, known
}

// Move puts a window's content at a place, also before it is shown.
func Move(w fyne.Window, to image.Point) {
	if movable, ok := w.(interface{ RequestPosition(x, y int) }); ok && glfw.GetPlatform() != glfw.PlatformWayland {
		movable.RequestPosition(to.X, to.Y)
	}
}

// Resize changes a window of fixed size. Fyne's own leaves the old limits in force, which crop it.
func Resize(w fyne.Window, size fyne.Size) {
	withGLFW(w, func(window *glfw.Window) {
		window.SetSizeLimits(glfw.DontCare, glfw.DontCare, glfw.DontCare, glfw.DontCare)
	})
	w.Resize(size)
}

// ShowFloating shows a resizable window that a tiling window manager should not tile, where it would
// lie beneath the floating toy. Those float a window of fixed size, and leave it so when that changes.
func ShowFloating(w fyne.Window) {
	if _, ok := w.(glWindow); !ok || runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		Show(w)
		return
	}
	w.SetFixedSize(true)
	Show(w)
	time.AfterFunc(time.Second/2, func() {
		fyne.Do(func() {
			if windows[w] != nil {
				withGLFW(w, func(window *glfw.Window) { window.SetAttrib(glfw.Resizable, glfw.True) })
				w.SetFixedSize(false)
			}
		})
	})
}
