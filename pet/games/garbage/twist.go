package garbage

import (
	"math"
	"slices"

	"foxling/pet/games"
)

// The twists of the daily challenge.
const (
	Ice      = "ice"      // the hero gathers and loses speed slowly
	Blackout = "blackout" // rats are seen only near the hero
	Statues  = "statues"  // rats move only while the hero does
	Sweep    = "sweep"    // the can wants every piece, and each weighs him down
	Runaway  = "runaway"  // the can rolls round the street
	Hunted   = "hunted"   // Ben is on every stage, and faster once he smells litter
)

var twists = []string{Ice, Blackout, Statues, Sweep, Runaway, Hunted}

// Twists returns the ids of the twists, in the order in which the days take them.
func Twists() []string { return slices.Clone(twists) }

// Sight returns how far from the hero a rat can be seen. A blackout lasts while a try is under way.
func (g *Game) Sight() float64 {
	if g.twist == Blackout && (g.phase == Playing || g.phase == Paused) {
		return g.tuning.Daily.Sight
	}
	return math.Inf(1)
}

// Sees reports whether a rat is in sight.
func (g *Game) Sees(r Rat) bool { return r.Pos.Dist(g.hero.Pos) <= g.Sight() }

// Wanted returns how many more pieces the can asks for.
func (g *Game) Wanted() int {
	if g.twist == Sweep {
		return len(g.litter)
	}
	return max(1-g.hero.Carrying, 0)
}

// RatSeconds returns for how long the rats have moved in this try.
func (g *Game) RatSeconds() float64 { return seconds(g.ratSteps) }

// grip is the share of the way from his old velocity to the wished one that the hero makes in a step.
func (g *Game) grip() float64 {
	if g.twist == Ice {
		return games.Step / g.tuning.Daily.Slide
	}
	return 1
}

// speedOf returns the hero's top speed under his load.
func (g *Game) speedOf(h Hero) float64 {
	speed := g.tuning.heroSpeed(h.Sugared)
	if g.twist == Sweep {
		speed *= math.Pow(g.tuning.Daily.Load, float64(h.Carrying))
	}
	return speed
}

// haste is the factor on a rat's speed in this step.
func (g *Game) haste(r *Rat) float64 {
	if g.twist == Hunted && r.Ben && g.hero.Carrying > 0 {
		return g.tuning.Daily.Scent
	}
	return 1
}

// rollCan takes a runaway can round an oval that keeps clear of the cone's ground.
func (g *Game) rollCan() {
	if g.twist != Runaway {
		return
	}
	centre := canBody.ground.Centre()
	way := games.Heading(2 * math.Pi * seconds(g.steps) / g.tuning.Daily.Lap)
	// The fourth powers square the oval off, so that it follows the kerb.
	edge := way.Times(-1 / math.Sqrt(math.Hypot(way.X*way.X, way.Y*way.Y)))
	g.can = centre.Add(games.Vec{X: edge.X * (centre.X - canPos.X), Y: edge.Y * canBody.ground.Size().Y / 2})
}
