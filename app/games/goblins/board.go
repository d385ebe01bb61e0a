package goblins

import (
	"cmp"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"

	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
)

const (
	foxX, foxY = 150, 372
	panelsY    = 424
	logLines   = 7
	logWidth   = 300
	logSize    = 13

	hintX, hintWidth     = 634, 628
	menuX, muteX, leaveX = 835, 875, 915
	heroY, heroWidth     = 382, 220
)

// board is the screen's widgets at one zoom.
type board struct {
	maker
	root, vacant    *fyne.Container
	fight, controls *fyne.Container // what the collage shows of a fight, and what takes input
	collage         *collage

	backdrop, fox, foxEffect, mute *widgets.Sprite
	foxNumber, banner              *popup
	hp                             *bar
	strength, wave, defeated       *canvas.Text
	score                          *canvas.Text
	hint                           hint
	hero, standing                 *canvas.Text
	boons, curse                   *widgets.Sprite
	ring                           *canvas.Rectangle // the mark, while it is off the field
	stars                          []*widgets.Sprite
	log                            []*canvas.Text
	cards                          *cardList
	graves                         *graveyard
	form                           form
	notice, menu                   notice
}

// form is where the player names a challenger.
type form struct {
	entry  *widgets.NameEntry
	button *button
	face   *fyne.Container // the button's
	remark *passage
}

func newBoard(s *screen, zoom float32) *board {
	k := maker{widgets.NewZoomedEasel(s.Window.Canvas(), zoom), zoom}
	b := &board{maker: k,
		backdrop: k.sprite(nil, 0, 0), fox: k.sprite(nil, foxX, foxY), foxEffect: k.sprite(nil, foxX+20, foxY-130), foxNumber: k.popup(), banner: k.popup(),
		mute:   widgets.NewSprite(k.easel, nil),
		cards:  &cardList{scrolled: k.scrolled(listX, listY, listWidth, listHeight), maker: k, onClick: s.attackPlace, onPoint: s.point},
		graves: &graveyard{scrolled: k.scrolled(346, panelsY+32, 358, 2*graveHeight), maker: k},
		notice: notice{Container: widgets.Loose()}, menu: notice{Container: widgets.Loose()},
	}
	b.fight = widgets.Loose(b.statusBar(), b.heroPanel(s), b.cards.view(), b.logPanel(), b.graveyardPanel(), b.formPanel(s))
	b.controls = widgets.Loose(b.cards.Scroll, b.graves.Scroll, b.form.entry, b.form.button,
		b.put(widgets.NewPad(s.toggleMenu, func() {}), 12, 50, 290, 36)) // on the boons, which the menu explains
	b.collage = newCollage(widgets.Loose(b.backdrop, b.fox, b.fight, b.foxEffect, b.foxNumber.Container, b.banner.Container))
	b.ring = b.plate(color.Transparent, 0, 0, 0, 0, 18)
	b.ring.StrokeColor, b.ring.StrokeWidth = widgets.Amber, 4*zoom
	b.controls.Add(b.ring)
	corner := func(label string, glyph *widgets.Sprite, x float32, do func()) fyne.CanvasObject {
		b.collage.source.Add(k.put(glyph, x, 11, 34, 34))
		return k.put(newButton(label, do), x, 11, 34, 34)
	}
	b.root = widgets.Loose(b.collage.Container, b.controls, b.notice.Container, b.menu.Container,
		corner(lang.Say("common.menu"), widgets.NewSprite(k.easel, widgets.Inked(toy.MenuGlyph, widgets.Ink)), menuX, s.toggleMenu),
		corner(lang.Say("common.mute"), b.mute, muteX, s.toggleMute),
		corner(lang.Say("common.back"), widgets.NewSprite(k.easel, widgets.Inked(toy.CloseGlyph, widgets.Ink)), leaveX, s.Leave))
	return b
}

// paste brings the window up to the sprites and texts.
func (b *board) paste() {
	b.collage.update(fyne.NewSize(window.Width*b.zoom, window.Height*b.zoom), b.easel.Scale())
}

// forget lets go of all pixels, as Fyne holds on to a widget for a minute after it is gone.
func (b *board) forget() {
	b.easel.Forget()
	forgetSprites(b.root)
	b.collage.forget()
}

