package app

import (
	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/ui/toy"
	"foxling/pet"
)

// putAway answers the toy's close button. A companion goes to the tray, but
// only if there is one to come back from.
func (w *windows) putAway() {
	if w.home.View().Fox.Pace != pet.Companion || !w.notifier.tray.Exists() {
		w.quit()
		return
	}
	w.toy.Hide()
	w.notifier.tellOfTray()
}

func (w *windows) trayMenu() platform.TrayMenu {
	sending := func(c core.Command) func() {
		return func() { w.home.Send(c) }
	}
	return platform.TrayMenu{
		Place: w.changePlace, Show: w.raise, Pause: sending(core.TogglePause{}), Mute: sending(core.ToggleMute), Quit: w.quit,
		Lost: func() {
			if w.toy.Place() == toy.PutAway && !w.foxIsOut() {
				w.toy.AwaitPlayer()
				w.toy.Show()
			}
		},
	}
}
