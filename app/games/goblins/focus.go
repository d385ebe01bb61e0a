package goblins

import (
	"fyne.io/fyne/v2"

	"foxling/assets/lang"
	"foxling/assets/rig"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

// page is some widgets, and the choices among them.
type page struct {
	*fyne.Container
	focus *widgets.Focus
}

func newPage() page { return page{widgets.Loose(), &widgets.Focus{InOrder: true}} }

func (p page) clear() {
	p.Objects = nil
	p.focus.Clear()
}

// The first choices of a fight. onField stands for whichever card is marked: the
// cards are no choices themselves, as they scroll, and act as the button goes down.
const onField, onForm = 0, 1

func (s *screen) newFightPage(b *board) page {
	p := page{widgets.Loose(), &widgets.Focus{}}
	add := func(label string, take func(), x, y, width, height float32) {
		c := p.focus.Add(b.Hotspot(label, 18, take))
		c.OnMark = s.redrawMark
		p.Add(b.Put(c, x, y, width, height))
	}
	add("", func() { s.attackByKey(s.marked) }, menuX, listY, 34, listHeight) // between the menu and the challenge
	add(lang.Say("goblins.hint.form"), func() { s.challengeTyped(b.entry.Text) }, 831-buttonWidth/2, panelsY+119, buttonWidth+2, 38)
	add(lang.Say("goblins.hint.menu"), s.toggleMenu, menuX-1, 10, 36, 36)
	add(lang.Say("goblins.hint.graves"), b.graves.turnRound, 341, panelsY+1, 366, 162)
	p.Objects[onField].Hide()
	return p
}

// markCard also brings the mark back to the field.
func (s *screen) markCard(place int) {
	s.marked = place
	s.board.fightPage.focus.Mark(onField)
}

// steer follows an arrow among the monsters that stand, and from their first or last row off the field.
func (s *screen) steer(arrow input.Action) {
	p := s.board.fightPage
	dx, dy := arrow.Arrow()
	switch row := s.marked/s.columns + dy; {
	case p.focus.Marked() == onField && dx != 0:
		s.marked = s.standingFrom(s.marked+dx, dx)
	case p.focus.Marked() == onField && row >= s.standingFrom(0, 1)/s.columns && row <= s.standingFrom(-1, -1)/s.columns:
		s.marked = s.standingFrom(min(max(s.marked+dy*s.columns, s.standingFrom(0, 1)), s.standingFrom(-1, -1)), dy)
	case p.focus.Marked() == onField && dy > 0:
		p.focus.Mark(onForm)
	default:
		p.focus.Move(p.Container, arrow)
	}
	s.redrawMark()
	s.board.cards.reveal(s.marked)
}

// standingFrom steps from a place, round the field, to the first monster that stands. With none it returns 0.
func (s *screen) standingFrom(place, step int) int {
	field := s.game.Field()
	for i := range field {
		if next := rig.Wrap(place+i*step, len(field)); field[next].HP > 0 {
			return next
		}
	}
	return 0
}

// redrawMark redraws the cards, and the hint about what is marked. The day's twist comes first until a blow is struck.
func (s *screen) redrawMark() {
	b, focus, marked := s.board, s.board.fightPage.focus, s.marked
	if focus.Marked() != onField {
		marked = -1
	}
	b.cards.redraw(s.game, s.columns, marked)
	switch run := s.runWords(); {
	case s.game.Phase() != goblins.Fighting, s.game.Status().Twist != "" && len(s.log) == 1:
		b.setHint(explained(titleOf(run), aboutOf(run)))
	case marked < 0:
		b.setHint(focus.Current().Label)
	default:
		b.setHint(s.hintFor(s.game.Field()[marked]))
	}
}

func (s *screen) hintFor(m goblins.Monster) string {
	kind := s.game.KindWords(m)
	if m.Intent != "" {
		return explained(titleOf(kind), aboutOf(s.game.IntentWords(m)))
	}
	return explained(titleOf(kind), aboutOf(kind))
}
