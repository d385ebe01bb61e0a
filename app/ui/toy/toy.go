// Package toy is the window of the three-button toy. It draws the core's view,
// acts out its events and sends it commands.
package toy

import (
	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/ui/pages"
	"foxling/pet"
)

// Toy lives on the UI thread.
type Toy struct {
	home    *core.Home
	app     fyne.App
	window  fyne.Window
	outline *outline // nil while the window has its frame
	onClose func()
	holder  *fyne.Container // of the screen, which is made afresh at each zoom
	screen  *screen
	pages   *pages.Stack
	fox     *leisure
	fitting fitting

	place    Place
	opened   bool    // this window has been shown
	visible  bool    // neither minimised nor on another workspace
	aim      float64 // of the last throw, from the middle
	pettings int     // by key
	player   presence
	stirred  bool // since Busy was last asked
	// leaveGame closes the open minigame, which the middle button does.
	leaveGame func()
}

// New makes the toy, and shows nothing yet. onClose answers the window's close button.
func New(a fyne.App, app pages.App, seed uint64, onClose, leaveGame func()) *Toy {
	t := &Toy{home: app.Home, app: a, onClose: onClose, fox: newLeisure(actor.New(seed, app.Speaker.Play), seed), leaveGame: leaveGame}
	t.pages = pages.NewStack(app, nil)
	t.fox.playsWith = func(thing string) { t.home.Send(core.PlayWith(thing)) }
	t.fox.callHome = func() {
		t.stir()
		t.home.Send(core.CallHome{})
	}
	t.makeWindow()
	t.home.Listen(t.hear)
	return t
}

// Beat moves the picture on by a twelfth of a second, if it can be seen.
func (t *Toy) Beat() {
	if t.inSight() {
		if t.followFrameSetting() { // here, and not under the hands of the page that changed it
			t.show(t.player.unmet)
		}
		t.keepFitting()
		t.followLock(t.home.View().Fox)
		if t.pages.Arriving = t.fox.Journeying() && !t.home.View().Fox.Paused; t.pages.Frame() {
			t.screen.releaseButtons() // the key will come up in the entry
		}
		if v := t.home.View(); v.Playing != "" && !t.pages.Showing() {
			t.screen.releaseButtons() // the toy holds still, and leaves the frames to the game
		} else {
			t.screen.nextFrame(v.Fox, t.pages.Showing())
		}
		t.keepOutline()
	}
	t.draw()
}

// Busy reports whether the player is using the toy, or has since the last call.
func (t *Toy) Busy() bool {
	busy := t.stirred || t.inSight() && t.pages.Showing()
	t.stirred = false
	return busy
}

func (t *Toy) hear(events []core.Event) {
	v := t.home.View()
	for _, e := range events {
		switch {
		case e.Kind == core.SettingsChanged, e.Kind == core.GameChanged:
			t.putSettingsInForce()
		case e.Kind == core.LanguageChanged:
			t.makeScreen()
		case e.Kind == core.Played && v.Fox.Alive:
			t.screen.afterGame(e.GameSession, v.Fox)
		case e.Fox.Kind == pet.BallThrown:
			t.fox.fetch(v.Fox, t.aim)
		case e.Kind == core.YearDid && t.inSight():
			t.hearOfYear(e.Entry, v)
		case e.Kind == core.FoxDid && t.inSight():
			t.screen.hear(e.Fox, v.Fox)
		}
	}
}

// draw paints the toy if it can be seen, and tells the core how well that is.
func (t *Toy) draw() {
	sight := core.OutOfSight
	if t.inSight() {
		covered := t.pages.Showing()
		t.screen.draw(t.home.View(), covered)
		if sight = core.InSight; covered || t.player.absent() {
			sight = core.Covered
		}
	}
	t.home.Send(core.Watch(sight))
}
