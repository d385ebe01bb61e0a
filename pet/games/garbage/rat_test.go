package garbage

import (
	"slices"
	"testing"

	"foxling/pet/games"
)

func TestRatsPatrolUpAndDownOnTheFirstTwoStages(t *testing.T) {
	heights, down := map[float64]bool{}, 0
	for seed := range uint64(20) {
		g := playing(1+int(seed%2), seed)
		first := slices.Clone(g.Rats())
		expect(t, "events", hold(g, Input{}, 300), nil)
		for i, r := range first {
			expect(t, "lane", g.Rats()[i].Pos.X, r.Pos.X)
			heights[r.Pos.Y] = true
			if r.Vel.Y > 0 {
				down++
			}
		}
	}
	if len(heights) != 70 || down < 20 || down > 50 {
		t.Errorf("70 rats started from %d heights, %d of them downwards", len(heights), down)
	}
}

func TestEachStageAddsTwoUnitsOfSpeedAndEverySecondARat(t *testing.T) {
	tuning := DefaultTuning().Rats
	for stage := 1; stage <= 30; stage++ {
		g := playing(stage, 1)
		hold(g, Input{}, 200)
		rats := slices.DeleteFunc(slices.Clone(g.Rats()), func(r Rat) bool { return r.Ben })
		expect(t, "rats", len(rats), min(3+stage/2, 9))
		for i, r := range rats {
			expectNear(t, "units", r.Vel.Len()/tuning.Unit, tuning.Speeds[i%3]+2*float64(stage-1))
		}
	}
}

func TestEveryBottleHalvesEveryRatsSpeed(t *testing.T) {
	for _, stage := range []int{1, 4, 19} {
		g := playing(stage, 1)
		for range 3 {
			before := slices.Clone(g.Rats())
			useItem(g, Bottle)
			for i, r := range g.Rats() {
				expectNear(t, "speed", r.Vel.Len(), before[i].Vel.Len()/2)
				expect(t, "slowed, not stunned", r.Slowed && !r.Stunned, true)
			}
		}
	}
}

func TestBenComesOnEveryFifthStageFasterEachTime(t *testing.T) {
	speeds := map[int]float64{}
	for stage := 1; stage <= 30; stage++ {
		g := ratless(stage)
		expect(t, "countdown", g.Status().UntilBen, 4-(stage-1)%5)
		for _, ben := range g.Rats() {
			speeds[stage] += ben.Vel.Len()
			expect(t, "beside the can", ben.Pos.Dist(g.Can()) < 80, true)
		}
	}
	expect(t, "speeds", speeds, map[int]float64{5: 70, 10: 90, 15: 110, 20: 130, 25: 130, 30: 130})
}

func TestBenSlidesRoundTheConeToReachTheHero(t *testing.T) {
	g := ratless(5)
	g.cone = games.Vec{X: Width / 2, Y: Height / 2}
	expect(t, "events", hold(g, Input{}, 11*games.StepsPerSecond), []EventKind{Bitten})
}

func TestTheBottleStopsBenDeadAndThenHalvesHisSpeed(t *testing.T) {
	g, steps := ratless(5), 0
	for useItem(g, Bottle); g.Rats()[0].Pos == benStart; g.Step(Input{}) {
		steps++
		expect(t, "stunned", g.Rats()[0].Stunned, seconds(steps) < 1.5)
	}
	expect(t, "stop", seconds(steps), 1.5)
	expectNear(t, "speed", g.Rats()[0].Vel.Len(), 35)
}

func TestTheFastestRatCannotJumpTheHero(t *testing.T) {
	g := ratless(1)
	g.rats = []Rat{{Pos: heroStart.Sub(games.Vec{Y: 24}), way: games.Vec{Y: 1}, speed: topSpeed}}
	expect(t, "events", hold(g, Input{}, 1), []EventKind{Bitten})
}
