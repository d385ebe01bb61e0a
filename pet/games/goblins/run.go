package goblins

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"foxling/pet/games"
)

// The moves of a games.Run.
const (
	attackMove    = "attack"    // and the monster's id
	boonMove      = "boon"      // and its id
	challengeMove = "challenge" // and the name
	goOnMove      = "go_on"
)

func (g *Game) record(move, with string) {
	g.played = append(g.played, strings.TrimSuffix(move+" "+with, " "))
}

// Level is the name of the rank or day in a games.Record.
func (g *Game) Level() string {
	if g.day != "" {
		return g.day.Level()
	}
	return g.rank.Level()
}

// Run returns the run that is under way, or the zero Run if there is nothing to go on with.
func (g *Game) Run() games.Run {
	if len(g.played) == 0 || g.phase == GameOver {
		return games.Run{}
	}
	return games.Run{Level: g.Level(), Seed: g.seed, Moves: slices.Clip(g.played), Outcome: g.outcome()}
}

// outcome is a digest of how the fight stands. It leaves out names, which follow the language.
func (g *Game) outcome() string {
	state := fmt.Append(nil, g.wave, g.hp, g.maxHP(), g.score, g.curse, g.offer)
	for _, m := range g.field {
		state = fmt.Appendln(state, m.Kind, m.HP, m.MaxHP, m.Strength, m.YourChance, m.ItsChance, m.YourDamage, m.Counter, m.Intent, m.IntentAmount, m.Fuse)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(state))
}

// Resume plays a run again up to its first move that is not possible, and hands each move's events to heard.
// It reports false, and changes nothing, for a run of no rank or day.
// If the rules have changed since, Run may then give another Outcome than the one that was kept.
func (g *Game) Resume(run games.Run, heard func([]Event)) bool {
	kind, which, _ := strings.Cut(run.Level, "/")
	if rank, err := strconv.Atoi(which); kind == "rank" && err == nil {
		g.StartRank(run.Seed, Rank(rank))
	} else if day := games.Day(which); day.Level() == run.Level && !day.Date().IsZero() {
		g.StartDaily(day)
	} else {
		return false
	}
	heard([]Event{{Kind: WaveCame, Amount: g.wave}})
	for _, move := range run.Moves {
		events := g.replay(move)
		if events == nil {
			break
		}
		heard(events)
	}
	return true
}

func (g *Game) replay(move string) (events []Event) {
	switch move, with, _ := strings.Cut(move, " "); move {
	case attackMove:
		id, _ := strconv.Atoi(with) // no monster has the id 0
		events = g.Attack(id)
	case boonMove:
		events = g.Choose(Boon(with))
	case challengeMove:
		events, _ = g.Challenge(with)
	case goOnMove:
		events = g.GoOn()
	}
	return events
}
