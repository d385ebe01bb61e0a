package app

import (
	"foxling/app/core"
	"foxling/app/ui/desktop"
	"foxling/app/ui/toy"
	"foxling/pet"
)

func (w *windows) foxIsOut() bool { return w.desktopFox != nil && w.desktopFox.Out() }

// livesOnDesktop reports whether the desktop is the fox's place, or will be again after its trip.
func livesOnDesktop(v pet.View) bool { return v.Place == pet.Desktop || v.Trip.Desktop }

// followPlace shows the fox where it is: on the desktop or in the toy. Trouble is told in the toy.
func (w *windows) followPlace() {
	v := w.core.View()
	switch out := w.showsFox && w.pages.CanLetOut && livesOnDesktop(v.Fox) && !v.Trouble; {
	case out == w.foxIsOut():
	case out:
		if w.desktopFox == nil {
			w.desktopFox = desktop.New(w.app, w.pages, w.launch.Seed)
		}
		if w.toy.Place() == toy.OnDesk {
			w.toy.Hide()
		}
		w.desktopFox.StepOut(w.toy.Middle())
	default:
		w.desktopFox.GoIn()
		w.toy.Show()
	}
}

// letOut shows the companion, on the desktop if it can be there, and reports whether it is.
func (w *windows) letOut() bool {
	if w.pages.CanLetOut {
		w.core.Send(core.LetOut{})
	} else {
		w.core.Send(core.Show(pet.Companion))
	}
	w.followPlace()
	return w.foxIsOut()
}

// changePlace answers the tray's Let out and Go home. A fox that cannot go out is shown in the toy.
func (w *windows) changePlace() {
	if w.foxIsOut() || !w.letOut() {
		w.raise()
	}
}
