package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/widgets/input"
)

// Button is one of the toy's three buttons. It acts as it goes down, and only
// on its face: the corners of its box and the gaps beside it are dead.
type Button struct {
	Sprite
	look    toy.Button
	onPress func()
	held    bool
	linger  int // frames left to stay down, so that the quickest click shows
}

const lingerFrames = 2

var buttonNames = [...]string{toy.Left: "button.left", toy.Middle: "button.middle", toy.Right: "button.right"}

// Button returns a button in its place on the shell.
func (k *Kit) Button(key toy.Key, onPress func()) *Button {
	b := &Button{look: toy.Button{Key: key}, onPress: onPress}
	b.kit, b.picture, b.Description = k, b.look, lang.Say(buttonNames[key])
	b.ExtendBaseWidget(b)
	b.Resize(fyne.NewSize(104*k.Zoom, 88*k.Zoom))
	x, y := key.Centre()
	k.Centre(b, float32(x), float32(y))
	return b
}

// Press sinks the button and reports it. It stays down until Release.
func (b *Button) Press() {
	b.held, b.linger = true, lingerFrames
	b.redraw()
	b.onPress()
}

// Release lets the button rise.
func (b *Button) Release() {
	b.held = false
	b.redraw()
}

// Tick counts one frame of the toy's animation.
func (b *Button) Tick() {
	b.linger = max(b.linger-1, 0)
	b.redraw()
}

func (b *Button) redraw() {
	b.look.Down = b.held || b.linger > 0
	b.SetPicture(b.look)
}

func (b *Button) under(e *desktop.MouseEvent) bool {
	at := e.Position.SubtractXY(b.Size().Width/2, b.Size().Height/2)
	return b.look.Key.Covers(float64(at.X/b.kit.Zoom), float64(at.Y/b.kit.Zoom))
}

// MouseDown implements desktop.Mouseable.
func (b *Button) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && b.under(e) && input.TakeClick(b, &e.PointEvent) {
		b.Press()
	}
}

// MouseUp implements desktop.Mouseable.
func (b *Button) MouseUp(*desktop.MouseEvent) { b.Release() }

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(e *desktop.MouseEvent) {
	b.look.Hover = b.under(e)
	b.redraw()
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.look.Hover = false
	b.Release()
}

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.look.Hover {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// AccessibilityRole implements fyne.Accessible.
func (b *Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
