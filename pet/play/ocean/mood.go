package ocean

import (
	"math"

	"github.com/qmuntal/stateless"

	"foxling/pet/play"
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
	chart *stateless.StateMachine
	mood  *Mood // of the fish in hand
}

func newMoodChart() *moodChart {
	m := &moodChart{}
	m.chart = newChart(func() *Mood { return m.mood })
	m.chart.Configure(Wander).Permit(seesThreat, Flee).Permit(seesPrey, Chase)
	m.chart.Configure(Flee).Permit(seesNothing, Wander).Permit(seesPrey, Chase)
	m.chart.Configure(Chase).Permit(seesNothing, Wander).Permit(seesThreat, Flee)
	return m
}

func (m *moodChart) fire(f *Fish, p percept) {
	m.mood = &f.Mood
	_ = m.chart.Fire(p)
	m.mood = nil
}

// sighting is the nearest of some kind of fish, as a place and never as a fish,
// which may be gone by the next step.
type sighting struct {
	at   play.Vec
	gap  float64 // edge to edge
	seen bool
}

func (s *sighting) offer(at play.Vec, gap, within float64) {
	if gap <= within && (!s.seen || gap < s.gap) {
		*s = sighting{at, gap, true}
	}
}

// sense has each fish look about, and change its mood by what it finds.
func (g *Game) sense() {
	for i := range g.fish {
		g.fish[i].threat.seen, g.fish[i].prey.seen = false, false
	}
	for _, s := range g.grid.spots {
		if f := &g.fish[s.fish]; !f.gone {
			g.senseSmaller(f)
			g.sensePlayer(f)
		}
	}
	for i := range g.fish {
		if f := &g.fish[i]; !f.holding {
			g.react(f)
		}
	}
}

// senseSmaller finds a fish's prey and shows it to them as a threat. Each pair
// is met from the larger side, so a small fish never searches a giant's range.
func (g *Game) senseSmaller(f *Fish) {
	t := &g.tuning.Fish
	sight, limit := t.FleeRange, f.Size/g.tuning.Size.EatRatio
	if f.hunts() {
		sight = max(sight, t.ChaseRange)
	}
	for s := range g.grid.near(f.Pos, f.Size+sight+limit) {
		if s.size >= limit {
			continue
		}
		gap := s.pos.Dist(f.Pos) - f.Size - s.size
		if gap > sight {
			continue
		}
		if prey := &g.fish[s.fish]; !prey.gone {
			f.prey.offer(s.pos, gap, t.ChaseRange)
			prey.threat.offer(f.Pos, gap, t.FleeRange)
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
		f.threat = sighting{p.Pos, math.Inf(-1), true}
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
		f.course.X = math.Copysign(1, f.Vel.X)
	}
}
