package play

import (
	"math"
	"slices"

	"foxling/pet/games"
)

// steerNumbers are a festival's own. festivals/spring_wind.toml explains them.
type steerNumbers struct {
	haulNumbers
	Course
	Lanes          Lanes
	Spring, Drag   float64
	Reach          games.Vec
	Hindered       float64
	Flourish, Rest int
	FlourishReach  float64 `toml:"flourish_reach"`
	Stretches      []steerStretch
}

// Course is how a Steer lies on the screen.
type Course struct {
	Upward   bool    // it leads up the screen, and not to the right
	Place    float64 // of the leader, along it
	Sight    float64 // beyond this far ahead things are only shapes, unless it is 0
	Spacing  float64 // between followers
	Span     float64 // of the whole train, into which they crowd
	LiftsOff int     `toml:"lifts_off"` // the stretch at which an upward one leaves the meadow
}

type steerStretch struct {
	Kinds, Nuisances  []string
	Guest             bool
	Count, Wander     int
	Crowd             int
	Before, Gap       float64
	Speed, Wind, Gust float64
}

// Steer is a game in which the player leads a growing train along a course. In it X is along the course, and Y across.
type Steer struct {
	Helm
	Haul
	Course
	At         games.Vec
	Drift      float64  // across, in the last beat
	Waypoints  []Pickup // in the order in which they come
	Train      []Pickup // those that follow, the first in front
	Stretch    int      // from 0
	StretchAge int

	numbers  steerNumbers
	starts   []float64   // of each stretch, and then the end
	trail    []games.Vec // where it has been, the latest last
	passed   int         // waypoints
	flourish int         // beats since the last began
}

// NewSteer begins the game of a festival that has that mechanic.
func NewSteer(id string, seed uint64) *Steer {
	var file struct{ Steer steerNumbers }
	readFestival(id, &file)
	n := file.Steer
	s := &Steer{Helm: newHelm(n.Lanes), Haul: Haul{numbers: n.haulNumbers}, Course: n.Course, numbers: n, flourish: n.Flourish + n.Rest}
	s.At.Y = s.Goal
	s.layOut(games.NewDice(seed, 0))
	return s
}

// layOut puts one thing to be had in each row, never in the lane of the last, and nuisances beside it.
func (s *Steer) layOut(dice games.Dice) {
	lanes := s.numbers.Lanes
	along, lane, way := 0.0, lanes.Count/2, 1
	for _, stretch := range s.numbers.Stretches {
		s.starts = append(s.starts, along)
		along += stretch.Before
		for range stretch.Count {
			if stretch.Wander > 0 && dice.Chance(0.5) {
				way = -way
			}
			if lane+way < 0 || lane+way >= lanes.Count {
				way = -way
			}
			lane = min(max(lane+way*(1+dice.IntN(max(stretch.Wander, 1))), 0), lanes.Count-1)
			p := Pickup{Kind: anyKind(dice, stretch.Kinds), At: games.Vec{X: along, Y: lanes.at(lane)}}
			if stretch.Guest {
				p.Role = Guest
			} else {
				s.offered++
			}
			s.Waypoints = append(s.Waypoints, p)
			for _, other := range slices.DeleteFunc(dice.Perm(lanes.Count), func(l int) bool { return l == lane })[:stretch.Crowd] {
				s.Waypoints = append(s.Waypoints, Pickup{Kind: anyKind(dice, stretch.Nuisances), Role: Nuisance, At: games.Vec{X: along, Y: lanes.at(other)}})
			}
			along += stretch.Gap
		}
	}
	s.starts = append(s.starts, along+s.Span/2)
}

// Progress implements Game.
func (s *Steer) Progress() float64 { return min(s.At.X/s.starts[len(s.starts)-1], 1) }

// Climbed is how far it has come since it lifted off, or 0.
func (s *Steer) Climbed() float64 {
	if !s.Upward {
		return 0
	}
	return max(s.At.X-s.starts[s.LiftsOff], 0)
}

// Flourish is what the middle button does, unless the last one is too recent. It may reach further, and it shows all that is ahead.
func (s *Steer) Flourish() {
	if s.flourish >= s.numbers.Flourish+s.numbers.Rest {
		s.flourish = -1
	}
}

// Flourishing is the beats since a flourish began, and whether it goes on.
func (s *Steer) Flourishing() (age int, goesOn bool) {
	return s.flourish, s.flourish >= 0 && s.flourish < s.numbers.Flourish
}

// Follower is where one of the Train is, on the leader's trail.
func (s *Steer) Follower(i int) games.Vec {
	along := s.At.X - s.Spacing - float64(i+1)*min(s.Spacing, (s.Span-s.Spacing)/float64(len(s.Train)))
	for _, was := range slices.Backward(s.trail) {
		if was.X <= along {
			return games.Vec{X: along, Y: was.Y}
		}
	}
	return games.Vec{X: along, Y: s.At.Y}
}

// Beat implements Game.
func (s *Steer) Beat() {
	s.flourish++
	if s.StretchAge++; s.Stretch < len(s.numbers.Stretches)-1 && s.At.X >= s.starts[s.Stretch+1] {
		s.Stretch, s.StretchAge = s.Stretch+1, 0
	}
	s.move(s.numbers.Stretches[s.Stretch])
	for i := range s.Train {
		s.Train[i].Age++
	}
	for i := range s.Waypoints {
		s.Waypoints[i].Age++
	}
	s.gather()
}

func (s *Steer) move(stretch steerStretch) {
	n, speed := s.numbers, stretch.Speed
	if s.Dazed > 0 {
		s.Dazed--
		speed *= n.Hindered
	}
	wind := stretch.Wind * math.Sin(2*math.Pi*float64(s.StretchAge)/max(stretch.Gust, 1))
	s.Drift = s.Drift*(1-n.Drag) + (s.Goal+wind-s.At.Y)*n.Spring
	s.At = s.At.Add(games.Vec{X: speed, Y: s.Drift})
	s.trail = append(s.trail, s.At)
}

func (s *Steer) gather() {
	reach := s.numbers.Reach
	for i := s.passed; i < len(s.Waypoints); i++ {
		p := &s.Waypoints[i]
		ahead, within := p.At.X-s.At.X, reach
		if _, goesOn := s.Flourishing(); goesOn && p.Role == Wanted {
			within = reach.Times(s.numbers.FlourishReach)
		}
		if p.Role == Guest && ahead < 3*reach.X {
			p.At.Y += (s.At.Y - p.At.Y) * min(reach.X/max(ahead, 1)/2, 1)
		}
		dodged := p.Role == Nuisance && ahead < 0.6*reach.X // so that turning for the next row is safe
		switch {
		case !p.Met && !dodged && math.Abs(ahead) <= within.X && math.Abs(p.At.Y-s.At.Y) <= within.Y:
			if s.meet(p); p.Role != Nuisance {
				s.Train = append(s.Train, *p)
			}
		case ahead < -reach.X*s.numbers.FlourishReach:
			if s.passed = i + 1; !p.Met {
				s.miss(*p)
			}
		}
	}
}
