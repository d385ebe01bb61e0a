package goblinfight

import (
	"slices"

	"foxling/assets/monster"
	"foxling/assets/vector"
	"foxling/pet/play/goblins"
	"foxling/widgets"
)

const graveColumns, graveWidth, graveHeight = 3, 116, 92

// graveyard shows the defeated under their names, the latest first.
type graveyard struct {
	scrolled
	kit    kit
	buried []goblins.Monster
}

// redraw makes the graveyard equal the defeated. Calling it again changes nothing.
func (g *graveyard) redraw(defeated []goblins.Monster) {
	if slices.Equal(defeated, g.buried) {
		return
	}
	if len(defeated) < len(g.buried) || !slices.Equal(defeated[:len(g.buried)], g.buried) {
		g.buried, g.content.Objects = nil, nil
	}
	k := g.kit
	for _, m := range defeated[len(g.buried):] {
		const mid = graveWidth / 2
		figure := viewOf(m).figure
		name := k.nameplate(12, widgets.Ink, mid, 17, graveWidth-14)
		name.set(m.Name)
		g.content.Add(widgets.Loose(
			k.plate(widgets.RGB(0xCFC6D8), 3, 2, graveWidth-6, 30, 9), name.Container,
			k.sprite(monster.Grave{Look: figure.Look}, mid, 84), k.sprite(vector.Zoomed{Picture: figure, Zoom: 0.55}, mid, 75)))
	}
	g.buried = slices.Clone(defeated)
	for i, grave := range g.content.Objects {
		place := len(defeated) - 1 - i
		k.put(grave, float32(place%graveColumns)*graveWidth, float32(place/graveColumns)*graveHeight, graveWidth, graveHeight)
	}
	g.setHeight(float32((len(defeated)+graveColumns-1)/graveColumns) * graveHeight * k.zoom)
	g.ScrollToTop()
}
