package app

import (
	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/platform"
	"foxling/app/scene"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/widgets"
)

// notifier is how a companion reaches a player who is not looking at it: the tray and notifications.
type notifier struct {
	app        fyne.App
	home       *core.Home
	tray       *platform.Tray
	badge      badge
	icon       fyne.Resource // of badge; nil until a companion has been shown
	toldOfTray bool
}

var notifications = map[core.Call]string{core.ForFood: "notification.hungry", core.ForCleaning: "notification.pooped", core.LastWarning: "notification.warning"}

func newNotifier(a fyne.App, h *core.Home, menu platform.TrayMenu) *notifier {
	n := &notifier{app: a, home: h, tray: platform.NewTray(a, menu)}
	h.Listen(func(events []core.Event) {
		for _, e := range events {
			if e.Kind == core.Calls {
				n.notify(notifications[e.Call])
			}
		}
	})
	return n
}

func (n *notifier) notify(id string) {
	if n.home.View().Settings.Notifications {
		platform.Notify(n.app, id)
	}
}

// tellOfTray says once in a launch where a closed toy has gone.
func (n *notifier) tellOfTray() {
	if !n.toldOfTray {
		n.notify("notification.tray")
	}
	n.toldOfTray = true
}

// draw keeps the tray's icon true. A player who keeps to the classic pace never gets one.
func (n *notifier) draw(canLetOut bool) {
	v := n.home.View()
	if n.icon == nil && v.Fox.Pace != pet.Companion {
		return
	}
	b := badge{scene.Look(v.Fox), v.Fox.State, v.Fox.Trip.To}
	if b.state == pet.Eating || b.state == pet.Celebrating {
		b.state = pet.Idle
	}
	if n.icon == nil || b != n.badge {
		n.badge, n.icon = b, widgets.Icon("foxling-"+string(b.state), b, 64)
	}
	n.tray.Set(platform.TrayState{Icon: n.icon, Paused: v.Fox.Paused, Muted: v.Settings.Muted, Out: keptOut(v.Fox), CanLetOut: canLetOut, Language: lang.Current().Tag})
}
