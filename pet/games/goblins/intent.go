package goblins

import "slices"

// Intent is a move that is told a click ahead. Its value is its id.
type Intent string

// The moves. Attacking the monster, even with a miss, stops Smash, Heal, Summon and Curse.
const (
	Strike Intent = "strike" // it attacks with its usual chance, whomever the fox attacks
	Smash  Intent = "smash"  // heavy damage that never misses
	Guard  Intent = "guard"  // a boss guards itself, and a shieldbearer all the others
	Heal   Intent = "heal"   // it mends the most wounded of the others
	Summon Intent = "summon" // an imp joins
	Curse  Intent = "curse"  // the fox's next blows are weakened
	Fuse   Intent = "fuse"   // its fuse burns on, and at 0 the bomb never misses
	Rest   Intent = "rest"   // it takes more damage and does not reply
)

// Each kind goes round its routine, a move a click.
var routines = [kinds][]Intent{
	Shaman:       {Heal},
	Shieldbearer: {Guard},
	Bomber:       {Fuse},
	King:         {Guard, Summon, Strike, Rest},
	Hag:          {Curse, Guard, Heal, Strike, Rest},
	Giant:        {Strike, Guard, Smash, Rest, Guard, Smash},
}

// Stoppable reports whether attacking the monster stops the move.
func (i Intent) Stoppable() bool { return i == Smash || i == Heal || i == Summon || i == Curse }

// planMoves writes on each living monster what the next click holds.
func (g *Game) planMoves() {
	shielded := slices.ContainsFunc(g.field, func(m Monster) bool { return m.Kind == Shieldbearer && m.alive() })
	for place := range g.field {
		if m := &g.field[place]; m.alive() {
			m.Intent, m.IntentAmount = g.nextMove(*m)
			m.Guarded = m.Kind != Shieldbearer && (shielded || m.Intent == Guard)
			m.YourDamage = g.damageTo(*m)
		}
	}
}

func (g *Game) nextMove(m Monster) (intent Intent, amount int) {
	routine, t := routines[m.Kind], &g.tuning.Moves
	if len(routine) == 0 {
		return "", 0
	}
	intent = routine[m.moves%len(routine)]
	if intent == Summon && m.summons >= t.Summons {
		intent = Strike
	}
	switch intent {
	case Strike:
		amount = m.Strength
	case Smash:
		amount = g.shielded(t.Smash)
	case Fuse:
		amount = g.shielded(t.Bomb)
	case Heal:
		amount = percentOf(m.MaxHP, t.Mend)
	case Curse:
		amount = t.CurseBlows
	case Guard, Summon, Rest:
	}
	return intent, amount
}

// moves plays what was foretold, in list order. The summoned join after all of them.
func (g *Game) moves(attacked int) (events []Event) {
	var summoners []Monster
	for place := range g.field {
		m := &g.field[place]
		if m.Intent == "" {
			continue
		}
		m.moves++
		switch {
		case m.ID == attacked && m.Intent.Stoppable():
			events = append(events, Event{Kind: Interrupted, Monster: *m})
		case m.Intent == Summon:
			m.summons++
			summoners = append(summoners, *m)
		default:
			events = append(events, g.move(m)...)
		}
	}
	for _, by := range summoners {
		events = append(events, g.summon(by)...)
	}
	return events
}

func (g *Game) move(m *Monster) []Event {
	switch m.Intent {
	case Strike:
		return g.attackFox(m, m.IntentAmount, Struck, Dodged)
	case Smash:
		return g.hurt(m, m.IntentAmount, Smashed)
	case Heal:
		return g.mend(*m)
	case Curse:
		g.curse = m.IntentAmount
		return []Event{{Cursed, *m, g.curse}}
	case Fuse:
		if m.Fuse--; m.Fuse == 0 {
			m.Fuse = g.fuseFor(*m)
			return g.hurt(m, m.IntentAmount, Blasted)
		}
	case Guard, Summon, Rest:
	}
	return nil
}

func (g *Game) mend(healer Monster) []Event {
	var patient *Monster
	worst := 0
	for place := range g.field {
		if m := &g.field[place]; m.alive() && m.ID != healer.ID && m.MaxHP-m.HP > worst {
			patient, worst = m, m.MaxHP-m.HP
		}
	}
	if patient == nil {
		return nil
	}
	mended := min(worst, healer.IntentAmount)
	patient.HP += mended
	return []Event{{Mended, *patient, mended}}
}

func (g *Game) summon(by Monster) []Event {
	if len(living(g.field)) >= mostAlive {
		return nil
	}
	g.summoned++
	imp := g.rollStats(Monster{
		Name: g.roster.next(Imp), Kind: Imp,
		HP: percentOf(by.MaxHP, g.tuning.Moves.SummonHP), Strength: roll(g.challengerDice, g.tuning.Imp.Strength),
	}, g.challengerDice)
	return []Event{{Kind: Summoned, Monster: g.join(imp)}}
}
