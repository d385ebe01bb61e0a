package platform

import (
	"sync/atomic"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/systray"

	"foxling/assets/lang"
)

const title = "Foxling"

// TrayMenu is what the tray asks of the toy. Each is called on the UI thread.
type TrayMenu struct {
	Show, Pause, Mute, Quit func()
	// Lost says that the tray has gone, so that a hidden window is out of reach.
	Lost func()
	// Place lets the fox out, or brings it home.
	Place func()
}

// TrayState is what the tray shows. Icon is a PNG, and is compared by identity.
type TrayState struct {
	Icon          fyne.Resource
	Paused, Muted bool
	// Out turns Let out into Go home. Unless CanLetOut, the entry says that it cannot.
	Out, CanLetOut bool
	Language       string // of the catalogue, so that a change rewords the menu
}

func (s TrayState) placeMessage() string {
	switch {
	case !s.CanLetOut:
		return "desktop.cannot.entry"
	case s.Out:
		return "desktop.go_home"
	}
	return "desktop.let_out"
}

// Tray is the icon and its menu. A process has at most one.
//
// It drives the systray library itself: Fyne starts a tray only if there is one
// before Run, and cannot tell whether anybody shows it.
type Tray struct {
	menu   TrayMenu
	off    bool // closed, or the app has no desktop
	begun  bool
	state  TrayState
	exists atomic.Bool
	link   trayLink
}

// NewTray returns a tray that shows nothing until Set. Call it before a.Run,
// and Close it afterwards.
func NewTray(a fyne.App, m TrayMenu) *Tray {
	if !onDesktop(a) {
		return &Tray{off: true}
	}
	forbidAutolaunch()
	return &Tray{menu: m}
}

// onDesktop is false for Fyne's test app, which must not reach the real desktop.
func onDesktop(a fyne.App) bool {
	_, ok := a.(fynedesktop.App)
	return ok
}

// Set shows a state, and costs one comparison if it is the one shown.
func (t *Tray) Set(s TrayState) {
	if t.off || t.begun && s == t.state {
		return
	}
	if !t.begun {
		t.begun = true
		t.open()
	}
	t.state = s
	t.show(s)
}

// Exists reports whether the player can reach the icon now. It never blocks.
func (t *Tray) Exists() bool { return !t.off && t.exists.Load() }

// Close takes the icon away, which Windows does not do when a process ends.
func (t *Tray) Close() {
	if t.begun && !t.off {
		t.remove()
	}
	t.off = true
}

// runOnUIThread runs one of the menu's functions, from any goroutine.
func (t *Tray) runOnUIThread(action func()) {
	fyne.Do(func() {
		if action != nil && !t.off {
			action()
		}
	})
}

// trayItem is the icon and menu as the systray library holds them.
type trayItem struct {
	show, place, pause, mute, quit *systray.MenuItem
	shown                          TrayState
}

func (t *Tray) newItem() *trayItem {
	add := func(message string, action func()) *systray.MenuItem {
		entry := systray.AddMenuItem(lang.Say(message), "")
		go func() {
			for range entry.ClickedCh {
				t.runOnUIThread(action)
			}
		}()
		return entry
	}
	systray.SetTooltip(title)
	systray.SetOnTapped(func() { t.runOnUIThread(t.menu.Show) })
	item := &trayItem{show: add("tray.show", t.menu.Show), place: add(TrayState{}.placeMessage(), t.menu.Place), pause: add("common.pause", t.menu.Pause), mute: add("common.mute", t.menu.Mute)}
	systray.AddSeparator()
	item.quit = add("common.quit", t.menu.Quit)
	return item
}

func (item *trayItem) draw(s TrayState) {
	if s.Icon != nil && s.Icon != item.shown.Icon {
		setIcon(s.Icon.Content())
	}
	reword := s.Language != item.shown.Language
	if reword {
		item.show.SetTitle(lang.Say("tray.show"))
		item.quit.SetTitle(lang.Say("common.quit"))
	}
	if message := s.placeMessage(); reword || message != item.shown.placeMessage() {
		item.place.SetTitle(lang.Say(message))
	}
	if reword || s.Paused != item.shown.Paused {
		item.pause.SetTitle(lang.Say(map[bool]string{false: "common.pause", true: "common.resume"}[s.Paused]))
	}
	if reword || s.Muted != item.shown.Muted {
		item.mute.SetTitle(lang.Say(map[bool]string{false: "common.mute", true: "common.unmute"}[s.Muted]))
	}
	item.shown = s
}
