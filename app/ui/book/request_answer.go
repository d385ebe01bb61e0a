package book

import (
	"slices"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// answer prints the button that meets a request. A chapter with a choice is played first, and met as that is made.
func (s *sheet) answer(r meadow.Request) {
	s.pill(box{rightMid - 90, 400, 180, 46}, lang.Say(answerVerb(r)), widgets.Berry, func() {
		t := askedTale(r)
		if r.Choices != nil {
			t.ending = func(s *sheet, at box) { s.offerChoice(t, r, at) }
		} else if !s.oblige(t, r, "") {
			s.book.draw()
			return
		}
		s.book.open = s.book.open[:len(s.book.open)-1]
		s.book.read(t)
	}).once = true
}

// oblige meets a request and has its tale end with the gifts, or else tells why not. It reports which.
func (s *sheet) oblige(t *tale, r meadow.Request, choice string) bool {
	events := s.book.core.Send(core.Oblige{Visitor: r.Visitor, Choice: choice})
	deeds := core.Deeds(events)
	i := slices.IndexFunc(deeds, func(d meadow.Deed) bool { return d.Kind == meadow.DeedChapter })
	if i < 0 {
		s.hear(events)
		return false
	}
	t.ending, s.told = func(s *sheet, at box) { s.giftsOf(r, deeds[i], at) }, telling{}
	return true
}

// offerChoice prints the two furnishings that a story may leave, and the question under its picture.
func (s *sheet) offerChoice(t *tale, r meadow.Request, within box) {
	question := box{taleBox.x + 10, taleBox.y + taleBox.h - 62, taleBox.w - 20, 54}
	if !s.tell(question) {
		s.plate(question, widgets.Paper, 16)
		s.passageIn(widgets.Style{Size: 16, Ink: widgets.Berry, Bold: true}, lang.Say("story."+r.Visitor+".choice"), box{question.x + 8, question.y + 1, question.w - 16, question.h - 2})
	}
	for i, id := range r.Choices {
		at := box{within.x + 194*float32(i), within.y, 186, within.h}
		s.plate(at, mint, 14)
		s.drawing(show.Drawing(id), box{at.x + 10, at.y + 6, at.w - 20, 76}, 1)
		s.label(words.Name(id), box{at.x + 2, at.y + 84, at.w - 4, 30})
		s.choose(at, words.Name(id), func() {
			if s.oblige(t, r, id) {
				s.book.speaker.Play("year/first")
				s.marked = backButton
			}
			s.book.draw()
		}).once = true
	}
}

func answerVerb(r meadow.Request) string {
	switch {
	case r.Earned:
		return "request.do.listen"
	case r.ByPost:
		return "request.do.send"
	case r.Best().IsFood():
		return "book.today.do.treat"
	}
	return "request.do.show"
}

// giftsOf prints what a chapter has brought: a heart, or at the end the memento and what the story leaves.
// An old friend has had the heart and the memento already.
func (s *sheet) giftsOf(r meadow.Request, told meadow.Deed, at box) {
	id, line := r.Visitor, lang.Count("request.gift", told.Acorns)
	if r.Earned {
		line = "+" + lang.Count("book.acorns", told.Acorns)
	}
	s.plate(at, widgets.Cream, 14)
	if told.Count < meadow.Chapters {
		s.hearts(s.view.Meadow.Friends[id].Step, at.midX(), at.y+38, 36)
		s.passage(line, 17, widgets.Bark, box{at.x + 10, at.y + 66, at.w - 20, 44})
		return
	}
	gift := func(row float32, d cast.Drawing, line string) {
		well := box{at.x + 8, at.y + 4 + row*55, 60, 52}
		s.drawing(d, well, 1)
		s.passageIn(widgets.Style{Size: 15, Ink: widgets.Ink, Left: true, Tight: true}, line, box{at.x + 76, well.y, at.w - 110, well.h})
	}
	if r.Earned {
		gift(0, acorn, line)
	} else {
		gift(0, visitor(id, "memento"), lang.Say("visitor."+id+".friend3"))
		s.picture(glyph(toy.HeartGlyph, widgets.Berry, 1.1), at.x+at.w-20, at.y+20)
	}
	if told.With != "" {
		gift(1, show.Drawing(told.With), lang.Sentences(lang.Say("request.for_den", lang.With{"Thing": words.Name(told.With)}), words.About(told.With)))
	} else {
		gift(1, cast.Landmark.Idle(id), lang.Say("story."+id+".landmark"))
	}
}
