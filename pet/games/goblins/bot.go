package goblins

import (
	"cmp"
	"math"
	"slices"
)

// Bot plays from what the screen shows.
type Bot struct {
	challenges int // made one at a time, whenever a single harmless monster is left
}

// NewDemoBot returns the best bot, which reads the ambush counters and the moves.
func NewDemoBot() *Bot { return &Bot{challenges: 6} }

// Move returns the monster to attack, or asks for a challenge instead.
// Outside Fighting it returns 0 and false.
func (b *Bot) Move(g *Game) (id int, challenge bool) {
	if g.phase != Fighting {
		return 0, false
	}
	alive := living(g.field)
	if len(alive) == 1 && g.challenges < b.challenges && g.worthAChallenge(alive[0]) {
		return 0, true
	}
	return byThreat(g, alive).ID, false
}

// What the bot makes of things, as fitted by bot play.
const (
	laterAmbush = 0.16 // an ambush, against one that is a click nearer
	laterBomb   = 0.2  // a bomb, against one with a click less to spare

	// In HP.
	killWorth = 0.35
	blowWorth = 0.35 // of damage equal to the fox's strength
	mendWorth = 0.6  // of as much mending

	// Against the damage at stake.
	smashWorth  = 2.4
	bombWorth   = 0.6
	replyWorth  = 0.45
	menaceWorth = 0.85

	// Against the menace of the whole field.
	summonWorth = 0.13
	curseWorth  = 0.85
	helperWorth = 0.3 // of a shaman or a shieldbearer
)

// favourites are the boons, from the one that wins the bot most games to the one that wins it fewest.
var favourites = []Boon{
	GlassBlade, Ember, Whirlwind, Executioner, Leech, SecondWind, KeenEdge, LuckyClover,
	Patience, ThickFur, Riposte, Thorns, FirstStrike, BigShield, Daze, Momentum,
}

// Choose returns the boon to take, or "" outside Choosing.
func (b *Bot) Choose(g *Game) Boon {
	for _, boon := range favourites {
		if slices.Contains(g.offer, boon) {
			return boon
		}
	}
	return ""
}

// worthAChallenge is false while the last monster is about to do harm,
// or where the waves grow to match.
func (g *Game) worthAChallenge(last Monster) bool {
	return g.tuning.Ranks.Grudge[g.rank-1] < 100 && !last.Challenger && last.Intent == "" && last.Counter > 1
}

// byThreat picks the monster on which a click is worth the most HP: for the
// ambush and the move that it stops, and for the harm that its defeat will end.
func byThreat(g *Game, alive []Monster) Monster {
	all, wounds, strength := 0.0, 0, float64(g.Fox().Strength)
	for _, m := range alive {
		all += menace(m)
		wounds += m.MaxHP - m.HP
	}
	worth := func(m Monster) float64 {
		blows := math.Ceil(float64(m.HP) / float64(m.YourDamage))
		saved := float64(m.AmbushDamage*m.ItsChance) / 100 * math.Pow(laterAmbush, float64(m.Counter-1))
		switch m.Intent {
		case Smash:
			saved += smashWorth * float64(m.IntentAmount)
		case Summon:
			saved += summonWorth * all
		case Curse:
			saved += curseWorth * all
		case Heal:
			saved += mendWorth * float64(min(m.IntentAmount, wounds-(m.MaxHP-m.HP))) / strength
		case Fuse:
			if spare := float64(m.Fuse) - blows; spare >= 0 {
				saved += bombWorth * float64(m.IntentAmount) * math.Pow(laterBomb, spare)
			}
		case Strike, Guard, Rest:
		}
		if blows > 1 && m.Intent != Rest {
			saved -= replyWorth * float64(m.Strength*m.ItsChance) / 100
		}
		ended := killWorth + menaceWorth*menace(m)
		if m.Kind == Shieldbearer || m.Kind == Shaman {
			ended += helperWorth * all
		}
		dealt := blowWorth * float64(min(m.YourDamage, m.HP)) / strength
		return saved + (ended/blows+dealt)*float64(m.YourChance)/100
	}
	return slices.MaxFunc(alive, func(a, b Monster) int { return cmp.Compare(worth(a), worth(b)) })
}

// menace is the HP that a monster's ambushes cost for each click that it is left alone.
func menace(m Monster) float64 {
	return float64(m.AmbushDamage*m.ItsChance) / float64(100*m.Patience)
}
