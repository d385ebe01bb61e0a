package goblins

import (
	"cmp"
	"image/color"
	"math"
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
	foxX, foxY           = 150, 372
	panelsY              = 424
	hintX, hintY         = 634, 49 // its middle, and its top
	hintWidth            = 628
	menuX, muteX, leaveX = 835, 875, 915
	heroY, heroWidth     = 382, 220
	buttonWidth          = 180
)

// board is the screen's widgets at one zoom.
type board struct {
	*widgets.Kit
	root, vacant    *fyne.Container
	fight, controls *fyne.Container // what the compositor shows of a fight, and what takes input
	compositor      *compositor

	backdrop, fox, foxEffect, mute *widgets.Sprite
	hpFill, boons, curse           *widgets.Sprite
	hintStrip, challengeFace       *widgets.Sprite
	status, log, hintBox           *fyne.Container
	introduction                   *fyne.Container
	foxPopups, banner              *popups
	stars                          []*widgets.Sprite
	hint, remark                   *widgets.Passage
	entry                          *widgets.NameEntry
	cards                          *cardList
	graves                         *graveyard
	fightPage, notice, menu        page
	noticed                        goblins.Phase // the one that notice is laid out for
	numbered                       int           // how many of its first choices have a number key
}

func newBoard(s *screen, zoom float32) *board {
	k := widgets.NewKit(s.Window.Canvas(), zoom)
	b := &board{Kit: k, entry: k.NameEntry(""), mute: k.Sprite(nil),
		backdrop: k.Sprite(nil), fox: k.SpriteAt(nil, foxX, foxY), foxEffect: k.SpriteAt(nil, foxX+20, foxY-130),
		hpFill: k.SpriteAt(nil, 50, 18), boons: k.SpriteAt(nil, 30, 68), curse: k.SpriteAt(nil, foxX-heroWidth/2, heroY+18),
		hintStrip: k.SpriteAt(nil, hintX-hintWidth/2, hintY), challengeFace: k.SpriteAt(lozenge{widgets.Berry, buttonWidth, 36}, 832-buttonWidth/2, panelsY+120),
		hint:   k.Passage(widgets.Style{Size: 13, Ink: widgets.Paper, Tight: true}, hintWidth-28, 32),
		remark: k.Passage(widgets.Style{Size: 12, Tight: true}, 212, 40),
		status: widgets.Loose(), log: widgets.Loose(), introduction: widgets.Loose(),
		foxPopups: newPopups(k), banner: newPopups(k), notice: newPage(), menu: newPage(),
	}
	b.cards = &cardList{scrolled: newScrolled(k, listX, listY, listWidth, listHeight), board: b, onClick: s.attackPlace, onPoint: s.point}
	b.graves = &graveyard{scrolled: newScrolled(k, 346, panelsY+32, 358, 2*graveHeight), kit: k}
	b.hintBox = widgets.Loose(b.hintStrip, b.hint.Lines)
	b.vacant = widgets.Loose(b.prose(lang.Say("goblins.vacant"), widgets.Style{Size: 14, Ink: widgets.RGB(0xAFA8C2)}, 524, panelsY+72, 340, 36))
	for look := range 3 {
		b.vacant.Add(k.SpriteAt(art.Grave{Look: look}, 524+graveWidth*float32(look-1), panelsY+138))
	}
	b.fight = widgets.Loose(b.hpFill, b.challengeFace, b.status, b.hintBox, b.boons, b.curse, b.cards.view(),
		b.log, b.introduction, b.vacant, b.graves.view(), k.Move(b.remark.Lines, 832, panelsY+96))
	for i := range 3 {
		b.stars = append(b.stars, k.SpriteAt(nil, 760+20*float32(i), 28))
		b.fight.Add(b.stars[i])
	}
	b.compositor = newCompositor(widgets.Loose(b.backdrop, b.fox, b.fight, b.foxEffect, b.foxPopups.Container, b.banner.Container))

	b.entry.OnSubmitted, b.entry.OnOverflow, b.entry.OnEscape = s.challengeTyped, s.challengeTyped, s.takeKeyboard
	b.fightPage = s.newFightPage(b)
	b.controls = widgets.Loose(b.fightPage.Container, b.cards.Scroll, b.graves.Scroll,
		k.Put(b.entry, 726+widgets.EntryMargin, panelsY+35, 212-2*widgets.EntryMargin, 37),
		k.Put(widgets.NewPointerArea(s.toggleMenu, func() {}), 12, 50, 290, 36)) // on the boons, which the menu explains
	corner := func(label string, glyph *widgets.Sprite, x float32, do func()) fyne.CanvasObject {
		b.compositor.source.Add(k.Put(glyph, x, 11, 34, 34))
		return k.Put(k.Hotspot(label, 0, do), x, 11, 34, 34)
	}
	b.root = widgets.Loose(b.compositor.Container, b.controls, b.notice.Container, b.menu.Container,
		corner(lang.Say("common.menu"), k.Sprite(widgets.Inked(toy.MenuGlyph, widgets.Ink)), menuX, s.toggleMenu),
		corner(lang.Say("common.mute"), b.mute, muteX, s.toggleMute),
		corner(lang.Say("common.back"), k.Sprite(widgets.Inked(toy.CloseGlyph, widgets.Ink)), leaveX, s.Leave))
	return b
}

// label is a bold line that starts at x, with its middle at y.
func (b *board) label(words string, size float32, ink color.Color, x, y, width float32) *canvas.Text {
	return b.Anchor(b.BoldLine(words, size, width, ink), x, y)
}

// heading is a label about x.
func (b *board) heading(words string, size float32, ink color.Color, x, y, width float32) *canvas.Text {
	return widgets.Centred(b.label(words, size, ink, x, y, width))
}

