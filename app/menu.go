package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"foxling/assets/fox"
	"foxling/assets/shell"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

type menuItem struct {
	glyph shell.Glyph
	label string
	do    func()
}

func (t *toy) toggleMenu() {
	if len(t.pages) > 0 {
		t.closeAllPages()
		return
	}
	t.showMenu()
}

func (t *toy) showMenu() {
	v := t.family.View()
	pause := menuItem{shell.PauseGlyph, "Pause", t.togglePause}
	if v.Paused {
		pause.glyph, pause.label = shell.ResumeGlyph, "Resume"
	}
	pace := menuItem{shell.HeartGlyph, "Companion…", t.showPaces}
	if v.Pace == pet.Companion {
		pace.label = "Classic fox…"
	}
	egg := menuItem{shell.EggGlyph, "New fox", t.askNewFox}
	if v.CanRetire {
		egg.label = "Retire"
	}
	mute := menuItem{shell.SoundGlyph, "Mute", t.toggleMute}
	if t.settings.Muted {
		mute.glyph, mute.label = shell.MutedGlyph, "Unmute"
	}
	p := &page{columns: 2}
	grid := container.NewGridWithColumns(p.columns)
	for _, item := range []menuItem{
		pause, pace,
		{shell.PencilGlyph, "Rename", t.askName}, egg,
		{shell.BookGlyph, "Album", t.showAlbum}, {shell.CoatGlyph, "Coats", t.showCoats},
		{shell.StarGlyph, "Keepsakes", func() { t.showKeepsakes(t.keepsakes()) }}, {shell.PlayGlyph, "Play a game", t.showPicker},
		mute, {shell.GearGlyph, "Settings", t.showSettings},
		{shell.HelpGlyph, "How to play", t.showHelp}, {shell.InfoGlyph, "About", t.showAbout},
		{shell.CloseGlyph, "Back", func() {}}, {shell.DoorGlyph, "Quit", t.quit},
	} {
		grid.Add(widgets.Inset(1, 2, p.choices.Add(widgets.NewPill(t.screen.easel, item.glyph, item.label, widgets.Teal, t.clicking(func() {
			t.closePage()
			item.do()
		})))))
	}
	t.open(p, "Menu", grid)
}

func (t *toy) showHelp() {
	tip := func(symbol shell.Symbol, title, text string) fyne.CanvasObject {
		icon := widgets.NewSprite(t.screen.easel, vector.Zoomed{Picture: shell.Icon{Symbol: symbol}, Zoom: 0.85}).Spanning(42, 38)
		return widgets.Row(6, icon, widgets.Column(0, widgets.Bold(title, 13, widgets.Ink), widgets.Text(text, 13, widgets.Bark)))
	}
	p := &page{}
	t.open(p, "How to play",
		paragraph("The side buttons pick an icon. The nose uses it."),
		widgets.Column(2,
			tip(shell.Fish, "Feed", "when your fox dreams of fish"),
			tip(shell.Poop, "Clean up", "a while after each meal"),
			tip(shell.Weather, "Sun or rain", "as you please"),
		),
		paragraph("A fox left hungry or dirty for too long dies.\nAt night, and while you are away, it is safe."),
		widgets.Paragraph("Keys: Left, Right, Enter. M menu, G games, P pause.", 12, pageWidth, widgets.Bark),
		pills(t.pill(p, "Got it", widgets.Teal, t.closePage)))
}

func (t *toy) showAbout() {
	p := &page{}
	t.open(p, t.launch.Name+" "+t.launch.Version,
		widgets.NewSprite(t.screen.easel, vector.Zoomed{Picture: fox.Face{}, Zoom: 3.4}).Spanning(90, 84),
		paragraph("A fox in a three-button toy. Its art and music are its own; it is built with Go, Fyne, stateless and oto."),
		widgets.Paragraph("Your fox is kept in\n"+t.launch.DataDir, 12, pageWidth, widgets.Bark),
		pills(t.pill(p, "Close", widgets.Teal, t.closePage)))
}
