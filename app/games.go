package app

import (
	"runtime/debug"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	screens "foxling/app/games"
	"foxling/app/games/cabinet"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/pet/games"
)

// play opens a minigame in a window of its own, in place of any other.
func (w *windows) play(id string) { w.openGame(id, false) }

func (w *windows) openGame(id string, daily bool) {
	open := func() { w.replaceGame(id, daily) }
	if w.game == nil {
		open()
	} else if w.core.View().Playing == id && !daily || w.cabinet.EndRun(open) {
		platform.Raise(w.game)
	}
}

func (w *windows) replaceGame(id string, daily bool) {
	game, _ := screens.Find(id)
	before, window := w.game, w.takingCards(w.answerInBook).NewWindow(game.Title())
	if w.game = window; before != nil {
		before.Close()
	}
	w.core.Send(core.SetGame(id))
	v := w.core.View()
	c := &cabinet.Cabinet{
		Window: window, Speaker: w.speaker, Tuned: w.launch.Tuned, Calm: v.Settings.ReducedMotion,
		Seed:   w.launch.Seed + w.gamesOpened<<32,
		Record: v.Records[id], OnResult: func(run games.Record) { w.core.Send(core.Score{Game: id, Run: run}) },
		OnEnd:      func() { w.core.Send(core.RunEnded(id)) },
		Muted:      func() bool { return w.core.View().Settings.Muted || w.launch.Mute },
		ToggleMute: func() { w.core.Send(core.ToggleMute) },
		Runs:       savedRuns{w.core},
	}
	w.cabinet = c
	if c.Today, c.Daily = w.core.Today(), daily; v.Fox.Alive { // it has hatched, and lives
		c.Hero = cabinet.Hero{Name: v.Fox.Name, Look: scene.Look(v.Fox)}
	}
	w.gamesOpened++
	if err := screens.Open(game, c, func() { w.gameClosed(window) }); err != nil {
		w.core.Send(core.QueueNotice{Kind: core.GameFails, Game: id, Cause: err})
		w.gameClosed(window)
	}
}

// savedRuns are those in the save.
type savedRuns struct{ core *core.Core }

func (k savedRuns) Kept(name string) games.Run      { return k.core.KeptRun(name) }
func (k savedRuns) Keep(name string, run games.Run) { k.core.Send(core.KeepRun{Name: name, Run: run}) }

func (w *windows) leaveGame() {
	if w.cabinet.EndRun(w.cabinet.Leave) {
		platform.Raise(w.game)
	}
}

// followDate tells an open game of midnight.
func (w *windows) followDate([]core.Event) {
	if w.cabinet != nil {
		w.cabinet.Today = w.core.Today()
	}
}

// gameClosed returns to the fox. If only the game was asked for it quits, unless there is trouble to tell of.
func (w *windows) gameClosed(from fyne.Window) {
	if w.game != from {
		return
	}
	w.game, w.cabinet = nil, nil
	w.core.Send(core.SetGame(""))
	if !w.showsFox && !w.core.View().Trouble {
		w.quit()
		return
	}
	if w.showsFox = true; w.core.View().PutAway {
		w.toyWaits = true
	} else if !w.foxIsOut() {
		w.toy.Raise()
	}
	go debug.FreeOSMemory() // a game's pictures take more than the whole toy
}
