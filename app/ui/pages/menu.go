package pages

import (
	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/pet"
	"foxling/widgets"
)

type menuItem struct {
	glyph   toy.Glyph
	message string
	do      func()
}

func menu(p *page) {
	pause := menuItem{toy.PauseGlyph, "common.pause", p.sending(core.TogglePause{})}
	if p.view.Fox.Paused {
		pause.glyph, pause.message = toy.ResumeGlyph, "common.resume"
	}
	mute := menuItem{toy.SoundGlyph, "common.mute", p.sending(core.ToggleMute)}
	if p.view.Settings.Muted {
		mute.glyph, mute.message = toy.MutedGlyph, "common.unmute"
	}
	place := menuItem{toy.CoatGlyph, "desktop.let_out", p.sending(core.LetOut{})}
	if !p.view.Fox.BeenOut {
		place.do = p.opening(askLetOut)
	}
	if len(p.view.Family.Home) > 0 {
		place.do = p.opening(whoIsOut)
	}
	if !p.CanLetOut {
		place.do = p.opening(cannotLetOut)
	}
	if p.view.Fox.State == pet.Travelling {
		place.message, place.do = "away.call", p.sending(core.CallHome{})
	}
	play := menuItem{toy.PlayGlyph, "menu.games", p.opening(picker)}
	if len(p.activities()) > 0 {
		play = menuItem{toy.PlayGlyph, "together.title", p.opening(together)}
	}
	p.fillMenu(lang.Say("common.menu"),
		pause, menuItem{toy.HeartGlyph, "menu.fox", p.opening(foxMenu)}, play, menuItem{toy.BookGlyph, "menu.book", p.openBook},
		place, mute,
		menuItem{toy.HelpGlyph, "help.title", p.opening(help)}, menuItem{toy.GearGlyph, "settings.title", p.opening(settingsMenu)},
		menuItem{toy.CloseGlyph, "common.back", p.back}, menuItem{toy.DoorGlyph, "common.quit", p.Quit})
}

func foxMenu(p *page) {
	pace := menuItem{toy.HeartGlyph, "menu.companion", p.opening(paces)}
	if p.view.Fox.Pace == pet.Companion {
		pace.message = "menu.classic"
	}
	egg := menuItem{toy.EggGlyph, "menu.new_fox", p.opening(askNewFox)}
	if p.view.Fox.CanRetire {
		egg.message, egg.do = "menu.retire", p.opening(askRetire)
	}
	items := []menuItem{{toy.PencilGlyph, "menu.profile", p.opening(profile)}, {toy.StarGlyph, "tricks.title", p.opening(tricks)}, pace, egg}
	if p.view.Fox.Pace == pet.Companion && p.view.Fox.Alive {
		items = append(items, menuItem{toy.TimerGlyph, "focus.title", p.opening(quietTime)})
	}
	if p.view.Fox.State == pet.Travelling && len(p.view.Family.Home) > 0 && p.CanLetOut { // the menu has Call home in its place
		items = append(items, menuItem{toy.CoatGlyph, "desktop.let_out", p.opening(whoIsOut)})
	}
	if len(p.Core.Left()) > 0 {
		items = append(items, menuItem{toy.CoatGlyph, "menu.bring_back", p.opening(bringBack)})
	}
	p.fillMenu(lang.Say("menu.your_fox"), append(items, menuItem{toy.CloseGlyph, "common.back", p.back})...)
}

// fillMenu makes the card of two columns of items.
func (p *page) fillMenu(title string, items ...menuItem) {
	grid := p.Grid(2)
	for _, item := range items {
		grid.Add(p.Inset(1, 2, p.focus.Add(p.Pill(item.glyph, lang.Say(item.message), 14, 112, widgets.Teal, p.clicking(item.do)))))
	}
	p.fill(title, grid)
}
