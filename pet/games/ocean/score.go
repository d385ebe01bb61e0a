package ocean

import (
	"math"

	"foxling/pet/games"
)

// Score is how the run stands. A tier or star, once reached, is kept.
type Score struct {
	Points, Multiplier int
	ComboLeft          float64 // of the time for the next quick meal, from 1 down to 0
	Tier               int     // from 0 to 3
	Progress           float64 // to the next tier, or from the last to the win: 0 to 1
	Opens              float64 // the size of fish that the next tier lets the player eat
	Stars              int
	Dives              int // in the endless sea, where each gives a star
}

type tally struct {
	points int
	streak int     // quick meals in a row
	combo  float64 // seconds left for the next
	peak   float64 // the player's greatest size since the last dive
	dives  int
}

// Score returns how the run stands.
func (g *Game) Score() Score {
	t := &g.tuning.Size
	tier := games.Reached(t.Tiers[:], g.tally.peak)
	marks := [...]float64{t.Start, t.Tiers[0], t.Tiers[1], t.Tiers[2], t.Win}
	stars := games.Reached(t.Stars[:], g.tally.peak)
	if g.endless() {
		stars = min(g.tally.dives, games.MostStars)
	}
	return Score{
		Points:     g.tally.points,
		Multiplier: g.multiplier(),
		ComboLeft:  g.tally.combo / g.tuning.Score.ComboTime,
		Tier:       tier,
		Progress:   shareOfWay(marks[tier], marks[tier+1], g.player.Size),
		Opens:      marks[tier+1] / t.EatRatio,
		Stars:      stars,
		Dives:      g.tally.dives,
	}
}

// Result returns what this run has achieved so far. The endless sea counts towards its
// own level alone, and a twist towards nothing: its Score is for the day's record.
func (g *Game) Result() games.Record {
	if g.twist != "" {
		return games.Record{}
	}
	s := g.Score()
	r := games.Record{Levels: map[string]games.Level{g.dream.String(): {Best: s.Points, Stars: s.Stars}}}
	if !g.endless() {
		r.Best, r.Stars = s.Points, s.Stars
	}
	return r
}

func shareOfWay(from, to, at float64) float64 {
	if at >= to {
		return 1
	}
	if at <= from {
		return 0
	}
	return (at - from) / (to - from)
}

func (g *Game) multiplier() int {
	return 1 + games.Reached(g.tuning.Score.ComboMeals[:], g.tally.streak)
}

func (g *Game) scoreMeal(size, bonus float64) int {
	g.tally.streak++
	g.tally.combo = g.tuning.Score.ComboTime
	ordinary := math.Ceil(size * g.tuning.Score.PerSize)
	points := int(math.Round(ordinary * bonus * float64(g.multiplier())))
	g.tally.points += points
	return points
}

// keepScore runs the combo down, except in flight, and tells of a new tier and of the end.
func (g *Game) keepScore() {
	p, t := &g.player, &g.tuning.Size
	if p.aloft == 0 {
		if g.tally.combo = games.CountDown(g.tally.combo); g.tally.combo == 0 {
			g.tally.streak = 0
		}
	}
	if !g.diving {
		if games.Reached(t.Tiers[:], p.Size) > games.Reached(t.Tiers[:], g.tally.peak) {
			g.tell(Event{Kind: NewTier, Pos: p.Pos, Size: p.Size})
		}
		g.tally.peak = max(g.tally.peak, p.Size)
	}
	switch {
	case p.eaten:
		g.end(games.Lose)
	case p.Size < t.Win || g.diving:
	case !g.endless():
		g.end(games.Win)
	case p.aloft == 0:
		g.dive()
	}
}
