package goblins

import (
	"fyne.io/fyne/v2"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

func (s *screen) toggleMenu() {
	s.inMenu, s.offered = !s.inMenu, false
	input.PageTurned()
	s.Window.Canvas().Focus(s.arena)
	s.redraw()
}

// redrawMenu lays out the card that the menu key opens, and keeps its mark.
func (s *screen) redrawMenu() {
	m := &s.board.menu
	if !s.inMenu && len(m.Objects) == 0 {
		return
	}
	marked := m.choices.Marked()
	m.choices, m.Objects = widgets.Choices{}, nil
	if s.inMenu {
		s.drawMenu(s.game.Boons())
		m.choices.Mark(marked)
	}
	m.Refresh()
}

// drawMenu also tells what the run's rank or twist and each boon held do.
func (s *screen) drawMenu(boons []goblins.Boon) {
	const x, width, frame = 480, 820, 166
	b, m := s.board, &s.board.menu
	rowHeight := min(32, (window.Height-frame-12)/float32(max(len(boons), 1)))
	height := frame + rowHeight*float32(len(boons))
	top := (window.Height - height) / 2
	title, back := lang.Say("common.menu"), lang.Say("common.back")
	if s.offered {
		title, back = lang.Count("goblins.waiting", s.game.Status().Wave), lang.Say("goblins.fight_on")
	}
	m.Objects = []fyne.CanvasObject{
		b.plate(widgets.Faded(widgets.Ink, 0.5), 0, 0, window.Width, window.Height, 0),
		b.put(widgets.NewPad(func() {}, func() {}), 0, 0, window.Width, window.Height), // takes the clicks meant for the field
		b.card(x-width/2, top, width, height),
		b.heading(title, 30, widgets.Ink, x, top+32, width),
	}
	type button struct {
		label string
		do    func()
	}
	buttons := []button{{back, s.toggleMenu}, {s.MuteLabel(), s.toggleMute}}
	if s.game.Phase() != goblins.Title {
		run := s.runWords()
		m.Add(b.passage(14, widgets.Bark, x, top+74, width-40, 36).bold().set(explained(titleOf(run), aboutOf(run))))
		if s.bot == nil {
			buttons = append(buttons, button{lang.Say("goblins.give_up"), s.giveUp})
		}
	}
	for i, boon := range boons {
		words, y := s.game.BoonWords(boon), top+112+rowHeight*float32(i)
		m.Add(b.sprite(vector.Zoomed{Picture: art.Boon(boon), Zoom: 0.42}, x-width/2+36, y))
		m.Add(b.fit(b.text("", 14, widgets.Teal, x-width/2+62, y), titleOf(words), 14, 160))
		m.Add(b.passage(14, widgets.Ink, x-width/2+230, y, width-246, rowHeight).flushLeft().set(aboutOf(words)))
	}
	for i, c := range buttons {
		m.Add(m.choices.Add(b.pill(c.label, widgets.Teal, x+(pillWidth+12)*(float32(i)-float32(len(buttons)-1)/2), top+height-36, c.do)))
	}
}
