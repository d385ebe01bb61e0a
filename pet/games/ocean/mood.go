package ocean

import (
	"math"

	"foxling/pet/games"
)

// Mood is a fish's state in its own chart.
type Mood int

// The moods.
const (
	Wander Mood = iota
	Flee
	Chase
)

// A percept is the most urgent thing that a fish has in range.
type percept int

const (
	seesNothing percept = iota
	seesThreat
	seesPrey
)

// moodChart is one machine for all fish, each of which holds its own state.
type moodChart struct {
	chart games.Chart
	mood  *Mood // of the fish in hand
}

func newMoodChart() *moodChart {
	m := &moodChart{}
	m.chart = games.NewChart(func() *Mood { return m.mood })
	m.chart.Configure(Wander).Permit(seesThreat, Flee).Permit(seesPrey, Chase)
	m.chart.Configure(Flee).Permit(seesNothing, Wander).Permit(seesPrey, Chase)
	m.chart.Configure(Chase).Permit(seesNothing, Wander).Permit(seesThreat, Flee)
	return m
}

func (m *moodChart) fire(f *Fish, p percept) {
	m.mood = &f.Mood
	m.chart.Send(p)
	m.mood = nil
}

// sighting is the nearest of some kind of fish, as a place and never as a fish,
// which may be gone by the next step.
type sighting struct {
	at   games.Vec
	gap  float64 // edge to edge
	seen bool
}

func (s *sighting) offer(at games.Vec, gap, within float64) {
	if gap <= within && (!s.seen || gap < s.gap) {
		*s = sighting{at, gap, true}
	}
}

// sense has fish look about, and change their mood by what they find. They take
// turns to glance, but one that is chasing or startled looks at every step.
func (g *Game) sense() {
	t := &g.tuning
	turns := max(uint32(math.Round(t.Fish.Glance/games.Step)), 1)
	for i := range g.fish {
		f := &g.fish[i]
		looks := f.Mood == Chase || f.Startled || (f.ID+uint32(g.steps))%turns == 0
		if !looks || !f.present() || f.holding {
			continue
		}
		f.threat, f.prey = g.nearest(f, f.Size*t.Size.EatRatio, math.Inf(1), t.Fish.FleeRange), sighting{}
		if !f.threat.seen && f.hunts() {
			f.prey = g.nearest(f, 0, f.Size/t.Size.EatRatio, t.Fish.ChaseRange)
		}
		g.sensePlayer(f)
		g.react(f)
	}
}

// nearest finds the nearest fish within a range whose size is between two others.
// It looks as far as its neighbours first, which in a crowded sea is mostly enough.
func (g *Game) nearest(f *Fish, above, below, within float64) (found sighting) {
	if above >= g.grid.largest {
		return found
	}
	for gap := min(g.grid.spacing, within); ; gap = min(3*gap, within) {
		for s := range g.grid.near(f.Pos, f.Size+gap+min(below, g.grid.largest)) {
			if s.size <= above || s.size >= below {
				continue
			}
			if apart := s.pos.Dist(f.Pos) - f.Size - s.size; apart <= gap && !g.fish[s.fish].gone {
				found.offer(s.pos, apart, gap)
			}
		}
		if found.seen || gap == within {
			return found
		}
	}
}

func (g *Game) sensePlayer(f *Fish) {
	p, t := &g.player, &g.tuning
	if p.aloft > 0 {
		return
	}
	gap := f.Pos.Dist(p.Pos) - f.Size - p.Size
	switch {
	case f.Startled:
		f.threat = sighting{p.Pos, gap, true}
	case t.Size.eats(p.Size, f.Size):
		f.threat.offer(p.Pos, gap, t.Fish.FleeRange)
	case t.Size.eats(f.Size, p.Size):
		f.prey.offer(p.Pos, gap, t.Fish.ChaseRange)
	}
}

func (f *Fish) hunts() bool { return f.rest == 0 && !f.Giant }

// react fires the chart only when what a fish perceives has changed.
func (g *Game) react(f *Fish) {
	t := &g.tuning.Fish
	tired := f.Mood == Chase && f.stamina == 0
	if tired {
		f.rest = t.Rest
	}
	now := seesNothing
	if f.threat.seen {
		now = seesThreat
	} else if f.prey.seen && f.hunts() && !tired {
		now = seesPrey
	}
	if now == f.percept {
		return
	}
	f.percept = now
	g.moods.fire(f, now)
	switch f.Mood {
	case Chase:
		f.stamina = t.ChaseTime
	case Wander:
		// It goes on the way it was driven, unless that leads straight out of the sea.
		if way := math.Copysign(1, f.Vel.X); way*(f.Pos.X-g.field.Centre().X) < g.field.Size().X/4 {
			f.course.X = way
		}
	}
}
