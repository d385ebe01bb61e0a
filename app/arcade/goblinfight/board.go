package goblinfight

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"foxling/assets/den"
	"foxling/assets/monster"
	"foxling/assets/shell"
	"foxling/assets/vector"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

const (
	foxX, foxY = 150, 372
	panelsY    = 424
	logLines   = 7
	logWidth   = 300
)

// board is the screen's widgets at one zoom.
type board struct {
	kit
	root, fight, vacant *fyne.Container

	fox, foxEffect, mute     *widgets.Sprite
	foxNumber, banner        *popup
	hp                       *bar
	strength, wave, defeated *canvas.Text
	score                    *canvas.Text
	stars                    []*widgets.Sprite
	log                      []*canvas.Text
	cards                    *cardList
	graves                   *graveyard
	form                     form
	notice                   notice
}

// form is where the player names a challenger.
type form struct {
	entry  *widgets.NameEntry
	button *widgets.Choice
	remark *fyne.Container
	said   string
}

func newBoard(s *screen, zoom float32) *board {
	k := kit{widgets.NewZoomedEasel(s.Window.Canvas(), zoom), zoom}
	b := &board{kit: k,
		fox: k.sprite(nil, foxX, foxY), foxEffect: k.sprite(nil, foxX+20, foxY-130), foxNumber: k.popup(), banner: k.popup(),
		mute:   widgets.NewSprite(k.easel, nil),
		cards:  &cardList{scrolled: k.scrolled(listX, listY, listWidth, listHeight), kit: k, onClick: s.attackPlace},
		graves: &graveyard{scrolled: k.scrolled(346, panelsY+32, 358, 128), kit: k},
		notice: notice{Container: widgets.Loose()},
	}
	b.fight = widgets.Loose(b.statusBar(), b.cards.Scroll, b.logPanel(), b.graveyardPanel(), b.formPanel(s))
	corner := func(label string, glyph *widgets.Sprite, x float32, do func()) fyne.CanvasObject {
		return k.put(widgets.NewChoice(label, widgets.Paper, glyph, do), x, 11, 34, 34)
	}
	b.root = widgets.Loose(k.sprite(den.Scene{}, 0, 0), b.fox, b.fight, b.foxEffect, b.foxNumber.Container, b.banner.Container, b.notice.Container,
		corner("Mute", b.mute, 875, s.toggleMute),
		corner("Back to the fox", widgets.NewSprite(k.easel, widgets.Inked(shell.CloseGlyph, widgets.Ink)), 915, s.Leave))
	return b
}

func (b *board) statusBar() fyne.CanvasObject {
	b.hp, b.strength = b.bar(50, 18, 124, 20), b.text("", 14, widgets.Ink, 206, 28)
	b.wave, b.score = b.text("", 16, widgets.Ink, 338, 28), b.text("", 14, widgets.Bark, 632, 28)
	bar := widgets.Loose(
		b.card(12, 11, 296, 34), b.sprite(vector.Zoomed{Picture: monster.Heart, Zoom: 1.3}, 33, 28), b.hp.Container, b.sprite(monster.Sword, 192, 28), b.strength,
		b.card(320, 11, 500, 34), b.wave, b.score)
	for i := range 3 {
		b.stars = append(b.stars, b.sprite(nil, 760+20*float32(i), 28))
		bar.Add(b.stars[i])
	}
	return bar
}

func (b *board) logPanel() fyne.CanvasObject {
	panel := widgets.Loose(b.card(12, panelsY, logWidth+20, 164))
	for i := range logLines {
		b.log = append(b.log, b.plain("", 13, widgets.Ink, 23, panelsY+19+21*float32(i)))
		panel.Add(b.log[i])
	}
	return panel
}

func (b *board) graveyardPanel() fyne.CanvasObject {
	b.defeated = b.text("", 14, widgets.Paper, 378, panelsY+17)
	b.vacant = widgets.Loose(widgets.Centred(b.plain("Nobody lies here yet", 14, widgets.RGB(0xAFA8C2), 524, panelsY+72)))
	for look := range 3 {
		b.vacant.Add(b.sprite(monster.Grave{Look: look}, 524+graveWidth*float32(look-1), panelsY+138))
	}
	return widgets.Loose(b.plate(widgets.Faded(widgets.RGB(0x352C50), 0.88), 340, panelsY, 368, 164, 16), b.vacant, b.sprite(monster.Skull, 363, panelsY+17), b.defeated, b.graves.Scroll)
}

