package pages

import (
	"image/color"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	screens "foxling/app/games"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/widgets"
)

const (
	week                  = 7
	cellWidth, cellHeight = 42, 29
)

// gameColours follow the order of the games.
var gameColours = [...]color.NRGBA{widgets.Teal, widgets.Bark, widgets.Berry}

// calendarAt is a month of daily results. Under each day is a bar for each game that was played,
// as long as its stars, and the day that is taken has its scores spelt out.
func calendarAt(today games.Day) func(*page) {
	chosen := today.Date()
	return func(p *page) {
		show := func(day time.Time) func() {
			return func() {
				chosen = day
				p.turn()
			}
		}
		first := chosen.AddDate(0, 0, 1-chosen.Day())
		pills := p.pills(p.wayOut(),
			p.pill(lang.Say("daily.earlier"), widgets.Gold, show(first.AddDate(0, -1, 0))),
			p.pill(lang.Say("daily.later"), widgets.Gold, show(first.AddDate(0, 1, 0))))
		month := widgets.Loose()
		for column := range week {
			month.Add(p.Put(widgets.Centred(p.Bold(lang.Say("daily.weekday."+strconv.Itoa(column+1)), 10, widgets.Bark)), float32(column)*(cellWidth+3), 0, cellWidth, 14))
		}
		blanks := (int(first.Weekday()) + week - 1) % week
		for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
			fill := widgets.Cream
			if day.Equal(chosen) {
				fill = widgets.Sand
			}
			at := blanks + day.Day() - 1
			cell := p.choice(words.Date(day), fill, p.dayFace(day, games.DayOf(day) == today), show(day))
			month.Add(p.Put(cell, float32(at%week)*(cellWidth+3), 16+float32(at/week)*(cellHeight+3), cellWidth, cellHeight))
		}
		p.fill(lang.Count("daily.month."+strconv.Itoa(int(first.Month())), first.Year()),
			p.Sized(pageWidth, 16+6*(cellHeight+3), month), p.box(p.scoresOn(chosen), 12, pageWidth, 34), pills)
	}
}

func (p *page) dayFace(day time.Time, today bool) fyne.CanvasObject {
	ink := widgets.Ink
	if today {
		ink = widgets.Berry
	}
	face := widgets.Loose(p.Put(widgets.Centred(p.Bold(strconv.Itoa(day.Day()), 12, ink)), 0, 0, cellWidth, 18))
	for i, game := range screens.Games {
		if result, played := p.view.Records[game.Tuning.Name()].Levels[games.DayOf(day).Level()]; played {
			face.Add(p.Put(p.Plate(gameColours[i%len(gameColours)], 2), 5+11*float32(i), 20, 4+2*float32(result.Stars), 5))
		}
	}
	return face
}

func (p *page) scoresOn(day time.Time) string {
	var scores []string
	for _, game := range screens.Games {
		id := game.Tuning.Name()
		if result, played := p.view.Records[id].Levels[games.DayOf(day).Level()]; played {
			scores = append(scores, lang.Count("daily.score", result.Best, lang.With{"Game": lang.Say("game." + id + ".short")}))
		}
	}
	if len(scores) == 0 {
		return lang.Say("daily.rest", lang.With{"Date": words.Date(day)})
	}
	return lang.Say("daily.scores", lang.With{"Date": words.Date(day), "Scores": strings.Join(scores, " · ")})
}
