package ocean

import "foxling/pet/games"

// A log is a bar with round ends. Both measures are from its middle, in sizes.
const logLength, logGirth = 0.85, 0.9

// body returns the circle of a creature that is nearest to a point.
func (c *Creature) body(to games.Vec) spot {
	if c.Kind != Log {
		return spot{pos: c.Pos, size: c.Size}
	}
	return spot{pos: games.Around(c.Pos, 2*logLength*c.Size, 0).Clamp(to), size: logGirth * c.Size}
}

// meetCreatures settles what each creature does to those that it touches.
func (g *Game) meetCreatures() {
	p := &g.player
	for i := range g.creatures {
		c := &g.creatures[i]
		if c.gone || c.arriving > 0 {
			continue
		}
		if c.Kind == Log {
			g.dazeFish(c)
		}
		if body := c.body(p.Pos); p.aloft == 0 && !p.eaten && g.touches(&body, p.Pos, p.Size) {
			g.meet(c, body.pos)
		}
	}
}

func (g *Game) meet(c *Creature, at games.Vec) {
	p, t := &g.player, &g.tuning
	switch standing := g.creatureStanding(c); {
	case standing == Edible:
		g.eatCreature(c)
	case p.full >= t.Size.Win: // it is safe while it grows, as from fish
	case c.Kind == Pike:
		p.eaten = standing == Deadly
	case p.shaken > 0:
	case c.Kind == Log:
		g.knock(Knocked, at)
	case standing == Deadly && (c.Kind == Puffer || c.Temper == Roused):
		g.knock(Stung, at)
		g.shrinkPlayer(t.Creatures.Sting)
	}
}

// knock throws the player back from a point, dazed.
func (g *Game) knock(how EventKind, from games.Vec) {
	p, t := &g.player, &g.tuning.Creatures
	p.Vel = p.Pos.Sub(from).Unit().Times(g.topSpeed())
	p.daze, p.shaken = t.Daze, t.Daze+t.Grace
	g.tell(Event{Kind: how, Pos: p.Pos, Size: p.Size})
}

func (g *Game) dazeFish(log *Creature) {
	for s := range g.grid.near(log.Pos, (logLength+logGirth)*log.Size+g.grid.largest) {
		if body, f := log.body(s.pos), &g.fish[s.fish]; !f.Dazed && g.touches(&body, s.pos, s.size) {
			f.daze, f.Dazed = g.tuning.Creatures.FishDaze, g.tuning.Creatures.FishDaze > 0
		}
	}
}

func (g *Game) eatCreature(c *Creature) {
	t := g.tuning.Creatures.of(c.Kind)
	g.feedPlayer(&Fish{Pos: c.Pos, Size: c.Size}, t.Growth, t.Bonus)
	c.gone = true
}

// catchCreature takes a creature that is under the landing and open to it, and reports whether there was one.
func (g *Game) catchCreature() bool {
	p := &g.player
	for i := range g.creatures {
		c := &g.creatures[i]
		if c.gone || c.Pos.Dist(p.Pos) > (p.Size+c.Size)*g.tuning.Pounce.CatchContact {
			continue
		}
		if standing := g.creatureStanding(c); standing == Edible || standing == Catchable {
			g.tell(Event{Kind: Caught, Pos: c.Pos, Size: c.Size, Prey: Fish{Pos: c.Pos, Size: c.Size}})
			g.eatCreature(c)
			return true
		}
		if c.Kind == Turtle {
			g.knock(Knocked, c.Pos)
		}
	}
	return false
}
