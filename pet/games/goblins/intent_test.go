package goblins

import (
	"slices"
	"testing"
)

var moves = DefaultTuning().Moves

// about is a harmless monster of 100 HP that is about to make the move.
func about(kind Kind, next Intent) Monster {
	m := harmless(100)
	m.Kind, m.moves = kind, slices.Index(routines[kind], next)
	if kind == Bomber {
		m.Fuse = moves.Fuse
	}
	return m
}

func TestAShamanMendsTheMostWoundedOfTheOthersUnlessItIsAttacked(t *testing.T) {
	g := ranked(nil, about(Shaman, Heal), harmless(100), harmless(100))
	g.field[2].HP = 10
	same(t, "attacked", kindsOf(g.Attack(1)), []EventKind{Hit, Dodged, Interrupted})
	g.Attack(2)
	same(t, "HP", []int{g.field[0].HP, g.field[1].HP, g.field[2].HP}, []int{80, 80, 10 + moves.Mend})
	g.field[2].HP = 100
	g.Attack(3)
	same(t, "never past full", g.field[1].HP, 100)
}

func TestAShieldbearerGuardsTheOthersUntilItFalls(t *testing.T) {
	g := ranked(nil, about(Shieldbearer, Guard), harmless(500))
	g.field[0].HP = 20
	same(t, "hits", amounts(attacks(g, 2, 1, 2), Hit), []int{ofStrength(100 - moves.Guard), 20, 21})
}

func TestOnlyItsFallStopsABombersFuse(t *testing.T) {
	g := ranked(nil, about(Bomber, Fuse), harmless(500))
	g.field[0].HP = 500
	for range moves.Fuse - 1 {
		same(t, "too soon", amounts(g.Attack(1), Blasted), nil)
	}
	same(t, "blast", amounts(g.Attack(1), Blasted), []int{moves.Bomb})
	same(t, "HP, and a new fuse that is long enough", []int{g.Fox().HP, g.field[0].Fuse}, []int{20 - moves.Bomb, 1 + 400/20})
	g.field[0].HP, g.field[0].Fuse = 1, 1
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Slain})
}

func TestAShamanAShieldbearerAndABomberEachChangeWhomToHitFirst(t *testing.T) {
	// cost is the HP lost in beating a mild monster of the kind and a fierce goblin, one after the other.
	cost := func(kind Kind, order ...int) int {
		mild, fierce := foe(60, 3), foe(80, 3)
		mild.Kind, mild.Fuse, mild.Strength, mild.AmbushDamage = kind, moves.Fuse, 1, 3
		g := ranked(nil, mild, fierce)
		g.tuning.HP, g.tuning.Heal, g.hp = 999, 0, 999
		for _, id := range order {
			for g.field[id-1].alive() {
				g.Attack(id)
			}
		}
		return 999 - g.hp
	}
	same(t, "a mild goblin can wait", cost(Goblin, 2, 1) < cost(Goblin, 1, 2), true)
	for _, kind := range []Kind{Shaman, Shieldbearer, Bomber} {
		same(t, "a mild "+kind.String()+" cannot", cost(kind, 1, 2) < cost(kind, 2, 1), true)
	}
}

func TestEachBossDoesWhatItToldAClickBefore(t *testing.T) {
	shown := map[Intent][]EventKind{Strike: {Dodged}, Smash: {Smashed}, Heal: {Mended}, Summon: {Summoned}, Curse: {Cursed}, Guard: {}, Rest: {}}
	for boss, round := range map[Kind][]Intent{
		King:  {Guard, Summon, Strike, Rest, Guard},
		Hag:   {Curse, Guard, Heal, Strike, Rest, Curse},
		Giant: {Strike, Guard, Smash, Rest, Guard, Smash, Strike},
	} {
		g := ranked(nil, about(boss, round[0]), harmless(500))
		for _, intent := range round {
			g.hp, g.field = 20, g.field[:2]
			told := g.Field()[0]
			same(t, boss.String(), told.Intent, intent)
			events := g.Attack(2)
			same(t, string(intent), kindsOf(events)[2:], shown[intent])
			if intent == Smash || intent == Heal || intent == Curse {
				same(t, "amount", events[2].Amount, told.IntentAmount)
			}
		}
	}
}

func TestEvenAMissStopsASmashAMendASummonsOrACurse(t *testing.T) {
	for intent, boss := range map[Intent]Kind{Smash: Giant, Heal: Hag, Summon: King, Curse: Hag} {
		g := ranked(nil, about(boss, intent), harmless(500))
		g.field[0].YourChance, g.field[1].HP = 0, 1
		same(t, string(intent), kindsOf(g.Attack(1)), []EventKind{Missed, Dodged, Interrupted})
	}
}

func TestABossStrikesOnTopOfItsReplyThenRestsThenGuards(t *testing.T) {
	g := ranked(nil, about(King, Strike))
	g.field[0].ItsChance = 100
	same(t, "striking", amounts(g.Attack(1), Struck), []int{2, 2})
	resting := g.Attack(1)
	same(t, "resting", resting, []Event{{Hit, resting[0].Monster, ofStrength(100 + moves.Rest)}})
	same(t, "guarding", amounts(g.Attack(1), Hit), []int{ofStrength(100 - moves.Guard)})
}

func TestACurseWeakensSoManyBlows(t *testing.T) {
	g := ranked(nil, about(Hag, Curse), harmless(500))
	g.Attack(2)
	for left := moves.CurseBlows; left > 0; left-- {
		same(t, "blows left", g.Fox().Cursed, left)
		same(t, "hit", amounts(g.Attack(2), Hit), []int{ofStrength(100 - moves.Curse)})
	}
	same(t, "hit", amounts(g.Attack(2), Hit), []int{20})
}

func TestTheKingCallsOnlySoManyImpsAndNoneIntoAFullField(t *testing.T) {
	for crowd, imps := range map[int]int{1: moves.Summons, 49: 0} {
		g := ranked(nil, append(slices.Repeat([]Monster{harmless(999)}, crowd), about(King, Guard))...)
		g.tuning.HP, g.hp = 999, 999
		attacks(g, slices.Repeat([]int{1}, 20)...)
		same(t, "monsters", len(g.Field()), crowd+1+imps)
		for n, m := range g.Field()[crowd+1:] {
			same(t, "an imp", []int{int(m.Kind), m.ID, m.MaxHP}, []int{int(Imp), crowd + 2 + n, moves.SummonHP})
		}
	}
}
