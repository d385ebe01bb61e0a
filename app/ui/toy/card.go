package toy

import "foxling/app/card"

// ShowAnswers tells what came of some cards, and raises the toy, as a drop leaves the keyboard where the drag began.
func (t *Toy) ShowAnswers(answers []card.Answer) {
	t.Raise()
	t.pages.ShowAnswers(answers)
}