func (b *board) statusBar() fyne.CanvasObject {
	b.hp, b.strength = b.bar(50, 18, 124, 20), b.text("", 14, widgets.Ink, 206, 28)
	b.wave, b.score = b.text("", 16, widgets.Ink, 338, 28), b.text("", 14, widgets.Bark, 632, 28)
	b.hint = hint{b.passage(13, widgets.Paper, hintX, hintTop, hintWidth-28, 32), b.sprite(nil, hintX-hintWidth/2, hintTop)}
	bar := widgets.Loose(b.hp.Container, b.strength, b.wave, b.score, b.hint.strip, b.hint.Container)
	for i := range 3 {
		b.stars = append(b.stars, b.sprite(nil, 760+20*float32(i), 28))
		bar.Add(b.stars[i])
	}
	return bar
}

// heroPanel is the fox's name, how it stands, and its boons.
func (b *board) heroPanel(s *screen) fyne.CanvasObject {
	name := cmp.Or(s.Hero.Name, lang.Say("goblins.the_fox"))
	b.hero, b.standing = b.heading(name, 14, widgets.Ink, foxX, heroY+11, heroWidth-20), widgets.Centred(b.text("", 11, widgets.Bark, foxX, heroY+26))
	b.boons, b.curse = b.sprite(nil, 30, 68), b.sprite(nil, foxX-heroWidth/2, heroY+18)
	return widgets.Loose(b.hero, b.standing, b.boons, b.curse)
}

func (b *board) logPanel() fyne.CanvasObject {
	panel := widgets.Loose()
	for i := range logLines {
		b.log = append(b.log, b.plain("", logSize, widgets.Ink, 23, panelsY+19+21*float32(i)))
		panel.Add(b.log[i])
	}
	return panel
}

func (b *board) graveyardPanel() fyne.CanvasObject {
	b.defeated = b.text("", 14, widgets.Paper, 378, panelsY+17)
	b.vacant = widgets.Loose(b.paragraph(lang.Say("goblins.vacant"), 14, widgets.RGB(0xAFA8C2), 524, panelsY+72, 340, 36))
	for look := range 3 {
		b.vacant.Add(b.sprite(art.Grave{Look: look}, 524+graveWidth*float32(look-1), panelsY+138))
	}
	return widgets.Loose(b.vacant, b.defeated, b.graves.view())
}

func (b *board) formPanel(s *screen) fyne.CanvasObject {
	entry := widgets.NewNameEntry("", b.zoom)
	challenge := func(name string) {
		if s.bot == nil {
			s.challenge(name)
		}
	}
	entry.OnSubmitted, entry.OnOverflow, entry.OnEscape = challenge, challenge, func() { s.Window.Canvas().Focus(s.arena) }
	label := lang.Say("goblins.challenge")
	b.form = form{
		entry: entry, remark: b.passage(12, widgets.Bark, 832, panelsY+96, 212, 40), button: newButton(label, func() { challenge(entry.Text) }),
		face: widgets.Loose(b.sprite(lozenge{widgets.Berry, pillWidth, 36}, 0, 0), b.heading(label, 15, widgets.Paper, pillWidth/2, 18, pillWidth-20)),
	}
	b.move(b.form.face, 832-pillWidth/2, panelsY+120)
	b.put(entry, 726+widgets.EntryMargin, panelsY+35, 212-2*widgets.EntryMargin, 37)
	b.put(b.form.button, 832-pillWidth/2, panelsY+120, pillWidth, 36)
	return widgets.Loose(
		b.heading(lang.Say("goblins.name_one"), 14, widgets.Ink, 832, panelsY+19, 212),
		b.form.remark.Container, b.form.face)
}

