// Package desktop is the fox's window on the desktop, with the pocket toy, the
// menu and the ball that go with it. Package roam decides where it is.
package desktop

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/app/ui/pages"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/habit"
	"foxling/pet/roam"
)

const (
	// Beats between two looks at the monitors. While it lies still or is hidden, it looks at them and at other windows less often.
	monitorBeats, restingMonitorBeats, restingBeats = 12, 120, 6
	rideFor                                         = time.Second // after its window has moved, it looks at every frame
)

// Fox lives on the UI thread.
type Fox struct {
	app     fyne.App
	pages   pages.App
	home    *core.Home
	seed    uint64
	window  *platform.Overlay
	picture *picture
	actor   *actor.Actor
	whim    *habit.Chooser
	body    *roam.Fox // nil unless it is out
	desk    roam.Desk

	pocket *pocket // these are made when first needed
	menu   *menu
	ball   *ball

	shown, stirred   bool
	beats, guestCame int       // guestCame is the beat at which the last one did
	lastFrame, moved time.Time // moved is when the active window last did
}

// New readies the fox's window, and shows nothing yet.
func New(a fyne.App, app pages.App, seed uint64) *Fox {
	f := &Fox{
		app: a, pages: app, home: app.Home, seed: seed, window: platform.New(a, lang.Say("roaming.title")),
		actor: actor.New(seed, app.Speaker.Play), whim: habit.NewChooser(seed),
	}
	f.actor.Bare = true
	f.home.Listen(f.hear)
	return f
}

// Out reports whether the fox is on the desktop.
func (f *Fox) Out() bool { return f.body != nil }

// StepOut puts the fox on the floor below a point.
func (f *Fox) StepOut(below image.Point) {
	f.lookAtMonitors()
	f.look()
	f.body = roam.New(f.seed, 1, f.desk, below)
	f.resize() // its size is known only once its window is on a monitor
	f.body.StandBelow(below)
	f.actor.Do()
	f.actor.Greet(f.view())
	f.draw()
}

// GoIn takes the fox and all its things off the desktop.
func (f *Fox) GoIn() {
	f.hide()
	f.body = nil
}

func (f *Fox) hide() {
	f.window.Hide()
	f.pocket.close()
	f.menu.close()
	f.ball.putAway()
	f.shown = false
}

// Busy reports whether anything needs every frame, or the pointer has touched the fox since the last call.
func (f *Fox) Busy() bool {
	busy := f.Out() && (f.stirred || f.moving() || f.pocket.isOpen() || f.menu.isOpen())
	f.stirred = false
	return busy
}

func (f *Fox) moving() bool {
	return f.body.Footing() > roam.Ledge || f.ball.flying() || f.body.Footing() == roam.Ledge && f.lastFrame.Sub(f.moved) < rideFor
}

// Frame is called for each of Fyne's, so that a drag or a fall is smooth. Poses change only on a beat.
func (f *Fox) Frame(now time.Time, beat bool) {
	if !beat && !f.moving() {
		return
	}
	if beat {
		f.beats++
	}
	resting := !f.moving() && !f.menu.isOpen() && (!f.shown || f.still())
	if resting && f.beats%restingBeats != 0 {
		return
	}
	passed := now.Sub(f.lastFrame)
	if f.lastFrame = now; beat && f.beats%monitorBeats == 0 && (!resting || f.beats%restingMonitorBeats == 0) {
		f.lookAtMonitors()
	}
	if f.look(); !resting {
		f.desk.Pointer = platform.Pointer()
	}
	f.land(f.body.Pass(passed, f.desk))
	f.ball.fly(passed)
	if beat {
		f.beat()
	}
	f.draw()
}

func (f *Fox) beat() {
	sight := core.Covered // news waits for the toy, which has room for it
	if f.body.Hidden() {
		sight = core.OutOfSight
	} else {
		f.resize()
		f.perform()
		f.window.Beat()
		f.pocket.beat()
		f.menu.beat()
	}
	f.home.Send(core.Watch(sight))
}

func (f *Fox) lookAtMonitors() {
	f.desk.Monitors = nil
	for _, m := range platform.Monitors(f.app) {
		f.desk.Monitors = append(f.desk.Monitors, roam.Monitor(m))
	}
}

func (f *Fox) look() {
	survey := platform.Look()
	if survey.ActiveID != f.desk.ActiveID && f.shown {
		f.window.Lift() // some window managers raise the active window over everything
	} else if survey.Active != f.desk.Active {
		f.moved = f.lastFrame
	}
	f.desk.Active, f.desk.ActiveID, f.desk.FullScreen = survey.Active, survey.ActiveID, survey.FullScreen
}

// view is the fox as it is drawn here: under a cloud of its own and not a leaf, and curled up in quiet time.
func (f *Fox) view() pet.View {
	v := f.home.View().Fox
	if v.Weather = pet.Day; v.Hushed && (v.State == pet.Idle || needy(v)) {
		v.State = pet.Asleep
	}
	return v
}

func needy(v pet.View) bool { return v.State == pet.Hungry || v.State == pet.Pooped }

// still reports whether the fox holds one picture, so that nothing is painted.
func (f *Fox) still() bool {
	_, _, busy := f.actor.Doing()
	v := f.view()
	return (v.State == pet.Asleep || v.State == pet.Travelling || v.Paused) && !busy && !f.actor.Answering()
}

func (f *Fox) hear(events []core.Event) {
	for _, e := range events {
		if e.Kind == core.YearDid && (e.Entry.Kind == "visitor" || e.Entry.Kind == "elder") {
			f.guestCame = f.beats
		}
		if e.Kind == core.Played && f.Out() {
			f.actor.AfterGame(e.GameSession.Went)
		}
		if e.Kind != core.FoxDid || !f.Out() || !f.shown {
			continue
		}
		switch v := f.view(); {
		case e.Fox.Kind == pet.HushBegan:
			f.actor.Do(actor.Step{Move: "curl_up"})
		case e.Fox.Kind == pet.HushEnded && v.State != pet.Asleep:
			f.actor.Do(actor.Step{Move: "invite"})
		case e.Fox.Kind == pet.BallThrown:
			f.fetch()
		case v.Hushed && e.Fox.Kind != pet.Petted:
		default:
			f.actor.Hear(e.Fox, v)
		}
		if e.Fox.Kind == pet.Refused {
			if needy(f.view()) && !f.pocket.isOpen() { // to say why, beside the cure
				f.openPocket()
			}
			f.pocket.say(lang.Say("refusal." + e.Fox.Refusal.ID()))
		}
	}
}
