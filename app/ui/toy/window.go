package toy

import "foxling/app/platform"

// Place is where the toy's window is.
type Place int

// The places.
const (
	Unopened Place = iota // only a minigame was asked for
	OnDesk
	PutAway
)

// Place tells where the window is.
func (t *Toy) Place() Place { return t.place }

func (t *Toy) inSight() bool { return t.place == OnDesk && t.visible }

// Show puts the window on the desk, before the player.
func (t *Toy) Show() { t.show(false) }

// ShowQuietly is a first Show that takes no focus. A classic fox waits until the player comes.
func (t *Toy) ShowQuietly() {
	t.AwaitPlayer()
	t.show(true)
}

func (t *Toy) show(quietly bool) {
	t.followFrameSetting()
	t.place = OnDesk
	t.setVisible(true)
	switch {
	case t.opened:
		platform.Show(t.window)
	case t.outline != nil:
		t.shapeWindow()
		t.outline.Open(!quietly)
	case quietly:
		platform.ShowQuietly(t.window)
	default:
		platform.Show(t.window)
	}
	if t.opened = true; t.outline != nil {
		t.outline.Cut()
	}
	platform.OnSight(t.window, t.setVisible)
	t.applySettings()
}

// Raise is Show with the keyboard.
func (t *Toy) Raise() {
	t.player.awaited = false
	t.Show()
	platform.Raise(t.window)
}

// Hide takes the window off the desk.
func (t *Toy) Hide() {
	t.pages.Close()
	t.RememberPlace()
	platform.Hide(t.window)
	t.place = PutAway
	t.setVisible(false)
}

func (t *Toy) setVisible(visible bool) {
	if visible != t.visible {
		t.fox.Do() // what it was doing is over by the time that it is seen again
		t.fox.Greet(t.home.View().Fox)
	}
	if t.visible = visible; visible && t.outline != nil {
		t.outline.Cut()
	}
	t.draw()
}

func (t *Toy) applySettings() {
	v := t.home.View()
	if t.place == OnDesk {
		t.fit()
		platform.KeepOnTop(t.window, v.Settings.OnTop && v.Playing == "") // never on top of a game
	}
}
