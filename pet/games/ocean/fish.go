package ocean

import (
	"math"

	"foxling/pet/games"
)

// sprawl is how far a fish's picture may reach from its centre, in sizes.
const sprawl = 2.4

// Fish is any fish but the player.
type Fish struct {
	ID        uint32
	Pos, Vel  games.Vec // Vel is its own swimming, without the current
	Size      float64   // its radius, as drawn and as it collides
	BornSize  float64
	Look      uint8 // random, and shared by a shoal
	Mood      Mood
	Standing  Standing
	Startled  bool    // by a near miss: it flees the player and eats nothing
	Dazed     bool    // by a log: it drifts and eats nothing
	SinceMeal float64 // seconds
	Giant     bool    // it drifts across and chases nothing

	full   float64   // the size that it is growing to
	speed  float64   // before the factor of its mood
	cruise float64   // its own factor while it wanders
	course games.Vec // the way that it wanders: X is ±1
	sway   float64   // how far through its weave, from 0 to 1

	threat, prey sighting
	percept      percept

	// Seconds left.
	arriving float64 // until it enters, straight ahead, unsensed and unsensing
	stamina  float64 // of this chase
	rest     float64 // until it will chase again
	fright   float64
	daze     float64

	announced bool // by a warning
	holding   bool // its course, under a pounce
	gone      bool // to be removed at the end of the step
}

// Fish returns the other fish, some of them still out of view.
// The slice is for reading, and valid until the next Step.
func (g *Game) Fish() []Fish { return g.fish }

func (g *Game) speedAt(size float64) float64 {
	t := &g.tuning.Fish
	return min(max(t.Speed*math.Pow(g.tuning.Size.Start/size, t.Slowing), t.SpeedLimits[0]), t.SpeedLimits[1])
}

func (g *Game) moveFish() {
	share, current := easing(g.tuning.Fish.Ease), g.current()
	for i := range g.fish {
		f := &g.fish[i]
		if f.arriving > 0 {
			f.arriving = games.CountDown(f.arriving)
			f.Pos = f.Pos.Add(f.Vel.Times(games.Step))
			continue
		}
		f.SinceMeal += games.Step
		f.rest, f.stamina, f.fright = games.CountDown(f.rest), games.CountDown(f.stamina), games.CountDown(f.fright)
		f.daze = games.CountDown(f.daze)
		f.Startled, f.Dazed = f.fright > 0, f.daze > 0
		if !f.holding {
			f.Vel = f.Vel.Towards(g.steer(f), share)
		}
		f.Pos = f.Pos.Add(f.Vel.Add(current).Times(games.Step))
		f.gone = !g.field.Inset(-f.Size*sprawl - g.tuning.SpawnMargin).Holds(f.Pos)
	}
}

// sweep removes the fish that are gone and keeps the rest in order. It moves
// whole runs, which for a large sea is much cheaper than slices.DeleteFunc.
func (g *Game) sweep() {
	kept, from := 0, 0
	for i := 0; i <= len(g.fish); i++ {
		if i == len(g.fish) || g.fish[i].gone {
			kept += copy(g.fish[kept:], g.fish[from:i])
			from = i + 1
		}
	}
	g.fish = g.fish[:kept]
}

// steer returns the velocity that a fish wants.
func (g *Game) steer(f *Fish) games.Vec {
	t := &g.tuning.Fish
	if f.Dazed {
		return games.Vec{}
	}
	switch f.Mood {
	case Flee:
		return g.escape(f).Times(f.speed * t.Flee * g.eagerness())
	case Chase:
		return f.prey.at.Sub(f.Pos).Unit().Times(f.speed * t.Chase * g.eagerness())
	default:
		return g.wander(f).Times(f.speed * f.cruise)
	}
}

// eagerness is the factor on the speed of a chase or a flight. A dream's mercy wears off as the player grows to its second star.
func (g *Game) eagerness() float64 {
	t := &g.tuning.Size
	return 1 - g.preset.Mercy*(1-shareOfWay(t.Start, t.Stars[1], g.player.Size))
}

// escape returns the heading away from a threat, which flattens out along the surface and the bed.
func (g *Game) escape(f *Fish) games.Vec {
	away, room := f.Pos.Sub(f.threat.at), g.field.Inset(f.Size)
	away.Y = min(max(away.Y, room.Min.Y-f.Pos.Y), room.Max.Y-f.Pos.Y)
	return away.Unit()
}

// wander returns the heading of a fish that weaves along its course.
func (g *Game) wander(f *Fish) games.Vec {
	t := &g.tuning.Fish
	if f.sway += games.Step / t.SwayTime; f.sway >= 1 {
		f.sway--
	}
	// It leaves by the far side, not by the surface or the bed.
	if shy := 2*f.Size + t.FleeRange/2; f.Pos.Y < g.field.Min.Y+shy {
		f.course.Y = t.Slope
	} else if f.Pos.Y > g.field.Max.Y-shy {
		f.course.Y = -t.Slope
	}
	weave := 4*math.Abs(f.sway-0.5) - 1
	return f.course.Add(games.Vec{Y: weave * t.Sway}).Unit()
}
