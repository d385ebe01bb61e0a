package desktop

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/platform"
	"foxling/assets/vector"
	"foxling/pet/roam"
	"foxling/widgets"
	"foxling/widgets/input"
)

// prop is something of the fox's in a window of its own, which can be clicked, carried and thrown.
type prop struct {
	fox     *Fox
	window  *platform.Overlay
	room    image.Rectangle // of its window, about its foot, in the fox's units
	body    *roam.Body      // nil unless it is out
	picture vector.Picture  // nil while it is out, but drawn as part of the fox's scene

	// What the pointer does to it. Each may be nil.
	clicked, rightClicked, lifted, released func()

	kit    *widgets.Kit
	sprite *widgets.Sprite
	unit   float64 // at which its window was shown; 0 while that is hidden
}

func (f *Fox) newProp(window *platform.Overlay, room image.Rectangle) *prop {
	window.OnlySprites = true
	p := &prop{fox: f, window: window, room: room}
	f.props = append(f.props, p)
	return p
}

// bringOut gives it a body on the floor below the fox.
func (p *prop) bringOut() {
	p.body = roam.NewBody(p.fox.body.Unit, p.fox.desk, p.fox.body.Feet())
}

func (p *prop) flying() bool { return p.body != nil && !p.body.Standing() }

// hide also lets go of it, as a hidden window is not told of the end of a drag.
func (p *prop) hide() {
	if p.unit != 0 {
		if p.body != nil {
			p.body.Release()
		}
		p.window.Hide()
		p.unit = 0
		p.kit.Forget()
	}
}

func (p *prop) draw() {
	f := p.fox
	if p.body == nil || p.picture == nil || p.body.Hidden() {
		p.hide()
		return
	}
	zoom, size := f.kit.Zoom, fyne.NewSize(float32(p.room.Dx()), float32(p.room.Dy()))
	if p.kit == nil || p.kit.Zoom != zoom {
		k := widgets.NewKit(p.window.Canvas(), zoom)
		p.kit, p.sprite, p.unit = k, k.SpriteAt(nil, float32(-p.room.Min.X), float32(-p.room.Min.Y)), 0
		p.window.SetContent(widgets.Loose(k.Put(&propArea{prop: p}, 0, 0, size.Width, size.Height), p.sprite))
	}
	corner := func() image.Point {
		return p.body.Feet().Add(image.Pt(int(float64(p.room.Min.X)*p.body.Unit), int(float64(p.room.Min.Y)*p.body.Unit)))
	}
	changed := p.picture != p.sprite.Picture()
	for p.unit != float64(zoom*p.window.Scale()) { // its scale is known only once it shows
		p.unit = float64(zoom * p.window.Scale())
		p.body.Unit, changed = p.unit, true
		p.window.Show(corner(), fyne.NewSize(size.Width*zoom, size.Height*zoom))
		p.kit.FollowScale()
		f.lift()
	}
	if p.window.Move(corner()); changed {
		p.sprite.SetPicture(p.picture)
		p.window.Shape(partOf(p.sprite))
	}
}

// propArea is unseen, and takes the pointer for a prop.
type propArea struct {
	canvas.Rectangle
	prop *prop
}

// do calls what the prop has for an event, unless that came after it was put away.
func (a *propArea) do(action func()) {
	if a.prop.fox.noteInput() && a.prop.body != nil && action != nil {
		action()
	}
}

func (a *propArea) Tapped(e *fyne.PointEvent) {
	if input.TakeClick(a, e) {
		a.do(a.prop.clicked)
	}
}

func (a *propArea) TappedSecondary(*fyne.PointEvent) { a.do(a.prop.rightClicked) }

func (a *propArea) Dragged(e *fyne.DragEvent) {
	a.do(func() {
		if p := a.prop; p.body.Footing() != roam.Carried {
			grip := e.Position.Subtract(e.Dragged)
			p.body.Lift(platform.Pointer(), -float64(p.room.Min.X)-float64(grip.X/p.kit.Zoom), -float64(p.room.Min.Y)-float64(grip.Y/p.kit.Zoom))
			a.do(p.lifted)
		}
	})
}

func (a *propArea) DragEnd() {
	a.do(func() {
		a.prop.body.Release()
		a.do(a.prop.released)
	})
}

func (a *propArea) MouseIn(*desktop.MouseEvent)    {}
func (a *propArea) MouseMoved(*desktop.MouseEvent) { a.prop.fox.hover(a.prop.fox.noteInput) }
func (a *propArea) MouseOut()                      {}
func (a *propArea) Cursor() desktop.Cursor         { return desktop.PointerCursor }
