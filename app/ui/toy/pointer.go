package toy

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/app/core"
	"foxling/pet"
	"foxling/widgets/input"
)

// backdrop is unseen, and takes the pointer wherever nothing in front of it does.
type backdrop struct {
	widget.BaseWidget
	toy *Toy
}

func newBackdrop(t *Toy) *backdrop {
	b := &backdrop{toy: t}
	b.ExtendBaseWidget(b)
	return b
}

// onGlass is a place in the window, in units from the top left of the toy's screen.
func (b *backdrop) onGlass(at fyne.Position) (x, y float64) {
	zoom := b.toy.fitting.zoom
	return float64(at.X/zoom - glassX), float64(at.Y/zoom - glassY)
}

func (b *backdrop) MouseDown(e *desktop.MouseEvent) {
	if b.toy.stir(); e.Button != desktop.MouseButtonPrimary || !input.TakeClick(b, &e.PointEvent) {
		return
	}
	if x, y := b.onGlass(e.Position); min(x, y) < 0 || max(x, y) > glassSide {
		b.toy.takeHold(e.Position)
	} else {
		b.toy.click(x, y)
	}
}

func (b *backdrop) Dragged(e *fyne.DragEvent) {
	if !b.toy.carry() {
		b.toy.stroke(b.onGlass(e.Position))
	}
}

func (b *backdrop) MouseMoved(e *desktop.MouseEvent) {
	b.toy.hover(e.Position)
	b.toy.point(b.onGlass(e.Position))
}

func (b *backdrop) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }
func (b *backdrop) MouseOut()                     { b.toy.screen.pointer = nil }
func (b *backdrop) MouseUp(*desktop.MouseEvent)   { b.toy.letGo() }
func (b *backdrop) DragEnd()                      { b.toy.letGo() }
func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (t *Toy) point(x, y float64) { t.screen.pointer = &[2]float64{x, y} }

// spotAt is the part of the fox at a place on the screen, or "".
func (t *Toy) spotAt(x, y float64) pet.Spot {
	return t.fox.SpotAt(t.home.View().Fox, x+t.fox.camera-foxX-t.fox.X, y-foxY)
}

func (t *Toy) inReach() bool {
	v := t.home.View()
	return !t.pages.Showing() && v.Playing == "" && !v.Fox.Paused
}

// click pets the fox, explains the icons, or throws the ball to where the meadow was clicked.
func (t *Toy) click(x, y float64) {
	if !t.inReach() {
		return
	}
	switch spot := t.spotAt(x, y); {
	case math.Abs(y-iconsY) < 32 && math.Abs(x-glassMiddle) < 115 && t.screen.icons.Visible():
		t.screen.pointAtButtons()
	case spot != "":
		t.home.Send(core.Pet(spot))
	case t.lookAt(x+t.fox.camera, y):
	case t.home.View().Fox.State == pet.Pooped: // it is the mess that was meant, not the ball
		t.screen.pointAtButtons()
	default:
		t.throw(x - foxX)
	}
	t.draw()
}

// stroke pets the fox again each time that its answer is over.
func (t *Toy) stroke(x, y float64) {
	t.stir()
	t.point(x, y)
	if spot := t.spotAt(x, y); spot != "" && t.inReach() && !t.fox.Answering() {
		t.home.Send(core.Pet(spot))
		t.draw()
	}
}

var spots = [...]pet.Spot{"head", "cheek", "belly", "tail"}

// petByKey goes round the spots, so that the keys can find the favourite too.
func (t *Toy) petByKey() {
	t.home.Send(core.Pet(spots[t.pettings%len(spots)]))
	t.pettings++
}

func (t *Toy) throw(towards float64) {
	t.aim = towards
	t.home.Send(core.Throw{})
}