// redraw makes all that is shown equal the game.
func (s *screen) redraw() {
	b, status := s.board, s.game.Status()
	glyph := toy.SoundGlyph
	if s.Muted() {
		glyph = toy.MutedGlyph
	}
	b.mute.SetPicture(widgets.Inked(glyph, widgets.Ink))
	b.backdrop.SetPicture(widgets.Fleeting{Picture: backdrop{fighting: s.game.Phase() != goblins.Title}})
	widgets.SetVisible(b.fight, s.game.Phase() != goblins.Title)
	widgets.SetVisible(b.controls, s.game.Phase() != goblins.Title)
	s.redrawNotice()
	s.revealNotice()
	s.redrawMenu()

	b.showStatus(s.game.Fox(), status, s.game.Field())
	s.redrawHero()
	b.hint.set(s.hint())
	b.cards.redraw(s.game, s.columns, s.redrawMark())
	b.graves.redraw(s.game.Defeated())
	widgets.SetVisible(b.vacant, len(s.game.Defeated()) == 0)
	b.fit(b.defeated, lang.Count("goblins.graveyard", len(s.game.Defeated())), 14, 320)
	s.redrawLog()
	s.redrawForm(status)
	s.animate()
}

func (b *board) showStatus(fox goblins.Fox, status goblins.Status, field []goblins.Monster) {
	b.hp.set(lang.Count("goblins.hp", fox.HP, lang.With{"Most": strconv.Itoa(fox.MaxHP)}), float32(fox.HP)/float32(max(fox.MaxHP, 1)))
	b.fit(b.strength, lang.Count("goblins.strength", fox.Strength), 14, 94)
	b.fit(b.wave, waveLine(status, field), 16, 286)
	b.fit(b.score, lang.Count("goblins.score", status.Score), 14, 114)
	for i, star := range b.stars {
		star.SetPicture(widgets.Star(i < status.Stars))
	}
}

func (b *board) showStanding(words string, ink color.Color) {
	b.standing.Color = ink
	b.fit(b.standing, words, 11, heroWidth-36)
}

// runWords tell of the day's twist, or else of the rank.
func (s *screen) runWords() goblins.Words {
	status := s.game.Status()
	if status.Twist != "" {
		return goblins.TwistWords(status.Twist)
	}
	return s.game.RankWords(max(status.Rank, 1))
}

func (s *screen) redrawHero() {
	b, standing, ink := s.board, titleOf(s.runWords()), widgets.Bark
	var curse vector.Picture
	if blows := s.game.Fox().Cursed; blows > 0 {
		standing, curse, ink = lang.Count("goblins.cursed_for", blows), art.Intent(goblins.Curse), plum
	}
	b.showStanding(standing, ink)
	b.curse.SetPicture(curse)
	b.boons.SetPicture(medalsOf(s.game.Boons()))
}

// hint explains what is marked. The day's twist comes first until a blow is struck.
func (s *screen) hint() string {
	run, daily := s.runWords(), s.game.Status().Twist != ""
	switch {
	case s.game.Phase() != goblins.Fighting, daily && len(s.log) == 1:
		return explained(titleOf(run), aboutOf(run))
	case s.spot != onField:
		return lang.Say(spots[s.spot].hint)
	}
	m := s.game.Field()[s.marked]
	kind := s.game.KindWords(m)
	if m.Intent != "" {
		return explained(titleOf(kind), aboutOf(s.game.IntentWords(m)))
	}
	return explained(titleOf(kind), aboutOf(kind))
}

func waveLine(status goblins.Status, field []goblins.Monster) string {
	standing := 0
	for _, m := range field {
		standing += min(m.HP, 1)
	}
	if status.Endless {
		return lang.Count("goblins.endless", standing, lang.With{"Wave": strconv.Itoa(status.Wave)})
	}
	return lang.Count("goblins.wave_of", standing, lang.With{"Wave": strconv.Itoa(status.Wave), "Waves": strconv.Itoa(status.Waves)})
}

func (s *screen) redrawForm(status goblins.Status) {
	form := &s.board.form
	remark, colour := s.refusal, widgets.Berry
	if remark == "" {
		remark, colour = lang.Count("goblins.offer", status.NextChallenger), widgets.Bark
	}
	form.remark.setIn(colour, remark)
	if fighting := s.game.Phase() == goblins.Fighting; fighting == form.entry.Disabled() {
		widgets.SetVisible(form.button, fighting)
		widgets.SetVisible(form.face, fighting)
		if fighting {
			form.entry.Enable()
		} else {
			form.entry.Disable()
		}
	}
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	art.Scene{}.Paint(pen.Zoom(0.17).Move(-560, -190))
	art.Fox{Might: 1}.Paint(pen.Move(-21, 27).Zoom(0.23))
	art.Figure{Move: art.Lurk}.Paint(pen.Move(27, 26).Zoom(0.34))
}
