// Package desktop is the windows of all that is out on the desktop: the companion with its pocket toy, flag, things,
// guest and ball, and its relatives. It draws the core's view and sends it commands. Package roam decides where a fox goes.
package desktop

import (
	"cmp"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/platform/native"
	"foxling/app/ui/pages"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/roam"
	"foxling/widgets"
)

const (
	// Beats between two looks at the monitors. While all lie still or are hidden, it looks at them and at other windows less often.
	monitorBeats, stillMonitorBeats, stillBeats = 12, 120, 6
	idleBeats                                   = 6           // between two looks at the idle counter
	rideFor                                     = time.Second // after a window that is stood on has moved, it looks at every frame
)

// Toy is what the desktop needs of the toy's window.
type Toy struct {
	Middle func() image.Point
	Show   func()
}

// Desktop moves all that is out, in one loop and from one look at the desk. It lives on the UI thread.
type Desktop struct {
	Companion *Fox

	app      fyne.App
	core     *core.Core
	toy      Toy
	sound    func(score.Cue)
	seed     uint64
	desk     roam.Desk
	monitors func() []roam.Monitor
	frames   widgets.FrameCache // of every walker
	menu     *menu
	family   family

	walkers  []*walker     // those that are out, the companion first
	everyone []*roam.Rover // their bodies

	surveyed                   []native.WindowBox // what desk.Windows was made from
	hadInput                   bool               // since Busy was last asked
	beats                      int
	lastFrame, lastBeat, moved time.Time // moved is when a window last did, with something standing on it
}

// New readies the companion's windows, and shows nothing yet.
func New(a fyne.App, app pages.App, toy Toy, seed uint64) *Desktop {
	d := &Desktop{app: a, core: app.Core, toy: toy, sound: app.Speaker.Play, seed: seed, monitors: platform.Monitors}
	d.menu = newMenu(d.overlay("desktop.title.menu"), app)
	d.Companion = newFox(d)
	d.core.Listen(d.Companion.hear)
	d.core.Listen(d.hearFamily)
	return d
}

func (d *Desktop) overlay(title string) *platform.Overlay {
	return platform.NewOverlay(d.app, lang.Say(title))
}

// InUse reports whether anyone is out, and so needs Frame.
func (d *Desktop) InUse() bool { return len(d.walkers) > 0 }

// newRover stands on the floor below a point, by a fresh look at the desk. Call countWalkers once it is a walker's.
func (d *Desktop) newRover(below image.Point) *roam.Rover {
	d.desk.Monitors, d.lastBeat = d.monitors(), time.Time{}
	d.followWindows()
	return roam.NewRover(d.seed+uint64(d.beats)+uint64(len(d.walkers))<<32, roam.NewBody(1, d.desk, below))
}

// countWalkers follows one that has come out or gone in.
func (d *Desktop) countWalkers() {
	d.walkers, d.everyone = nil, nil
	count := func(w *walker) {
		if w.body != nil {
			d.walkers, d.everyone = append(d.walkers, w), append(d.everyone, w.body)
		}
	}
	count(&d.Companion.walker)
	for _, r := range d.family.slots {
		count(&r.walker)
	}
	d.frames.OtherLoops = max(len(d.walkers)-1, 0)
}

// Busy reports whether anything needs every frame, or the pointer has touched a fox since the last call.
func (d *Desktop) Busy() bool {
	busy := d.InUse() && (d.hadInput || d.anyMoving() || d.popupOpen())
	d.hadInput = false
	return busy
}

// anyMoving holds while something goes too fast to be moved only on a beat.
func (d *Desktop) anyMoving() bool {
	return slices.ContainsFunc(d.walkers, (*walker).moving) || slices.ContainsFunc(d.Companion.props, (*prop).flying)
}

// unchanging holds while all lie still or are hidden.
func (d *Desktop) unchanging() bool {
	stirs := func(w *walker) bool { return w.shown && !w.still() }
	return !d.anyMoving() && !d.popupOpen() && !slices.ContainsFunc(d.walkers, stirs) && (!d.Companion.shown || !d.Companion.guest.stirring())
}

