package goblins

import (
	"fmt"
	"image/color"
	"slices"

	art "foxling/assets/games/goblins"
	"foxling/assets/vector"
	"foxling/pet/games/goblins"
	"foxling/widgets"
)

// The panels are pictures, so that the compositor can hold them.

var (
	stone     = widgets.RGB(0xCFC6D8)
	dusk      = widgets.RGB(0x54426E)
	plum      = widgets.RGB(0x7A4AA8)
	rose      = widgets.RGB(0xF7908A)
	nightfall = widgets.RGB(0x352C50)
)

// slab paints a rectangle with round corners.
func slab(pen vector.Pen, fill color.NRGBA, x, y, width, height, radius float64) {
	svg := fmt.Appendf(nil, `<svg><rect id="slab" width="%g" height="%g" rx="%g" fill="#%02x%02x%02x"/></svg>`, width, height, radius, fill.R, fill.G, fill.B)
	pen.Move(x, y).Fade(float64(fill.A) / 0xFF).Draw(vector.Load(svg).Part("slab"))
}

// panel paints a slab with the hard shade that all the art has.
func panel(pen vector.Pen, fill color.NRGBA, x, y, width, height float64) {
	slab(pen, widgets.Faded(widgets.Ink, 0.25), x, y+2, width, height, 16)
	slab(pen, fill, x, y, width, height, 16)
}

// lozenge is a slab with round ends, from the origin.
type lozenge struct {
	fill          color.NRGBA
	width, height float64
}

func (l lozenge) Paint(pen vector.Pen) { slab(pen, l.fill, 0, 0, l.width, l.height, l.height/2) }

// backdrop is the clearing, with the panels of the title or of the fight.
type backdrop struct{ fighting bool }

type backdropPanel struct {
	fill                color.NRGBA
	x, y, width, height float64
}

func (b backdrop) panels() []backdropPanel {
	corners := []backdropPanel{{widgets.Paper, menuX, 11, 34, 34}, {widgets.Paper, muteX, 11, 34, 34}, {widgets.Paper, leaveX, 11, 34, 34}}
	if !b.fighting {
		return corners
	}
	return append(corners, []backdropPanel{
		{widgets.Paper, 12, 11, 296, 34},
		{widgets.Paper, 320, 11, 506, 34},
		{widgets.Paper, foxX - heroWidth/2, heroY, heroWidth, 36},
		{widgets.Paper, 12, panelsY, logWidth + 20, 164},
		{widgets.Faded(nightfall, 0.85), 340, panelsY, 368, 164},
		{widgets.Paper, 716, panelsY, 232, 164},
	}...)
}

func (b backdrop) Paint(pen vector.Pen) {
	art.Scene{}.Paint(pen)
	for _, p := range b.panels() {
		panel(pen, p.fill, p.x, p.y, p.width, p.height)
	}
	if !b.fighting {
		return
	}
	art.Heart.Paint(pen.Move(33, 28).Zoom(1.3))
	slab(pen, widgets.Cream, 50, 18, 124, 20, 10)
	art.Sword.Paint(pen.Move(192, 28))
	art.Skull.Paint(pen.Move(363, panelsY+17))
}

// cardFace is a monster's card without its words.
type cardFace struct {
	width                                                    float64
	intent                                                   goblins.Intent
	marked, keyed, lurking, defeated, boss, guarded, burning bool
}

// moveColours are red for harm, green for an opening, and purple for a trick.
var moveColours = map[goblins.Intent]color.NRGBA{
	goblins.Strike: widgets.Berry, goblins.Smash: widgets.Berry, goblins.Fuse: widgets.Berry,
	goblins.Heal: plum, goblins.Summon: plum, goblins.Curse: plum,
	goblins.Guard: widgets.RGB(0x3C5A9A), goblins.Rest: widgets.Teal,
}

// A card's strips, for the ambush, the move and what stops it, each have room for two small lines.
const stripHeight, remedyHeight, ambushY, moveY = 26, 25, plateY + 93, plateY + 122

func (f cardFace) height() float64 {
	switch f.intent {
	case "":
		return ambushY + stripHeight + 7 - plateY
	case goblins.Rest:
		return moveY + stripHeight + 7 - plateY
	default:
		return moveY + stripHeight + remedyHeight + 7 - plateY
	}
}

