package book

import (
	"slices"
	"strconv"

	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

const entriesOnAPage = 4

func journal(s *sheet) {
	s.entries(lang.Say("book.tab.journal"), meadow.Lines(s.view.Meadow.Journal))
	s.pill(box{150, footerY, 110, 32}, lang.Say("book.journal.firsts"), widgets.Teal, s.opening(firsts))
}

func firsts(s *sheet) {
	s.entries(lang.Say("book.journal.firsts"), slices.DeleteFunc(meadow.Lines(s.view.Meadow.Journal), func(e meadow.Line) bool { return !e.First }))
}

// entries begins with the newest.
func (s *sheet) entries(title string, all []meadow.Line) {
	s.heading(title, leftMid, 70)
	from, to := s.share(len(all), 2*entriesOnAPage)
	if len(all) == 0 {
		s.prose(lang.Say("book.journal.blank"), 20, widgets.Bark, leftMid, 250, 330)
	} else {
		s.heading(strconv.Itoa(all[len(all)-1-from].Date.Year()), rightMid, 70)
	}
	for i := from; i < to; i++ {
		s.entry(all[len(all)-1-i], cell(i-from, 1, entriesOnAPage, 128, 92))
	}
	if s.marked == (box{}) {
		s.marked = nextCorner
	}
}

func (s *sheet) entry(e meadow.Line, at box) {
	if e.First {
		s.plate(at, widgets.Cream, 14)
		s.picture(glyph(toy.StarGlyph, widgets.Amber, 0.9), at.x+at.w-18, at.y+16)
		s.bold(lang.Say("book.journal.first"), 15, widgets.Berry, box{at.x + at.w - 112, at.y + 4, 80, 24}).Alignment = trailing
	}
	s.picture(vector.Framed{Picture: vector.Zoomed{Picture: landscape.Of(e.Entry, s.view.South), Zoom: 0.88}, Width: 84, Height: 84, Radius: 11}, at.x+46, at.midY())
	s.bold(words.Date(e.Date), 16, widgets.Teal, box{at.x + 98, at.y + 4, 160, 24}).Alignment = leading
	s.column(words.JournalLine(e), 16, widgets.Ink, box{at.x + 98, at.y + 27, at.w - 104, 64})
}
