package desktop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/platform"
	"foxling/pet/roam"
	"foxling/widgets/input"
)

// pointerArea is unseen, and takes the pointer. The window's shape lets only that on the walker reach it.
type pointerArea struct {
	canvas.Rectangle
	walker *walker
}

func (a *pointerArea) Tapped(e *fyne.PointEvent) {
	switch w := a.walker; {
	case !w.role.touch() || !input.TakeClick(a, e):
	case w.popupOpen():
		w.closePopups()
	default:
		w.role.click(float64(e.Position.X/w.kit.Zoom-originX), float64(e.Position.Y/w.kit.Zoom-originY))
	}
}

func (a *pointerArea) TappedSecondary(*fyne.PointEvent) {
	if a.walker.role.touch() {
		a.walker.role.openMenu()
	}
}

func (a *pointerArea) Dragged(*fyne.DragEvent) {
	if w := a.walker; w.role.touch() && w.body.Footing() != roam.Carried {
		w.closePopups()
		w.body.Lift(platform.Pointer(), 0, roam.Scruff)
		w.body.Played()
		w.actor.Sound("desk/lift")
	}
}

func (a *pointerArea) DragEnd() {
	if a.walker.Out() {
		a.walker.body.Release()
		a.walker.role.putDown()
	}
}

func (a *pointerArea) MouseIn(*desktop.MouseEvent)    { a.walker.hover(a.walker.role.touch) }
func (a *pointerArea) MouseMoved(*desktop.MouseEvent) { a.walker.hover(a.walker.role.touch) }
func (a *pointerArea) MouseOut()                      {}
func (a *pointerArea) Cursor() desktop.Cursor         { return desktop.PointerCursor }

// hover notes the pointer in one of its windows, unless that has only moved under a pointer at rest.
func (w *walker) hover(note func() bool) {
	if w.Out() && !w.body.PointerResting(platform.Pointer()) {
		note()
	}
}

// noteInput notes that the pointer is on it or on something of its own. It reports false for an event that came after it went home.
func (w *walker) noteInput() bool {
	w.hadInput, w.pointedAt = true, w.beats
	return w.Out()
}

// pointed holds for some seconds after the pointer has left it, in which a wish can be reached.
func (w *walker) pointed() bool {
	const beats = 72
	return w.pointedAt > 0 && w.beats-w.pointedAt < beats
}
