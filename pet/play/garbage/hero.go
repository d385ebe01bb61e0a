package garbage

import "foxling/pet/play"

// Hero is Garbage Boy himself.
type Hero struct {
	Pos, Vel play.Vec // Vel is how he really moved, so it is zero against a wall
	Health   int      // 1, or 0 once touched
	Carrying int      // pieces picked up in this try
	Sugared  bool     // fast on chocolate
}

// Hero returns the hero as he is now.
func (g *Game) Hero() Hero { return g.hero }

func (t *Tuning) heroSpeed(sugared bool) float64 {
	if sugared {
		return t.Hero.Speed * t.Items.Chocolate
	}
	return t.Hero.Speed
}

func (g *Game) moveHero(keys play.Vec) {
	h := &g.hero
	to := walk(h.Pos, keys.Unit(), g.tuning.heroSpeed(h.Sugared)*play.Step, g.cone)
	h.Pos, h.Vel = to, to.Sub(h.Pos).Times(play.StepsPerSecond)
}

// walk returns where a stride takes the hero. He slips round the cone rather than snagging on it.
func walk(from, way play.Vec, stride float64, cone play.Vec) play.Vec {
	return heroBody.fit(from.Add(heroBody.roundCone(from, way, cone).Times(stride)), cone)
}

func (g *Game) tryCan() {
	was := g.atCan
	g.atCan = heroBody.at(g.hero.Pos).Overlaps(canBody.at(canPos))
	switch {
	case g.atCan && g.hero.Carrying > 0:
		g.award()
		g.fire(win)
		g.tell(Binned, canPos, Nothing)
	case g.atCan && !was:
		g.tell(Hinted, canPos, Nothing)
	}
}