// prose is wrapped words, placed as a heading, or in a Left style as a label.
func (b *board) prose(words string, style widgets.Style, x, y, width, height float32) fyne.CanvasObject {
	style.Tight = true
	return b.Move(b.Passage(style, width, height).Set(words), x, y)
}

// composite brings the window up to the sprites and texts.
func (b *board) composite() {
	b.compositor.update(fyne.NewSize(window.Width*b.Zoom, window.Height*b.Zoom), b.Scale())
}

// forget lets go of all pixels, as Fyne holds on to a widget for a minute after it is gone.
func (b *board) forget() {
	b.Forget()
	forgetSprites(b.root)
	b.compositor.forget()
}

// redraw makes all that is shown equal the game.
func (s *screen) redraw() {
	b, phase, glyph := s.board, s.game.Phase(), toy.SoundGlyph
	if s.Muted() {
		glyph = toy.MutedGlyph
	}
	b.mute.SetPicture(widgets.Inked(glyph, widgets.Ink))
	b.backdrop.SetPicture(vector.Fleeting{Picture: backdrop{fighting: phase != goblins.Title}})
	widgets.SetVisible(b.fight, phase != goblins.Title)
	widgets.SetVisible(b.controls, phase != goblins.Title)
	s.redrawNotice()
	s.revealNotice()
	s.redrawMenu()

	s.redrawStatus(s.game.Fox(), s.game.Status())
	s.redrawForm()
	s.redrawMark()
	b.graves.redraw(s.game.Defeated())
	widgets.SetVisible(b.vacant, len(s.game.Defeated()) == 0)
	s.redrawLog()
	s.redrawIntroduction()
	s.animate()
}

// redrawStatus writes the bar at the top, the fox's nameplate and the titles of the panels.
func (s *screen) redrawStatus(fox goblins.Fox, status goblins.Status) {
	b, standing, ink := s.board, titleOf(s.runWords()), widgets.Bark
	var curse vector.Picture
	if fox.Cursed > 0 {
		standing, curse, ink = lang.Count("goblins.cursed_for", fox.Cursed), art.Intent(goblins.Curse), plum
	}
	b.status.Objects = []fyne.CanvasObject{
		b.heading(lang.Count("goblins.hp", fox.HP, lang.With{"Most": strconv.Itoa(fox.MaxHP)}), 15, widgets.Ink, 112, 28, 120),
		b.label(lang.Count("goblins.strength", fox.Strength), 14, widgets.Ink, 206, 28, 94),
		b.label(waveLine(status, s.game.Field()), 16, widgets.Ink, 338, 28, 286),
		b.label(lang.Count("goblins.score", status.Score), 14, widgets.Bark, 632, 28, 114),
		b.heading(cmp.Or(s.Hero.Name, lang.Say("goblins.the_fox")), 14, widgets.Ink, foxX, heroY+11, heroWidth-20),
		b.heading(standing, 11, ink, foxX, heroY+26, heroWidth-36),
		b.label(lang.Count("goblins.graveyard", len(s.game.Defeated())), 14, widgets.Paper, 378, panelsY+17, 320),
		b.heading(lang.Say("goblins.name_one"), 14, widgets.Ink, 832, panelsY+19, 212),
	}
	b.hpFill.SetPicture(hpFill(float64(fox.HP)/float64(fox.MaxHP), 124, 20))
	b.curse.SetPicture(curse)
	b.boons.SetPicture(medalsOf(s.game.Boons(), fox))
	for i, star := range b.stars {
		star.SetPicture(widgets.Star(i < status.Stars))
	}
}

// hpFill is the coloured share of a bar whose trough is part of what it lies on.
func hpFill(share, width, height float64) vector.Picture {
	if share == 0 {
		return nil
	}
	return lozenge{rose, math.Round(height + (width-height)*share), height}
}

// setHint makes the strip under the status bar as high as its lines need.
func (b *board) setHint(words string) {
	height := 10 + 12*float32(min(len(b.hint.Set(words).Objects), 2))
	b.hintStrip.SetPicture(lozenge{widgets.Faded(nightfall, 0.72), hintWidth, float64(height)})
	b.Move(b.hint.Lines, hintX, hintY+height/2)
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

// redrawForm is for where the player names a challenger.
func (s *screen) redrawForm() {
	b, fighting := s.board, s.game.Phase() == goblins.Fighting
	if s.refusal != "" {
		b.remark.SetIn(widgets.Berry, s.refusal)
	} else {
		b.remark.SetIn(widgets.Bark, lang.Count("goblins.offer", s.game.Status().NextChallenger))
	}
	widgets.SetVisible(b.fightPage.Container, fighting)
	widgets.SetVisible(b.challengeFace, fighting)
	if fighting {
		b.status.Add(b.heading(lang.Say("goblins.challenge"), 15, widgets.Paper, 832, panelsY+138, buttonWidth-20))
	}
	if fighting && b.entry.Disabled() {
		b.entry.Enable()
	} else if !fighting && !b.entry.Disabled() {
		b.entry.Disable()
	}
}

// runWords tell of the day's twist, or else of the rank.
func (s *screen) runWords() goblins.Words {
	status := s.game.Status()
	if status.Twist != "" {
		return goblins.TwistWords(status.Twist)
	}
	return s.game.RankWords(status.Rank)
}

func titleOf(w goblins.Words) string { return lang.Say(w.Title, w.With) }
func aboutOf(w goblins.Words) string { return lang.Say(w.About, w.With) }

// explained is a title with what it means, in one line.
func explained(title, about string) string {
	return lang.Say("goblins.explained", lang.With{"Title": title, "About": about})
}
