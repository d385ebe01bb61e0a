package games

import (
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/games/cabinet"
	"foxling/app/platform"
	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/input"
)

// Open shows a game in the cabinet's window, and holds it still and silent while
// that is out of sight. When it closes, the run under way is reported, everything
// of the game stops, and then closed is called.
func Open(game cabinet.Game, c *cabinet.Cabinet, closed func()) error {
	screen, err := game.Open(c)
	if err != nil {
		return err
	}
	w := c.Window
	w.SetTitle(lang.Say("common.game_window", lang.With{"Game": game.Title()}))
	w.SetPadded(false)
	w.SetContent(widgets.Matted(widgets.Proportioned(game.Size, screen.Content())))
	w.Resize(game.Size)
	w.CenterOnScreen()
	if keys, ok := screen.Content().(fyne.Focusable); ok {
		w.Canvas().Focus(keys)
	}
	last, unseen := time.Now(), false
	stop := widgets.EachFrame(func(now time.Time) {
		if !unseen {
			screen.Tick(now.Sub(last))
		}
		last = now
	})
	w.SetOnClosed(func() {
		stop()
		input.PageTurned()
		platform.Forget(w)
		c.Speaker.Loop("")
		c.Speaker.HoldMusic(false)
		screen.Close()
		closed()
	})
	platform.ShowFloating(w)
	platform.OnSight(w, func(inSight bool) {
		if unseen = !inSight; unseen {
			screen.Pause()
		}
		c.Speaker.HoldMusic(unseen)
	})
	return nil
}
