package platform

import (
	"image"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"foxling/app/platform/native"
	"foxling/widgets"
)

// Overlay is a clear window with no frame, above the others, that never takes the keyboard.
// Until it has a Shape it takes no click, and may not show.
type Overlay struct {
	Cutout
	// OnlySprites saves memory, if it is set before the first Show. The overlay then cannot draw a rectangle, a line or a circle.
	OnlySprites bool

	holder *fyne.Container
	at     image.Point
	seenAt image.Point // where the system had it at the last Move
	size   fyne.Size
	scale  float32 // at which it was given that size
	shown  bool
}

// NewOverlay makes an overlay, and shows nothing yet.
func NewOverlay(a fyne.App, title string) *Overlay {
	w := a.NewWindow(title)
	o := &Overlay{Cutout: Cutout{window: w}, holder: widgets.Loose()}
	w.SetPadded(false)
	w.SetFixedSize(true)
	w.SetContent(o.holder)
	w.SetCloseIntercept(func() {})
	if d, ok := w.(fynedesktop.Window); ok {
		d.RequestAlwaysOnTop()
	}
	return o
}

// Canvas is the window's. Do not set its content.
func (o *Overlay) Canvas() fyne.Canvas { return o.window.Canvas() }

// SetContent changes what the overlay shows. The content keeps its own size.
func (o *Overlay) SetContent(content fyne.CanvasObject) {
	o.holder.Objects = []fyne.CanvasObject{content}
	o.holder.Refresh()
}

// Scale is screen coordinates to a Fyne unit. It is known from the first Show on.
func (o *Overlay) Scale() float32 { return o.Canvas().Scale() }

// Show shows the overlay with its top left corner at a place, or moves and resizes one that shows.
func (o *Overlay) Show(at image.Point, size fyne.Size) {
	if size != o.size || o.Scale() != o.scale {
		o.size, o.scale = size, o.Scale()
		Resize(o.window, size)
		// OpenGL may keep a buffer of the old size until the next frame has been shown, so paint the one after it too.
		fyne.Do(func() { o.Canvas().Refresh(o.holder) })
	}
	if o.shown {
		o.Move(at)
		return
	}
	o.shown = true
	o.place(at)
	if o.handle != 0 || desk() == nil {
		Show(o.window)
	} else {
		showClear(o.window, false, func(handle native.Window) {
			if o.OnlySprites {
				dropShapePrograms(o.window)
			}
			desk().MakeOverlay(handle)
			o.attach(handle)
			o.place(at) // Fyne takes 0,0 for no place
			if stateOf(o.window).overlay = o; hidingFromCapture {
				handle.HideFromCapture(true)
			}
		})
	}
	o.Lift()
}

// Hide takes the overlay off the screen, and nothing is painted until the next Show.
func (o *Overlay) Hide() {
	if o.shown {
		o.shown = false
		Hide(o.window)
	}
}

// Move puts the top left corner of an overlay that shows at a place, at once.
// It also undoes a move that the system has made, but does not insist.
func (o *Overlay) Move(at image.Point) {
	seenAt := stateOf(o.window).scale.at
	displaced := seenAt != o.seenAt && seenAt != at
	if o.seenAt = seenAt; o.shown && (at != o.at || displaced) {
		o.place(at)
	}
}

func (o *Overlay) place(at image.Point) {
	o.at = at
	o.handle.AllowPlace(image.Rectangle{at, at.Add(image.Pt(int(o.size.Width*o.Scale()), int(o.size.Height*o.Scale())))})
	Move(o.window, at)
}

// Lift brings an overlay that shows above the other windows again.
func (o *Overlay) Lift() { LiftAll(o) }

// LiftAll brings those overlays that show above the other windows again, the last one highest.
func LiftAll(overlays ...*Overlay) {
	var handles []native.Window
	for _, o := range overlays {
		if o.shown && o.handle != 0 {
			handles = append(handles, o.handle)
		}
	}
	if len(handles) > 0 {
		desk().Lift(handles...)
	}
}
