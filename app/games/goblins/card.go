package goblins

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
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
	name, hp, ambush, move string
	damage, itsChance      [2]string // in words, and as figures alone for a card that is too narrow
	yourChance             [3]string

	health                 float32 // 0 to 1
	figure                 art.Figure
	intent                 goblins.Intent
	lurking, defeated      bool
	boss, guarded, burning bool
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

// viewOf takes the words of the monster's next move, which count only if it has one.
func viewOf(m goblins.Monster, move goblins.Words) cardView {
	blow := lang.With{"Damage": strconv.Itoa(m.YourDamage)}
	v := cardView{
		name:       m.Name,
		hp:         fmt.Sprintf("%d / %d", m.HP, m.MaxHP),
		health:     float32(m.HP) / float32(m.MaxHP),
		damage:     [...]string{lang.Count("goblins.damage", m.Strength), strconv.Itoa(m.Strength)},
		yourChance: [...]string{lang.Count("goblins.your_chance", m.YourChance, blow), lang.Count("goblins.your_chance_short", m.YourChance, blow), fmt.Sprintf("%d%%: %d", m.YourChance, m.YourDamage)},
		itsChance:  [...]string{lang.Count("goblins.its_chance", m.ItsChance), fmt.Sprintf("%d%%", m.ItsChance)},
		ambush:     lang.Count("goblins.ambush_in", m.Counter),
		figure:     figureOf(m),
		intent:     m.Intent, lurking: lurks(m), defeated: m.HP == 0,
		boss: m.Kind.Boss(), guarded: m.Guarded, burning: m.Burning,
	}
	if m.Intent != "" {
		v.move = titleOf(move)
	}
	switch {
	case v.defeated:
		v.ambush = lang.Say("goblins.defeated")
	case v.lurking:
		v.ambush = lang.Count("goblins.ambush_next", m.AmbushDamage)
	}
	return v
}

// The measures of a card, and of the list's window on them.
const (
	fewestColumns, mostColumns = 4, 6
	rowWidth, cardHeight       = 640, 314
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
	maker            maker
	view             cardView
	marked, keyed    bool
	width            float32
	onClick, onPoint func()
	root             *fyne.Container

	face, figure, effect          *widgets.Sprite
	name                          *nameplate
	hp                            *bar
	damage, yourChance, itsChance *canvas.Text
	ambush, move                  *passage
	number                        *popup
}

func newCard(k maker, place, columns int, onClick, onPoint func()) *card {
	const top = plateY
	width := float32(rowWidth / columns)
	mid := width / 2
	stat := func(y float32) *canvas.Text { return k.text("", statSize, widgets.Bark, 31, top+y) }
	c := &card{maker: k, onClick: onClick, onPoint: onPoint, keyed: place < len(placeKeys), width: width,
		figure: k.sprite(nil, mid, feetY), effect: k.sprite(nil, mid, feetY-56), number: k.popup(),
		face: k.sprite(nil, 0, 0), name: k.nameplate(15, widgets.Ink, mid, top+19, width-22),
		hp:     k.bar(31, top+36, width-43, 16),
		damage: stat(64), yourChance: stat(81), itsChance: stat(98),
		ambush: k.passage(statSize, widgets.Ink, mid, ambushY+stripHeight/2, width-26, stripHeight).bold(),
		move:   k.passage(statSize, widgets.Paper, mid, moveY+stripHeight/2, width-26, stripHeight).bold(),
	}
	c.root = widgets.Loose(c.figure, c.face, c.name.Container, c.hp.Container, c.damage, c.yourChance, c.itsChance, c.ambush.Container, c.move.Container)
	if c.keyed {
		c.root.Add(widgets.Centred(k.text(placeKeys[place:place+1], 14, widgets.Paper, 19, top-15)))
	}
	c.root.Objects = append(c.root.Objects, c.effect, c.number.Container)
	c.ExtendBaseWidget(c)
	k.put(c, float32(place%columns)*width, float32(place/columns)*cardHeight, width, cardHeight)
	c.root.Move(c.Position())
	return c
}

