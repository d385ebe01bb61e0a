package goblins

import (
	"slices"
	"strconv"
	"strings"

	"foxling/pet/games"
)

// The moves of a play.Run. Saved runs hold them, so a change to the rules must still play those the same.
const (
	attackMove    = "attack"    // and the monster's id
	boonMove      = "boon"      // and its id
	challengeMove = "challenge" // and the name
	goOnMove      = "go_on"
)

func (g *Game) record(move, with string) {
	g.played = append(g.played, strings.TrimSuffix(move+" "+with, " "))
}

// Level is the name of the rank or day in a play.Record.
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
	return games.Run{Level: g.Level(), Seed: g.seed, Moves: slices.Clip(g.played)}
}

// Resume plays a run again up to its first move that is not possible, and hands each move's events to heard.
// It reports false, and changes nothing, for a run of no rank or day.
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