func (f cardFace) Paint(pen vector.Pen) {
	paper, strip, height := widgets.Paper, widgets.Sand, f.height()
	switch {
	case f.defeated:
		paper, strip = stone, dusk
	case f.lurking:
		strip = widgets.Berry
		art.Alarm{}.Paint(pen.Move(f.width-22, 28))
	}
	if f.marked {
		panel(pen, widgets.Amber, 3, plateY, f.width-6, height)
		slab(pen, paper, 7, plateY+4, f.width-14, height-8, 12)
	} else {
		panel(pen, paper, 3, plateY, f.width-6, height)
	}
	if f.boss && !f.defeated {
		slab(pen, widgets.Gold, 10, plateY+7, f.width-20, 25, 10)
	}
	slab(pen, widgets.Cream, 31, plateY+36, f.width-43, 16, 8)
	slab(pen, strip, 10, ambushY, f.width-20, stripHeight, 10)
	for icon, y := range map[art.Icon]float64{art.Heart: 44, art.Sword: 65, art.Fang: 82} {
		icon.Paint(pen.Move(20, plateY+y))
	}
	if f.keyed {
		slab(pen, widgets.Ink, 8, plateY-26, 22, 22, 7)
	}
	if f.intent != "" {
		remedy := stone
		if f.intent.Stoppable() {
			remedy = widgets.Gold
			art.Target.Paint(pen.Dye(vector.Dyes{0x2F8F8B: 0xFFCB5C}).Move(f.width-24, plateY-22).Zoom(3))
		} else {
			panel(pen, widgets.Paper, f.width-42, plateY-40, 36, 36)
		}
		slab(pen, remedy, 10, moveY, f.width-20, plateY+height-7-moveY, 10)
		slab(pen, moveColours[f.intent], 10, moveY, f.width-20, stripHeight, 10)
		art.Intent(f.intent).Paint(pen.Move(f.width-24, plateY-22).Zoom(0.9))
	}
	if f.guarded && f.intent != goblins.Guard {
		art.Intent(goblins.Guard).Paint(pen.Move(19, plateY-42).Zoom(0.8))
	}
	if f.burning {
		art.Boon(goblins.Ember).Paint(pen.Move(19, plateY-68).Zoom(0.38))
	}
}

// medal is a boon that the fox holds. One that is spent is grey and struck through.
type medal struct {
	boon  goblins.Boon
	spent bool
}

func medalOf(boon goblins.Boon, fox goblins.Fox) medal {
	return medal{boon, boon == goblins.SecondWind && fox.Rallied}
}

func (m medal) Paint(pen vector.Pen) {
	if !m.spent {
		art.Boon(m.boon).Paint(pen)
		return
	}
	art.Boon(m.boon).Paint(pen.Duotone(0x54426E, 0xCFC6D8))
	slab(pen.Turn(-45), widgets.Paper, -36, -7, 72, 14, 7)
	slab(pen.Turn(-45), widgets.Berry, -33, -4, 66, 8, 4)
}

// medals are in a row from the origin. It has room for every boon, and is an array because pictures are compared.
type medals [len(goblins.AllBoons)]medal

func medalsOf(boons []goblins.Boon, fox goblins.Fox) (row medals) {
	for i, boon := range boons {
		row[i] = medalOf(boon, fox)
	}
	return row
}

func (row medals) Paint(pen vector.Pen) {
	held := slices.DeleteFunc(row[:], func(m medal) bool { return m.boon == "" })
	for i, m := range held {
		m.Paint(pen.Move(float64(i)*min(36, 276/float64(len(held))), 0).Zoom(0.52))
	}
}

// boonFace is a boon on offer, about its centre, with a stone for its number key.
type boonFace goblins.Boon

func (f boonFace) Paint(pen vector.Pen) {
	art.Boon(f).Paint(pen.Zoom(1.7))
	slab(pen, widgets.Ink, -86, -56, 22, 22, 7)
}

// grave is one of the defeated on its mound, under a stone for its name.
type grave struct{ figure art.Figure }

func (g grave) Paint(pen vector.Pen) {
	slab(pen, stone, 3, 1, graveWidth-6, 26, 9)
	art.Grave{Look: g.figure.Look}.Paint(pen.Move(graveWidth/2, graveHeight-3).Zoom(0.75))
	g.figure.Paint(pen.Move(graveWidth/2, graveHeight-9).Zoom(0.38))
}

// tag is the paper behind a popup's words, about its centre, with the medal of a boon that is their cause.
type tag struct {
	width float64
	cause goblins.Boon
}

func (t tag) Paint(pen vector.Pen) {
	panel(pen, widgets.Paper, -t.width/2, -popupHeight/2, t.width, popupHeight)
	art.Boon(t.cause).Paint(pen.Move(16-t.width/2, 0).Zoom(0.42))
}

type poster struct{}

func (poster) Paint(pen vector.Pen) {
	art.Scene{}.Paint(pen.Zoom(0.17).Move(-560, -190))
	art.Fox{Might: 1}.Paint(pen.Move(-21, 27).Zoom(0.23))
	art.Figure{Move: art.Lurk}.Paint(pen.Move(27, 26).Zoom(0.34))
}
