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
	maker  maker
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
	k := g.maker
	for _, m := range defeated[len(g.buried):] {
		name := k.nameplate(13.5, widgets.Ink, graveWidth/2, 14, graveWidth-12)
		name.set(m.Name)
		g.content.Add(widgets.Loose(k.sprite(grave{figureOf(m)}, 0, 0), name.Container))
	}
	g.buried = slices.Clone(defeated)
	for i, plot := range g.content.Objects {
		place := len(defeated) - 1 - i
		k.put(plot, float32(place%graveColumns)*graveWidth, float32(place/graveColumns)*graveHeight, graveWidth, graveHeight)
	}
	g.setHeight(float32((len(defeated)+graveColumns-1)/graveColumns) * graveHeight * k.zoom)
	g.ScrollToTop()
}
