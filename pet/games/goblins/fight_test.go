package goblins

import "testing"

// facing sets out monsters with the ids 1, 2 and so on.
func facing(field ...Monster) *Game {
	g := started(1)
	for place := range field {
		field[place].ID = place + 1
	}
	g.field, g.sent = field, len(field)
	g.planMoves()
	return g
}

// foe is always hit, and always hits.
func foe(hp, counter int) Monster {
	return Monster{HP: hp, MaxHP: hp, Strength: 2, AmbushDamage: 6, Counter: counter, Patience: 3, YourChance: 100, ItsChance: 100}
}

func TestTheBlowAndTheReplyEachHitOrMissAndBothAreTold(t *testing.T) {
	for _, c := range []struct {
		yours, its, hp, foxHP int
		told                  []EventKind
	}{
		{100, 100, 4, 18, []EventKind{Hit, Struck}},
		{100, 0, 4, 20, []EventKind{Hit, Dodged}},
		{0, 100, 5, 18, []EventKind{Missed, Struck}},
		{0, 0, 5, 20, []EventKind{Missed, Dodged}},
	} {
		m := foe(5, 1)
		m.YourChance, m.ItsChance = c.yours, c.its
		g := facing(m)
		events := g.Attack(1)
		same(t, "events", kindsOf(events), c.told)
		same(t, "the monster told", events[1].Monster, g.Field()[0])
		same(t, "its HP, its counter and the fox's HP", []int{g.field[0].HP, g.field[0].Counter, g.Fox().HP}, []int{c.hp, 3, c.foxHP})
	}
}

func TestADefeatedMonsterKeepsItsPlaceCountsOnceAndTakesNoClicks(t *testing.T) {
	g := facing(foe(1, 1), foe(9, 3))
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Slain})
	field := g.Field()
	same(t, "more clicks", append(g.Attack(1), g.Attack(99)...), nil)
	same(t, "field", g.Field(), field)
	for range 4 {
		same(t, "no ambush from the grave", kindsOf(g.Attack(2)), []EventKind{Hit, Struck})
	}
	same(t, "graveyard", g.Defeated(), g.Field()[:1])
}

func TestEachKillAddsStrengthAndTheFirstAndThirdShow(t *testing.T) {
	g := facing(foe(1, 9), foe(1, 9), foe(1, 9), foe(1, 9), foe(1, 9))
	for kills, might := range []int{1, 1, 2, 2} {
		blow := g.Attack(kills + 1)[0]
		same(t, "damage and HP left", []int{blow.Amount, blow.Monster.HP}, []int{kills + 1, 0})
		same(t, "fox", g.Fox(), Fox{HP: 20, MaxHP: 20, Strength: kills + 2, Might: might})
	}
}

func TestAnAttackCountsTheOthersDownAndAtZeroTheyAmbushInListOrder(t *testing.T) {
	g := facing(foe(9, 1), foe(9, 1), foe(9, 3), foe(9, 1))
	g.field[3].ItsChance = 0
	events, f := g.Attack(2), g.Field()
	same(t, "events", events, []Event{{Hit, f[1], 1}, {Struck, f[1], 2}, {Ambushed, f[0], 6}, {AmbushDodged, f[3], 0}})
	same(t, "counters", []int{f[0].Counter, f[1].Counter, f[2].Counter, f[3].Counter}, []int{3, 3, 2, 3})
	same(t, "HP", g.Fox().HP, 12)
}

func TestAtNoHPTheGameIsOverUntilARestart(t *testing.T) {
	g := facing(foe(1, 3), foe(9, 1), foe(9, 1))
	g.hp = 1
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Slain, Ambushed, Ambushed, Ended})
	same(t, "who knocked the fox out", g.LastHarm().Monster.ID, 2)
	same(t, "phase", g.Phase(), GameOver)
	same(t, "fox", g.Fox(), Fox{MaxHP: 20, Strength: 2, Might: 1, Wear: 3})
	same(t, "events", append(g.Attack(2), g.GoOn()...), nil)
	_, err := g.Challenge("Late")
	same[error](t, "challenge", err, errNoFight)

	g.startCore(2)
	same(t, "phase", g.Phase(), Fighting)
	same(t, "run", g.run, started(2).run)
}
