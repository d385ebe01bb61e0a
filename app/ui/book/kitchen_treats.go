package book

import (
	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// treats has the fox and its tastes on the left, and all that the pantry holds on the right.
func treats(s *sheet) {
	const columns, rows = 6, 6
	y, found := s.view.Meadow, s.book.core.Profile().Tastes
	s.outdoors(box{54, 72, 372, 290})
	say := s.captionOrTelling(box{150, footerY, 700, 32})
	s.bold(lang.Say("treat.title"), 21, widgets.Ink, box{480, 68, 360, 30})
	s.line(lang.Count("treat.room", s.view.Fox.TreatsLeft), 16, widgets.Bark, box{480, 96, 360, 22})
	all := y.Pantry.Treats()
	if len(all) == 0 {
		s.prose(lang.Say("treat.empty"), 19, widgets.Bark, rightMid, 250, 340)
	}
	for i, id := range all {
		at, liking := cell(columns*rows+i, columns, rows, 126, 59), show.LikingOf(id, found, y.Done)
		if len(all) <= 16 {
			at = cell(16+i, 4, 4, 126, 92)
		}
		s.plate(at, mint, 12)
		s.treat(show.Drawing(id), at.inset(at.w/10))
		s.count(y.Pantry[id], at)
		s.picture(liking.Badge(), at.x+9, at.y+9)
		c := s.choose(at, words.Name(id), func() { s.give(id) })
		c.once = true // the next treat slides into the place of one that has run out
		say(c, lang.Say("book.wardrobe.says", lang.With{"Name": words.Name(id), "About": words.About(id)}))
	}
	s.tastes(show.Loves, found.Loves[:], box{50, 376, 246, 146}, say)
	s.tastes(show.Loathes, []string{found.Loathes}, box{304, 376, 126, 146}, say)
}

func (s *sheet) give(treat string) {
	v := s.view.Fox
	if s.send(core.GiveTreat(treat)); s.told.refused && v.TreatsLeft == 0 && v.State == pet.Idle {
		s.shows = []show.Show{show.Full(treat)}
		s.beginScene()
		s.book.draw()
	}
}

// tastes prints the treats of a liking, of which those not found yet are "".
func (s *sheet) tastes(liking show.Liking, ids []string, at box, say func(*choice, string)) {
	s.plate(at, widgets.Cream, 14)
	s.passage(lang.Say("treat."+string(liking)), 16, widgets.Ink, box{at.x + 4, at.y + 2, at.w - 8, 38})
	for i, id := range ids {
		wide := at.w / float32(len(ids))
		tile := box{at.x + wide*(float32(i)+0.5) - 34, at.y + 42, 68, 68}
		s.plate(tile, widgets.Paper, 34)
		if id == "" {
			s.bold("?", 34, outline, tile)
			say(s.chooseRound(tile, lang.Say("treat.unknown"), func() {}), lang.Say("treat.unknown"))
		} else {
			s.treat(show.Drawing(id), tile.inset(8))
			s.label(words.Name(id), box{tile.midX() - wide/2 + 2, at.y + 112, wide - 4, 32})
		}
		s.picture(vector.Zoomed{Picture: liking.Badge(), Zoom: 1.2}, tile.x+4, tile.y+8)
	}
}
