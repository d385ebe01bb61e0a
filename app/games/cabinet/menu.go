package cabinet

import (
	"foxling/pet/games"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

// Button is one choice of a menu on the stage.
type Button struct {
	Label string // with none, the game draws the button's face itself
	Box   games.Box
	Do    func()
}

// ButtonRow lays buttons of one width side by side about a point.
func ButtonRow(centre games.Vec, width float64, buttons ...Button) []Button {
	for i := range buttons {
		offset := (float64(i) - float64(len(buttons)-1)/2) * (width + 16)
		buttons[i].Box = games.Around(centre.Add(games.Vec{X: offset}), width, 42)
	}
	return buttons
}

// Menu is buttons that the pointer or the keys work. The zero menu has none.
type Menu struct {
	Buttons []Button
	Marked  int
	// Deaf is for how many more steps it ignores the player, so that a click
	// meant for the game does not answer an ending before it is seen.
	Deaf int
}

// Step takes one step's input. Enter or Space takes the marked button.
func (m *Menu) Step(c *Cabinet, in stage.Input) {
	n, before := len(m.Buttons), m.Marked
	if m.Deaf = max(m.Deaf-1, 0); n == 0 || m.Deaf > 0 {
		return
	}
	taken := in.Has(input.Confirm, input.Use)
	switch {
	case in.Arrow() != input.None:
		boxes := make([]input.Box, n)
		for i, b := range m.Buttons {
			boxes[i] = input.Box{X: float32(b.Box.Min.X), Y: float32(b.Box.Min.Y), Width: float32(b.Box.Size().X), Height: float32(b.Box.Size().Y)}
		}
		m.Marked = input.Neighbour(boxes, m.Marked, in.Arrow())
	case in.Moved || in.Clicked:
		for i, b := range m.Buttons {
			if b.Box.Holds(games.Vec(in.Pointer)) {
				m.Marked, taken = i, taken || in.Clicked
			}
		}
	}
	if taken {
		c.Speaker.Play("toy/press")
		pressed := &m.Buttons[m.Marked]
		if pressed.Do(); m.Marked >= len(m.Buttons) || &m.Buttons[m.Marked] != pressed { // it has put up another menu
			input.PageTurned()
		}
	} else if m.Marked != before {
		c.Speaker.Play("toy/move")
	}
}

// Draw paints the mark and the buttons that have labels.
func (m *Menu) Draw(s *stage.Surface, look Look) {
	for i, b := range m.Buttons {
		if i == m.Marked {
			look.ring(s, b.Box)
		}
		if b.Label != "" {
			look.Fill(s, b.Box, look.Button)
			s.Text(b.Label, b.Box.Centre().X, b.Box.Centre().Y, look.Text.Sized(18).In(look.OnButton).Centred().Within(b.Box.Size().X-16))
		}
	}
}
