package goblins

import "foxling/pet/play"

// Kind is a monster's type.
type Kind int

// The kinds of monster.
const (
	Goblin Kind = iota
	Imp
	Troll
)

const (
	kinds        = Troll + 1
	ambushFactor = 3
)

// String returns the kind's name, in lower case.
func (k Kind) String() string { return [kinds]string{"goblin", "imp", "troll"}[k] }

// Monster is one of the fox's foes. It is defeated at 0 HP.
type Monster struct {
	ID   int // from 1, and never used twice in a game
	Name string
	Kind Kind

	HP, MaxHP                    int
	Strength, Agility, Dexterity int
	Counter, Patience            int // the ambush counter, and what it resets to
	YourChance, ItsChance        int // of a hit, in percent
	AmbushDamage                 int
	Challenger                   bool
}

func (m Monster) alive() bool { return m.HP > 0 }

// muster completes a monster of which the name, kind, HP and strength are given.
// The caller has already counted it in sent or challenges.
func (g *Game) muster(m Monster, dice play.Dice) Monster {
	t := g.tuning.of(m.Kind)
	m.ID, m.MaxHP = g.sent+g.challenges, m.HP
	m.Agility, m.Dexterity = roll(dice, t.Agility), roll(dice, t.Dexterity)
	m.YourChance, m.ItsChance = 100-10*m.Agility, 10+10*m.Dexterity
	m.Counter, m.Patience = t.Counter, t.Counter
	m.AmbushDamage = ambushFactor * m.Strength
	return m
}

func roll(dice play.Dice, span [2]int) int { return span[0] + dice.IntN(span[1]-span[0]+1) }

func living(field []Monster) []Monster {
	alive := make([]Monster, 0, len(field))
	for _, m := range field {
		if m.alive() {
			alive = append(alive, m)
		}
	}
	return alive
}
