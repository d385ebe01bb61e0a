package goblins

import (
	"cmp"
	"math"
	"slices"
)

const (
	demoChallenges = 6
	urgency        = 0.3 // what an ambush counts for, against one that is a click nearer
	haste          = 1.5 // what ending a monster counts for, against interrupting it
)

// Bot plays from what the screen shows.
type Bot struct {
	choose     func(alive []Monster, strength int) Monster
	challenges int                                    // made one at a time, whenever a single monster is left
	weigh      func(g *Game, alive []Monster) Monster // if set, takes the place of choose at a rank
}

// NewDemoBot returns the best bot, which reads the ambush counters and the moves.
func NewDemoBot() *Bot { return &Bot{choose: byCounters, challenges: demoChallenges, weigh: byThreat} }

// Move returns the monster to attack, or asks for a challenge instead.
// Outside Fighting it returns 0 and false.
func (b *Bot) Move(g *Game) (id int, challenge bool) {
	if g.Phase() != Fighting {
		return 0, false
	}
	alive := living(g.Field())
	if len(alive) == 1 && !alive[0].Challenger && g.Status().NextChallenger <= b.challenges &&
		(b.weigh == nil || g.worthAChallenge(alive[0])) {
		return 0, true
	}
	if g.rank > 0 && b.weigh != nil {
		return b.weigh(g, alive).ID, false
	}
	return b.choose(alive, g.Fox().Strength).ID, false
}

// byCounters picks the monster on which a click is worth the most HP: for the
// ambush that it puts off, and for the ambushes that its defeat will end.
func byCounters(alive []Monster, strength int) Monster {
	worth := func(m Monster) float64 {
		ambush := float64(m.AmbushDamage * m.ItsChance)
		clicks := math.Ceil(float64(m.HP)/float64(strength)) * 100 / float64(m.YourChance)
		putOff := math.Pow(urgency, float64(m.Counter-1))
		return ambush * (putOff + haste/(clicks*float64(m.Patience)))
	}
	return slices.MaxFunc(alive, func(a, b Monster) int { return cmp.Compare(worth(a), worth(b)) })
}
