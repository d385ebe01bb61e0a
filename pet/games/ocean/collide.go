package ocean

import "foxling/pet/games"

// collide settles who eats whom, by the sizes of this very step. The player bites first.
func (g *Game) collide() {
	if g.player.aloft == 0 && !g.player.eaten {
		g.collidePlayer()
	}
	for i := range g.fish {
		if f := &g.fish[i]; f.present() && f.bites() && f.SinceMeal >= g.tuning.Fish.Digest {
			g.bite(f)
		}
	}
}

func (f *Fish) bites() bool { return !f.Startled && !f.Dazed }

func (g *Game) touches(s *spot, at games.Vec, size float64) bool {
	apart, contact := s.pos.Sub(at), (s.size+size)*g.tuning.Size.Contact
	return apart.Dot(apart) <= contact*contact
}

func (g *Game) collidePlayer() {
	p, t := &g.player, &g.tuning.Size
	for s := range g.grid.near(p.Pos, (p.Size+g.grid.largest)*t.Contact) {
		f := &g.fish[s.fish]
		switch {
		case f.gone || !g.touches(s, p.Pos, p.Size):
		case t.eats(p.Size, f.Size):
			if g.twist != leaps {
				g.feedPlayer(f, t.Growth, 1)
			}
		case t.eats(f.Size, p.Size) && f.bites() && p.full < t.Win:
			// A player that has eaten enough to win is safe while it grows.
			g.feedFish(f, p.Size)
			p.eaten = true
			return
		}
	}
}

// bite has a fish eat one that it touches, if it can.
func (g *Game) bite(f *Fish) {
	t := &g.tuning.Size
	for s := range g.grid.near(f.Pos, 2*f.Size*t.Contact) {
		if prey := &g.fish[s.fish]; t.eats(f.Size, s.size) && g.touches(s, f.Pos, f.Size) && !prey.gone {
			g.tell(Event{Kind: OtherMeal, Pos: prey.Pos, Size: prey.Size, Prey: *prey})
			prey.gone = true
			g.feedFish(f, prey.Size)
			return
		}
	}
}

func (g *Game) feedFish(f *Fish, prey float64) {
	f.full = max(f.full, min(f.full+prey*g.tuning.Size.Growth, g.largest()))
	f.SinceMeal, f.rest = 0, g.tuning.Fish.Rest
}

func (g *Game) feedPlayer(prey *Fish, growth, bonus float64) {
	points := g.scoreMeal(prey.Size, bonus)
	g.tell(Event{Kind: Meal, Pos: prey.Pos, Size: prey.Size, Points: points, Prey: *prey})
	g.tell(Event{Kind: Scored, Pos: prey.Pos, Size: g.player.Size, Points: points})
	prey.gone = true
	g.player.SinceMeal = 0
	g.resizePlayer(g.player.full + prey.Size*growth)
}
