package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/widgets"
)

// noticeOf returns the page for a notice.
func noticeOf(n *core.Notice) func(*page) {
	return func(p *page) {
		switch n.Kind {
		case core.Repaired:
			if n.Other != nil {
				twoGames(p, n)
			} else {
				p.tell(n.Repair.Words())
			}
		case core.SwapFails:
			p.tell(lang.Say("notice.swap"), n.Cause.Error())
		case core.SavingFails:
			p.tell(lang.Say("notice.saving.title"), lang.Say("notice.saving.text", lang.With{"Cause": n.Cause.Error()}))
		case core.LoginFails:
			p.tell(lang.Say("notice.login"), n.Cause.Error())
		case core.GameFails:
			p.tell(lang.Say("notice.game", lang.With{"Game": lang.Say("game." + n.Game + ".title")}), n.Cause.Error())
		case core.NoFont:
			p.tell(lang.Say("language.no_font.title"), lang.Say("language.no_font.text", lang.With{"Language": n.Language}))
		case core.Returned:
			welcome(p, n)
		case core.Won:
			prizes(p, n.Keepsakes)
		case core.Posted:
			posted(p, n.Card)
		case core.Met:
			meet(p)
		}
	}
}

// noticeCue is the sound of the queued notice; most have none.
func noticeCue(v core.View) score.Cue {
	switch {
	case v.Notice.Kind == core.Won, v.Notice.Kind == core.Posted:
		return "family/keepsake"
	case v.Notice.Kind == core.Returned && v.Fox.State != pet.Asleep:
		return "family/welcome"
	}
	return ""
}

func (p *page) tell(title, text string) { p.fill(title, p.paragraph(text), p.pills(p.wayOut())) }

// twoGames offers the game that is played, which is marked, and the one that was set aside.
func twoGames(p *page, n *core.Notice) {
	row := func(title string, g core.GameSummary, do func()) fyne.CanvasObject {
		return p.foxRow(scene.Look(g.Fox), do, lang.Say(title, lang.With{"Name": g.Fox.Name}), words.Standing(g.Fox), lang.Count("book.acorns", g.Acorns))
	}
	title, text := n.Repair.Summary()
	p.fill(title, p.Within(text, 13, pageWidth, 76, widgets.Ink),
		row("two_games.stay", p.Core.GameSummary(), p.back), row("two_games.change", *n.Other, p.sending(core.PlayOther{Notice: n})),
		p.Within(lang.Say("two_games.kept"), 12, pageWidth, 36, widgets.Bark))
}

// prizes shows every keepsake that has just been won.
func prizes(p *page, won []pet.Keepsake) {
	const columns = 3
	rows := (len(won) + columns - 1) / columns
	tall := min(96, 200/float32(max(rows, 1))-22)
	grid := p.Grid(min(max(len(won), 1), columns))
	for _, k := range won {
		thing := cast.Thing.Idle(string(k))
		name := widgets.Centred(p.BoldLine(lang.Say("thing."+string(k)+".name"), 12, 104, widgets.Ink))
		picture := cast.Fitted{Picture: thing, Width: 84, Height: float64(tall - 10), Most: 1.2}
		grid.Add(container.NewStack(p.Plate(widgets.Cream, 13), p.Column(0, p.Sprite(picture).Spanning(106, tall), p.Sized(106, 20, name))))
	}
	p.fill(lang.Count("prize.title", len(won)), container.NewCenter(grid), p.paragraph(lang.Count("prize.text", len(won))), p.pills(p.wayOut()))
}
