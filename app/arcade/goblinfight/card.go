package goblinfight

import (
	"fmt"
	"hash/crc32"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"foxling/assets/monster"
	"foxling/assets/vector"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

// cardView is all that a card shows of a monster.
type cardView struct {
	name, hp, damage, yourChance, itsChance, ambush string

	health            float32 // 0 to 1
	figure            monster.Figure
	lurking, defeated bool
}

var kinds = map[goblins.Kind]monster.Kind{goblins.Goblin: monster.Goblin, goblins.Imp: monster.Imp, goblins.Troll: monster.Troll}

func viewOf(m goblins.Monster) cardView {
	v := cardView{
		name:       m.Name,
		hp:         fmt.Sprintf("%d / %d", m.HP, m.MaxHP),
		health:     float32(m.HP) / float32(m.MaxHP),
		damage:     fmt.Sprintf("Damage %d", m.Strength),
		yourChance: fmt.Sprintf("You hit %d%%", m.YourChance),
		itsChance:  fmt.Sprintf("It hits %d%%", m.ItsChance),
		ambush:     fmt.Sprintf("Ambush in %d", m.Counter),
		figure:     monster.Figure{Kind: kinds[m.Kind], Look: int((crc32.ChecksumIEEE([]byte(m.Name)) + uint32(m.ID)) % monster.Looks)},
	}
	switch {
	case m.HP == 0:
		v.defeated, v.figure.Move, v.ambush = true, monster.Down, "Defeated"
	case m.Counter == 1:
		v.lurking, v.figure.Move, v.ambush = true, monster.Lurk, fmt.Sprintf("Ambush next: %d!", m.AmbushDamage)
	}
	return v
}

// The measures of a card, and of the list's window on them.
const (
	columns               = 4
	cardWidth, cardHeight = 160, 290
	feetY                 = 134 // on a card
	listX, listY          = 304, 66
	listWidth, listHeight = 652, 348
)

// card is one place on the field. It acts as the button goes down, so that no quick click is lost.
type card struct {
	widget.BaseWidget
	kit     kit
	view    cardView
	onClick func()
	root    *fyne.Container

	figure, alarm, effect                 *widgets.Sprite
	plate, ambushPlate                    *canvas.Rectangle
	name                                  *nameplate
	hp                                    *bar
	damage, yourChance, itsChance, ambush *canvas.Text
	number                                *popup
}

func newCard(k kit, place int, onClick func()) *card {
	const mid, top = cardWidth / 2, feetY + 10
	c := &card{kit: k, onClick: onClick,
		figure: k.sprite(nil, mid, feetY), alarm: k.sprite(nil, 136, 24), effect: k.sprite(nil, mid, feetY-56), number: k.popup(),
		plate: k.card(4, top, cardWidth-8, 140), name: k.nameplate(15, widgets.Ink, mid, top+19, 138),
		hp:     k.bar(36, top+36, 108, 16),
		damage: k.text("", 12.5, widgets.Bark, 38, top+64), yourChance: k.text("", 12.5, widgets.Bark, 38, top+81), itsChance: k.text("", 12.5, widgets.Bark, 38, top+98),
		ambushPlate: k.plate(widgets.Sand, 12, top+110, cardWidth-24, 22, 11), ambush: widgets.Centred(k.text("", 12.5, widgets.Ink, mid, top+121)),
	}
	c.plate.StrokeColor = widgets.Amber
	c.root = widgets.Loose(c.figure, c.plate, c.name.Container, c.hp.Container, c.damage, c.yourChance, c.itsChance, c.ambushPlate, c.ambush)
	for icon, y := range map[monster.Icon]float32{monster.Heart: 44, monster.Sword: 64, monster.Target: 81, monster.Fang: 98} {
		c.root.Add(k.sprite(icon, 23, top+y))
	}
	if place < len(placeKeys) {
		c.root.Add(k.plate(widgets.Ink, 8, top-26, 22, 22, 7))
		c.root.Add(widgets.Centred(k.text(placeKeys[place:place+1], 14, widgets.Paper, 19, top-15)))
	}
	c.root.Objects = append(c.root.Objects, c.alarm, c.effect, c.number.Container)
	c.ExtendBaseWidget(c)
	k.put(c, float32(place%columns)*cardWidth, float32(place/columns)*cardHeight, cardWidth, cardHeight)
	return c
}

func (c *card) show(v cardView, marked bool) {
	ring := float32(0)
	if marked && !v.defeated {
		ring = 4 * c.kit.zoom
	}
	if v == c.view && ring == c.plate.StrokeWidth {
		return
	}
	if v.name != c.view.name {
		c.name.set(v.name)
	}
	c.view, c.plate.StrokeWidth = v, ring
	c.hp.set(v.hp, v.health)
	c.damage.Text, c.yourChance.Text, c.itsChance.Text, c.ambush.Text = v.damage, v.yourChance, v.itsChance, v.ambush
	c.plate.FillColor, c.ambushPlate.FillColor, c.ambush.Color = widgets.Paper, widgets.Sand, widgets.Ink
	var alarm vector.Picture
	switch {
	case v.defeated:
		c.plate.FillColor, c.ambushPlate.FillColor, c.ambush.Color = widgets.RGB(0xCFC6D8), widgets.RGB(0x54426E), widgets.Paper
	case v.lurking:
		c.ambushPlate.FillColor, c.ambush.Color, alarm = widgets.Berry, widgets.Paper, monster.Alarm{}
	}
	c.alarm.SetPicture(alarm)
	c.figure.SetPicture(v.figure) // until it is next animated
	c.root.Refresh()
}

func (c *card) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && !c.view.defeated {
		c.onClick()
	}
}

