package goblins

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

func (s *screen) toggleMenu() {
	s.inMenu, s.resumed = !s.inMenu, false
	input.PageTurned()
	s.takeKeyboard()
	s.redraw()
}

// redrawMenu lays out the card that the menu key opens, and keeps its mark.
func (s *screen) redrawMenu() {
	m := s.board.menu
	if !s.inMenu && len(m.Objects) == 0 {
		return
	}
	marked := m.focus.Marked()
	if m.clear(); s.inMenu {
		s.drawMenu(s.game.Boons(), s.game.Fox())
		m.focus.Mark(marked)
	}
	m.Refresh()
}

// drawMenu also tells what the run's rank or twist and each boon held do.
func (s *screen) drawMenu(boons []goblins.Boon, fox goblins.Fox) {
	const x, width, frame = 480, 820, 166
	b, m := s.board, s.board.menu
	rowHeight := min(32, (window.Height-frame-12)/float32(max(len(boons), 1)))
	height := frame + rowHeight*float32(len(boons))
	top := (window.Height - height) / 2
	title, back := lang.Say("common.menu"), lang.Say("common.back")
	if s.resumed {
		title, back = lang.Count("goblins.waiting", s.game.Status().Wave), lang.Say("goblins.fight_on")
	}
	m.Objects = []fyne.CanvasObject{
		b.Put(b.Plate(widgets.Faded(widgets.Ink, 0.5), 0), 0, 0, window.Width, window.Height),
		b.Put(widgets.NewPointerArea(func() {}, func() {}), 0, 0, window.Width, window.Height), // takes the clicks meant for the field
		b.Put(b.Card(16), x-width/2, top, width, height),
		b.heading(title, 30, widgets.Ink, x, top+32, width),
	}
	buttons := []button{{back, s.toggleMenu}, {s.MuteLabel(), s.toggleMute}}
	if s.game.Phase() != goblins.Title {
		words, ink := explained(titleOf(s.runWords()), aboutOf(s.runWords())), widgets.Bark
		if s.resumed && s.diverged {
			words, ink = lang.Say("goblins.rules_changed"), widgets.Berry
		}
		m.Add(b.prose(words, widgets.Style{Size: 14, Ink: ink, Bold: true}, x, top+74, width-40, 36))
		if s.bot == nil {
			buttons = append(buttons, button{lang.Say("goblins.give_up"), s.giveUp})
		}
	}
	for i, boon := range boons {
		words, y := s.game.BoonWords(boon), top+112+rowHeight*float32(i)
		held, about := medalOf(boon, fox), aboutOf(words)
		if held.spent {
			about = lang.Say("goblins.spent")
		}
		m.Add(b.SpriteAt(vector.Zoomed{Picture: held, Zoom: 0.42}, x-width/2+36, y))
		m.Add(b.label(titleOf(words), 14, widgets.Teal, x-width/2+62, y, 160))
		m.Add(b.prose(about, widgets.Style{Size: 14, Ink: widgets.Ink, Left: true}, x-width/2+230, y, width-246, rowHeight))
	}
	b.addButtons(m, x, top+height-36, buttons...)
}

type button struct {
	label string
	do    func()
}

// addButtons puts a row of them on a page, about x, y.
func (b *board) addButtons(p page, x, y float32, buttons ...button) {
	for i, c := range buttons {
		left := x + (buttonWidth+12)*(float32(i)-float32(len(buttons))/2) + 6
		p.Add(b.Put(p.focus.Add(b.Bar(c.label, 15, buttonWidth-20, widgets.Teal, c.do)), left, y-18, buttonWidth, 36))
	}
}
