package garbage

import (
	"slices"
	"testing"

	"foxling/pet/games"
)

func TestTheHeroAnswersAtOnceAndIsNoFasterOnADiagonal(t *testing.T) {
	g := ratless(1)
	for _, keys := range keyings[1:] {
		from := g.Hero().Pos
		g.Step(Input{Keys: keys})
		expectNear(t, "the miss", g.Hero().Pos.Dist(from.Add(keys.Unit().Times(200*games.Step))), 0)
		g.Step(Input{})
		expect(t, "velocity with no key", g.Hero().Vel, games.Vec{})
	}
}

func TestTheHeroStopsEquallyFarFromEveryEdge(t *testing.T) {
	g := ratless(1)
	g.litter = nil
	hold(g, Input{Keys: games.Vec{X: -1, Y: -1}}, 600)
	expect(t, "top left", g.Hero().Pos.Sub(heroSize.Times(0.5)), games.Vec{X: kerb, Y: kerb})
	hold(g, Input{Keys: games.Vec{X: 1, Y: 1}}, 600)
	expect(t, "bottom right", g.Hero().Pos.Add(heroSize.Times(0.5)), games.Vec{X: Width - kerb, Y: Height - kerb})
}

func TestHitboxesThatHurtLieWellInsideTheirPictures(t *testing.T) {
	for picture, b := range map[games.Vec]body{heroSize: heroBody, ratSize: ratBody, benSize: benBody} {
		if b.hitbox.X > 0.7*picture.X || b.hitbox.Y > 0.7*picture.Y {
			t.Errorf("a hitbox of %v is over 70%% of %v", b.hitbox, picture)
		}
	}
}

func TestTheCanHintsOnceUnlessLitterWasPickedUpInThisTry(t *testing.T) {
	g := playing(1, 1)
	visitSpot(g, g.litter[0].Pos)
	getBitten(g)
	g.brought = Bottle
	g.GoOn()
	expect(t, "start", g.Hero(), Hero{Pos: heroStart, Health: 1})
	expect(t, "empty-handed", visitSpot(g, g.Can()), []EventKind{Hinted})
	expect(t, "staying", hold(g, left, 30), nil)
	visitSpot(g, g.litter[0].Pos)
	g.Step(Input{Use: true})
	expect(t, "with litter, though used", visitSpot(g, g.Can()), []EventKind{Binned})
}

func TestATouchLosesEvenAtTheCan(t *testing.T) {
	g := playing(1, 1)
	visitSpot(g, g.litter[0].Pos)
	g.hero.Pos = g.Can()
	expect(t, "events", getBitten(g), []EventKind{Bitten})
	expect(t, "phase", g.Phase(), Lost)
	expect(t, "health", g.Hero().Health, 0)
}

func TestTheHeroSlipsRoundTheConeAndNeverEntersIt(t *testing.T) {
	for _, item := range []Item{Nothing, Chocolate} {
		for y := -40.0; y <= 40; y += 5 {
			g := ratless(1)
			useItem(g, item)
			g.hero.Pos = g.Cone().Add(games.Vec{X: 60, Y: y})
			for range 45 {
				g.Step(left)
				if inCone(g, heroBody.at(g.Hero().Pos)) {
					t.Fatalf("he is in the cone at %v", g.Hero().Pos)
				}
			}
			expect(t, "past it, unharmed", g.Hero().Pos.X < g.Cone().X && g.Hero().Health == 1, true)
		}
	}
}

func inCone(g *Game, hitbox games.Box) bool {
	return hitbox.Clamp(g.Cone()).Dist(g.Cone()) < coneRadius-1e-9
}

func TestLitterIsAFairCoinAtANewSpotOnEveryRetry(t *testing.T) {
	g, bottles := playing(1, 1), 0
	for range 1000 {
		old, cone := g.Litter()[0], g.Cone()
		getBitten(g)
		g.GoOn()
		expect(t, "moved", g.Litter()[0].Pos.Dist(old.Pos) >= litterGap, true)
		expect(t, "cone", g.Cone(), cone)
		if old.Item == Bottle {
			bottles++
		}
	}
	if bottles < 450 || bottles > 550 {
		t.Errorf("%d bottles in 1000", bottles)
	}
}

func TestEachPieceIsCollectedOnceAndReplacesTheSlot(t *testing.T) {
	expect(t, "pieces on the second stage", len(playing(2, 1).Litter()), 1)
	g := playing(3, 1)
	g.litter[0].Item, g.litter[1].Item = Bottle, Chocolate
	for i, piece := range slices.Clone(g.Litter()) {
		expect(t, "a touch", visitSpot(g, piece.Pos), []EventKind{PickedUp})
		expect(t, "another", visitSpot(g, piece.Pos), nil)
		expect(t, "slot", g.Slot(), piece.Item)
		expect(t, "carried and lying", [2]int{g.Hero().Carrying, len(g.Litter())}, [2]int{i + 1, 1 - i})
	}
}

func TestAnItemCarriesOverAndARetryRestoresIt(t *testing.T) {
	g := playing(1, 1)
	item := g.Litter()[0].Item
	clearStage(g)
	g.GoOn()
	expect(t, "on the next stage", g.Slot(), item)
	expect(t, "using it twice", hold(g, Input{Use: true}, 2), []EventKind{Used})
	expect(t, "once used", g.Slot(), Nothing)
	getBitten(g)
	g.GoOn()
	expect(t, "on a retry", g.Slot(), item)
	g.Start(1, 1)
	expect(t, "on a new visit", g.Slot(), Nothing)
}

func TestChocolateMakesTheHeroHalfAsFastAgain(t *testing.T) {
	g := ratless(1)
	for range 2 {
		useItem(g, Chocolate)
		g.Step(left)
		expectNear(t, "speed", g.Hero().Vel.Len(), 300)
	}
}

func TestEffectsEndOnARetryAndOnANewStage(t *testing.T) {
	for _, end := range []func(*Game){clearStage, func(g *Game) { getBitten(g) }} {
		g := playing(5, 1)
		useItem(g, Bottle)
		useItem(g, Chocolate)
		end(g)
		g.GoOn()
		expect(t, "sugared", g.Hero().Sugared, false)
		for i, fresh := range playing(g.Status().Stage, 2).Rats() {
			r := g.Rats()[i]
			expectNear(t, "speed", r.Vel.Len(), fresh.Vel.Len())
			expect(t, "affected", r.Slowed || r.Stunned, false)
			expect(t, "Ben in his place", r.Pos == benStart, r.Ben)
		}
	}
}
