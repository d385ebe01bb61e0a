package app

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/cli"
	"foxling/app/desktop"
	"foxling/app/host"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets"
)

const (
	saveEvery = 15 * time.Second // between changes of state, only timers move
	sleepGap  = 5 * time.Second  // longer between two ticks, and the computer slept
)

// toy joins the foxes to their window, their save and their sounds. It lives on the UI thread.
type toy struct {
	launch   cli.Launch
	family   *pet.Family
	records  map[string]play.Record
	folder   *save.Folder
	settings save.Settings
	speaker  *sound.Speaker

	window    fyne.Window
	place     place
	minimised bool // on the desk, but not to be seen; the fox lives on
	sizer     sizer
	screen    *screen
	pages     []*page // the last one is on the screen
	outing    *outing // nil unless a minigame is open
	runs      uint64  // minigames opened
	caller    caller

	zone               host.Zone
	beat               widgets.Beat
	dozer              dozer
	lastTick, lastSave time.Time
}

func newToy(a fyne.App, launch cli.Launch, folder *save.Folder, speaker *sound.Speaker) (*toy, error) {
	game := folder.Game()
	family, err := pet.NewFamily(game.Saved, launch.Tuning, launch.Seed)
	if err != nil {
		return nil, err
	}
	t := &toy{
		launch: launch, family: family, records: game.Records, folder: folder, settings: folder.Settings(), speaker: speaker,
		window: a.NewWindow(launch.Name), sizer: newSizer(a),
	}
	t.caller = caller{app: a, tray: desktop.NewTray(a, t.trayMenu())}
	t.screen = newScreen(t.window.Canvas(), launch.Seed, hands{
		press: t.press, touch: t.touch, stir: t.stir,
		menu: t.clicking(t.toggleMenu), play: t.clicking(t.showPicker), paces: t.clicking(t.showPaces),
	})
	t.screen.setKeepsakes(t.keepsakes())
	t.putSettingsInForce()
	t.listenToKeys()
	t.window.SetPadded(false)
	t.window.SetFixedSize(true)
	t.window.SetContent(t.screen.root)
	t.window.Resize(toySize)
	t.window.SetMaster()
	t.window.SetCloseIntercept(t.putAway)
	if notice := folder.Notice(); notice != "" {
		t.tell("About your save", notice)
	}
	return t, nil
}

// tick is called at least as often as there are frames.
func (t *toy) tick(now time.Time) {
	if !t.beat.Due(now) {
		return
	}
	t.answer(t.family.Tick(t.outside(now)))
	t.lastTick = now
	if now.Sub(t.lastSave).Abs() >= saveEvery {
		t.save()
	}
	if t.place != unopened {
		t.caller.showInTray(t.family.View(), t.settings.Muted)
	}
	switch {
	case !t.inSight():
		return
	case t.outing != nil && len(t.pages) == 0: // the toy holds still, and leaves the frames to the game
		t.screen.releaseButtons()
	default:
		t.welcomeBack()
		t.focusPage()
		t.screen.nextFrame()
	}
	t.draw()
}

// outside tells the foxes how the world stands.
func (t *toy) outside(now time.Time) pet.Outside {
	// On some systems the monotonic clock stops while the computer sleeps, so both are asked.
	passed, onTheWall := now.Sub(t.lastTick), now.Round(0).Sub(t.lastTick.Round(0))
	o := pet.Outside{
		Now: now.In(t.zone.At(now)), Passed: max(passed, 0), Slept: max(passed, onTheWall) > sleepGap, Speed: t.launch.Speed,
		Hidden: len(t.pages) > 0 || t.place != onDesk, Bedtime: t.settings.BedtimeAfterMidnight(), Strict: t.settings.Strict,
	}
	if t.outing != nil {
		o.Playing = t.outing.game.Tuning.Name()
	}
	return o
}

func (t *toy) draw() {
	playing := ""
	if t.outing != nil {
		playing = t.outing.game.Title
	}
	t.screen.draw(t.family.View(), playing)
}

// press takes one of the three buttons, from the mouse or the keys.
func (t *toy) press(b pet.Button) {
	t.touch()
	switch {
	case len(t.pages) > 0:
		t.pressOnPage(b)
	case t.outing == nil:
		t.answer(t.family.Press(b))
	case b == pet.Middle:
		t.outing.window.Close()
	}
	t.draw()
}

func (t *toy) save() {
	t.lastSave = t.lastTick
	t.folder.Save(save.Game{Saved: t.family.Saved(), Records: t.records})
}

func (t *toy) togglePause() {
	t.family.SetPaused(!t.family.View().Paused)
	t.save()
}
