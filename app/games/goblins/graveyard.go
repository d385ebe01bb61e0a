package goblins

import (
	"slices"

	"foxling/pet/games/goblins"
	"foxling/widgets"
)

// Two whole rows are in view.
const graveColumns, graveWidth, graveHeight = 3, 116, 64

// graveyard shows the defeated under their names, the latest first.
type graveyard struct {
	scrolled
	kit    *widgets.Kit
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
		g.content.Add(widgets.Loose(k.Sprite(grave{figureOf(m)}), k.Nameplate(m.Name, 13.5, 10, graveWidth-12, widgets.Ink, graveWidth/2, 14)))
	}
	g.buried = slices.Clone(defeated)
	for i, plot := range g.content.Objects {
		place := len(defeated) - 1 - i
		k.Put(plot, float32(place%graveColumns)*graveWidth, float32(place/graveColumns)*graveHeight, graveWidth, graveHeight)
	}
	g.setHeight(float32((len(defeated)+graveColumns-1)/graveColumns) * graveHeight * k.Zoom)
	g.ScrollToTop()
}
