package pages

import (
	"slices"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/widgets"
)

// languages names each in its own words, or in English where no font has them.
func languages(p *page) {
	grid := p.Grid(2)
	add := func(name, tag string, chosen bool) {
		fill, ink := widgets.Cream, widgets.Bark
		if chosen {
			fill, ink = widgets.Teal, widgets.Paper
		}
		face := widgets.Centred(p.BoldLine(name, 14, pageWidth/2-16, ink))
		grid.Add(p.Sized(pageWidth/2-2, 34, p.choice(name, fill, face, func() { p.Core.Send(core.ChooseLanguage(tag)) })))
	}
	for _, l := range lang.Languages() {
		name := l.Name
		if !widgets.CanShow(l.Letter) {
			name = l.English
		}
		add(name, l.Tag, l == lang.Current())
	}
	add(lang.Say("language.system"), "", p.view.Settings.Language == "")
	grid.Add(p.pill(lang.Say("common.back"), widgets.Bark, p.back)) // not teal, which here means chosen
	p.focus.Mark(slices.Index(lang.Languages(), lang.Current()))
	p.fill(lang.Say("settings.language"), grid)
}
