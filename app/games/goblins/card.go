package goblins

import (
	"fmt"
	"hash/crc32"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	art "foxling/assets/games/goblins"
	"foxling/assets/lang"
	"foxling/pet/games/goblins"
	"foxling/widgets"
	"foxling/widgets/input"
)

// cardView is all that a card shows of a monster.
type cardView struct {
	name, hp, ambush, move, remedy string
	yourBlow, itsBlow              [3]string // in words, in fewer, and as figures alone, for ever narrower cards

	health float64 // 0 to 1
	figure art.Figure
	face   cardFace // but for its width, key and mark
}

var kinds = map[goblins.Kind]art.Kind{
	goblins.Goblin: art.Goblin, goblins.Imp: art.Imp, goblins.Troll: art.Troll,
	goblins.Shaman: art.Shaman, goblins.Shieldbearer: art.Shieldbearer, goblins.Bomber: art.Bomber,
	goblins.King: art.King, goblins.Hag: art.Hag, goblins.Giant: art.Giant,
}

func figureOf(m goblins.Monster) art.Figure {
	f := art.Figure{Kind: kinds[m.Kind], Look: int((crc32.ChecksumIEEE([]byte(m.Name)) + uint32(m.ID)) % art.Looks)}
	switch {
	case m.HP == 0:
		f.Move = art.Down
	case lurks(m), m.Intent == goblins.Smash:
		f.Move = art.Lurk
	}
	return f
}

// lurks reports whether a monster ambushes on the next click, unless that is on it.
func lurks(m goblins.Monster) bool { return m.HP > 0 && m.Counter == 1 }

// remedyFor says what stops a monster's next move. Resting needs no stopping.
func remedyFor(m goblins.Monster) string {
	switch {
	case m.Intent == "" || m.Intent == goblins.Rest:
		return ""
	case m.Intent.Stoppable():
		return lang.Say("goblins.remedy.attack")
	case m.Kind == goblins.Bomber || m.Kind == goblins.Shieldbearer:
		return lang.Say("goblins.remedy.kill")
	}
	return lang.Say("goblins.remedy.none")
}

// viewOf takes the words of the monster's next move, which count only if it has one.
func viewOf(m goblins.Monster, move goblins.Words) cardView {
	blow := func(long, short string, chance, damage int) [3]string {
		with := lang.With{"Damage": strconv.Itoa(damage)}
		return [3]string{lang.Count(long, chance, with), lang.Count(short, chance, with), fmt.Sprintf("%d (%d%%)", damage, chance)}
	}
	v := cardView{
		name: m.Name, hp: fmt.Sprintf("%d / %d", m.HP, m.MaxHP), health: float64(m.HP) / float64(m.MaxHP),
		yourBlow: blow("goblins.your_blow", "goblins.your_blow_short", m.YourChance, m.YourDamage),
		itsBlow:  blow("goblins.its_blow", "goblins.its_blow_short", m.ItsChance, m.Strength),
		ambush:   lang.Count("goblins.ambush_in", m.Counter), remedy: remedyFor(m), figure: figureOf(m),
		face: cardFace{intent: m.Intent, lurking: lurks(m), defeated: m.HP == 0, boss: m.Kind.Boss(), guarded: m.Guarded, burning: m.Burning},
	}
	if m.Intent != "" {
		v.move = titleOf(move)
	}
	switch {
	case m.HP == 0:
		v.ambush = lang.Say("goblins.defeated")
	case lurks(m):
		v.ambush = lang.Count("goblins.ambush_next", m.AmbushDamage)
	}
	return v
}

// The measures of a card, and of the list's window on them.
const (
	fewestColumns, mostColumns = 4, 6
	rowWidth, cardHeight       = 640, 326
	feetY                      = 134 // on a card
	plateY                     = feetY + 10
	listX, listY               = 304, 73
	listWidth, listHeight      = 652, 347
)

// columnsFor is how many places keep a new wave in one row, with all whom it may summon.
func columnsFor(wave []goblins.Monster, summons int) int {
	places := len(wave)
	if slices.ContainsFunc(wave, func(m goblins.Monster) bool { return m.Kind == goblins.King }) {
		places += summons
	}
	return min(max(places, fewestColumns), mostColumns)
}

// card is one place on the field. It acts as the button goes down, so that no quick click is lost.
type card struct {
	widget.BaseWidget
	board            *board
	view             cardView
	key              string // "" beyond the tenth place
	width            float32
	onClick, onPoint func()

	root, words                  *fyne.Container
	face, hpFill, figure, effect *widgets.Sprite
	popups                       *popups
}

func newCard(b *board, place, columns int, onClick, onPoint func()) *card {
	width := float32(rowWidth / columns)
	c := &card{board: b, onClick: onClick, onPoint: onPoint, width: width, words: widgets.Loose(), popups: newPopups(b.Kit),
		face: b.Sprite(nil), hpFill: b.SpriteAt(nil, 31, plateY+36), figure: b.SpriteAt(nil, width/2, feetY), effect: b.SpriteAt(nil, width/2, feetY-56)}
	if place < len(placeKeys) {
		c.key = placeKeys[place : place+1]
	}
	c.root = widgets.Loose(c.figure, c.face, c.hpFill, c.words, c.effect, c.popups.Container)
	c.ExtendBaseWidget(c)
	c.root.Move(b.Put(c, float32(place%columns)*width, float32(place/columns)*cardHeight, width, cardHeight).Position())
	return c
}

