package app

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/cli"
	"foxling/app/core"
	"foxling/app/games/cabinet"
	"foxling/app/platform"
	"foxling/app/ui/book"

	"foxling/app/platform/pad"
	"foxling/app/save"
	"foxling/app/sound"
	"foxling/app/ui/desktop"
	"foxling/app/ui/pages"
	"foxling/app/ui/toy"
	"foxling/widgets"
	"foxling/widgets/input"
)

// windows joins the core to all that shows it, and decides which window is open. It lives on the UI thread.
type windows struct {
	app     fyne.App
	launch  cli.Launch
	home    *core.Home
	speaker *sound.Speaker
	quit    func()

	toy         *toy.Toy
	roamer      *desktop.Fox // nil until the fox is first let out
	pages       pages.App
	foxWanted   bool // more than a minigame has been asked for
	notifier    *notifier
	game        fyne.Window      // nil unless a minigame is open
	cabinet     *cabinet.Cabinet // of that game
	gamesOpened uint64
	book        *book.Book  // nil unless it is open
	pads        *pad.Reader // nil until readPads

	beat  widgets.Beat
	dozer dozer
	tune  seasonsTune
	stop  func() // ends the frames
}

// openWindows resumes the game, and shows nothing until a request is granted.
func openWindows(a fyne.App, launch cli.Launch, folder *save.Folder, speaker *sound.Speaker, quit func()) (*windows, error) {
	h, err := core.New(folder, core.Options{Tuning: launch.Tuning, Tuned: launch.Tuned.Given(), Seed: launch.Seed, Speed: launch.Speed, Find: languageFor}, time.Now())
	if err != nil {
		return nil, err
	}
	h.Send(core.Speak(cmp.Or(launch.Lang, h.View().Settings.Language)))
	input.PointerOnScreen = platform.Pointer
	w := &windows{app: a, launch: launch, home: h, speaker: speaker, quit: quit}
	h.Listen(w.followDate)
	soundOut(h, speaker)
	followLoginSetting(h, launch)
	w.notifier = newNotifier(a, h, w.trayMenu())
	w.pages = pages.App{
		Home: h, Speaker: speaker, Name: launch.Name, Version: launch.Version, DataDir: launch.DataDir, Play: w.play, Quit: quit,
		PlayDaily: func(id string) { w.openGame(id, true) }, OpenBook: w.openBook, CanLetOut: platform.Possible(),
	}
	w.toy = toy.New(a, w.pages, launch.Seed, w.putAway, w.leaveGame)
	w.stop = widgets.EachFrame(w.frame)
	return w, nil
}

func (w *windows) readPads(desk pad.Desk) { w.pads = pad.NewReader(desk, w.toy.Reword) }

// raise brings the fox home and the toy to the front, and the game in front of that if one is open.
func (w *windows) raise() {
	w.foxWanted = true
	w.home.Send(core.GoHome{})
	w.followPlace()
	w.toy.Raise()
	if w.game != nil {
		platform.Raise(w.game)
	}
}

func (w *windows) savingFails(err error) {
	w.home.Send(core.QueueNotice{Kind: core.SavingFails, Cause: err})
}

// close hands the folder the last state, with the result of a run that is under way.
func (w *windows) close() {
	w.stop()
	w.toy.RememberPlace()
	if game := w.game; game != nil {
		w.game = nil
		game.Close()
	}
	w.home.Close()
	w.notifier.tray.Close()
}
