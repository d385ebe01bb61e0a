package garbage

import "foxling/pet/games"

// Hero is Garbage Boy himself.
type Hero struct {
	Pos, Vel games.Vec // Vel is how he really moved, so it is zero against a wall
	Health   int       // 1, or 0 once touched
	Carrying int       // pieces picked up in this try
	Sugared  bool      // fast on chocolate
}

// Hero returns the hero as he is now.
func (g *Game) Hero() Hero { return g.hero }

func (t *Tuning) heroSpeed(sugared bool) float64 {
	if sugared {
		return t.Hero.Speed * t.Items.Chocolate
	}
	return t.Hero.Speed
}

func (g *Game) moveHero(way games.Vec) {
	h := &g.hero
	h.Pos, h.Vel = gait{g.speedOf(*h), g.grip(), g.cone}.move(h.Pos, h.Vel, way, 1)
}

// LeanTo returns the Lean that takes the hero to a place and stops him there, on ice too.
func (g *Game) LeanTo(place games.Vec) games.Vec {
	const near = 2 // units
	coast := g.hero.Vel.Times(games.Step * (1/g.grip() - 1))
	way := heroBody.fit(place, g.cone).Sub(g.hero.Pos.Add(coast))
	if way.Len() < near {
		return games.Vec{}
	}
	return way.Times(1 / (2 * g.speedOf(g.hero) * games.Step)).Limit(1)
}

// gait is what decides how the hero moves.
type gait struct {
	speed, grip float64
	cone        games.Vec
}

// move returns his place and velocity after some steps of steering one way, taken as one stride.
func (t gait) move(pos, vel, way games.Vec, steps float64) (to, newVel games.Vec) {
	const rest = 6 // units a second, at which a slide ends
	stride := t.speed * games.Step * steps
	if t.grip < 1 {
		vel = vel.Towards(way.Times(t.speed), min(t.grip*steps, 1))
		if way == (games.Vec{}) && vel.Len() < rest {
			vel = games.Vec{}
		}
		way = vel.Times(1 / t.speed)
	}
	to = walk(pos, way.Unit(), stride*way.Len(), t.cone)
	return to, to.Sub(pos).Times(games.StepsPerSecond / steps)
}

// walk returns where a stride takes the hero. He slips round the cone rather than snagging on it.
func walk(from, way games.Vec, stride float64, cone games.Vec) games.Vec {
	return heroBody.fit(from.Add(heroBody.roundCone(from, way, cone).Times(stride)), cone)
}

func (g *Game) tryCan() {
	was := g.atCan
	g.atCan = heroBody.at(g.hero.Pos).Overlaps(canBody.at(g.can))
	switch {
	case g.atCan && g.Wanted() == 0:
		g.award()
		g.session.Send(games.Win)
		g.tell(Binned, g.can, Nothing)
	case g.atCan && !was:
		g.tell(Hinted, g.can, Nothing)
	}
}
