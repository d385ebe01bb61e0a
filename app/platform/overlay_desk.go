package platform

import (
	"image"
	"sync"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"github.com/go-gl/glfw/v3.4/glfw"

	"foxling/app/platform/native"
)

var openDesk = sync.OnceValue(native.OpenDesk)

// onScreen is false under Fyne's test driver.
func onScreen(a fyne.App) bool {
	_, ok := a.Driver().(fynedesktop.Driver)
	return ok
}

// desk is nil where overlays do nothing.
func desk() native.Desk {
	if !onScreen(fyne.CurrentApp()) || glfw.GetPlatform() == glfw.PlatformWayland {
		return nil
	}
	return openDesk()
}

// Possible reports whether this system can show an overlay. Under Fyne's test driver it can, to no effect.
func Possible() bool { return !onScreen(fyne.CurrentApp()) || desk() != nil }

// Look tells where other windows are. It is cheap enough for every beat.
func Look() native.Survey {
	if d := desk(); d != nil {
		return d.Look()
	}
	return native.Survey{}
}

// Pointer tells where the pointer is, over whichever window.
func Pointer() image.Point {
	if d := desk(); d != nil {
		return d.Pointer()
	}
	return image.Point{}
}

// Monitor is a screen, and the part of it that panels leave free.
type Monitor struct{ Whole, Work image.Rectangle }

// Monitors lists them as they are now, the main one first. There are none under Fyne's test driver.
func Monitors(a fyne.App) (monitors []Monitor) {
	if !onScreen(a) {
		return nil
	}
	desk() // which tells when panels have moved
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		if mode == nil { // just unplugged
			continue
		}
		whole := image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))
		x, y, width, height := monitor.GetWorkarea()
		work := image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}.Intersect(whole)
		if work.Empty() { // X11 has one work area for all monitors, which may miss this one
			work = whole
		}
		monitors = append(monitors, Monitor{whole, native.LessPanels(work)})
	}
	return monitors
}

// Inside is the least move that puts a box in an area, with its top left corner first.
func Inside(box, area image.Rectangle) image.Point {
	return image.Pt(max(min(box.Min.X, area.Max.X-box.Dx()), area.Min.X), max(min(box.Min.Y, area.Max.Y-box.Dy()), area.Min.Y)).Sub(box.Min)
}
