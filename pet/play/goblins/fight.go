package goblins

import "slices"

// Attack strikes at a monster and plays out all that follows. It returns nil
// and changes nothing for a defeated or unknown id, or outside Fighting.
func (g *Game) Attack(id int) []Event {
	place := slices.IndexFunc(g.field, func(m Monster) bool { return m.ID == id && m.alive() })
	if g.phase != Fighting || place < 0 {
		return nil
	}
	target := &g.field[place]
	target.Counter = target.Patience

	events := []Event{g.blow(target)}
	if target.alive() {
		events = append(events, g.suffer(*target, target.Strength, Struck, Dodged))
	} else {
		events = append(events, g.bury(*target))
	}
	events = append(events, g.ambushes(id)...)

	switch {
	case g.hp == 0:
		events = append(events, g.end(lose))
	case !slices.ContainsFunc(g.field, Monster.alive):
		events = append(events, g.clearWave()...)
	}
	return events
}

func (g *Game) lands(percent int) bool { return g.blowDice.IntN(100) < percent }

func (g *Game) blow(m *Monster) Event {
	if !g.lands(m.YourChance) {
		return Event{Kind: Missed, Monster: *m}
	}
	damage := g.Fox().Strength
	m.HP = max(0, m.HP-damage)
	return Event{Hit, *m, damage}
}

func (g *Game) bury(m Monster) Event {
	g.defeated = append(g.defeated, m)
	g.score += g.tuning.Score.Monster
	return Event{Kind: Slain, Monster: m}
}

// suffer rolls a monster's attack on the fox.
func (g *Game) suffer(m Monster, damage int, hit, miss EventKind) Event {
	if !g.lands(m.ItsChance) {
		return Event{Kind: miss, Monster: m}
	}
	g.hp = max(0, g.hp-damage)
	return Event{hit, m, damage}
}

// ambushes counts down every living monster but the one just attacked.
func (g *Game) ambushes(attacked int) (events []Event) {
	for place := range g.field {
		m := &g.field[place]
		if m.ID == attacked || !m.alive() {
			continue
		}
		if m.Counter--; m.Counter == 0 {
			m.Counter = m.Patience
			events = append(events, g.suffer(*m, m.AmbushDamage, Ambushed, AmbushDodged))
		}
	}
	return events
}

func (g *Game) end(how trigger) Event {
	g.fire(how)
	return Event{Kind: Ended, Amount: g.wave}
}
