package pages

import (
	"strconv"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/widgets"
)

func tricks(p *page) {
	v, known := p.view.Fox, p.Core.Profile()
	if v.Pace != pet.Companion {
		p.fill(lang.Say("tricks.title"), p.paragraph(lang.Say("tricks.classic")),
			p.pills(p.wayOut(), p.pill(lang.Say("menu.companion"), widgets.Bark, p.opening(paces))))
		return
	}
	grid := p.Grid(2)
	for _, lesson := range known.Lessons {
		title, note := lang.Say("trick."+string(lesson.Trick)), lang.Count("tricks.locked", lesson.Level)
		fill, ink, do := widgets.Cream, widgets.Bark, func() { p.Speaker.Play("toy/refuse") }
		if lesson.Open {
			fill, ink, do = widgets.Gold, widgets.Ink, p.clicking(p.sending(core.Begin{Kind: pet.Teaching, ID: string(lesson.Trick)}))
			note = lang.Count("tricks.lesson", lesson.Taught+1, lang.With{"All": strconv.Itoa(pet.LessonsForATrick)})
		}
		if lesson.Known {
			fill, ink, do = widgets.Teal, widgets.Paper, p.clicking(p.sending(core.AskTrick(lesson.Trick)))
			if note = lang.Say("tricks.known"); lesson.Level == 1 {
				note = lang.Say("tricks.inherited")
			}
		}
		face := p.Column(0, widgets.Centred(p.BoldLine(title, 14, pageWidth/2-8, ink)), widgets.Centred(p.Line(note, 11, pageWidth/2-8, ink)))
		grid.Add(p.focus.Add(p.Choice(title+". "+note, fill, p.Inset(4, 4, face), do)))
	}
	p.fill(lang.Say("tricks.title"), p.hearts(v.BondLevel, known.ToNextLevel), grid, p.footnote(lang.Say("tricks.how")), p.pills(p.wayOut()))
}
