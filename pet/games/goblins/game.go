// Package goblins holds the rules of Goblin Fight, in which the fox defends
// its den one click at a time. docs/playing/goblins.md tells them.
package goblins

import (
	"slices"

	"foxling/pet/games"
)

// Each has its own dice, so that a seed's waves are the same however it is played.
const (
	blowStream = iota
	waveStream
	challengerStream
	nameStream
	boonStream
)

// Game is a session of Goblin Fight.
type Game struct {
	names   Names
	tuning  Tuning
	phase   Phase
	session games.Chart
	run
}

// run is all that a restart forgets.
type run struct {
	blowDice, waveDice, challengerDice, boonDice games.Dice
	roster                                       roster
	seed                                         uint64
	played                                       []string // the moves so far

	hp              int
	field, defeated []Monster
	wave, cleared   int
	sent            int // monsters of all the waves so far
	challenges      int
	score           int
	summoned        int
	weight          float64 // of this wave; see limitGrowth
	lastHarm        Event   // the last that took HP from the fox

	rank  Rank
	day   games.Day // "" unless this is a daily challenge
	twist string

	boons, offer       []Boon
	rallied            bool // SecondWind is spent
	curse              int  // blows that are still weakened
	lastTarget, streak int  // the id last attacked, and the hits on it in a row
}

// New returns a game at its title. The tuning must be valid.
func New(t Tuning) *Game {
	g := &Game{tuning: t, phase: Title, run: newRun(t, 0)}
	g.session = newSessionChart(&g.phase)
	return g
}

func newRun(t Tuning, seed uint64) run {
	return run{
		blowDice:       games.NewDice(seed, blowStream),
		waveDice:       games.NewDice(seed, waveStream),
		challengerDice: games.NewDice(seed, challengerStream),
		boonDice:       games.NewDice(seed, boonStream),
		hp:             t.HP,
		rank:           1,
		seed:           seed,
	}
}

// Field returns the places in list order. A defeated monster keeps its place,
// at 0 HP, until a challenger or the next wave takes it, so none ever shifts.
func (g *Game) Field() []Monster { return slices.Clone(g.field) }

// Defeated returns the graveyard, oldest first.
func (g *Game) Defeated() []Monster { return slices.Clone(g.defeated) }

// Fox is how the player stands.
type Fox struct {
	HP, MaxHP int
	Strength  int  // the damage of a hit
	Might     int  // 0, then 1 from the first kill and 2 from the third
	Wear      int  // 0, then 1, 2 and 3 at two thirds, a third and none of its HP
	Cursed    int  // its blows that a curse still weakens
	Rallied   bool // SecondWind is spent
}

// Fox returns how the player stands.
func (g *Game) Fox() Fox {
	kills, most := len(g.defeated), g.maxHP()
	return Fox{
		HP: g.hp, MaxHP: most, Strength: 1 + kills,
		Might:  games.Reached([]int{1, 3}, kills),
		Wear:   3 * (most - g.hp) / most,
		Cursed: g.curse, Rallied: g.rallied,
	}
}

// LastHarm returns the last event that took HP from the fox. After a loss, it is what knocked the fox out.
func (g *Game) LastHarm() Event { return g.lastHarm }

// Status is how the game stands.
type Status struct {
	Wave, Waves    int // Waves win the game
	Endless        bool
	Score, Stars   int // the stars are this run's, and not those of the whole game
	NextChallenger int // its strength
	Rank           Rank
	Twist          string // one of Twists in a daily challenge, or else ""
}

// Status returns how the game stands.
func (g *Game) Status() Status {
	waves := len(g.tuning.Waves.Sizes)
	return Status{
		Wave: g.wave, Waves: waves, Endless: g.wave > waves,
		Score: g.score, Stars: games.Reached(g.tuning.Score.Stars[:], g.cleared),
		NextChallenger: g.challenges + 1,
		Rank:           g.rank, Twist: g.twist,
	}
}

// Result returns what this game has achieved so far.
func (g *Game) Result() games.Record {
	status := g.Status()
	switch {
	case g.day != "":
		return g.day.Result(status.Score, status.Stars)
	case g.phase != Title:
		return g.rankResult(status)
	}
	return games.Record{}
}
