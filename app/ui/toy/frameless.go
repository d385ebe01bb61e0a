package toy

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/widgets"
)

// outline is what a toy without a frame has in its place.
type outline struct {
	*platform.Cutout
	cutFor image.Rectangle // the body's pixels, which change with the zoom and the scale
}

func (t *Toy) wantsOutline() bool { return t.home.View().Settings.Frameless && platform.OverlaysWork() }

// makeWindow readies a window of the kind that the settings ask for, where the toy was left.
func (t *Toy) makeWindow() {
	t.window, t.holder = t.app.NewWindow(t.pages.Name), widgets.Loose()
	t.outline, t.dragOffset, t.fitted, t.opened = nil, nil, fitted{}, false
	if t.wantsOutline() {
		t.outline = &outline{Cutout: platform.NewCutout(t.window)}
	}
	t.pages.SetCanvas(t.window.Canvas())
	t.listenToKeys()
	t.window.SetPadded(false)
	t.window.SetFixedSize(true)
	t.window.SetContent(t.holder)
	t.returnToPlace()
	t.window.SetCloseIntercept(t.onClose)
}

// followFrameSetting swaps the window for one of the other kind if that is wanted, and
// reports whether it did. Only a new window can be made clear.
func (t *Toy) followFrameSetting() bool {
	if t.wantsOutline() == (t.outline != nil) {
		return false
	}
	t.RememberPlace()
	old := t.window
	platform.Hide(old)
	platform.Forget(old)
	t.makeWindow()
	old.Close()
	return true
}

// shapeWindow keeps the window to the shape of the shell and the pills.
func (t *Toy) shapeWindow() {
	if t.outline == nil {
		return
	}
	defer t.outline.Beat()
	body, at := t.screen.body.Pixels()
	if body.Rect == t.outline.cutFor {
		return
	}
	t.outline.cutFor = body.Rect
	perUnit := t.screen.kit.Scale()
	box := func(corner fyne.Position, size fyne.Size) image.Rectangle {
		pixels := func(units float32) int { return int(math.Round(float64(units * perUnit))) }
		return image.Rect(pixels(corner.X), pixels(corner.Y), pixels(corner.X+size.Width), pixels(corner.Y+size.Height))
	}
	parts := []platform.ShapePart{{Pixels: body, At: at}, platform.RoundedPart(box(t.screen.glass.Position(), t.screen.glass.Size()).Inset(-1), 0)}
	for _, pill := range t.screen.pills.Objects {
		b := box(t.screen.pills.Position().Add(pill.Position()), pill.Size())
		parts = append(parts, platform.RoundedPart(b, b.Dy()/2))
	}
	t.outline.Shape(parts...)
}

// beginDrag takes hold of a toy that has no frame to be dragged by. at is in the window.
func (t *Toy) beginDrag(at fyne.Position) {
	if scale := t.window.Canvas().Scale(); t.outline != nil {
		t.dragOffset = &image.Point{X: int(math.Round(float64(at.X * scale))), Y: int(math.Round(float64(at.Y * scale)))}
	}
}

// drag moves a toy that is held to the pointer, and reports whether it is held.
func (t *Toy) drag() bool {
	if t.dragOffset != nil {
		platform.Move(t.window, platform.Pointer().Sub(*t.dragOffset))
	}
	return t.dragOffset != nil
}
