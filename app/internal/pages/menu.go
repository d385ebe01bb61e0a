package pages

import (
	"foxling/app/internal/home"
	"foxling/assets/lang"
	"foxling/assets/shell"
	"foxling/pet"
	"foxling/widgets"
)

type menuItem struct {
	glyph   shell.Glyph
	message string
	do      func()
}

func menu(p *page) {
	pause := menuItem{shell.PauseGlyph, "common.pause", p.sending(home.TogglePause{})}
	if p.view.Fox.Paused {
		pause.glyph, pause.message = shell.ResumeGlyph, "common.resume"
	}
	mute := menuItem{shell.SoundGlyph, "common.mute", p.sending(home.ToggleMute)}
	if p.view.Settings.Muted {
		mute.glyph, mute.message = shell.MutedGlyph, "common.unmute"
	}
	place := menuItem{shell.CoatGlyph, "desktop.let_out", p.sending(home.LetOut{})}
	if !p.view.Fox.BeenOut {
		place.do = p.opening(askLetOut)
	}
	if !p.CanLetOut {
		place.do = p.opening(cannotLetOut)
	}
	if p.view.Fox.State == pet.Travelling {
		place.message, place.do = "away.call", p.sending(home.CallHome{})
	}
	p.fillMenu(lang.Say("common.menu"),
		pause, menuItem{shell.HeartGlyph, "menu.fox", p.opening(foxMenu)},
		menuItem{shell.PlayGlyph, "menu.games", p.opening(picker)}, menuItem{shell.BookGlyph, "menu.book", p.openBook},
		place, mute,
		menuItem{shell.HelpGlyph, "help.title", p.opening(help)}, menuItem{shell.GearGlyph, "settings.title", p.opening(settings)},
		menuItem{shell.CloseGlyph, "common.back", p.back}, menuItem{shell.DoorGlyph, "common.quit", p.Quit})
}

func foxMenu(p *page) {
	pace := menuItem{shell.HeartGlyph, "menu.companion", p.opening(paces)}
	if p.view.Fox.Pace == pet.Companion {
		pace.message = "menu.classic"
	}
	egg := menuItem{shell.EggGlyph, "menu.new_fox", p.opening(askNewFox)}
	if p.view.Fox.CanRetire {
		egg.message, egg.do = "menu.retire", p.opening(askRetire)
	}
	items := []menuItem{{shell.PencilGlyph, "menu.profile", p.opening(profile)}, {shell.StarGlyph, "tricks.title", p.opening(tricks)}, pace, egg}
	if len(p.Home.Left()) > 0 {
		items = append(items, menuItem{shell.CoatGlyph, "menu.bring_back", p.opening(bringBack)})
	}
	p.fillMenu(lang.Say("menu.your_fox"), append(items, menuItem{shell.CloseGlyph, "common.back", p.back})...)
}

// fillMenu makes the card of two columns of items.
func (p *page) fillMenu(title string, items ...menuItem) {
	p.columns = 2
	grid := p.Grid(p.columns)
	for _, item := range items {
		grid.Add(p.Inset(1, 2, p.choices.Add(widgets.NewPillWithin(p.Easel, item.glyph, lang.Say(item.message), 14, 112, widgets.Teal, p.clicking(item.do)))))
	}
	p.fill(title, grid)
}
