package pet

import (
	"cmp"
	"time"

	"foxling/pet/tune"
)

// Temperament shows in which habits a fox picks. It changes no need.
type Temperament string

// The temperaments.
const (
	Playful Temperament = "playful"
	Sleepy  Temperament = "sleepy"
	Curious Temperament = "curious"
	Bold    Temperament = "bold"
	Shy     Temperament = "shy"
	Greedy  Temperament = "greedy"
)

var temperaments = []Temperament{Playful, Sleepy, Curious, Bold, Shy, Greedy}

// Spot is a place where a fox can be stroked.
type Spot string

// The spots.
const (
	Head  Spot = "head"
	Cheek Spot = "cheek"
	Belly Spot = "belly"
	Tail  Spot = "tail"
)

// Spots lists them from nose to tail. It must not be changed.
var Spots = []Spot{Head, Cheek, Belly, Tail}

// nature is what a fox is born with, and how much of that the player has found out.
type nature struct {
	Temperament Temperament `json:"temperament"`
	Spot        Spot        `json:"spot"`
	Weather     Weather     `json:"weather"`

	SpotFound bool `json:"spot_found,omitzero"`
	// Watched is real time in sight and awake, and Basked the part of it in the
	// favourite weather. Each stops once it has told the player something.
	Watched duration `json:"watched,omitzero"`
	Basked  duration `json:"basked,omitzero"`
}

// natureFrom takes a copy of the dice, so the rolls that decide needs stay as they were.
func natureFrom(d dice) nature {
	own := newDice(d.roll().Uint64())
	roll := own.roll()
	return nature{
		Temperament: temperaments[roll.IntN(len(temperaments))],
		Spot:        Spots[roll.IntN(len(Spots))],
		Weather:     []Weather{Day, Rain}[roll.IntN(2)],
	}
}

func (n nature) validate() error {
	if n == (nature{}) { // until it is migrated
		return nil
	}
	return cmp.Or(
		oneOf("nature.temperament", n.Temperament, temperaments...),
		oneOf("nature.spot", n.Spot, Spots...),
		oneOf("nature.weather", n.Weather, Day, Rain),
		tune.Within("nature.watched", n.Watched, 0, duration(longestWait)),
		tune.Within("nature.basked", n.Basked, 0, duration(longestWait)),
	)
}

// beWatched follows real time in which the player could see the fox.
func (f *Fox) beWatched(passed time.Duration) {
	if !f.up() || f.now.State == Travelling || f.now.Paused {
		return
	}
	n, step := &f.now.Nature, duration(min(passed, longestWait))
	n.Watched = max(n.Watched, min(n.Watched+step, duration(f.household.tuning.TemperamentAfter)))
	if f.now.Weather == n.Weather {
		n.Basked = max(n.Basked, min(n.Basked+step, duration(f.household.tuning.LikingAfter)))
	}
}
