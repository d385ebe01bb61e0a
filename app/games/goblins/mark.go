package goblins

import "foxling/widgets"

// spot is where the mark is. The arrows and Enter reach all of a fight through these.
type spot int

const (
	onField  spot = iota
	onMenu        // above the field
	onForm        // below it
	onGraves      // beside the form
)

// spots give each one off the field its hint, and the box of its ring.
var spots = map[spot]struct {
	hint                string
	x, y, width, height float32
}{
	onMenu:   {"goblins.hint.menu", 831, 7, 42, 42},
	onForm:   {"goblins.hint.form", 828 - pillWidth/2, panelsY + 116, pillWidth + 8, 44},
	onGraves: {"goblins.hint.graves", 338, panelsY - 2, 372, 168},
}

// steer moves the mark back (-1) or on (1), along its row or from row to row.
func (s *screen) steer(by int, vertical bool) {
	switch {
	case s.spot == onField && !vertical:
		s.moveMark(by)
	case s.spot == onField && s.standsBeyondRow(by):
		s.moveMark(min(max(s.marked+by*s.columns, 0), len(s.game.Field())-1) - s.marked)
	case s.spot == onField && by < 0:
		s.spot = onMenu
	case s.spot == onField:
		s.spot = onForm
	case vertical && (s.spot == onMenu) == (by > 0):
		s.spot = onField
	case !vertical && s.spot == onForm:
		s.spot = onGraves
	case !vertical && s.spot == onGraves:
		s.spot = onForm
	}
	s.redraw()
	s.board.cards.reveal(s.marked)
}

// standsBeyondRow reports whether a monster stands in a row above (-1) or below (1) the mark's.
func (s *screen) standsBeyondRow(by int) bool {
	for place, m := range s.game.Field() {
		if m.HP > 0 && (place/s.columns-s.marked/s.columns)*by > 0 {
			return true
		}
	}
	return false
}

// moveMark moves the mark by some places, and on to the next monster that stands.
func (s *screen) moveMark(by int) {
	field, step := s.game.Field(), 1
	if by < 0 {
		step = -1
	}
	for i, n := 0, len(field); i < n; i++ {
		if place := ((s.marked+by+i*step)%n + n) % n; field[place].HP > 0 {
			s.marked = place
			break
		}
	}
}

func (s *screen) takeMarked() {
	switch graves := s.board.graves; s.spot {
	case onField:
		s.attackByKey(s.marked)
	case onMenu:
		s.toggleMenu()
	case onForm:
		s.board.form.button.do()
	case onGraves:
		before := graves.Offset
		if graves.turn(1); graves.Offset == before {
			graves.ScrollToTop()
		}
	}
}

// redrawMark rings a spot off the field, and returns the place to mark on it, or -1.
func (s *screen) redrawMark() int {
	box, off := spots[s.spot]
	if widgets.SetVisible(s.board.ring, off); !off {
		return s.marked
	}
	s.board.put(s.board.ring, box.x, box.y, box.width, box.height)
	return -1
}
