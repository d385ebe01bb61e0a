package book

import (
	"image/color"

	"foxling/app/core"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

// change asks something of the family, and returns the fox that it befell. A refusal is laid over the page, and is false.
func (s *sheet) change(c pet.Change) (meadow.Portrait, bool) {
	events := s.book.core.Send(core.ChangeFamily(c))
	if why := core.Refused(events); why != "" {
		text := words.Refusal(why)
		if c.Kind == pet.ChangePlaces { // the reason is the companion's, and not that of the fox on the page
			text = lang.Say("household.fox.not_now", lang.With{"Name": s.view.Fox.Name}) + "\n" + text
		}
		s.refuse(text)
		return meadow.Portrait{}, false
	}
	for _, e := range events {
		if e.Fox.Kind == pet.Changed {
			return e.Fox.Who, true
		}
	}
	return meadow.Portrait{}, true
}

func (s *sheet) refuse(why string) {
	s.book.slip = why
	s.book.speaker.Play("toy/refuse")
	s.book.draw()
}

// offer is a pill that leads to a change. If the family is against that, it is grey, and a press tells why.
func (s *sheet) offer(at box, label string, fill color.NRGBA, against pet.Refusal, take func()) {
	if against != "" {
		fill, take = outline, func() { s.refuse(words.Refusal(against)) }
	}
	s.pill(at, label, fill, take).once = true
}

// become turns the top page into another, so that the way back does not lead through it.
func (s *sheet) become(build func(*sheet)) {
	*s.page = page{build: build}
	s.book.turn()
}
