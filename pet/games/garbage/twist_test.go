package garbage

import (
	"math"
	"slices"
	"testing"

	"foxling/pet/games"
	"foxling/pet/games/gamestest"
)

func TestOnIceTheHeroIsSlowToStartAndSlidesToAStop(t *testing.T) {
	g, top := challenged(Ice), DefaultTuning().Hero.Speed
	g.rats, g.hero.Pos.Y = nil, 40 // clear of the cone
	hold(g, left, 6)
	expect(t, "under a third of his speed at first", g.Hero().Vel.Len() < top/3, true)
	hold(g, left, 90)
	expect(t, "nearly all of it in the end", g.Hero().Vel.Len() > 0.95*top && g.Hero().Vel.Len() <= top, true)
	from := g.Hero().Pos
	hold(g, Input{}, 120)
	expect(t, "slid by more than his length", from.Dist(g.Hero().Pos) > heroSize.X, true)
	expect(t, "at rest", g.Hero().Vel, games.Vec{})
}

func TestInABlackoutFarRatsAreSeenOnlyInThePreviewAndAfterTheTry(t *testing.T) {
	g := New(DefaultTuning())
	g.startTwisted(someDay, 1, Blackout)
	near, far := Rat{Pos: heroStart.Sub(games.Vec{X: 139})}, Rat{Pos: heroStart.Sub(games.Vec{X: 141})}
	expect(t, "in the preview", g.Sees(far), true)
	watch(g, Input{})
	expect(t, "in play", [2]bool{g.Sees(near), g.Sees(far)}, [2]bool{true, false})
	g.Pause()
	expect(t, "in a pause", g.Sees(far), false)
	g.Resume()
	getBitten(g)
	expect(t, "after a loss", g.Sees(far), true)
}

func TestStatuesAreMoreAndMoveOnlyWhileTheHeroDoes(t *testing.T) {
	g := challenged(Statues)
	expect(t, "rats", len(g.Rats()), len(playing(4, 1).Rats())+4)
	rats := slices.Clone(g.Rats())
	hold(g, Input{}, 60)
	expect(t, "while he stands", g.Rats(), rats)
	g.Step(left)
	for i, r := range g.Rats() {
		expect(t, "moved with him", r.Pos != rats[i].Pos, true)
	}
}

func TestInACleanSweepTheCanWantsEveryPieceAndEachSlowsTheHero(t *testing.T) {
	g, speed := challenged(Sweep), DefaultTuning().Hero.Speed
	for wanted := 4; wanted > 0; wanted-- {
		expect(t, "wanted", g.Wanted(), wanted)
		expect(t, "at the can", visitSpot(g, g.Can()), []EventKind{Hinted})
		visitSpot(g, g.litter[0].Pos)
		visitSpot(g, heroStart)
		g.Step(left)
		speed *= 0.93
		expectNear(t, "speed", g.Hero().Vel.Len(), speed)
	}
	expect(t, "with every piece", visitSpot(g, g.Can()), []EventKind{Binned})
}

func TestARunawayCanGoesRoundTheStreetAndIsCaughtWhereItIs(t *testing.T) {
	g, farthest := challenged(Runaway), 0.0
	g.rats = nil
	for range 11 * games.StepsPerSecond {
		g.Step(Input{})
		farthest = max(farthest, g.Can().X)
		if !canBody.ground.Inset(-1e-6).Holds(g.Can()) || canBody.at(g.Can()).Overlaps(coneGround.Inset(-coneRadius)) {
			t.Fatalf("the can is at %v", g.Can())
		}
	}
	expect(t, "it reached the far side", farthest > heroStart.X, true)
	expectNear(t, "the way home after a lap", g.Can().Dist(canPos), 0)
	hold(g, Input{}, 120)
	visitSpot(g, g.litter[0].Pos)
	expect(t, "where it stood", visitSpot(g, canPos), nil)
	expect(t, "where it is", visitSpot(g, g.Can()), []EventKind{Binned})
}

func TestOnBensNightHeIsOnEveryStageAndTwiceAsFastAfterLitter(t *testing.T) {
	for g := challenged(Hunted); !g.Daily().Over; g.GoOn() {
		watch(g, Input{})
		g.rats = slices.DeleteFunc(g.rats, func(r Rat) bool { return !r.Ben })
		expect(t, "Bens", len(g.rats), 1)
		stride := func() float64 {
			from := g.rats[0].Pos
			g.Step(Input{})
			return from.Dist(g.rats[0].Pos)
		}
		before := stride()
		g.hero.Carrying = 1
		expectNear(t, "his stride", stride(), 2*before)
		binEverything(g)
	}
}

func TestUnderEveryTwistAHeroWhoStandsStillIsSafeForHalfASecond(t *testing.T) {
	g := New(DefaultTuning())
	for _, twist := range Twists() {
		for seed := range uint64(50) {
			for g.startTwisted(someDay, seed, twist); !g.Daily().Over; g.GoOn() {
				watch(g, Input{})
				if hold(g, Input{}, games.StepsPerSecond/2); g.Phase() != Playing {
					t.Fatalf("%s, seed %d: bitten on stage %d", twist, seed, g.stage)
				}
				binEverything(g)
			}
		}
	}
}

func TestAnyValidTuningPlaysEveryTwist(t *testing.T) {
	dice := games.NewDice(1, 0)
	for i := range 60 {
		tuning := DefaultTuning()
		gamestest.Stretch(&tuning.Daily, 0.7, dice)
		g, bot := New(tuning), NewDemoBot(1)
		g.startTwisted(someDay, dice.Uint64(), twists[i%len(twists)])
		for range 300 {
			g.Step(bot.Input(g))
			g.GoOn()
			expect(t, "the hero is on the field", heroBody.ground.Holds(g.Hero().Pos), true)
		}
		expect(t, "the result", g.Result().Validate(), nil)
	}
}

func TestALeanGivesItsShareOfTheHerosSpeedAndNoMore(t *testing.T) {
	for _, lean := range []games.Vec{{X: -0.25}, {X: -0.3, Y: 0.4}, {X: -3, Y: -4}} {
		g := ratless(1)
		g.Step(Input{Lean: lean})
		expectNear(t, "the miss", g.Hero().Vel.Dist(lean.Unit().Times(math.Min(lean.Len(), 1)*DefaultTuning().Hero.Speed)), 0)
	}
}

func TestALedHeroGoesRoundTheConeAndComesToRestAtThePlace(t *testing.T) {
	for _, g := range []*Game{playing(1, 1), challenged(Ice)} {
		g.rats = nil
		place := g.Cone().Add(g.Cone().Sub(heroStart).Unit().Times(100))
		for range 8 * games.StepsPerSecond {
			g.Step(Input{Lean: g.LeanTo(place)})
		}
		if hero := g.Hero(); hero.Pos.Dist(place) > 5 || hero.Vel != (games.Vec{}) {
			t.Errorf("led to %v, he is %+v", place, hero)
		}
	}
}

func TestOnlyClearingAStageOfBensCountsAsHavingMetHim(t *testing.T) {
	for level, met := range map[string]bool{"4": false, "5": true, "10": true, someDay.Level(): false} {
		expect(t, level, New(DefaultTuning()).MetBen(games.Record{Levels: map[string]games.Level{level: {Best: 1}}}), met)
	}
}
