package toy

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/core"
	"foxling/pet"
	"foxling/widgets/input"
)

var buttonActions = []input.Action{pet.Left: input.Left, pet.Middle: input.Confirm, pet.Right: input.Right}

// listenToKeys takes keys as they go down, so that a held one acts only once.
func (t *Toy) listenToKeys() {
	if c, ok := t.window.Canvas().(desktop.Canvas); ok {
		c.SetOnKeyDown(t.keyDown)
		c.SetOnKeyUp(t.keyUp)
	}
	t.window.Canvas().SetOnTypedKey(t.padKey)
}

// padKey takes a gamepad's button, which repeats only on a page.
func (t *Toy) padKey(key *fyne.KeyEvent) {
	switch {
	case !input.FromPad(key), input.Repeats(key) && !t.pages.Showing() && !t.inDen:
	case t.actionOf(key) == input.Halt:
		t.core.Send(core.PadLost{})
	default:
		t.keyDown(key)
		t.keyUp(key)
	}
}

// Reword lays the open page out in the catalogue's present wording, unless a name is being typed on it.
func (t *Toy) Reword() {
	if t.pages.Showing() && t.window.Canvas().Focused() == nil {
		t.pages.SetKit(t.screen.kit)
	}
}

func (t *Toy) actionOf(key *fyne.KeyEvent) input.Action {
	if action := input.Of(t.window, key); action != input.Use {
		return action
	}
	return input.Confirm // the toy has one button for both
}

func (t *Toy) keyDown(key *fyne.KeyEvent) {
	if button := slices.Index(buttonActions, t.actionOf(key)); button >= 0 {
		t.screen.controls.Buttons[button].Press() // it sinks, and then acts
	} else {
		t.act(t.actionOf(key))
	}
}

func (t *Toy) keyUp(key *fyne.KeyEvent) {
	if button := slices.Index(buttonActions, t.actionOf(key)); button >= 0 {
		t.screen.controls.Buttons[button].Release()
	}
}

// act takes an action from the keys or the pointer.
func (t *Toy) act(action input.Action) {
	t.noteInput()
	switch button, playing := slices.Index(buttonActions, action), t.core.View().Playing != ""; {
	case t.pages.Act(action):
	case playing && action == input.Confirm:
		t.leaveGame()
	case !playing && t.actInActivity(action):
	case button >= 0:
		t.core.Send(core.Press(button))
	case playing: // the meadow is under its veil
	case (action == input.Pet || action == input.Ball) && t.fox.inThing():
		t.core.Send(core.PlayWith(t.fox.use.show.Deed.ID))
	case action == input.Pet:
		t.petByKey()
	case action == input.Ball && !t.fox.Engrossed():
		t.throw(foxX + math.Copysign(glassMiddle, t.fox.camera-t.fox.X))
	case action == input.Pause:
		t.core.Send(core.TogglePause{})
	}
	t.draw()
}
