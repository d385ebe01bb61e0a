package desktop

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/app/ui/pages"
	"foxling/pet"
	"foxling/pet/roam"
	"foxling/widgets/input"
)

// grip is unseen, and takes the pointer. The window's shape lets only that on the fox reach it.
type grip struct {
	widget.BaseWidget
	fox *Fox
}

func newGrip(f *Fox) *grip {
	g := &grip{fox: f}
	g.ExtendBaseWidget(g)
	return g
}

// Tapped resumes a paused fox, opens the pocket toy for a needy one and the menu at a signpost,
// shows the postcard or greets the guest that is in its thoughts, and pets any other.
func (g *grip) Tapped(e *fyne.PointEvent) {
	f := g.fox
	if !f.touch() || !input.TakeClick(g, e) {
		return
	}
	guest, inMind := f.guestInMind()
	card, posted := f.cardInMind()
	switch v := f.view(); {
	case f.pocket.isOpen() || f.menu.isOpen():
		f.pocket.close()
		f.menu.close()
	case v.Paused:
		f.home.Send(core.TogglePause{})
	case v.State == pet.Travelling:
		f.openMenu()
	case needy(v):
		f.openPocket()
	case posted:
		f.openPage(func(s *pages.Stack) { s.ShowPostcard(card) })
	case inMind:
		f.home.Send(core.Greet(guest.Spot))
		f.actor.Do(actor.Step{Move: "greet_warm"})
	default:
		x, y := e.Position.X/f.picture.Zoom-originX, e.Position.Y/f.picture.Zoom-originY
		f.home.Send(core.Pet(cmp.Or(f.actor.SpotAt(v, float64(x), float64(y)), pet.Head)))
		f.draw()
	}
}

func (g *grip) TappedSecondary(*fyne.PointEvent) {
	if g.fox.touch() {
		g.fox.openMenu()
	}
}

func (g *grip) Dragged(*fyne.DragEvent) {
	if f := g.fox; f.Out() && f.body.Footing() != roam.Carried {
		f.touch()
		f.pocket.close()
		f.menu.close()
		f.body.Lift(platform.Pointer())
		f.pages.Speaker.Play("desk/lift")
	}
}

func (g *grip) DragEnd() {
	if g.fox.Out() {
		g.fox.body.Release()
	}
}

func (g *grip) MouseIn(*desktop.MouseEvent)    { g.fox.stirred = true }
func (g *grip) MouseMoved(*desktop.MouseEvent) { g.fox.stirred = true }
func (g *grip) MouseOut()                      {}
func (g *grip) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

// touch notes that the pointer is on the fox. It reports false for a click that came after it went home.
func (f *Fox) touch() bool {
	f.stirred = true
	return f.Out()
}
