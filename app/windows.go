package app

import (
	"cmp"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/cli"
	"foxling/app/core"
	"foxling/app/games/cabinet"
	"foxling/app/instance"
	"foxling/app/platform"
	"foxling/app/platform/pad"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/app/ui/book"
	"foxling/app/ui/desktop"
	"foxling/app/ui/pages"
	"foxling/app/ui/sounds"
	"foxling/app/ui/toy"
	"foxling/app/ui/tray"
	"foxling/pet"
	"foxling/widgets"
	"foxling/widgets/input"
)

// windows joins the core to all that shows it, and decides which window is open. It lives on the UI thread.
type windows struct {
	app     fyne.App
	launch  cli.Launch
	core    *core.Core
	speaker *sound.Speaker
	quit    func()
	jobs    *instance.JobListener

	toy         *toy.Toy
	desktop     *desktop.Desktop // nil until a fox is first let out
	pages       pages.App
	showsFox    bool // more than a minigame has been asked for
	toyWaits    bool // it is to show once nothing is put away, unless the fox is out then
	tray        *tray.Tray
	game        fyne.Window      // nil unless a minigame is open
	cabinet     *cabinet.Cabinet // of that game
	gamesOpened uint64
	book        *book.Book  // nil unless it is open
	pads        *pad.Reader // nil until readPads
	drops       chan drop   // of files that have been read

	relativesLeadToToy bool // one is out, whose menu can show a toy that has been closed

	beat       widgets.Beat
	idle       idleTimer
	music      sounds.SeasonMusic
	stopFrames func()
}

// openWindows resumes the game, and shows nothing until a request is carried out.
func openWindows(a fyne.App, launch cli.Launch, folder *save.Folder, speaker *sound.Speaker, quit func()) (*windows, error) {
	h, err := core.New(folder, core.Options{Tuning: launch.Tuning, Tuned: launch.Tuned.Given(), Seed: launch.Seed, Speed: launch.Speed, Find: languageFor, IdleTime: platform.IdleTime}, time.Now())
	if err != nil {
		return nil, err
	}
	h.Send(core.UseLanguage(cmp.Or(launch.Lang, h.View().Settings.Language)))
	input.PointerOnScreen = platform.Pointer
	w := &windows{app: a, launch: launch, core: h, speaker: speaker, quit: quit, drops: make(chan drop)}
	w.jobs = instance.ListenForJobs(launch.DataDir)
	h.Listen(w.followDate)
	h.Listen(w.followActivity)
	sounds.Follow(h, speaker)
	followLoginSetting(h, launch)
	followCaptureSetting(h)
	w.tray = tray.New(a, h, tray.Actions{Show: w.summon, Quit: quit, ChangePlace: w.changePlace, Lost: w.trayLost})
	w.pages = pages.App{
		Core: h, Speaker: speaker, Name: launch.Name, Version: launch.Version, DataDir: launch.DataDir, Play: w.play, Quit: quit,
		PlayDaily: func(id string) { w.openGame(id, true) }, OpenBook: w.openBook, OpenGarden: func() { w.openBookAt(book.Garden) }, InBook: w.inBook, CanLetOut: platform.OverlaysWork(),
		Meet:       func(guest string) { w.openBook(); w.book.Meet(guest) },
		OpenFamily: func() { w.openBookAt(book.Household) }, OpenNest: func() { w.openBook(); w.book.ShowNest() },
		OpenToday: func() { w.openBookAt(book.Today) }, HasTray: w.tray.Exists, CanHideFromCapture: platform.CanHideFromCapture(),
	}
	w.toy = toy.New(w.takingCards(w.answerInToy), w.pages, launch.Seed, w.closeToy, w.leaveGame)
	w.stopFrames = widgets.EachFrame(w.frame)
	return w, nil
}

func followCaptureSetting(c *core.Core) {
	putInForce := func([]core.Event) { platform.HideFromCapture(c.View().Settings.HideFromCapture) }
	putInForce(nil)
	c.Listen(putInForce)
}

func (w *windows) readPads(desk pad.Desk) { w.pads = pad.NewReader(desk, w.toy.Reword) }

// raise brings the fox home and the toy to the front, and the game in front of that if one is open.
func (w *windows) raise() {
	w.showsFox, w.toyWaits = true, false
	w.core.Send(core.GoHome{})
	w.core.Send(core.Unhide{})
	w.followPlace()
	platform.Unhide()
	w.toy.Raise()
	if w.game != nil {
		platform.Raise(w.game)
	}
}

// openBook shows the book, or raises the one that is open.
func (w *windows) openBook() {
	input.PageTurned()
	if w.book != nil {
		w.book.Raise()
		return
	}
	w.core.Send(core.SetReading(true))
	w.core.Tick(time.Now()) // which may introduce something, for the top of Today
	w.book = book.Open(w.takingCards(w.answerInBook), w.core, w.speaker, func() {
		w.book = nil
		w.core.Send(core.SetReading(false))
		go debug.FreeOSMemory() // its pages take more than the whole toy
	})
}

func (w *windows) openBookAt(chapter book.Chapter) {
	w.openBook()
	w.book.TurnTo(chapter)
}

func (w *windows) inBook() bool { return w.book != nil && w.book.Focused() }

// followActivity brings up the window of an activity that the fox has agreed to, once every listener has heard of it.
func (w *windows) followActivity(events []core.Event) {
	for _, e := range events {
		if a := e.Fox.Activity; a.Kind == pet.Gaming {
			fyne.Do(func() { w.play(a.ID) })
		} else if e.Fox.Kind == pet.Began {
			fyne.Do(w.raise)
		}
	}
}

// closeToy answers the toy's close button. It goes away, and the program stays, only if the tray or a relative can bring it back.
func (w *windows) closeToy() {
	if w.core.View().Fox.Pace != pet.Companion || !w.tray.Exists() && !w.relativesLeadToToy {
		w.quit()
		return
	}
	if w.toy.Hide(); w.tray.Exists() {
		w.tray.NotifyHidden()
	}
}

func (w *windows) trayLost() {
	if w.toy.Place() == toy.PutAway && !w.foxIsOut() && !w.relativesLeadToToy {
		w.toyWaits = true
	}
}

func (w *windows) savingFails(err error) {
	w.core.Send(core.QueueNotice{Kind: core.SavingFails, Cause: err})
}

// close hands the folder the last state, with the result of a run that is under way.
func (w *windows) close() {
	w.stopFrames()
	w.toy.RememberPlace()
	if game := w.game; game != nil {
		w.game = nil
		game.Close()
	}
	w.jobs.Close()
	w.core.Close()
	w.tray.Close()
}