func (c *card) MouseUp(*desktop.MouseEvent)            {}
func (c *card) CreateRenderer() fyne.WidgetRenderer    { return widget.NewSimpleRenderer(c.root) }
func (c *card) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (c *card) AccessibilityLabel() string {
	v := c.view
	return fmt.Sprintf("%s, %s HP. %s. %s. %s. %s", v.name, v.hp, v.damage, v.yourChance, v.itsChance, v.ambush)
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
	content *fyne.Container
	extent  *canvas.Rectangle // gives the content its height
}

func (k kit) scrolled(x, y, width, height float32) scrolled {
	s := scrolled{content: widgets.Loose(), extent: &canvas.Rectangle{}}
	s.Scroll = container.NewVScroll(container.NewStack(s.extent, s.content))
	k.put(s.Scroll, x, y, width, height)
	return s
}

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
	kit     kit
	cards   []*card
	onClick func(place int)
}

// redraw makes the list equal the field. Calling it again changes nothing.
func (l *cardList) redraw(field []goblins.Monster, marked int) {
	l.cards, l.content.Objects = l.cards[:min(len(l.cards), len(field))], l.content.Objects[:0]
	for place, m := range field {
		if place == len(l.cards) {
			l.cards = append(l.cards, newCard(l.kit, place, func() { l.onClick(place) }))
		}
		l.cards[place].show(viewOf(m), place == marked)
		l.content.Objects = append(l.content.Objects, l.cards[place])
	}
	l.setHeight(float32((len(field)+columns-1)/columns) * cardHeight * l.kit.zoom)
	canvas.Refresh(l.extent)
}

// inView reports whether any of a place's card shows.
func (l *cardList) inView(place int) bool {
	top := l.cards[place].Position().Y - l.Offset.Y
	return top < l.Size().Height && top > -cardHeight*l.kit.zoom
}

// reveal scrolls just far enough to show the whole of a place.
func (l *cardList) reveal(place int) {
	if place >= len(l.cards) {
		return
	}
	top := l.cards[place].Position().Y
	l.ScrollToOffset(fyne.NewPos(0, min(max(l.Offset.Y, top+cardHeight*l.kit.zoom-l.Size().Height), top)))
}
