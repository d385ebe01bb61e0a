package garbage

import (
	"math"

	"foxling/pet/games"
)

// longestStride is the most that a rat moves between two looks for a touch, so that none jumps anything.
const longestStride = 12

// Rat is a rat, or Ben.
type Rat struct {
	Pos, Vel             games.Vec // in Preview, Vel is how it will set off
	Ben, Slowed, Stunned bool

	way   games.Vec // of length 1
	speed float64
	stun  float64 // seconds left
}

// Rats returns every rat, Ben last. They are only to be read, until the game next changes.
func (g *Game) Rats() []Rat { return g.rats }

func (r *Rat) body() *body {
	if r.Ben {
		return &benBody
	}
	return &ratBody
}

func (r *Rat) touches(box games.Box) bool { return r.body().at(r.Pos).Overlaps(box) }

func (r *Rat) splash(t itemTuning) {
	r.speed *= t.Bottle
	r.Slowed = true
	if r.Ben {
		r.stun = t.Stun
	}
	r.showMotion()
}

func (r *Rat) showMotion() {
	r.Vel, r.Stunned = r.way.Times(r.speed), r.stun > 0
	if r.Stunned {
		r.Vel = games.Vec{}
	}
}

func (g *Game) moveRats() (bitten bool) {
	hero := heroBody.at(g.hero.Pos)
	if g.twist == Statues && g.hero.Vel == (games.Vec{}) {
		return false
	}
	g.ratSteps++
	// Bounces are left to chance only after the time for which the layout was proved safe.
	atRandom := seconds(g.steps) > g.tuning.Hero.SafeTime
	for i := range g.rats {
		bitten = g.moveRat(&g.rats[i], hero, atRandom) || bitten
	}
	return bitten
}

// moveRat moves a rat by one step, or until it touches the prey.
func (g *Game) moveRat(r *Rat, prey games.Box, atRandom bool) (touched bool) {
	defer r.showMotion()
	if r.stun > 0 {
		r.stun = games.CountDown(r.stun)
		return r.touches(prey)
	}
	far := r.speed * g.haste(r) * games.Step
	strides := int(far/longestStride) + 1
	for range strides {
		if r.Ben {
			r.way = benBody.roundCone(r.Pos, prey.Centre().Sub(r.Pos).Unit(), g.cone)
		}
		to := r.Pos.Add(r.way.Times(far / float64(strides)))
		r.Pos = r.body().fit(to, g.cone)
		if r.Pos != to && !r.Ben {
			g.bounce(r, r.Pos.Sub(to).Unit(), atRandom)
		}
		if r.touches(prey) {
			return true
		}
	}
	return false
}

// bounce turns a rat away from a wall or the cone, whose face looks towards out.
func (g *Game) bounce(r *Rat, out games.Vec, atRandom bool) {
	if r.way.Dot(out) >= 0 {
		return
	}
	r.way = r.way.Sub(out.Times(2 * r.way.Dot(out)))
	if !g.roaming() {
		return
	}
	least, most := g.tuning.Rats.slopes()
	slope := min(max(math.Atan2(math.Abs(r.way.Y), math.Abs(r.way.X)), least), most)
	if atRandom {
		slope = g.dice.Between(least, most)
	}
	if r.way = slanted(slope, r.way); r.way.Dot(out) <= 0 {
		r.way = slanted(slope, out)
	}
}

// slanted returns the direction at that slope from horizontal in the same quarter as like.
func slanted(slope float64, like games.Vec) games.Vec {
	way := games.Heading(slope)
	return games.Vec{X: math.Copysign(way.X, like.X), Y: math.Copysign(way.Y, like.Y)}
}

// slopes returns the bounds of a roaming heading, in radians.
func (t *ratTuning) slopes() (least, most float64) {
	return t.Headings[0] * math.Pi / 180, t.Headings[1] * math.Pi / 180
}
