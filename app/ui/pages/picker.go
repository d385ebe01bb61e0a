package pages

import (
	"fyne.io/fyne/v2/container"

	"foxling/app/games"
	"foxling/assets/lang"
	"foxling/widgets"
)

func picker(p *page) {
	const beside = 214 // the room beside a poster
	rows := p.Column(6)
	for _, game := range games.Games {
		id := game.Tuning.Name()
		title, record := lang.Say("game."+id+".title"), p.view.Records[id]
		best := lang.Say("picker.unplayed")
		if record.Best > 0 {
			best = lang.Count("picker.best", record.Best)
		}
		row := container.NewBorder(nil, nil, p.Inset(3, 0, p.Sprite(game.Poster).Spanning(96, 60)), nil,
			p.Column(0,
				p.BoldLine(title, 15, beside, widgets.Ink),
				p.Line(lang.Say("game."+id+".blurb"), 12, beside, widgets.Bark),
				container.NewBorder(nil, nil, p.BoldLine(best, 12, 140, widgets.Teal), p.Stars(record.Stars)),
			))
		label := lang.Count("picker.label", record.Stars, lang.With{"Game": title, "Best": best})
		rows.Add(p.focus.Add(p.Choice(label, widgets.Cream, p.Inset(6, 7, row), p.clicking(func() {
			p.Close()
			p.Play(id)
		}))))
	}
	p.fill(lang.Say("picker.title"), rows, p.pills(p.wayOut(), p.pill(lang.Say("daily.open"), widgets.Gold, p.opening(daily))))
}
