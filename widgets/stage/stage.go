// Package stage is the widget that the real-time games play on: one raster that
// keeps its proportions, and the keys and pointer that steer on it.
package stage

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/widgets/input"
)

// Show is what plays on a stage.
type Show interface {
	// Draw paints the whole field.
	Draw(*Surface)
	// Describe tells a screen reader what is shown.
	Describe() string
}

// finestZoom is the most pixels to the unit; on a larger window the GPU stretches them.
const finestZoom = 2

// Stage fills its own size with a field, so give it the field's proportions.
// It should hold the keyboard's focus for as long as it is shown.
type Stage struct {
	widget.BaseWidget
	show     Show
	field    fyne.Size
	window   fyne.Window
	raster   *canvas.Raster
	surface  *Surface
	controls controls
	away     bool
}

// New returns a stage for a field of that size in units.
func New(w fyne.Window, field fyne.Size, show Show) *Stage {
	s := &Stage{show: show, field: field, window: w, controls: controls{held: map[int]input.Action{}}}
	s.raster = canvas.NewRaster(s.paint)
	s.ExtendBaseWidget(s)
	return s
}

// Input returns what the player did since the last call. Take it once a step.
func (s *Stage) Input() Input { return s.controls.take() }

// Away reports whether the keyboard has gone to another window.
func (s *Stage) Away() bool { return s.away }

// Redraw has the show drawn again before the window is next painted.
func (s *Stage) Redraw() { s.raster.Refresh() }

func (s *Stage) paint(width, height int) image.Image {
	s.raster.ScaleMode = canvas.ImageScalePixels
	if finest := int(finestZoom * s.field.Width); width > finest {
		width, height, s.raster.ScaleMode = finest, int(finestZoom*s.field.Height), canvas.ImageScaleFastest
	}
	if s.surface == nil || s.surface.img.Rect.Size() != image.Pt(width, height) {
		s.surface = NewSurface(width, height, float64(s.field.Width))
	}
	if width > 0 && height > 0 {
		s.surface.nextFrame()
		s.show.Draw(s.surface)
	}
	return &s.surface.img
}

func (s *Stage) point(at fyne.Position) {
	units := float64(s.field.Width / s.Size().Width)
	s.controls.point(Point{float64(at.X) * units, float64(at.Y) * units})
}

// KeyDown implements desktop.Keyable.
func (s *Stage) KeyDown(e *fyne.KeyEvent) {
	if key := input.Of(s.window, e); key != input.None {
		s.controls.press(e.Physical.ScanCode, key)
		s.controls.next.Pad = s.controls.next.Pad || input.FromPad(e)
	}
}

// KeyUp implements desktop.Keyable.
func (s *Stage) KeyUp(e *fyne.KeyEvent) { delete(s.controls.held, e.Physical.ScanCode) }

// FocusLost implements fyne.Focusable. Keys that come up elsewhere are never
// reported, so all are let go.
func (s *Stage) FocusLost() {
	s.away = true
	clear(s.controls.held)
	s.controls.tilt(Point{})
}

// FocusGained implements fyne.Focusable.
func (s *Stage) FocusGained() { s.away = false }

// TypedKey implements fyne.Focusable. Only a gamepad's repeats count.
func (s *Stage) TypedKey(e *fyne.KeyEvent) {
	if input.Repeats(e) {
		s.KeyDown(e)
	}
}

// Tilt implements input.Tiltable.
func (s *Stage) Tilt(x, y float64) { s.controls.tilt(Point{x, y}) }

// TypedRune implements fyne.Focusable.
func (s *Stage) TypedRune(rune) {}

// AcceptsTab implements fyne.Tabbable, so that Tab does not take the focus away.
func (s *Stage) AcceptsTab() bool { return true }

// MouseDown implements desktop.Mouseable.
func (s *Stage) MouseDown(e *desktop.MouseEvent) {
	s.window.Canvas().Focus(s)
	s.point(e.Position)
	if e.Button == desktop.MouseButtonPrimary && input.TakeClick(s, &e.PointEvent) {
		s.controls.next.Clicked, s.controls.next.Pointing = true, true
	}
}

// MouseUp implements desktop.Mouseable.
func (s *Stage) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable. A window that opens under the pointer has not been pointed at.
func (s *Stage) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (s *Stage) MouseMoved(e *desktop.MouseEvent) { s.point(e.Position) }

// MouseOut implements desktop.Hoverable.
func (s *Stage) MouseOut() {}

// Dragged implements fyne.Draggable, which is how a finger on a touch screen moves.
func (s *Stage) Dragged(e *fyne.DragEvent) { s.point(e.Position) }

// DragEnd implements fyne.Draggable.
func (s *Stage) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (s *Stage) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.raster) }

// AccessibilityLabel implements fyne.Accessible.
func (s *Stage) AccessibilityLabel() string { return s.show.Describe() }

// AccessibilityRole implements fyne.Accessible.
func (s *Stage) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
