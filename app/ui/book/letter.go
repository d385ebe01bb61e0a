package book

import (
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

// letterOf has the picture that came with a letter on the left, and its words on the right.
func letterOf(l pet.Letter) func(*sheet) {
	return func(s *sheet) {
		card, paper := box{44, 130, 392, 312}, box{476, 84, 368, 420}
		s.bordered(cardFrom(l.Place, l.From), card, 10)
		s.bold(words.Name(l.Place), 20, widgets.Teal, box{card.x + 10, card.y + 266, card.w - 20, 36})
		s.plate(box{paper.x - 1, paper.y - 1, paper.w + 3, paper.h + 4}, widgets.Sand, 5)
		s.plate(paper, white, 4)
		s.picture(vector.Zoomed{Picture: cast.Prop.Idle("letter"), Zoom: 0.9}, paper.x+paper.w-52, paper.y+66)
		s.bold(lang.Say("household.letter.dear"), 22, widgets.Ink, box{paper.x + 28, paper.y + 34, 240, 32}).Alignment = leading
		s.passageIn(widgets.Style{Size: 24, Ink: widgets.Ink, Left: true}, words.Letter(l.Place, l.Number), box{paper.x + 28, paper.y + 84, paper.w - 56, 190})
		s.line(lang.Say("household.letter.love"), 18, widgets.Bark, box{paper.x + 28, paper.y + 322, 190, 26}).Alignment = leading
		s.bold(l.From.Name, 24, widgets.Berry, box{paper.x + 28, paper.y + 348, 190, 34}).Alignment = leading
		s.enactAbout(l.From, atEase(l.From), paper.x+paper.w-84, paper.y+paper.h-16, 0.5)
		if s.find(l.From.Genes).tie != stranger {
			s.pill(wideButton, l.From.Name, widgets.Teal, s.opening(foxOf(l.From.Genes)))
		}
	}
}
