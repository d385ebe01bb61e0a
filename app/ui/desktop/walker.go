package desktop

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/roam"
	"foxling/widgets"
)

// A walker's window, and its origin there, in the units that it is drawn in.
const (
	windowWidth, windowHeight = 480, 410
	originX, originY          = 240, 352
)

// zooms make a grown fox about 64, 96 and 144 of Fyne's units high.
var zooms = map[string]float32{"small": 0.3, "normal": 0.45, "large": 0.67}

// role is what one kind of walker does in its own way.
type role interface {
	view() pet.View
	situation() roam.Situation
	beat(passed time.Duration)
	draw()
	// layers are all that its window shows, from the back. The figure is one of them.
	layers(k *widgets.Kit, figure fyne.CanvasObject) []fyne.CanvasObject

	touch() bool        // the pointer is on it; false if it has gone in since
	click(x, y float64) // from its origin
	openMenu()
	putDown()
}

// walker is anyone who roams the desktop in a window of their own, and can be carried.
type walker struct {
	*Desktop
	role  role
	actor *actor.Actor
	body  *roam.Rover // nil unless it is out

	window    *platform.Overlay
	kit       *widgets.Kit
	figure    *widgets.Sprite
	shown     bool
	pointedAt int // the beat at which the pointer last touched it
}

func (d *Desktop) newWalker(as role, title string, seed uint64) walker {
	w := walker{Desktop: d, role: as, actor: actor.New(seed, d.sound), window: d.overlay(title)}
	w.actor.Bare = true
	return w
}

// Out reports whether it is on the desktop.
func (w *walker) Out() bool { return w.body != nil }

// hidden reports whether it keeps out of sight, and all that is its with it.
func (w *walker) hidden() bool { return w.body.Hidden() || w.core.View().PutAway }

// hideWindow also lets go of it, as a hidden window is not told of the end of a drag.
func (w *walker) hideWindow() {
	w.body.Release()
	w.window.Hide()
	if w.shown = false; w.menu.beside == w {
		w.menu.close()
	}
}

// moving holds while it goes too fast to be moved only on a beat.
func (w *walker) moving() bool {
	_, down := w.body.Speed()
	sliding := w.body.Footing() == roam.Wall && down > 0
	return w.body.Footing() > roam.Floating || w.shown && (sliding || w.lastFrame.Sub(w.moved) < rideFor)
}

// still reports whether it holds one picture, so that nothing is painted.
func (w *walker) still() bool {
	_, _, busy := w.actor.Doing()
	v := w.role.view()
	return (v.State == pet.Asleep || v.State == pet.Travelling || v.Paused) && !busy && !w.actor.Answering()
}

// engaged holds while the player has it in hand.
func (w *walker) engaged() bool { return w.pointed() || w.menu.isOpen() && w.menu.beside == w }

func (w *walker) pass(passed time.Duration) {
	if landing := w.body.Pass(passed, w.desk); landing != roam.NoLanding {
		w.actor.Land(landing, w.role.view())
	}
	if !w.body.Standing() {
		w.actor.KeepFooting(w.body, w.role.situation())
	}
}

// heed tells its rules of a beat, and reports whether it can be seen.
func (w *walker) heed(passed time.Duration, s roam.Situation) bool {
	w.actor.WindUp(w.body.Heed(passed, s), s.Fox)
	return !w.hidden() && !w.window.Concealed()
}

// roam moves it on by a beat. It watches a ball that flies, or else a pointer that is near.
func (w *walker) roam(s roam.Situation) {
	const near = 700 // units
	w.actor.Calm = s.Still || w.still()
	at, there, ball := w.desk.Pointer, !w.desk.PointerLost, w.Companion.ball
	if ball.flying() {
		at, there = ball.body.Feet(), true
	}
	away := at.Sub(w.body.Feet())
	x, y := float64(away.X)/w.body.Unit, float64(away.Y)/w.body.Unit
	w.actor.Watch(x, y, there && (math.Hypot(x, y) < near || ball.flying()))
	w.actor.Roam(w.body, s)
}

// fit shows the window, made afresh if the size has changed, and follows its scale. It reports whether that needs a new outline.
func (w *walker) fit() (anew bool) {
	if zoom := zooms[w.core.View().Settings.FoxSize]; w.kit == nil || w.kit.Zoom != zoom {
		k := w.frames.Kit(w.window.Canvas(), zoom)
		w.kit, w.figure, w.shown = k, k.Sprite(nil), false
		area := k.Put(&pointerArea{walker: w}, 0, 0, windowWidth, windowHeight)
		w.window.SetContent(widgets.Loose(append([]fyne.CanvasObject{area}, w.role.layers(k, k.Centre(w.figure, originX, originY))...)...))
	}
	show := func() {
		w.window.Show(w.corner(), fyne.NewSize(windowWidth*w.kit.Zoom, windowHeight*w.kit.Zoom))
		w.shown, anew = true, true
		w.lift()
	}
	if !w.shown {
		show()
	}
	w.kit.FollowScale()
	if unit := float64(w.kit.Zoom * w.window.Scale()); unit != w.body.Unit {
		w.body.Unit = unit
		show()
	}
	return anew
}

func (w *walker) corner() image.Point {
	x, y := w.actor.Offset(w.role.view())
	return w.body.Feet().Add(w.span(x-originX, y-originY))
}

// span is some of its units in screen coordinates.
func (w *walker) span(x, y float64) image.Point {
	return image.Pt(int(math.Round(x*w.body.Unit)), int(math.Round(y*w.body.Unit)))
}

// appear has it come out of a puff of smoke.
func (w *walker) appear() {
	if v := w.role.view(); w.body.Standing() && v.State == pet.Idle && !w.core.View().Settings.ReducedMotion {
		w.actor.Run(roam.Errand{Kind: roam.Antic, Scene: "appear"}, v)
	}
}

func (w *walker) picture() vector.Picture {
	picture := w.actor.Picture(w.role.view())
	if pose, ok := picture.(fox.Pose); ok && w.still() {
		pose.Lids = fox.Open
		return pose
	}
	speed, _ := w.body.Speed()
	if swing := math.Round(min(max(speed/90, -24), 24)/3) * 3; w.body.Footing() == roam.Carried && swing != 0 {
		return vector.Fleeting{Picture: swung{picture, swing}}
	}
	return picture
}

// swung is a carried fox, trailing behind its scruff by some degrees.
type swung struct {
	vector.Picture
	degrees float64
}

func (s swung) Paint(pen vector.Pen) {
	s.Picture.Paint(pen.Move(0, -roam.Scruff).Turn(s.degrees).Move(0, roam.Scruff))
}
