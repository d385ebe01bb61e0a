// Package toy is the window of the three-button toy. It draws the core's view, acts out its
// events and sends it commands. What an idle fox does there is decided by package roam.
package toy

import (
	"image"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene/actor"
	"foxling/app/ui/activity"
	"foxling/app/ui/pages"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Toy lives on the UI thread.
type Toy struct {
	core               *core.Core
	app                fyne.App
	onClose, leaveGame func()

	window  fyne.Window
	outline *platform.Cutout // nil while the window has its frame
	holder  *fyne.Container  // of the screen
	screen  *screen
	pages   *pages.Stack
	fitted  fitted
	place   Place
	opened  bool // this window has been shown
	visible bool // neither minimised nor on another workspace

	fox       *meadowFox
	firstPlay *meadow.Entry     // that is yet to be shown
	activity  activity.Activity // nil unless one has the screen
	inDen     bool              // that is a look into the den
	seed      uint64
	presses   int // that have begun a scene or an activity, so that each differs from the last

	player     presence
	hadInput   bool           // since Busy was last asked
	pointer    *fyne.Position // in the window; nil while it is elsewhere
	dragOffset *image.Point   // where in the window the pointer holds the shell
	aim        float64        // of the last throw, across the glass
	pettings   int            // by key
}

// New makes the toy, and shows nothing yet. onClose answers the window's close
// button, and leaveGame the middle button while a minigame is open.
func New(a fyne.App, app pages.App, seed uint64, onClose, leaveGame func()) *Toy {
	t := &Toy{core: app.Core, app: a, onClose: onClose, leaveGame: leaveGame, fox: newMeadowFox(actor.New(seed, app.Speaker.Play), seed), aim: foxX, seed: seed}
	app.OpenDen = t.OpenDen
	t.pages = pages.NewStack(app, nil)
	t.makeWindow()
	t.core.Listen(t.hear)
	return t
}

// Beat moves the picture on by a twelfth of a second, if it can be seen.
func (t *Toy) Beat() {
	if t.inSight() {
		if t.followFrameSetting() { // here, and not under the hands of the page that changed it
			t.show(t.player.awaited)
		}
		t.followMonitors()
		v := t.core.View()
		t.followLock(v.Fox)
		if t.pages.Arriving = t.fox.Journeying() && !v.Fox.Paused; t.pages.Frame() {
			t.screen.releaseButtons() // the key will come up in the entry
		}
		switch {
		case v.Playing != "" && !t.pages.Showing():
			t.screen.releaseButtons() // the toy holds still, and leaves the frames to the game
		case t.activity != nil:
			if t.screen.beatControls(); !t.pages.Showing() {
				t.beatActivity(v)
			}
		default:
			t.watchPointer(v)
			t.screen.beat(v, t.pages.Showing())
			t.showFirstPlay(v)
			t.welcome()
		}
		t.shapeWindow()
	}
	t.draw()
}

// Busy reports whether the player is using the toy, or has since the last call.
func (t *Toy) Busy() bool {
	busy := t.hadInput || t.inSight() && (t.pages.Showing() || t.activity != nil && !t.inDen)
	t.hadInput = false
	return busy
}

func (t *Toy) hear(events []core.Event) {
	v := t.core.View()
	for _, e := range events {
		if t.interrupts(e.Fox) {
			t.endActivity()
		}
		switch {
		case e.Kind == core.SettingsChanged, e.Kind == core.GameChanged:
			t.applySettings()
		case e.Kind == core.LanguageChanged:
			t.makeScreen()
		case e.Kind == core.Played && v.Fox.Alive:
			t.screen.afterGame(e.GameSession, v.Fox)
		case e.Fox.Kind == pet.Began:
			t.begin(e.Fox.Activity)
		case e.Fox.Kind == pet.Changed && e.Fox.Change == pet.ChangePlaces:
			t.followCompanion(v)
		case !t.inSight():
		case e.Kind == core.JobsChanged:
			t.draw() // and not at the next beat
		case e.Kind == core.Reunited:
			t.fox.Welcome(v.Fox, e.Away)
		case e.Fox.Kind == pet.BallThrown:
			t.fox.fetch(v.Fox, t.aim)
		case e.Fox.Kind == pet.Refused && v.Playing != "": // the screen says why already
		case e.Kind == core.FoxEvent:
			t.screen.hear(e.Fox, v.Fox)
		case e.Kind == core.EntryNoted:
			t.fox.update(v)
			t.hearEntry(e.Entry, v)
		}
	}
	t.showDeeds(events, v)
}

// draw paints the toy if it can be seen, and tells the core how well that is.
func (t *Toy) draw() {
	sight := core.OutOfSight
	if t.inSight() {
		v, covered := t.core.View(), t.pages.Showing()
		if v.Revision != t.screen.revision {
			t.screen.wishes = t.core.Wishes()
		}
		t.screen.acting = t.activity != nil
		t.screen.draw(v, covered, t.takenOver(v))
		if sight = core.InSight; covered || t.activity != nil || t.player.absent() {
			sight = core.Covered
		}
	}
	t.core.Send(core.SetSight(sight))
}
