package ocean

import "foxling/pet/games"

// aim puts the ring where a pounce would land.
func (g *Game) aim(in Input) {
	p, t := &g.player, &g.tuning.Pounce
	leap := p.facing.Times(t.KeyReach)
	switch {
	case in.HasPointer:
		leap = in.Pointer.Sub(p.Pos).Limit(t.Reach)
	case in.Keys.Len() > 0:
		leap = in.Keys.Unit().Times(t.KeyReach)
	}
	p.Aim = g.room().Clamp(p.Pos.Add(leap))
}

func (g *Game) takeOff() {
	p, t := &g.player, &g.tuning.Pounce
	p.From, p.aloft, p.takeOffSize, p.wish = p.Pos, t.Flight, p.Size, 0
	p.Vel = p.Aim.Sub(p.From).Times(1 / t.Flight)
	g.tell(Event{Kind: Pounced, Pos: p.Pos, Size: p.Size})
	g.shrinkPlayer(t.Cost)
	for i := range g.fish {
		f := &g.fish[i]
		f.holding = f.Pos.Dist(p.From) <= t.HoldRange
	}
}

func (g *Game) fly() (landed bool) {
	p := &g.player
	p.aloft = games.CountDown(p.aloft)
	p.Pos = g.room().Clamp(p.Aim.Towards(p.From, p.aloft/g.tuning.Pounce.Flight))
	return p.aloft == 0
}

// largestCatch goes by the size before take-off, so that the cost of a pounce
// never puts a fish that was marked catchable out of its reach.
func (g *Game) largestCatch() float64 {
	return max(g.player.Size, g.player.takeOffSize) * g.tuning.Pounce.CatchRatio
}

func (g *Game) land() {
	p, t := &g.player, &g.tuning.Pounce
	if catch := g.underLanding(); catch != nil {
		g.tell(Event{Kind: Caught, Pos: catch.Pos, Size: catch.Size, Prey: *catch})
		g.feedPlayer(catch, t.Growth, t.Bonus)
	} else if !g.catchCreature() {
		g.tell(Event{Kind: Missed, Pos: p.Pos, Size: p.Size})
		g.startle()
	}
	p.recharge, p.takeOffSize = t.Recharge, 0
	p.Vel = p.Vel.Limit(g.topSpeed() * t.Glide)
	for i := range g.fish {
		g.fish[i].holding = false
	}
}

// underLanding returns the fish that a landing catches, or nil.
func (g *Game) underLanding() (catch *Fish) {
	p, contact, largest := &g.player, g.tuning.Pounce.CatchContact, g.largestCatch()
	for s := range g.grid.near(p.Pos, (p.Size+largest)*contact) {
		if s.size <= largest && s.pos.Dist(p.Pos) <= (p.Size+s.size)*contact && (catch == nil || s.size > catch.Size) {
			catch = &g.fish[s.fish]
		}
	}
	return catch
}

func (g *Game) startle() {
	p, t := &g.player, &g.tuning.Pounce
	for s := range g.grid.near(p.Pos, p.Size+t.StartleRange+g.largestCatch()) {
		if g.standing(s.size) == Catchable && s.pos.Dist(p.Pos)-p.Size-s.size <= t.StartleRange {
			f := &g.fish[s.fish]
			f.fright, f.Startled = t.StartleTime, t.StartleTime > 0
		}
	}
}
