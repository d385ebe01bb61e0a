package desktop

import (
	"foxling/app/card"
	"foxling/app/ui/pages"
)

// ShowAnswers tells what came of some cards, beside a fox that is out.
func (f *Fox) ShowAnswers(answers []card.Answer) {
	f.menu.open(func(s *pages.Stack) { s.ShowAnswers(answers) })
}
