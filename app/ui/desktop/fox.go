package desktop

import (
	"image"
	"time"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/roam"
)

// Fox is the companion: the walker that has needs, thoughts, jobs, things and guests.
type Fox struct {
	walker
	spot spot
	mind mind

	sprites *sprites
	pocket  *pocket
	flag    *flag
	caption *caption
	ball    *ball
	guest   *guest
	things  [len(settings.DeskThings{})]*thing
	props   []*prop // those of the things, the guest and the ball
}

func newFox(d *Desktop) *Fox {
	f := &Fox{mind: mind{Thinker: roam.NewThinker(d.seed)}}
	f.walker = d.newWalker(f, "desktop.title.fox", d.seed)
	f.pocket = &pocket{fox: f, popup: popup{beside: &f.walker, window: d.overlay("desktop.title.pocket")}}
	f.flag, f.caption = &flag{fox: f, window: d.overlay("overlay.flag")}, &caption{fox: f, window: d.overlay("overlay.words")}
	for i := range f.things {
		f.things[i] = newThing(f, d.overlay("overlay.thing"))
	}
	f.guest, f.ball = newGuest(f, d.overlay("overlay.guest")), newBall(f, d.overlay("desktop.title.ball"))
	return f
}

func (f *Fox) view() pet.View { return f.core.View().Fox }

// StepOut puts the fox back on its spot if it has one, and otherwise on the floor below a point.
func (f *Fox) StepOut(below image.Point) {
	spot, hasSpot := f.core.View().Settings.FoxPosition.Point()
	if hasSpot {
		below = spot
	}
	f.body = f.newRover(below)
	f.countWalkers()
	f.spot.staying, f.spot.chosen = staying(f.core.View()), false
	f.resize() // its size is known only once its window is on a monitor
	f.body.Arrive(below, hasSpot)
	f.actor.Do()
	f.actor.Greet(f.view())
	f.draw()
}

// GoIn takes the fox and all its things off the desktop.
func (f *Fox) GoIn() {
	f.hide()
	for _, p := range f.props {
		p.body = nil
	}
	f.body = nil
	if f.countWalkers(); !staying(f.core.View()) {
		f.keepSpot("")
	}
}

func (f *Fox) hide() {
	f.hideWindow()
	f.pocket.close()
	f.flag.hide()
	f.caption.hide()
	for _, p := range f.props {
		p.hide()
	}
}

func (f *Fox) beat(passed time.Duration) {
	sight := core.Covered // news waits for the toy, which has room for it
	s := f.situation()
	if !f.heed(passed, s) {
		sight = core.OutOfSight
	} else {
		f.resize()
		f.animate(passed, s)
		f.followSpot()
		if f.pocket.beat(); f.pointed() || f.pocket.isOpen() {
			sight = core.PointedAt
		}
	}
	f.core.Send(core.SetSight(sight))
}
