package goblins

import (
	"slices"

	"foxling/pet/games"
)

const (
	horde      = "horde"       // more monsters, and frailer
	powderKeg  = "powder_keg"  // a bomber in every wave
	trueAim    = "true_aim"    // nothing misses, and nobody replies
	hunger     = "hunger"      // HP comes from kills, and not between waves
	bossParade = "boss_parade" // a boss in every wave but the first
	slippery   = "slippery"    // a second blow in a row on a monster is weakened
	shieldWall = "shield_wall" // a shieldbearer and a shaman in every wave of three or more
)

// dailyRank is the first at which challengers give no lasting lead, which would drown any twist.
const dailyRank Rank = 2

// Twists returns the ids of the daily challenge's twists, in their order.
func Twists() []string {
	return []string{horde, powderKeg, trueAim, hunger, bossParade, slippery, shieldWall}
}

// TwistOf returns the twist of a day's challenge.
func TwistOf(day games.Day) string {
	_, twist := challengeOf(day)
	return twist
}

func challengeOf(day games.Day) (seed uint64, twist string) {
	twists := Twists()
	seed, turn := day.Challenge("goblins", len(twists))
	return seed, twists[turn]
}

// twistWave returns the kinds of a wave as the twist would have them.
func (g *Game) twistWave(wave []Kind) []Kind {
	switch {
	case g.twist == horde:
		for range min(g.tuning.Twists.Horde, mostAlive-len(wave)) {
			wave = append(wave, Goblin)
		}
	case g.twist == powderKeg:
		enlist(wave, Bomber)
	case g.twist == shieldWall && len(wave) > 2:
		if wave[0] == Hag { // with two healers, a fourth monster could leave no way through
			wave = wave[:3]
		}
		enlist(wave, Shieldbearer, Shaman)
	}
	return wave
}

// enlist puts each kind that the wave lacks in the last place that holds neither a boss nor one of them.
func enlist(wave []Kind, wanted ...Kind) {
	for _, kind := range wanted {
		for place, old := range slices.Backward(wave) {
			if !slices.Contains(wave, kind) && !old.Boss() && !slices.Contains(wanted, old) {
				wave[place] = kind
			}
		}
	}
}
