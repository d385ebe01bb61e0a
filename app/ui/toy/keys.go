package toy

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/app/core"
	"foxling/pet"
	"foxling/widgets/input"
)

var buttons = map[input.Action]pet.Button{input.Left: pet.Left, input.Confirm: pet.Middle, input.Right: pet.Right}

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
	case !input.FromPad(key), input.Repeats(key) && !t.pages.Showing():
	case t.actionOf(key) == input.Halt:
		// A companion can wait for hours, and a pad that goes to sleep must not stop its life.
		if v := t.home.View(); v.Fox.Pace == pet.Classic && v.Fox.Alive && !v.Fox.Paused && v.Playing == "" {
			t.home.Send(core.TogglePause{})
		}
	default:
		t.keyDown(key)
		t.keyUp(key)
	}
}

// Reword lays the open page out in the catalogue's present wording, unless a name is being typed on it.
func (t *Toy) Reword() {
	if t.pages.Showing() && t.window.Canvas().Focused() == nil {
		t.pages.SetMaker(t.pages.Maker)
	}
}

func (t *Toy) actionOf(key *fyne.KeyEvent) input.Action {
	if action := input.Of(t.window, key); action != input.Use {
		return action
	}
	return input.Confirm // the toy has one button for both
}

func (t *Toy) keyDown(key *fyne.KeyEvent) {
	action := t.actionOf(key)
	if button, ok := t.screen.buttons[action]; ok {
		button.Press() // it sinks, and then acts
	} else {
		t.act(action)
	}
}

func (t *Toy) keyUp(key *fyne.KeyEvent) {
	if button, ok := t.screen.buttons[t.actionOf(key)]; ok {
		button.Release()
	}
}

// act takes an action from the keys or the pointer.
func (t *Toy) act(action input.Action) {
	t.stir()
	button, pressed := buttons[action]
	switch {
	case t.pages.Act(action):
	case t.home.View().Playing != "":
		if action == input.Confirm {
			t.leaveGame()
		}
	case pressed:
		t.home.Send(core.Press(button))
	case action == input.Pet:
		t.petByKey()
	case action == input.Ball:
		t.throw(math.Copysign(glassMiddle, t.fox.camera-t.fox.X))
	case action == input.Pause:
		t.home.Send(core.TogglePause{})
	}
	t.draw()
}
