package goblins

import (
	"slices"
	"strconv"

	"foxling/pet/games"
)

// Attack strikes at a monster and plays out all that follows. It returns nil
// and changes nothing for a defeated or unknown id, or outside Fighting.
func (g *Game) Attack(id int) []Event {
	place := slices.IndexFunc(g.field, func(m Monster) bool { return m.ID == id && m.alive() })
	if g.phase != Fighting || place < 0 {
		return nil
	}
	g.record(attackMove, strconv.Itoa(id))
	target := &g.field[place]
	events := g.blow(target)
	if target.alive() {
		events = append(events, g.reply(target)...)
	}
	events = append(events, g.ambushes(id)...)
	events = append(events, g.moves(id)...)
	events = append(events, g.burn()...)
	events = append(events, g.rally()...)
	g.planMoves()

	switch {
	case g.hp == 0:
		events = append(events, g.end(games.Lose))
	case !slices.ContainsFunc(g.field, Monster.alive):
		events = append(events, g.clearWave()...)
	}
	return events
}

func (g *Game) lands(percent int) bool { return g.blowDice.IntN(100) < percent }

func (g *Game) blow(m *Monster) []Event {
	damage := g.damageTo(*m)
	m.Counter, g.curse = m.Patience, max(0, g.curse-1)
	if m.ID != g.lastTarget {
		g.lastTarget, g.streak = m.ID, 0
	}
	if !g.lands(m.YourChance) {
		g.streak = 0
		return []Event{{Kind: Missed, Monster: *m}}
	}
	g.streak++
	m.Burning = g.has(Ember)
	if g.has(Daze) {
		m.Counter += g.tuning.Boons.Daze
	}
	return append(g.wound(m, damage, Hit), g.whirl(m.ID)...)
}

// wound harms a living monster, and buries it if it falls.
func (g *Game) wound(m *Monster, damage int, how EventKind) []Event {
	if m.HP = max(0, m.HP-damage); m.alive() {
		return []Event{{how, *m, damage}}
	}
	m.Intent, m.IntentAmount, m.Guarded, m.Burning = "", 0, false, false
	g.defeated = append(g.defeated, *m)
	g.score += g.tuning.Score.Monster
	return append([]Event{{how, *m, damage}, {Kind: Slain, Monster: *m}}, g.feed(*m)...)
}

func (g *Game) reply(m *Monster) []Event {
	if m.Intent == Rest || g.twist == trueAim {
		return nil
	}
	events := g.attackFox(m, m.Strength, Struck, Dodged)
	if events[0].Kind == Dodged && g.has(Riposte) {
		events = append(events, g.wound(m, g.share(g.tuning.Boons.Riposte), Riposted)...)
	}
	return events
}

// attackFox rolls a monster's attack on the fox.
func (g *Game) attackFox(m *Monster, damage int, hit, miss EventKind) []Event {
	if !g.lands(m.ItsChance) {
		return []Event{{Kind: miss, Monster: *m}}
	}
	return g.hurt(m, damage, hit)
}

func (g *Game) hurt(by *Monster, damage int, how EventKind) []Event {
	events := []Event{{how, *by, damage}}
	if g.hp > 0 {
		g.hp, g.lastHarm = max(0, g.hp-damage), events[0]
	}
	if g.has(Thorns) {
		events = append(events, g.wound(by, g.share(g.tuning.Boons.Thorns), Pricked)...)
	}
	return events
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
			events = append(events, g.attackFox(m, m.AmbushDamage, Ambushed, AmbushDodged)...)
		}
	}
	return events
}

func (g *Game) end(how games.Trigger) Event {
	g.session.Send(how)
	return Event{Kind: Ended, Amount: g.wave}
}