func (b *board) formPanel(s *screen) fyne.CanvasObject {
	entry := widgets.NewNameEntry("", b.zoom)
	challenge := func(name string) {
		if s.bot == nil {
			s.challenge(name)
		}
	}
	entry.OnSubmitted, entry.OnOverflow, entry.OnEscape = challenge, challenge, func() { s.Window.Canvas().Focus(s.arena) }
	b.form = form{entry: entry, remark: container.NewStack(), button: b.pill("Challenge!", widgets.Berry, 832, panelsY+138, 150, func() { challenge(entry.Text) })}
	return widgets.Loose(b.card(716, panelsY, 232, 164),
		widgets.Centred(b.text("Name a goblin (Tab)", 14, widgets.Ink, 832, panelsY+19)),
		b.put(entry, 726, panelsY+35, 212, 37),
		b.put(b.form.remark, 724, panelsY+78, 216, 36), b.form.button)
}

// redraw makes all that is shown equal the game.
func (s *screen) redraw() {
	b, fox, status := s.board, s.game.Fox(), s.game.Status()
	glyph := shell.SoundGlyph
	if s.Muted() {
		glyph = shell.MutedGlyph
	}
	b.mute.SetPicture(widgets.Inked(glyph, widgets.Ink))
	widgets.SetVisible(b.fight, s.game.Phase() != goblins.Title)
	s.redrawNotice()

	b.hp.set(fmt.Sprintf("%d / %d HP", fox.HP, fox.MaxHP), float32(fox.HP)/float32(max(fox.MaxHP, 1)))
	widgets.SetText(b.strength, fmt.Sprintf("Strength %d", fox.Strength))
	widgets.SetText(b.wave, waveLine(status, s.game.Field()))
	widgets.SetText(b.score, fmt.Sprintf("Score %d", status.Score))
	for i, star := range b.stars {
		star.SetPicture(widgets.Star(i < status.Stars))
	}
	b.cards.redraw(s.game.Field(), s.marked)
	b.graves.redraw(s.game.Defeated())
	widgets.SetVisible(b.vacant, len(s.game.Defeated()) == 0)
	widgets.SetText(b.defeated, fmt.Sprintf("Graveyard: %d defeated", len(s.game.Defeated())))
	s.redrawLog()
	s.redrawForm(status)
	s.animate()
}

func waveLine(status goblins.Status, field []goblins.Monster) string {
	standing := 0
	for _, m := range field {
		standing += min(m.HP, 1)
	}
	if status.Endless {
		return fmt.Sprintf("Endless wave %d  ·  %d standing", status.Wave, standing)
	}
	return fmt.Sprintf("Wave %d of %d  ·  %d standing", status.Wave, status.Waves, standing)
}

func (s *screen) redrawForm(status goblins.Status) {
	form, zoom := &s.board.form, s.board.zoom
	remark, colour := s.refusal, widgets.Berry
	if remark == "" {
		remark, colour = fmt.Sprintf("An easy kill for +1 strength,\nbut this one deals %d damage.", status.NextChallenger), widgets.Bark
	}
	if remark != form.said {
		form.said, form.remark.Objects = remark, []fyne.CanvasObject{widgets.Paragraph(remark, 12*zoom, 212*zoom, colour)}
		form.remark.Refresh()
	}
	if fighting := s.game.Phase() == goblins.Fighting; fighting == form.entry.Disabled() {
		widgets.SetVisible(form.button, fighting)
		if fighting {
			form.entry.Enable()
		} else {
			form.entry.Disable()
		}
	}
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	den.Scene{}.Paint(pen.Zoom(0.17).Move(-560, -190))
	den.Fox{Might: 1}.Paint(pen.Move(-21, 27).Zoom(0.23))
	monster.Figure{Move: monster.Lurk}.Paint(pen.Move(27, 26).Zoom(0.34))
}