const statSize = 13

func (c *card) show(v cardView, marked bool) {
	if marked = marked && !v.defeated; v == c.view && marked == c.marked {
		return
	}
	if v.name != c.view.name {
		c.name.set(v.name)
	}
	c.view, c.marked = v, marked
	k := c.maker
	c.hp.set(v.hp, v.health)
	size, room := min(statSize, float32(int(c.width/9.5))), c.width-40 // a narrow card begins smaller, so that its lines look alike
	k.fitFirst(c.damage, size, room, v.damage[:]...)
	k.fitFirst(c.yourChance, size, room, v.yourChance[:]...)
	k.fitFirst(c.itsChance, size, room, v.itsChance[:]...)
	ink := widgets.Ink
	if v.defeated || v.lurking {
		ink = widgets.Paper
	}
	c.ambush.setIn(ink, v.ambush)
	c.move.set(v.move)
	c.face.SetPicture(cardFace{
		width: float64(c.width), intent: v.intent, marked: marked, keyed: c.keyed,
		lurking: v.lurking, defeated: v.defeated, boss: v.boss, guarded: v.guarded, burning: v.burning,
	})
	c.figure.SetPicture(v.figure) // until it is next animated
}

func (c *card) MouseMoved(*desktop.MouseEvent) {
	if !c.view.defeated {
		c.onPoint()
	}
}

func (c *card) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && !c.view.defeated && input.TakeClick(c, &e.PointEvent) {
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
	return strings.Join([]string{lang.Say("goblins.card", lang.With{"Name": v.name, "HP": v.hp}), v.damage[0], v.yourChance[0], v.itsChance[0], v.ambush, v.move}, ". ")
}

func (c *card) Cursor() desktop.Cursor {
	if c.view.defeated {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// scrolled is a window on objects that are placed by hand, and may be taller than it.
type scrolled struct {
	*container.Scroll
	content *fyne.Container   // for the collage
	targets *fyne.Container   // for the pointer
	extent  *canvas.Rectangle // gives the content its height
}

func (k maker) scrolled(x, y, width, height float32) scrolled {
	s := scrolled{content: widgets.Loose(), targets: widgets.Loose(), extent: &canvas.Rectangle{}}
	s.Scroll = container.NewVScroll(container.NewStack(s.extent, s.targets))
	k.put(s.Scroll, x, y, width, height)
	return s
}

func (s scrolled) view() scrolledView { return scrolledView{widgets.Loose(), s} }

func (s scrolled) setHeight(height float32) {
	if size := fyne.NewSize(1, height); size != s.extent.MinSize() {
		s.extent.SetMinSize(size)
		s.Refresh()
	}
}

// turn scrolls by some windowfuls.
func (s scrolled) turn(pages float32) { s.ScrollToOffset(s.Offset.AddXY(0, pages*s.Size().Height)) }

// cardList is the field.
type cardList struct {
	scrolled
	maker            maker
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
			l.cards = append(l.cards, newCard(l.maker, place, columns, func() { l.onClick(place) }, func() { l.onPoint(place) }))
		}
		l.cards[place].show(viewOf(m, game.IntentWords(m)), place == marked)
		l.content.Objects, l.targets.Objects = append(l.content.Objects, l.cards[place].root), append(l.targets.Objects, l.cards[place])
	}
	l.setHeight(float32((len(field)+columns-1)/columns) * cardHeight * l.maker.zoom)
	canvas.Refresh(l.extent)
}

// inView reports whether any of a place's card shows.
func (l *cardList) inView(place int) bool {
	top := l.cards[place].Position().Y - l.Offset.Y
	return top < l.Size().Height && top > -cardHeight*l.maker.zoom
}

// reveal scrolls just far enough to show the whole of a place.
func (l *cardList) reveal(place int) {
	if place >= len(l.cards) {
		return
	}
	top := l.cards[place].Position().Y
	l.ScrollToOffset(fyne.NewPos(0, min(max(l.Offset.Y, top+cardHeight*l.maker.zoom-l.Size().Height), top)))
}
