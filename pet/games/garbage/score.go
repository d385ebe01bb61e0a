package garbage

import (
	"math"
	"slices"
	"strconv"

	"foxling/pet/games"
)

// The medals of a stage, as a games.Level keeps them.
const (
	FirstTry  = "firstTry"
	AllLitter = "allLitter"
	UnderPar  = "underPar"
)

const (
	lastStage  = 20 // before endless play
	startEvery = 5
)

// Status is how the visit stands.
type Status struct {
	Stage, Try   int
	Endless      bool
	UntilBen     int      // stages; 0 on his
	Seconds, Par float64  // of this try
	Medals       []string // won by the try just cleared
	Cleared      int      // stages in this visit
	Score, Stars int
}

// Status returns how the visit stands.
func (g *Game) Status() Status {
	return Status{
		Stage: g.stage, Try: g.tries, Endless: g.stage > lastStage, UntilBen: g.untilBen(),
		Seconds: seconds(g.steps), Par: g.par, Medals: g.medals,
		Cleared: g.cleared, Score: g.record.Best, Stars: g.record.Stars,
	}
}

// Result returns what this visit has achieved. Its Levels are the stages cleared, by number.
// A daily challenge gives only the day's result, once it has a score.
func (g *Game) Result() games.Record {
	if g.twist != "" && g.cleared > 0 {
		return g.day.Result(g.record.Best, g.record.Stars)
	}
	return g.record
}

// Starts returns the stages that play may begin from: of 1, 6, 11 and 16, those that were reached.
func Starts(r games.Record) []int {
	starts := []int{1}
	for stage := startEvery; stage < lastStage; stage += startEvery {
		if _, cleared := r.Levels[strconv.Itoa(stage)]; cleared {
			starts = append(starts, stage+1)
		}
	}
	return starts
}

// parTime allows for the shortest way to the can by every piece, so that one
// try can win all three medals. It is rounded up to a tenth of a second.
func (g *Game) parTime() float64 {
	way, speed := shortestWay(heroStart, g.dropped), g.speedOf(Hero{Carrying: len(g.dropped) / 2})
	return math.Ceil(10*g.tuning.Score.Par*way/speed) / 10
}

// shortestWay is the length of the best way from a place, by all these pieces, to where the can starts.
func shortestWay(from games.Vec, pieces []Litter) float64 {
	if len(pieces) == 0 {
		return from.Dist(canPos)
	}
	best := math.Inf(1)
	for i, l := range pieces {
		best = min(best, from.Dist(l.Pos)+shortestWay(l.Pos, slices.Concat(pieces[:i], pieces[i+1:])))
	}
	return best
}

// MetBen reports whether a record shows a stage of Ben's cleared.
func (g *Game) MetBen(r games.Record) bool {
	for name := range r.Levels {
		if stage, err := strconv.Atoi(name); err == nil && stage%g.tuning.Ben.Every == 0 {
			return true
		}
	}
	return false
}

func (g *Game) award() {
	if g.tries == 1 {
		g.medals = append(g.medals, FirstTry)
	}
	if len(g.litter) == 0 {
		g.medals = append(g.medals, AllLitter)
	}
	if seconds(g.steps) <= g.par {
		g.medals = append(g.medals, UnderPar)
	}
	g.cleared++

	t := g.tuning.Score
	points := t.Clear + t.PerStage*g.stage + t.Litter*g.hero.Carrying + t.Medal*len(g.medals)
	now := games.Record{
		Best:   g.record.Best + points,
		Levels: map[string]games.Level{strconv.Itoa(g.stage): {Best: points, Medals: g.medals}},
	}
	for _, stages := range t.Stars {
		if g.cleared >= stages {
			now.Stars++
		}
	}
	if g.twist != "" {
		now.Stars = games.MostStars * g.cleared / g.tuning.Daily.Stages
	}
	g.record = g.record.With(now)
}
