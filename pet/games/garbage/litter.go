package garbage

import (
	"slices"

	"foxling/pet/games"
)

// Item is a kind of litter, and what it does when used.
type Item int

// The items.
const (
	Nothing   Item = iota
	Bottle         // slows every rat, and stuns Ben
	Chocolate      // speeds the hero up
)

// Litter is a piece that lies in the street.
type Litter struct {
	Pos  games.Vec
	Item Item
}

// litterGap keeps a piece from the cone, from the other piece and from where the last try's lay.
const litterGap = 80

// Litter returns the pieces still lying. They are only to be read, until the game next changes.
func (g *Game) Litter() []Litter { return g.litter }

// Slot returns the item that the hero could use.
func (g *Game) Slot() Item { return g.slot }

func (g *Game) dropLitter(before []Litter) {
	pieces := 1
	if g.stage >= g.tuning.Items.TwoFrom {
		pieces = 2
	}
	if g.twist == Sweep {
		pieces = g.tuning.Daily.Pieces
	}
	for len(g.litter) < pieces {
		piece := Litter{g.dice.In(litterGround), Bottle}
		near := func(l Litter) bool { return l.Pos.Dist(piece.Pos) < litterGap }
		if near(Litter{Pos: g.cone}) || slices.ContainsFunc(before, near) || slices.ContainsFunc(g.litter, near) {
			continue
		}
		if g.dice.Chance(0.5) {
			piece.Item = Chocolate
		}
		g.litter = append(g.litter, piece)
	}
	g.dropped = slices.Clone(g.litter)
}

func (g *Game) pickUp() {
	g.litter = slices.DeleteFunc(g.litter, func(l Litter) bool {
		touched := heroBody.at(g.hero.Pos).Overlaps(litterBody.at(l.Pos))
		if touched {
			g.hero.Carrying++
			g.slot = l.Item
			g.tell(PickedUp, l.Pos, l.Item)
		}
		return touched
	})
}

func (g *Game) use() {
	switch g.slot {
	case Nothing:
		return
	case Bottle:
		for i := range g.rats {
			g.rats[i].splash(g.tuning.Items)
		}
	case Chocolate:
		g.hero.Sugared = true
	}
	g.tell(Used, g.hero.Pos, g.slot)
	g.slot = Nothing
}
