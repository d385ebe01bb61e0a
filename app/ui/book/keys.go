package book

import (
	"fyne.io/fyne/v2"

	"foxling/pet"
	"foxling/widgets/input"
)

// keyDown takes a key, unless it is meant for a field that is about to have the keyboard.
func (b *Book) keyDown(key *fyne.KeyEvent) {
	if b.newKey = true; b.eagerField() != nil {
		return
	}
	b.keyGoingDown = true
	b.act(input.Of(b.window, key))
	b.keyGoingDown = false
	fyne.Do(func() { // once Fyne has done with the key
		if b.printer == nil {
			return
		}
		if key.Name == fyne.KeyTab { // with which it has handed the keyboard to any field on the page
			b.window.Canvas().Unfocus()
		}
		b.followFields()
	})
}

// typed takes a pad's buttons, and the repeats of a held arrow for a page that catches keys.
func (b *Book) typed(key *fyne.KeyEvent) {
	action, repeat := input.Of(b.window, key), !b.newKey
	b.newKey = false
	if dx, dy := action.Arrow(); input.FromPad(key) || repeat && dx+dy != 0 && b.sheet != nil && b.sheet.catch != nil {
		b.act(action)
	}
}

func (b *Book) act(action input.Action) {
	if b.printer == nil {
		return
	}
	b.follow()
	second := b.secondPress > 0
	b.secondPress = 0
	if catch := b.sheet.catch; catch != nil && catch(action) {
		return
	}
	switch action {
	case input.Left, input.Right, input.Up, input.Down:
		if b.focus.Move(b.holder, action) {
			b.speaker.Play("toy/move")
		}
	case input.Confirm, input.Use:
		if chapter, c := b.chapter, b.sheet.current(); !second {
			if c.Take(); b.chapter != chapter || c.once {
				b.secondPress = input.DoublePressBeats
			}
		}
	case input.Back:
		if len(b.sheet.gifts()) > 0 && b.sheet.cutShort() {
			b.draw()
		} else {
			b.back()
		}
	case input.Book:
		b.window.Close()
	case input.Next:
		b.turnBy(1)
	case input.PageUp:
		b.leafOn(-1)
	case input.PageDown:
		b.leafOn(1)
	default:
		if digit, ok := action.Digit(); ok {
			b.pullRibbon(digit - 1)
		}
	}
}

// nextSpot is where a key strokes the fox. It goes round them all, as in the toy.
func (b *Book) nextSpot() pet.Spot {
	b.strokes++
	return pet.Spots[(b.strokes-1)%len(pet.Spots)]
}