func (c *card) show(v cardView, marked bool) {
	face := v.face
	face.width, face.keyed, face.marked = float64(c.width), c.key != "", marked && !face.defeated
	if c.face.SetPicture(face); v == c.view {
		return
	}
	c.view = v
	c.figure.SetPicture(v.figure) // until it is next animated
	c.hpFill.SetPicture(hpFill(v.health, face.width-43, 16))

	b, mid, ambushInk := c.board, c.width/2, widgets.Ink
	if face.defeated || face.lurking {
		ambushInk = widgets.Paper
	}
	strip := func(words string, size float32, ink color.Color, top, height float32) fyne.CanvasObject {
		return b.prose(words, widgets.Style{Size: size, Ink: ink, Bold: true}, mid, top+height/2, c.width-24, height)
	}
	wording := 0 // the first in which both blows can be read
	for bold := (fyne.TextStyle{Bold: true}); wording < 2; wording++ {
		if max(b.Width(v.yourBlow[wording], widgets.SmallestText, bold), b.Width(v.itsBlow[wording], widgets.SmallestText, bold)) <= c.width-39 {
			break
		}
	}
	yours, its := b.label(v.yourBlow[wording], 13, widgets.Teal, 31, plateY+65, c.width-39), b.label(v.itsBlow[wording], 13, widgets.Bark, 31, plateY+82, c.width-39)
	yours.TextSize = min(yours.TextSize, its.TextSize)
	its.TextSize = yours.TextSize
	c.words.Objects = []fyne.CanvasObject{
		b.Nameplate(v.name, 15, 11, c.width-22, widgets.Ink, mid, plateY+19),
		b.heading(v.hp, 12, widgets.Ink, mid+9.5, plateY+44, c.width-47), yours, its,
		strip(v.ambush, 13, ambushInk, ambushY, stripHeight),
		strip(v.move, 13, widgets.Paper, moveY, stripHeight),
		strip(v.remedy, 11, widgets.Ink, moveY+stripHeight, remedyHeight),
		b.heading(c.key, 14, widgets.Paper, 19, plateY-15, 22),
	}
}

func (c *card) MouseMoved(*desktop.MouseEvent) {
	if !c.view.face.defeated {
		c.onPoint()
	}
}

func (c *card) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && !c.view.face.defeated && input.TakeClick(c, &e.PointEvent) {
		c.onClick()
	}
}

func (c *card) MouseIn(*desktop.MouseEvent)            {}
func (c *card) MouseOut()                              {}
func (c *card) MouseUp(*desktop.MouseEvent)            {}
func (c *card) CreateRenderer() fyne.WidgetRenderer    { return widget.NewSimpleRenderer(widgets.Loose()) }
func (c *card) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (c *card) AccessibilityLabel() string {
	v := c.view
	return strings.Join([]string{lang.Say("goblins.card", lang.With{"Name": v.name, "HP": v.hp}), v.yourBlow[0], v.itsBlow[0], v.ambush, v.move, v.remedy}, ". ")
}

func (c *card) Cursor() desktop.Cursor {
	if c.view.face.defeated {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// cardList is the field.
type cardList struct {
	scrolled
	board            *board
	cards            []*card
	columns          int
	onClick, onPoint func(place int)
}

// redraw makes the list equal the field. Calling it again changes nothing.
func (l *cardList) redraw(game *goblins.Game, columns, marked int) {
	field := game.Field()
	if columns != l.columns {
		l.cards, l.columns = nil, columns
	}
	l.cards, l.content.Objects, l.targets.Objects = l.cards[:min(len(l.cards), len(field))], nil, nil
	for place, m := range field {
		if place == len(l.cards) {
			l.cards = append(l.cards, newCard(l.board, place, columns, func() { l.onClick(place) }, func() { l.onPoint(place) }))
		}
		l.cards[place].show(viewOf(m, game.IntentWords(m)), place == marked)
		l.content.Objects, l.targets.Objects = append(l.content.Objects, l.cards[place].root), append(l.targets.Objects, l.cards[place])
	}
	l.setHeight(float32((len(field)+columns-1)/columns) * cardHeight * l.board.Zoom)
	canvas.Refresh(l.extent)
}

// inView reports whether any of a place's card shows.
func (l *cardList) inView(place int) bool {
	top := l.cards[place].Position().Y - l.Offset.Y
	return top < l.Size().Height && top > -cardHeight*l.board.Zoom
}

// reveal scrolls just far enough to show the whole of a place.
func (l *cardList) reveal(place int) {
	if place >= len(l.cards) {
		return
	}
	top := l.cards[place].Position().Y
	l.ScrollToOffset(fyne.NewPos(0, min(max(l.Offset.Y, top+cardHeight*l.board.Zoom-l.Size().Height), top)))
}
