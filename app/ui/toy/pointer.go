package toy

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/ui/activity"
	"foxling/pet"
	"foxling/widgets/input"
)

// pointerArea is unseen, and takes the pointer wherever nothing in front of it does.
type pointerArea struct {
	canvas.Rectangle
	toy *Toy
}

func (a *pointerArea) MouseDown(e *desktop.MouseEvent) {
	if a.toy.noteInput(); e.Button != desktop.MouseButtonPrimary || !input.TakeClick(a, &e.PointEvent) {
		return
	}
	if x, y := a.toy.onGlass(e.Position); min(x, y) >= 0 && max(x, y) <= glassSide {
		a.toy.click(x, y)
	} else if scale := a.toy.window.Canvas().Scale(); a.toy.outline != nil { // it has no frame to be dragged by
		a.toy.dragOffset = &image.Point{X: int(math.Round(float64(e.Position.X * scale))), Y: int(math.Round(float64(e.Position.Y * scale)))}
	}
}

// Dragged moves a toy that is held by its shell, or pets the fox again each time that its answer is over.
func (a *pointerArea) Dragged(e *fyne.DragEvent) {
	t := a.toy
	if t.noteInput(); t.dragOffset != nil {
		platform.Move(t.window, platform.Pointer().Sub(*t.dragOffset))
		return
	}
	t.pointer = &e.Position
	if x, y := t.onGlass(e.Position); !t.pointInActivity(x, y, activity.Dragged) && t.strokable() && t.petAt(x, y) {
		t.draw()
	}
}

// strokable reports whether a drag over the fox pets it now.
func (t *Toy) strokable() bool {
	f := t.fox
	return !t.screen.veil.Visible() && !f.Answering() && !f.Performing() && !f.use.asked && !f.indoors(t.core.View().Fox)
}

func (a *pointerArea) MouseMoved(e *desktop.MouseEvent) {
	a.toy.noteHover(e.Position)
	a.toy.pointer = &e.Position
	x, y := a.toy.onGlass(e.Position)
	a.toy.pointInActivity(x, y, activity.Hovered)
}

func (a *pointerArea) MouseIn(e *desktop.MouseEvent) { a.MouseMoved(e) }
func (a *pointerArea) MouseOut()                     { a.toy.pointer = nil }
func (a *pointerArea) DragEnd()                      { a.toy.dragOffset = nil }

func (a *pointerArea) MouseUp(e *desktop.MouseEvent) {
	a.toy.dragOffset = nil
	x, y := a.toy.onGlass(e.Position)
	a.toy.pointInActivity(x, y, activity.Released)
}

// onGlass is a place in the window, in units from the top left of the glass.
func (t *Toy) onGlass(at fyne.Position) (x, y float64) {
	return float64(at.X/t.fitted.zoom - glassX), float64(at.Y/t.fitted.zoom - glassY)
}

// watchPointer turns the fox's gaze, and tells what the wish under it is.
func (t *Toy) watchPointer(v core.View) {
	var x, y float64
	if t.pointer != nil {
		x, y = t.onGlass(*t.pointer)
	}
	t.screen.tellWish(v, x, y, t.pointer != nil)
	x, y = t.fox.fromFox(x, y)
	t.fox.Watch(x, y, t.pointer != nil)
}

// click explains the icons, grants a wish, pets the fox, visits what is in the meadow, or throws the ball to where the glass was clicked.
func (t *Toy) click(x, y float64) {
	switch v := t.core.View(); {
	case t.screen.veil.Visible(), t.pointInActivity(x, y, activity.Pressed):
	case math.Abs(y-iconsY) < 32 && math.Abs(x-glassMiddle) < 115 && t.screen.controls.Icons.Visible():
		t.screen.pointAtButtons()
	case image.Pt(int(x), int(y)).In(t.screen.signs.cloth):
		t.core.Send(core.DismissJob{})
	case t.clickWish(x, y):
	case t.fox.indoors(v.Fox) && v.Fox.State == pet.Asleep && activity.AtFox(v, x, y):
		t.core.Send(core.Pet(pet.Head))
	case t.fox.indoors(v.Fox):
		t.OpenDen()
	case t.fox.inThing() && math.Abs(x+t.fox.camera-foxX-t.fox.X) < 80:
		t.core.Send(core.PlayWith(t.fox.use.show.Deed.ID))
	case t.fox.Performing() && !t.fox.inThing(), t.fox.use.asked && !t.fox.use.entered: // a second click must not cut its own scene short
	case t.petAt(x, y), t.clickFamily(x+t.fox.camera, y), t.clickHome(x+t.fox.camera, y), t.clickSpot(x+t.fox.camera, y):
	case v.Fox.State == pet.Pooped: // it is the mess that was meant, not the ball
		t.screen.pointAtButtons()
	default:
		t.throw(x)
	}
	t.draw()
}

// petAt pets the fox if it is at a place on the glass, and reports whether it is.
func (t *Toy) petAt(x, y float64) bool {
	x, y = t.fox.fromFox(x, y)
	spot := t.fox.SpotAt(t.core.View().Fox, x, y)
	if spot != "" {
		t.core.Send(core.Pet(spot))
	}
	return spot != ""
}

// throw asks for the ball to be thrown towards a place across the glass.
func (t *Toy) throw(towards float64) {
	t.aim = towards
	t.core.Send(core.Throw{})
}

func (t *Toy) callHome() {
	t.noteInput()
	t.core.Send(core.CallHome{})
}
