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
// While the fox is put away no window opens, whatever happens. The desktop's fox hides its own.
func (w *windows) followPlace() {
	v := w.core.View()
	if v.PutAway {
		if w.toy.Place() == toy.OnDesk {
			w.toy.Hide()
			w.toyWaits = true
		}
		return
	}
	switch out := w.showsFox && w.pages.CanLetOut && livesOnDesktop(v.Fox) && !v.Trouble; {
	case out == w.foxIsOut():
	case out:
		if w.desktopFox == nil {
			w.desktopFox = desktop.New(w.takingCards(w.answerOnDesktop), w.pages, w.launch.Seed)
		}
		if w.toy.Place() == toy.OnDesk {
			w.toy.Hide()
		}
		w.desktopFox.StepOut(w.toy.Middle())
	default:
		w.desktopFox.GoIn()
		w.toy.Show()
	}
	if w.toyWaits && !w.foxIsOut() && w.toy.Place() != toy.OnDesk {
		w.toy.ShowQuietly()
	}
	w.toyWaits = false
}

// summon answers a launch by hand and the tray's Show. A fox that was put away from the desktop returns there, and any other is raised.
func (w *windows) summon() {
	if v := w.core.View(); !v.PutAway || !livesOnDesktop(v.Fox) {
		w.raise()
		return
	}
	w.showsFox = true
	w.core.Send(core.Unhide{})
	if w.followPlace(); !w.foxIsOut() {
		w.toy.Raise()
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
	out := w.foxIsOut() && !w.core.View().PutAway
	if w.core.Send(core.Unhide{}); out || !w.letOut() {
		w.raise()
	}
}
