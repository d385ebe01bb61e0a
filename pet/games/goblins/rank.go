package goblins

import (
	"slices"
	"strconv"

	"foxling/pet/games"
)

// Rank is how hard a game is, from 1 to Ranks.
type Rank int

// Ranks is how many there are.
const Ranks = 5

const wonMedal = "won"

// Level is the rank's key in games.Record.Levels.
func (r Rank) Level() string { return "rank/" + strconv.Itoa(int(r)) }

// Won reports whether a record holds a win at the rank. All the stars, which a
// win gave before there were ranks, count as one at the first.
func (r Rank) Won(record games.Record) bool {
	return slices.Contains(record.Levels[r.Level()].Medals, wonMedal) || r == 1 && record.Stars == games.MostStars
}

// OpenRank returns the highest rank that a record may play.
func OpenRank(record games.Record) Rank {
	open := Rank(1)
	for open < Ranks && open.Won(record) {
		open++
	}
	return open
}

// rankResult gives the rank the run's stars. Those of the whole game come from wins.
func (g *Game) rankResult(status Status) games.Record {
	level, stars := games.Level{Best: status.Score, Stars: status.Stars}, 0
	if g.cleared >= status.Waves {
		level.Medals, stars = []string{wonMedal}, games.Reached(g.tuning.Ranks.Stars[:], int(g.rank))
	}
	return games.Record{Best: status.Score, Stars: stars, Levels: map[string]games.Level{g.rank.Level(): level}}
}
