package goblins

import "foxling/pet/games"

// Kind is a monster's type.
type Kind int

// The kinds of monster.
const (
	Goblin Kind = iota
	Imp
	Troll
	Shaman       // mends the others
	Shieldbearer // guards the others
	Bomber       // has a fuse that no blow resets
	King
	Hag
	Giant
)

const (
	kinds        = Giant + 1
	plainKinds   = Troll + 1 // those with no moves
	bestChance   = 95        // in percent: luck never makes a challenger free
	ambushFactor = 3
)

// String returns the kind's name, in lower case.
func (k Kind) String() string {
	return [kinds]string{"goblin", "imp", "troll", "shaman", "shieldbearer", "bomber", "king", "hag", "giant"}[k]
}

// Boss reports whether the kind leads a wave.
func (k Kind) Boss() bool { return k >= King }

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

	YourDamage   int    // what a hit on it would do now, with every boon, guard and curse
	Intent       Intent // what it does on the next click; "" for none
	IntentAmount int    // the damage of Strike, Smash and Fuse, the HP of Heal, the blows of Curse
	Fuse         int    // clicks until its bomb goes off
	Guarded      bool   // by a shieldbearer, or by its own Guard
	Burning      bool

	moves, summons int // made so far
}

func (m Monster) alive() bool { return m.HP > 0 }

// rollStats completes a monster of which the name, kind, HP and strength are given.
// The caller has already counted it in sent, challenges or summoned.
func (g *Game) rollStats(m Monster, dice games.Dice) Monster {
	t := g.tuning.of(m.Kind)
	m.ID, m.MaxHP = g.sent+g.challenges+g.summoned, m.HP
	m.Agility, m.Dexterity = roll(dice, t.Agility), roll(dice, t.Dexterity)
	m.YourChance, m.ItsChance = 100-10*m.Agility, min(100, 10+10*m.Dexterity+g.tuning.Ranks.Aim[g.rank-1])
	if g.has(LuckyClover) {
		m.YourChance = max(m.YourChance, min(bestChance, m.YourChance+g.tuning.Boons.LuckyClover))
	}
	if g.twist == trueAim {
		m.YourChance, m.ItsChance = 100, 100
	}
	m.Counter, m.Patience = t.Counter, t.Counter
	m.AmbushDamage = g.shielded(ambushFactor * m.Strength)
	return m
}

func roll(dice games.Dice, span [2]int) int { return span[0] + dice.IntN(span[1]-span[0]+1) }

func living(field []Monster) []Monster {
	alive := make([]Monster, 0, len(field))
	for _, m := range field {
		if m.alive() {
			alive = append(alive, m)
		}
	}
	return alive
}
