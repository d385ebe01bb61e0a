package app

import (
	"os"
	"strconv"

	"fyne.io/fyne/v2"

	"foxling/app/arcade"
	"foxling/app/desktop"
	"foxling/app/host"
	"foxling/pet"
)

// place is where the toy's window is.
type place int

const (
	unopened place = iota // only a minigame was asked for
	onDesk
	inTray
)

// grant does what this launch, or a second one, asks for.
func (t *toy) grant(r host.Request) {
	if pace := pet.Pace(r.Pace); pace == pet.Classic || pace == pet.Companion {
		t.show(pace)
	}
	if game, ok := arcade.Find(r.Play); ok {
		t.play(game)
		return
	}
	t.raise()
}

// show puts one pace's fox in the toy.
func (t *toy) show(pace pet.Pace) {
	if pace != t.family.View().Pace {
		t.closeAllPages()
	}
	t.family.Show(pace)
	t.save()
}

func (t *toy) setOnDesk() {
	t.place = onDesk
	t.draw()
	t.window.Show()
	desktop.OnMinimise(t.window, func(minimised bool) { t.minimised = minimised })
	t.putSettingsInForce()
}

// inSight reports whether the toy is worth painting.
func (t *toy) inSight() bool { return t.place == onDesk && !t.minimised }

// raise brings the toy to the front, and the game in front of that if one is open.
func (t *toy) raise() {
	t.setOnDesk()
	desktop.Raise(t.window)
	if t.outing != nil {
		desktop.Raise(t.outing.window)
	}
}

// putAway answers the window's close button. A companion goes to the tray, but
// only if there is one to come back from.
func (t *toy) putAway() {
	if t.family.View().Pace != pet.Companion || !t.caller.tray.Exists() {
		t.quit()
		return
	}
	t.closeAllPages()
	t.window.Hide()
	t.place = inTray
	if !t.caller.toldOfTray && t.settings.Notifications {
		desktop.Notify(t.caller.app, desktop.InTray)
	}
	t.caller.toldOfTray = true
}

func (t *toy) quit() { t.caller.app.Quit() }

// sizer makes the toy small or large. Fyne has no scale for one window, but it
// reads a variable when a window opens, and for all of them when the theme is set.
type sizer struct {
	app        fyne.App
	base, zoom float64
}

const scaleVariable = "FYNE_SCALE"

var zooms = map[string]float64{"small": 0.7, "normal": 1, "large": 1.3}

func newSizer(a fyne.App) sizer {
	base, err := strconv.ParseFloat(os.Getenv(scaleVariable), 64)
	if err != nil || !(base > 0) {
		base = float64(a.Settings().Scale())
	}
	if !(base > 0) {
		base = 1
	}
	return sizer{a, base, 1}
}

func (s *sizer) resize(size string) {
	if zooms[size] != s.zoom {
		s.zoom = zooms[size]
		s.setScale(s.base * s.zoom)
		s.app.Settings().SetTheme(s.app.Settings().Theme())
	}
}

// unzoomed calls open so that the window it shows has the ordinary size.
func (s *sizer) unzoomed(open func()) {
	s.setScale(s.base)
	open()
	s.setScale(s.base * s.zoom)
}

func (s *sizer) setScale(scale float64) {
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(scale, 'f', 3, 64))
}