// Frame is called for each of Fyne's while it is InUse, so that a drag or a fall is smooth. Poses change only on a beat.
func (d *Desktop) Frame(now time.Time, beat bool) {
	if !beat && !d.anyMoving() {
		return
	}
	if beat {
		d.beats++
	}
	unchanging := !d.lastBeat.IsZero() && d.unchanging()
	if unchanging && d.beats%stillBeats != 0 {
		return
	}
	passed := now.Sub(d.lastFrame)
	if d.lastFrame = now; beat && d.beats%monitorBeats == 0 && (!unchanging || d.beats%stillMonitorBeats == 0) {
		d.desk.Monitors = d.monitors()
	}
	d.followWindows()
	d.followPlayer(beat && (d.beats%idleBeats == 0 || d.lastBeat.IsZero()), unchanging)
	d.passAll(passed)
	if beat {
		d.beatAll(now.Sub(cmp.Or(d.lastBeat, now)))
		d.lastBeat = now
	}
	d.drawAll()
}

// followPlayer reads the idle counter if a look is due. It finds the pointer then too, and more often for a fox that needs it.
func (d *Desktop) followPlayer(due, unchanging bool) {
	if due {
		d.desk.Idle, d.desk.IdleKnown = platform.IdleTime()
	}
	watches := func(w *walker) bool { return !w.actor.Absorbed() }
	if !unchanging && (due || d.anyMoving() || slices.ContainsFunc(d.walkers, watches)) {
		at, known := platform.FindPointer()
		d.desk.Pointer, d.desk.PointerLost = at, !known
	}
}

// passAll moves the walkers and the props on the desk as it is now.
func (d *Desktop) passAll(passed time.Duration) {
	riding := func(b *roam.Body, pass func()) {
		before := b.Beneath()
		if pass(); b.Beneath() != before && !before.Empty() {
			d.moved = d.lastFrame
		}
	}
	for _, w := range d.walkers {
		riding(w.body.Body, func() { w.pass(passed) })
	}
	for _, p := range d.Companion.props {
		if p.body != nil {
			riding(p.body, func() { p.body.Pass(passed, d.desk) })
		}
	}
}

func (d *Desktop) beatAll(passed time.Duration) {
	for _, w := range d.walkers {
		w.role.beat(passed)
	}
	d.menu.beat()
}

func (d *Desktop) drawAll() {
	for _, w := range d.walkers {
		w.role.draw()
	}
}

// shared is the part of a situation that is the same for every fox.
func (d *Desktop) shared(v core.View) roam.Situation {
	f := d.Companion
	s := roam.Situation{
		Stay: staying(v), Still: v.Settings.ReducedMotion, Lively: v.Settings.Lively,
		Company: roam.Company{Everyone: d.everyone}, Guest: roam.Item{ID: f.guest.ID, Body: f.guest.body},
	}
	for _, t := range f.things {
		if t.body != nil {
			s.Things = append(s.Things, t.item())
		}
	}
	return s
}

func staying(v core.View) bool { return v.Settings.Stay || v.Settings.ReducedMotion }

// followWindows notes where other programs' windows are.
func (d *Desktop) followWindows() {
	survey := platform.OtherWindows()
	if survey.ActiveID != d.desk.ActiveID {
		d.lift() // some window managers raise the active window over everything
	}
	if !slices.Equal(survey.Windows, d.surveyed) {
		d.surveyed, d.desk.Windows = survey.Windows, nil
		for _, w := range survey.Windows {
			d.desk.Windows = append(d.desk.Windows, roam.Window(w))
		}
	}
	d.desk.ActiveID, d.desk.FullScreen, d.desk.Foremost, d.desk.Blanked = survey.ActiveID, survey.FullScreen, survey.Foremost, survey.Blanked
}

// lift puts all that shows above the other programs' windows, and in its own order.
func (d *Desktop) lift() {
	f := d.Companion
	var all []*platform.Overlay
	for _, p := range f.props {
		if p != f.ball.prop {
			all = append(all, p.window)
		}
	}
	walkers := slices.Clone(d.walkers)
	if slices.Reverse(walkers); f.view().State == pet.Asleep { // a sleeper's face is on its left, so this way the heap hides none
		slices.SortStableFunc(walkers, func(a, b *walker) int { return a.body.Feet().X - b.body.Feet().X })
	}
	for _, w := range walkers {
		all = append(all, w.window)
	}
	platform.LiftAll(append(all, f.ball.window, f.flag.window, f.caption.window, f.pocket.window, d.menu.window)...)
}
