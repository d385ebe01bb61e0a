package pad

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"foxling/widgets"
	"foxling/widgets/input"
)

// target is where a key would go: a window, and the widget in it that has the focus, if any.
type target struct {
	window fyne.Window // nil while another program has the focus
	widget fyne.Focusable
}

func targetIn(w fyne.Window) target {
	if w == nil {
		return target{}
	}
	return target{w, w.Canvas().Focused()}
}

// inEntry is what a pad can do with a name, which it cannot type: take it or leave it.
var inEntry = map[input.Action]fyne.KeyName{
	input.Confirm: fyne.KeyReturn, input.Use: fyne.KeyReturn,
	input.Back: fyne.KeyEscape, input.Menu: fyne.KeyEscape, input.Next: fyne.KeyEscape,
}

// press gives a widget what Fyne does for a key: KeyDown once, and TypedKey then
// and at each repeat. A window with no such widget gets the typed key alone.
func (t target) press(action input.Action, repeat bool) {
	key := input.PadKey(action, repeat)
	switch widget := t.widget.(type) {
	case nil:
		if t.window != nil && t.window.Canvas().OnTypedKey() != nil {
			t.window.Canvas().OnTypedKey()(key)
		}
	case *widgets.NameEntry:
		if name, ok := inEntry[action]; ok {
			widget.TypedKey(&fyne.KeyEvent{Name: name})
		}
	default:
		if keys, ok := widget.(desktop.Keyable); ok && !repeat {
			keys.KeyDown(key)
		}
		widget.TypedKey(key)
	}
}

func (t target) release(action input.Action) {
	if keys, ok := t.widget.(desktop.Keyable); ok {
		keys.KeyUp(input.PadKey(action, false))
	}
}

func (t target) tilt(to tilt) {
	if stick, ok := t.widget.(input.Tiltable); ok {
		stick.Tilt(to.x, to.y)
	}
}
