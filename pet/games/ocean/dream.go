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

// Unlocked returns how many dreams are open: two stars in one open the next.
func Unlocked(r games.Record) int {
	d := Pond
	for d < Moon && r.Levels[d.String()].Stars >= starsToOpen {
		d++
	}
	return int(d) + 1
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
