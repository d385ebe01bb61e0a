package garbage

import (
	"math"

	"foxling/pet/games"
)

const (
	topSpeed  = 3000 // bounds the work of a step, far beyond any stage that can be cleared
	coneGap   = 66   // from the cone to a lane, or to where a rat starts
	mostRolls = 200  // for a safe start, which an extreme tuning may not have
)

func (g *Game) roaming() bool { return g.stage >= g.tuning.Rats.RoamFrom }

// untilBen counts the stages until his, which is 0.
func (g *Game) untilBen() int {
	if g.twist == Hunted {
		return 0
	}
	every := g.tuning.Ben.Every
	return (every - g.stage%every) % every
}

func (g *Game) releaseRats() {
	t := g.tuning.Rats
	count := min(t.First+g.stage/t.Every, t.Most)
	if g.twist == Statues {
		count += g.tuning.Daily.Crowd
	}
	for i := range count {
		speed := min((t.Speeds[i%len(t.Speeds)]+t.Gain*float64(g.stage-1))*t.Unit, topSpeed)
		if g.roaming() {
			g.rats = append(g.rats, g.roamer(speed))
		} else {
			g.rats = append(g.rats, g.patroller(speed, (float64(i)+0.5)/float64(count)))
		}
	}
	if g.untilBen() == 0 {
		g.rats = append(g.rats, g.ben())
	}
	for i := range g.rats {
		g.rats[i].showMotion()
	}
}

// patroller returns a rat whose lane is a share of the way across the street, leaving out the cone's stretch.
func (g *Game) patroller(speed, share float64) Rat {
	const first, last = 110, Width - 130
	x := first + share*(last-first-2*coneGap)
	if x > g.cone.X-coneGap {
		x += 2 * coneGap
	}
	pos := games.Vec{X: x, Y: g.dice.In(ratBody.ground).Y}
	return Rat{Pos: pos, way: games.Vec{Y: math.Copysign(1, g.dice.Between(-1, 1))}, speed: speed}
}

func (g *Game) roamer(speed float64) Rat {
	r := Rat{speed: speed}
	for range mostRolls {
		r.Pos = g.dice.In(ratBody.ground)
		for r.Pos.Dist(heroStart) < g.tuning.Hero.Clearing || r.Pos.Dist(g.cone) < coneGap {
			r.Pos = g.dice.In(ratBody.ground)
		}
		r.way = slanted(g.dice.Between(g.tuning.Rats.slopes()), g.dice.In(games.Around(games.Vec{}, 2, 2)))
		if g.staysClear(r) {
			break
		}
	}
	return r
}

// staysClear runs a copy of a rat through the safe time, to see that it misses a hero who stands still.
func (g *Game) staysClear(r Rat) bool {
	hero := heroBody.at(heroStart).Inset(-longestStride)
	for step := 1; seconds(step) <= g.tuning.Hero.SafeTime; step++ {
		if g.moveRat(&r, hero, false) {
			return false
		}
	}
	return true
}

func (g *Game) ben() Rat {
	t := g.tuning.Ben
	speed := min(t.Speed+t.Gain*float64(max(g.stage/t.Every-1, 0)), t.Most)
	return Rat{Pos: benStart, Ben: true, way: heroStart.Sub(benStart).Unit(), speed: speed}
}
