package pages

import (
	"slices"

	"foxling/app/card"
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/widgets"
)

// ShowAnswers tells what came of some cards, a page for each, over any that are open.
func (s *Stack) ShowAnswers(answers []card.Answer) {
	for _, a := range slices.Backward(answers) {
		s.open = append(s.open, &page{Stack: s, build: func(p *page) { answer(p, a) }})
	}
	s.Speaker.Play(answers[0].Cue())
	s.turn()
}

func answer(p *page, a card.Answer) {
	closing := p.pills(p.pill(lang.Say("card.answer.close"), widgets.Teal, p.back))
	if a.Guest.Name == "" {
		p.fill(a.Title(), p.Sized(pageWidth, 18, widgets.Centred(p.Line(a.File, 12, pageWidth, widgets.Bark))), p.paragraph(a.Text), closing)
		return
	}
	p.fill(a.Title(), p.picture(meadow.Day, vector.Zoomed{Picture: fox.Portrait{Look: scene.PastLook(a.Guest)}, Zoom: 1.55}, pageWidth, 160),
		widgets.Centred(p.BoldLine(a.Guest.Name, 18, pageWidth, widgets.Teal)), p.paragraph(a.Text), closing)
}
