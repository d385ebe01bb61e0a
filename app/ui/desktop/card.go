package desktop

import (
	"slices"

	"foxling/app/card"
	"foxling/app/ui/pages"
)

// ShowAnswers tells what came of some cards, beside the first fox that shows. It must be InUse.
func (d *Desktop) ShowAnswers(answers []card.Answer) {
	beside := d.walkers[max(slices.IndexFunc(d.walkers, func(w *walker) bool { return w.shown }), 0)]
	d.menu.open(beside, func(s *pages.Stack) { s.ShowAnswers(answers) })
}
