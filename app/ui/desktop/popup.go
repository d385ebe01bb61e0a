package desktop

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/widgets/input"
)

// mostBeatsAway is for how long a popup stays with the pointer far away. It never has the focus, so no click elsewhere tells it to go.
// A pointer that is lost may be just beside it, and gets twice as long.
const mostBeatsAway = 5 * 12

// popup is a window that opens beside a fox.
type popup struct {
	beside    *walker
	window    *platform.Overlay
	box       image.Rectangle // empty while it is closed
	beatsAway float64
}

// show puts the window on the fox's roomier side, and whole on its monitor.
func (p *popup) show(size fyne.Size) {
	f, scale := p.beside, p.beside.window.Scale()
	pixels, feet, gap := image.Pt(int(size.Width*scale), int(size.Height*scale)), f.body.Feet(), f.span(185, 0).X
	at := image.Pt(feet.X+gap, feet.Y-pixels.Y)
	if f.body.Inwards() {
		at.X = feet.X - gap - pixels.X
	}
	p.box, p.beatsAway = f.body.Monitor().Confine(image.Rectangle{at, at.Add(pixels)}), 0
	p.window.Show(p.box.Min, size)
	input.PageTurned()
}

func (p *popup) isOpen() bool { return !p.box.Empty() }

func (p *popup) close() {
	p.box = image.Rectangle{}
	p.window.Hide()
}

// keepOpen counts a beat, closes the window if the player has gone elsewhere, and reports whether it is open.
func (p *popup) keepOpen() bool {
	if !p.isOpen() {
		return false
	}
	switch desk := p.beside.desk; {
	case desk.PointerLost:
		p.beatsAway += 0.5
	case desk.Pointer.In(p.box.Inset(-p.beside.span(360, 0).X)):
		p.beatsAway = 0
	default:
		p.beatsAway++
	}
	if p.beatsAway > mostBeatsAway {
		p.close()
	}
	return p.isOpen()
}

func (d *Desktop) popupOpen() bool { return d.Companion.pocket.isOpen() || d.menu.isOpen() }

func (d *Desktop) closePopups() {
	d.Companion.pocket.close()
	d.menu.close()
}
