package pages

import (
	"fyne.io/fyne/v2"

	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

func help(p *page) {
	tip := func(symbol toy.Symbol, title, text string) fyne.CanvasObject {
		icon := p.Sprite(vector.Zoomed{Picture: toy.Icon{Symbol: symbol}, Zoom: 0.85}).Spanning(42, 38)
		return p.Row(6, icon, p.Column(0, p.BoldLine(title, 13, pageWidth-40, widgets.Ink), p.Line(text, 13, pageWidth-40, widgets.Bark)))
	}
	danger := "help.danger"
	if p.view.Fox.Pace == pet.Companion {
		danger = map[bool]string{false: "meet.safe", true: "meet.strict"}[p.view.Settings.Strict]
	}
	p.fill(lang.Say("help.title"),
		p.paragraph(lang.Say("help.buttons")),
		p.Column(2,
			tip(toy.Fish, lang.Say("icon.fish"), lang.Say("help.fish")),
			tip(toy.Poop, lang.Say("icon.poop"), lang.Say("help.poop")),
			tip(toy.Weather, lang.Say("icon.weather"), lang.Say("help.weather")),
		),
		p.paragraph(lang.Say(danger)),
		p.footnote(lang.Say("help.keys")),
		p.pills(p.wayOut()))
}

func about(p *page) {
	p.fill(p.Name+" "+p.Version,
		p.Sprite(vector.Zoomed{Picture: fox.Face{}, Zoom: 3.4}).Spanning(90, 84),
		p.paragraph(lang.Sentences(lang.Say("about.text"), lang.Say("about.translated"))),
		p.footnote(lang.Say("about.folder", lang.With{"Folder": p.DataDir})),
		p.pills(p.wayOut()))
}
