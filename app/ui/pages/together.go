package pages

import (
	"fyne.io/fyne/v2/container"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// activities lists what the player has met of the things to do with a companion in the toy.
func (p *page) activities() (items []menuItem) {
	begin := func(kind pet.ActivityKind) func() { return p.sending(core.Begin{Kind: kind}) }
	for _, a := range []struct {
		meadow.Feature
		menuItem
	}{
		{meadow.Treats, menuItem{toy.HeartGlyph, "together.treat", begin(pet.Treating)}},
		{meadow.Lessons, menuItem{toy.StarGlyph, "together.lesson", begin(pet.Teaching)}},
		{meadow.Hiding, menuItem{toy.HelpGlyph, "together.hide", begin(pet.Hiding)}},
		{meadow.Bath, menuItem{toy.CoatGlyph, "together.bath", begin(pet.Bathing)}},
		{meadow.Den, menuItem{toy.DoorGlyph, "together.den", p.closing(p.OpenDen)}},
	} {
		if p.view.Meadow.Knows(a.Feature) {
			items = append(items, a.menuItem)
		}
	}
	return items
}

func together(p *page) {
	p.fillMenu(lang.Say("together.title"), append(p.activities(), menuItem{toy.PlayGlyph, "menu.games", p.opening(picker)}, menuItem{toy.CloseGlyph, "common.back", p.back})...)
}

// ShowWish opens a card that asks whether to grant a wish, in place of any other page.
func (s *Stack) ShowWish(w meadow.Wanted) {
	s.open = nil
	s.Speaker.Play("toy/press")
	s.push(func(p *page) { askWish(p, w) })
}

func askWish(p *page, w meadow.Wanted) {
	want, with := words.Wish(w.ID, w.Subject)
	emblem := p.Sprite(vector.Zoomed{Picture: show.Wish(w.ID, w.Subject), Zoom: 1.1}).Spanning(96, 96)
	p.fill(lang.Say("together.wish", lang.With{"Name": p.view.Fox.Name}), container.NewCenter(emblem), p.paragraph(want), p.footnote(with),
		p.pills(p.pill(lang.Say("together.grant"), widgets.Teal, p.sending(core.Grant(w.ID))), p.pill(lang.Say("common.back"), widgets.Bark, p.back)))
}
