package pages

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/app/games"
	"foxling/app/games/cabinet"
	"foxling/assets/lang"
	"foxling/widgets"
)

func picker(p *page) {
	const beside = 214 // the room beside a poster
	rows := p.Column(6)
	for _, game := range games.Games {
		id := game.Tuning.Name()
		title, record := game.Title(), p.view.Records[id]
		row := p.gameRow(game, record.Best, record.Stars, p.BoldLine(title, 15, beside, widgets.Ink), p.Line(lang.Say("game."+id+".blurb"), 12, beside, widgets.Bark))
		label := lang.Count("picker.label", record.Stars, lang.With{"Game": title, "Best": bestScore(record.Best)})
		rows.Add(p.choice(label, widgets.Cream, p.Inset(6, 7, row), p.closing(func() { p.Play(id) })))
	}
	p.fill(lang.Say("picker.title"), rows, p.pills(p.wayOut(), p.pill(lang.Say("daily.open"), widgets.Gold, p.opening(daily))))
}

// daily offers today's challenge in each game.
func daily(p *page) {
	rows, today := p.Column(5), p.Core.Today()
	for _, game := range games.Games {
		if len(game.Twists) == 0 {
			continue
		}
		id := game.Tuning.Name()
		_, n := today.Challenge(id, len(game.Twists))
		twist, result := "twist."+id+"."+game.Twists[n], p.view.Records[id].Levels[today.Level()]
		title := lang.Say(twist + ".title")
		row := p.gameRow(game, result.Best, result.Stars, container.NewCenter(p.BoldLine(title, 14, 200, widgets.Ink)), p.box(lang.Say(twist+".about"), 11, 212, 32))
		label := lang.Say("daily.label", lang.With{"Game": game.Title(), "Twist": title, "Best": bestScore(result.Best)})
		rows.Add(p.choice(label, widgets.Cream, p.Inset(5, 3, row), p.closing(func() { p.PlayDaily(id) })))
	}
	p.fill(lang.Say("daily.title"), rows, p.pills(p.wayOut(), p.pill(lang.Say("daily.calendar"), widgets.Gold, p.opening(calendarAt(today)))))
}

// gameRow is a poster, and beside it a title and a text over a result.
func (p *page) gameRow(game cabinet.Game, best, stars int, title, text fyne.CanvasObject) fyne.CanvasObject {
	result := container.NewBorder(nil, nil, p.BoldLine(bestScore(best), 12, 140, widgets.Teal), p.Stars(stars))
	return container.NewBorder(nil, nil, p.Inset(3, 0, p.Sprite(game.Poster).Spanning(96, 60)), nil, p.Column(0, title, text, result))
}

func bestScore(best int) string {
	if best > 0 {
		return lang.Count("picker.best", best)
	}
	return lang.Say("picker.unplayed")
}
