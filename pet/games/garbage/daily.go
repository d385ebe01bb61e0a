package garbage

import "foxling/pet/games"

// Daily is how a daily challenge stands. It is zero in an ordinary visit.
type Daily struct {
	Twist            string
	Stage, Stages    int  // the one in play, from 1, and how many there are to clear
	Lives, MostLives int  // left, and at the start
	Over             bool // every stage is cleared, or every life lost
}

// StartDaily begins a day's challenge, from any phase: a few stages on a few lives, under one twist.
func (g *Game) StartDaily(day games.Day) {
	seed, twist := day.Challenge("garbage", len(twists))
	g.startTwisted(day, seed, twists[twist])
}

func (g *Game) startTwisted(day games.Day, seed uint64, twist string) {
	g.visit = visit{day: day, seed: seed, twist: twist}
	g.enter(g.tuning.Daily.From)
	g.session.Send(games.Start)
}

// Daily returns how the challenge stands.
func (g *Game) Daily() Daily {
	if g.twist == "" {
		return Daily{}
	}
	t := g.tuning.Daily
	return Daily{
		Twist: g.twist, Stage: g.stage - t.From + 1, Stages: t.Stages, Lives: t.Lives - g.bites, MostLives: t.Lives,
		Over: g.bites >= t.Lives || g.cleared >= t.Stages,
	}
}

// reseed gives a challenge fresh dice for each try, so that what was played
// before does not change the street. Try 0 places the cone.
func (g *Game) reseed() {
	if g.twist != "" {
		g.dice = games.NewDice(g.seed, uint64(g.stage)<<32|uint64(g.tries))
	}
}
