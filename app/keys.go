package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/pet"
)

var buttonKeys = map[fyne.KeyName]pet.Button{
	fyne.KeyLeft:   pet.Left,
	fyne.KeyRight:  pet.Right,
	fyne.KeyReturn: pet.Middle,
	fyne.KeyEnter:  pet.Middle,
	fyne.KeySpace:  pet.Middle,
}

// listenToKeys takes keys as they go down, so that a held one acts only once.
func (t *toy) listenToKeys() {
	if c, ok := t.window.Canvas().(desktop.Canvas); ok {
		c.SetOnKeyDown(func(e *fyne.KeyEvent) { t.keyDown(e.Name) })
		c.SetOnKeyUp(func(e *fyne.KeyEvent) { t.keyUp(e.Name) })
	}
}

func (t *toy) keyDown(key fyne.KeyName) {
	if b, ok := buttonKeys[key]; ok {
		t.screen.buttons[b].Press()
		return
	}
	t.touch()
	switch key {
	case fyne.KeyM, fyne.KeyF10, desktop.KeyMenu:
		t.clicking(t.toggleMenu)()
	case fyne.KeyG:
		t.clicking(t.showPicker)()
	case fyne.KeyC:
		t.clicking(t.showPaces)()
	case fyne.KeyF1:
		t.closeAllPages()
		t.showHelp()
	case fyne.KeyP:
		if len(t.pages) == 0 {
			t.togglePause()
		}
	case fyne.KeyEscape:
		t.closePage()
	case fyne.KeyUp:
		t.moveMarkByRows(-1)
	case fyne.KeyDown:
		t.moveMarkByRows(1)
	}
}

func (t *toy) keyUp(key fyne.KeyName) {
	if b, ok := buttonKeys[key]; ok {
		t.screen.buttons[b].Release()
	}
}
