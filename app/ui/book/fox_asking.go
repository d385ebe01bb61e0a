package book

import (
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// naming is the page on which a fox is given a name. Then it calls done.
func naming(p meadow.Portrait, done func()) func(*sheet) {
	typed := &field{text: p.Name, eager: true}
	return func(s *sheet) {
		s.homeland(s.find(p.Genes).Lives, foxStage.lowered())
		s.enactAbout(p, atEase(p), leftMid, foxGround+lowering, closeUp(p))
		s.heading(lang.Say("household.name.title"), rightMid, 180)
		submit := s.nameField(box{500, 250, 320, fieldHeight}, typed, func(name string) {
			if _, named := s.change(pet.Change{Kind: pet.GiveName, Fox: p.Genes, Name: name}); named {
				done()
			}
		})
		s.pill(box{rightMid - 110, 356, 220, 42}, lang.Say("household.name.give"), widgets.Teal, submit)
	}
}

// lowering puts foxStage halfway down a page that has nothing under it.
const lowering = 46

func (b box) lowered() box { return box{b.x, b.y + lowering, b.w, b.h} }

// inPlaceOfTheEgg asks again before a relative becomes the companion, as the companion's egg is then gone.
func inPlaceOfTheEgg(p meadow.Portrait, agree func(*sheet)) func(*sheet) {
	return func(s *sheet) {
		s.vista()
		s.enact(repeating(scene.Look(s.view.Fox), fox.Egg), 330, vistaGround, 1)
		s.enact(atEase(p), 560, vistaGround, 1.1)
		s.underVista(lang.Say("household.swap.title"), lang.Say("household.swap.line", lang.With{"Name": p.Name}))
		s.pill(box{280, footerY, 280, 32}, lang.Say("household.swap.keep"), widgets.Teal, s.book.back)
		s.pill(wideButton, lang.Say("household.swap.agree"), widgets.Berry, func() {
			s.book.back()
			agree(s.book.sheet)
		}).once = true
	}
}
