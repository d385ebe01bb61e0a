//go:build !race

package garbage

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"foxling/pet/games"
)

// coneSize is that of its picture, which no rule needs.
var coneSize = games.Vec{X: 44, Y: 56}

// everyStreet checks stages 1 to 30 of 1,000 seeds.
func everyStreet(t *testing.T, check func(*Game) error) {
	t.Helper()
	g, faults := New(DefaultTuning()), 0
	for seed := range uint64(1000) {
		g.Start(1, seed)
		for stage := 1; stage <= 30; stage++ {
			if err := check(g); err != nil {
				t.Errorf("seed %d, stage %d: %v", seed, stage, err)
				if faults++; faults == 10 {
					return
				}
			}
			cone := g.Cone()
			g.enter(stage + 1)
			g.session.Send(games.Start)
			if g.Cone().Dist(cone) < coneSize.X {
				t.Fatalf("seed %d: the cone stayed put after stage %d", seed, stage)
			}
		}
	}
}

func picture(pos, size games.Vec) games.Box { return games.Around(pos, size.X, size.Y) }

func TestEverythingStartsInsideTheFieldAndClearOfTheCone(t *testing.T) {
	t.Parallel()
	field := games.Box{Max: games.Vec{X: Width, Y: Height}}
	everyStreet(t, func(g *Game) error {
		cone := picture(g.Cone(), coneSize)
		if room := field.Inset(heroSize.X); !room.Holds(cone.Min) || !room.Holds(cone.Max) {
			return errors.New("there is no way round the cone")
		}
		things := []games.Box{picture(g.Hero().Pos, heroSize), picture(g.Can(), canSize)}
		for _, l := range g.Litter() {
			things = append(things, picture(l.Pos, litterSize))
		}
		for _, r := range g.Rats() {
			things = append(things, picture(r.Pos, ratSize))
			if g.roaming() && r.Pos.Dist(g.Hero().Pos) < 150 {
				return errors.New("a rat starts near the hero")
			}
		}
		for _, thing := range things {
			if thing.Overlaps(cone) || !field.Holds(thing.Min) || !field.Holds(thing.Max) {
				return fmt.Errorf("%v is misplaced", thing)
			}
		}
		return nil
	})
}

func TestAHeroWhoStandsStillIsSafeAtFirst(t *testing.T) {
	t.Parallel()
	everyStreet(t, func(g *Game) error {
		watch(g, left)
		if hold(g, Input{}, 48); g.Phase() != Playing {
			return fmt.Errorf("bitten after %.2f s", g.Status().Seconds)
		}
		return nil
	})
}

func TestAllLitterAndTheCanAreInReachUnderPar(t *testing.T) {
	t.Parallel()
	everyStreet(t, func(g *Game) error {
		g.rats = nil
		a, b := g.litter[0].Pos, g.litter[len(g.litter)-1].Pos
		if heroStart.Dist(a)+b.Dist(canPos) > heroStart.Dist(b)+a.Dist(canPos) {
			a = b
		}
		finish(g, func(g *Game) Input {
			goal := canPos
			for _, l := range g.Litter() {
				if goal != a {
					goal = l.Pos
				}
			}
			return Input{Keys: towards(g.Hero().Pos, goal, g.Cone())}
		})
		if s := g.Status(); len(s.Medals) != 3 {
			return fmt.Errorf("an empty street gave %+v", s)
		}
		return nil
	})
}

func TestRatsNeverStickOrJitter(t *testing.T) {
	t.Parallel()
	const steps = 5 * games.StepsPerSecond
	var track [steps]Rat
	everyStreet(t, func(g *Game) error {
		for _, r := range g.Rats() {
			// Only Ben heeds the hero, so the others run on with none in the way.
			var prey games.Box
			if r.Ben {
				prey = heroBody.at(heroStart)
			}
			n := 0
			for ; n < steps && !g.moveRat(&r, prey, seconds(n+1) > g.tuning.Hero.SafeTime); n++ {
				track[n] = r
			}
			if err := judge(g, track[:n]); err != nil {
				return err
			}
		}
		return nil
	})
}

func judge(g *Game, track []Rat) error {
	const second, blink = games.StepsPerSecond, 6
	var turns [2][]int // the steps at which it turned back, on each axis
	for i := range track {
		r := &track[i]
		if inCone(g, r.body().at(r.Pos)) || !r.body().ground.Holds(r.Pos) {
			return fmt.Errorf("%+v is out of bounds", r)
		}
		if g.roaming() && !r.Ben && min(math.Abs(r.Vel.X), math.Abs(r.Vel.Y)) < 0.34*r.Vel.Len() {
			return fmt.Errorf("%+v runs along one axis", r)
		}
		if i+second < len(track) && !leaves(track[i:i+second+1]) {
			return fmt.Errorf("%+v lingers", r)
		}
		was := track[max(i-1, 0)].Vel
		for axis, product := range [...]float64{was.X * r.Vel.X, was.Y * r.Vel.Y} {
			if product >= 0 {
				continue
			}
			turns[axis] = append(turns[axis], i)
			if n := len(turns[axis]); n >= 3 && i-turns[axis][n-3] <= blink {
				return fmt.Errorf("%+v jitters", r)
			}
		}
	}
	return nil
}

// leaves reports whether a rat ever gets a body's length from where it began.
func leaves(track []Rat) bool {
	for i := len(track) - 1; i > 0; i-- {
		if track[i].Pos.Dist(track[0].Pos) > ratSize.X {
			return true
		}
	}
	return false
}
