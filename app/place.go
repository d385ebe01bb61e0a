package app

import (
	"slices"

	"foxling/app/core"
	"foxling/app/ui/desktop"
	"foxling/app/ui/toy"
	"foxling/pet"
)

func (w *windows) foxIsOut() bool { return w.desktop != nil && w.desktop.Companion.Out() }

func (w *windows) anyoneIsOut() bool { return w.desktop != nil && w.desktop.InUse() }

func (w *windows) openDesktop() *desktop.Desktop {
	if w.desktop == nil {
		w.desktop = desktop.New(w.takingCards(w.answerOnDesktop), w.pages, desktop.Toy{Middle: w.toy.Middle, Show: w.summon}, w.launch.Seed)
	}
	return w.desktop
}

// followRelatives shows those that are out. A toy that was closed over them comes back when the last goes in, or to tell of trouble.
func (w *windows) followRelatives(v core.View) {
	out := w.showsFox && w.pages.CanLetOut && slices.ContainsFunc(v.Family.Home, func(r pet.Relative) bool { return r.Out })
	if out || w.desktop != nil {
		w.openDesktop().FollowFamily(v.Family)
	}
	led := w.relativesLeadToToy
	if w.relativesLeadToToy = out && !v.Trouble; led && !w.relativesLeadToToy && !w.tray.Exists() {
		w.trayLost()
	}
}

// followPlace shows the fox where it is: on the desktop or in the toy. Trouble is told in the toy.
// While the fox is put away no window opens, whatever happens. The desktop hides its own.
func (w *windows) followPlace() {
	v := w.core.View()
	if v.PutAway {
		if w.toy.Place() == toy.OnDesk {
			w.toy.Hide()
			w.toyWaits = true
		}
		return
	}
	switch out := w.showsFox && w.pages.CanLetOut && v.Fox.OfTheDesktop() && !v.Trouble; {
	case out == w.foxIsOut():
	case out:
		if w.toy.Place() == toy.OnDesk {
			w.toy.Hide()
		}
		w.openDesktop().Companion.StepOut(w.toy.Middle())
	default:
		w.desktop.Companion.GoIn()
		w.toy.Show()
	}
	if w.followRelatives(v); w.toyWaits && !w.foxIsOut() && w.toy.Place() != toy.OnDesk {
		w.toy.ShowQuietly()
	}
	w.toyWaits = false
}

// summon answers a launch by hand and the tray's Show. A fox that was put away from the desktop returns there, and any other is raised.
func (w *windows) summon() {
	if v := w.core.View(); !v.PutAway || !v.Fox.OfTheDesktop() {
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
