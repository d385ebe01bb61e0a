package ocean

import (
	"math"

	"foxling/pet/games"
)

// Dream is one of the seas to play in.
type Dream int

// The dreams, in the order in which they open.
const (
	Pond Dream = iota
	River
	Reef
	Lake
	Moon
	Endless // the sea after the dreams, which cannot be won
)

// Dreams is how many there are, without the endless sea.
const Dreams = 5

const starsToOpen = 2

// String is the dream's key in a tuning file and in games.Record.Levels.
func (d Dream) String() string {
	return [...]string{"pond", "river", "reef", "lake", "moon", "endless"}[d.nearest()]
}

func (d Dream) nearest() Dream { return min(max(d, Pond), Endless) }

// LastOpen returns the furthest sea that a record has opened: two stars in one dream open the next.
func LastOpen(r games.Record) Dream {
	d := Pond
	for d < Endless && r.Levels[d.String()].Stars >= starsToOpen {
		d++
	}
	return d
}

// dreaming returns the tuning with a dream's factors applied, and that dream's preset.
func (t Tuning) dreaming(d Dream) (Tuning, preset) {
	p := [...]preset{t.Pond, t.River, t.Reef, t.Lake, t.Moon, t.Endless}[d]
	by := p.Factors
	t.Population = int(math.Round(float64(t.Population) * by.Population))
	t.SpawnPerSecond *= by.Population
	t.harden(by.Speed, by.Predators)
	t.Mix.PredatorSize[1] *= p.Bulk
	t.Size.Growth *= by.Growth
	t.Fish.ChaseRange *= by.Sight
	t.Player.Ease *= by.Weight
	t.Player.Grip *= by.Weight
	t.Score.PerSize *= by.Points
	return t, p
}

// harden multiplies the other fish's speed and the number of predators.
func (t *Tuning) harden(speed, predators float64) {
	t.Fish.Speed *= speed
	for i := range 2 {
		t.Fish.SpeedLimits[i] *= speed
		t.Mix.Predators[i] *= predators
	}
}

func (g *Game) endless() bool { return g.dream == Endless && g.twist == "" }

// dive takes the place of a win in the endless sea. Everything shrinks alike,
// until the player has its first size again, and the sea is harder from then on.
func (g *Game) dive() {
	t, by := &g.tuning, &g.tuning.Dive
	scale := t.Size.Start / g.player.full
	for i := range g.fish {
		g.fish[i].full *= scale
	}
	for i := range g.creatures {
		if c := &g.creatures[i]; c.Kind != Log {
			c.full *= scale
		}
	}
	g.resizePlayer(t.Size.Start)
	g.tally.dives++
	g.tally.peak, g.diving = t.Size.Start, true
	t.harden(by.Speed, by.Predators)
	t.Score.PerSize += g.base.Score.PerSize * by.Points
	g.tell(Event{Kind: Dived, Pos: g.player.Pos, Size: g.player.Size})
}
