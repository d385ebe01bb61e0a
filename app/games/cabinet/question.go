package cabinet

import (
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

func (r *realTime) runAtStake() bool { return r.UnderWay() && !r.cabinet.Demo }

func (r *realTime) asking() bool { return len(r.question.Buttons) > 0 }

func (r *realTime) questionCard() games.Box { return games.Around(r.middle, 480, 190) }

// ask holds the run still, and has end called only if the player says so. The safe answer is marked.
func (r *realTime) ask(end func()) {
	if r.asking() {
		return
	}
	if !r.Playing() && !r.CardEndsRun() {
		r.CloseCard() // a pause, whose place the question takes
	}
	input.PageTurned()
	answer := func(do func()) func() {
		return func() {
			r.question = Menu{}
			do()
		}
	}
	r.question = Menu{Buttons: ButtonRow(games.Vec{X: r.middle.X, Y: r.questionCard().Max.Y - 44}, 200,
		Button{Label: lang.Say("end_run.no"), Do: answer(func() {})},
		Button{Label: lang.Say("end_run.yes"), Do: answer(end)})}
	r.stage.Redraw()
}

func (r *realTime) Describe() string {
	if r.asking() {
		return lang.Say("end_run.title")
	}
	return r.Action.Describe()
}

func (r *realTime) stepQuestion(in stage.Input) {
	if in.Has(input.Back) {
		r.question.Buttons[0].Do()
	} else {
		r.question.Step(r.cabinet, in)
	}
}

func (r *realTime) drawQuestion(s *stage.Surface) {
	card, look := r.questionCard(), r.look
	room := card.Size().X - 32
	s.Plate(0, 0, 2*r.middle.X, 2*r.middle.Y, 0, look.Veil)
	look.Fill(s, card.Inset(-2), look.Mark)
	look.Fill(s, card, look.Panel)
	s.Text(lang.Say("end_run.title"), r.middle.X, card.Min.Y+42, look.Text.Sized(30).Centred().Within(room))
	s.Text(lang.Say("end_run.text"), r.middle.X, card.Min.Y+86, look.Text.Centred().Within(room))
	r.question.Draw(s, look)
}
