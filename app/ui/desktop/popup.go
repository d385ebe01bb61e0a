package desktop

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/widgets/input"
)

// forsakenBeats is for how long a popup stays with the pointer far away. It never has the focus, so no click elsewhere tells it to go.
const forsakenBeats = 5 * 12

// popup is a window that opens beside the fox.
type popup struct {
	fox      *Fox
	window   *platform.Overlay
	box      image.Rectangle // empty while it is closed
	forsaken int             // beats
}

// open shows the window on the fox's roomier side, and whole on its monitor.
func (p *popup) open(size fyne.Size) {
	f := p.fox
	scale, work := f.window.Scale(), f.body.Monitor().Work
	pixels, feet, gap := image.Pt(int(size.Width*scale), int(size.Height*scale)), f.body.Feet(), f.span(185, 0).X
	at := image.Pt(feet.X+gap, feet.Y-pixels.Y)
	if f.body.Inwards() {
		at.X = feet.X - gap - pixels.X
	}
	box := image.Rectangle{at, at.Add(pixels)}
	p.box, p.forsaken = box.Add(platform.Inside(box, work)), 0
	p.window.Show(p.box.Min, size)
	input.PageTurned()
}

func (p *popup) hide() {
	p.box = image.Rectangle{}
	p.window.Hide()
}

// left counts a beat, and reports whether the player has gone elsewhere.
func (p *popup) left() bool {
	p.window.Beat()
	if p.forsaken++; p.fox.desk.Pointer.In(p.box.Inset(-p.fox.span(360, 0).X)) {
		p.forsaken = 0
	}
	return p.forsaken > forsakenBeats
}
