package app

import (
	"fyne.io/fyne/v2"

	"foxling/app/desktop"
	"foxling/assets/fox"
	"foxling/assets/shell"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// caller is how a companion reaches a player who is not looking at the toy.
type caller struct {
	app        fyne.App
	tray       *desktop.Tray
	badge      badge
	icon       fyne.Resource // of badge; nil until a companion has been shown
	toldOfTray bool
}

func (t *toy) trayMenu() desktop.Menu {
	touching := func(do func()) func() {
		return func() {
			t.touch()
			do()
		}
	}
	return desktop.Menu{
		Show: touching(t.raise), Pause: touching(t.togglePause), Mute: touching(t.toggleMute), Quit: t.quit,
		Lost: func() {
			if t.place == inTray {
				t.setOnDesk()
			}
		},
	}
}

// showInTray keeps the tray's icon true. A player who keeps to the classic pace never gets one.
func (c *caller) showInTray(v pet.View, muted bool) {
	if c.icon == nil && v.Pace != pet.Companion {
		return
	}
	b := badge{lookOf(v), v.State}
	if v.State == pet.Eating || v.State == pet.Celebrating {
		b.state = pet.Idle
	}
	if c.icon == nil || b != c.badge {
		c.badge, c.icon = b, widgets.Icon("foxling-"+string(b.state), b, 64)
	}
	c.tray.Set(desktop.TrayState{Icon: c.icon, Paused: v.Paused, Muted: muted})
}

// badge is the tray's picture: the fox, and what it needs.
type badge struct {
	look  fox.Look
	state pet.State
}

var needSymbols = map[pet.State]shell.Symbol{pet.Hungry: shell.Fish, pet.Pooped: shell.Poop}

func (b badge) Paint(pen vector.Pen) {
	switch b.state {
	case pet.Egg, pet.Hatching:
		fox.Pose{Act: fox.Egg}.Paint(pen.Zoom(0.16))
	case pet.Asleep, pet.Dead:
		fox.Pose{Look: b.look, Act: acts[b.state]}.Paint(pen.Zoom(0.12))
	default:
		fox.Face{Look: b.look}.Paint(pen)
	}
	if symbol, needy := needSymbols[b.state]; needy {
		shell.Icon{Symbol: symbol}.Paint(pen.Move(8, 7).Zoom(0.46))
	}
}
