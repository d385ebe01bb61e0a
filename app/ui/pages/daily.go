package pages

import (
	"fyne.io/fyne/v2/container"

	"foxling/app/games"
	"foxling/assets/lang"
	"foxling/widgets"
)

// daily offers today's challenge in each game.
func daily(p *page) {
	rows, today := p.Column(5), p.Home.Today()
	for _, game := range games.Games {
		if len(game.Twists) == 0 {
			continue
		}
		id := game.Tuning.Name()
		_, n := today.Challenge(id, len(game.Twists))
		twist, result := "twist."+id+"."+game.Twists[n], p.view.Records[id].Levels[today.Level()]
		title, best := p.BoldLine(lang.Say(twist+".title"), 14, 200, widgets.Ink), lang.Say("picker.unplayed")
		if result.Best > 0 {
			best = lang.Count("picker.best", result.Best)
		}
		row := container.NewBorder(nil, nil, p.Inset(3, 0, p.Sprite(game.Poster).Spanning(96, 60)), nil,
			p.Column(0, container.NewCenter(title), p.box(lang.Say(twist+".about"), 11, 212, 32),
				container.NewBorder(nil, nil, p.BoldLine(best, 12, 140, widgets.Teal), p.Stars(result.Stars))))
		label := lang.Say("daily.label", lang.With{"Game": lang.Say("game." + id + ".title"), "Twist": lang.Say(twist + ".title"), "Best": best})
		rows.Add(p.focus.Add(p.Choice(label, widgets.Cream, p.Inset(5, 3, row), p.clicking(func() {
			p.Close()
			p.PlayDaily(id)
		}))))
	}
	p.fill(lang.Say("daily.title"), rows, p.pills(p.wayOut(), p.pill(lang.Say("daily.calendar"), widgets.Gold, p.opening(calendarAt(today)))))
}
