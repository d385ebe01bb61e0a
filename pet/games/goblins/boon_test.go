package goblins

import (
	"slices"
	"testing"
)

// ranked is facing at the first rank, for a fox of strength 20 that has the boons.
func ranked(boons []Boon, field ...Monster) *Game {
	g := facing(field...)
	g.boons, g.defeated = boons, make([]Monster, 19)
	g.planMoves()
	return g
}

func with(b Boon, field ...Monster) *Game { return ranked([]Boon{b}, field...) }

// harmless is always hit, and never hits.
func harmless(hp int) Monster {
	m := foe(hp, 9)
	m.Patience, m.ItsChance = 9, 0
	return m
}

// ofStrength is that percentage of 20.
func ofStrength(percent int) int { return percent / 5 }

func amounts(events []Event, kind EventKind) (told []int) {
	for _, e := range events {
		if e.Kind == kind {
			told = append(told, e.Amount)
		}
	}
	return told
}

// attacks plays the clicks, and returns all that they told.
func attacks(g *Game, ids ...int) (events []Event) {
	for _, id := range ids {
		events = append(events, g.Attack(id)...)
	}
	return events
}

// taking is a game that has just chosen the boon after its first wave.
func taking(b Boon) *Game {
	g := atRank(1, 1)
	sweep(g)
	g.offer = []Boon{b}
	g.Choose(b)
	return g
}

var boons = DefaultTuning().Boons

func TestBetweenWavesOneOfThreeBoonsIsChosenAndNothingElseCounts(t *testing.T) {
	g := atRank(1, 1)
	same(t, "choosing in a fight", g.Choose(KeenEdge), nil)
	same(t, "events", kindsOf(sweep(g)), []EventKind{Hit, Slain, BoonsOffered})
	offered := g.Offer()
	same(t, "three to choose from", len(offered) == 3 && g.Phase() == Choosing, true)
	other := AllBoons[slices.IndexFunc(AllBoons[:], func(b Boon) bool { return !slices.Contains(offered, b) })]
	same(t, "refused", slices.Concat(g.Choose(other), g.Attack(1), g.GoOn()), nil)
	_, err := g.Challenge("Early")
	same[error](t, "challenge", err, errNoFight)

	same(t, "events", g.Choose(offered[1]), []Event{{Kind: BoonTaken}, {Kind: WaveCame, Amount: 2}})
	same(t, "a second helping", g.Choose(offered[0]), nil)
	same(t, "boons", g.Boons(), offered[1:2])
	same(t, "back in the fight", g.Offer() == nil && g.Phase() == Fighting, true)
}

func TestNoBoonComesTwiceAndEndlessWavesGoOnWhenTooFewAreLeft(t *testing.T) {
	g := atRank(1, 1)
	for g.wave < 20 {
		advance(g)
	}
	same(t, "different boons", len(slices.Compact(slices.Sorted(slices.Values(g.Boons())))), len(AllBoons)-2)
	same(t, "boons", len(g.Boons()), len(AllBoons)-2)
}

func TestTheBotRanksEveryBoon(t *testing.T) {
	same(t, "boons", slices.Sorted(slices.Values(favourites)), slices.Sorted(slices.Values(AllBoons[:])))
}

func TestKeenEdgeAndGlassBladeAddUpOnEveryHit(t *testing.T) {
	hit := func(had ...Boon) []int { return amounts(ranked(had, harmless(500)).Attack(1), Hit) }
	same(t, "neither", hit(), []int{20})
	same(t, "Keen Edge", hit(KeenEdge), []int{ofStrength(100 + boons.KeenEdge)})
	same(t, "Glass Blade", hit(GlassBlade), []int{ofStrength(100 + boons.GlassBlade)})
	same(t, "both", hit(KeenEdge, GlassBlade), []int{ofStrength(100 + boons.KeenEdge + boons.GlassBlade)})
}

func TestThickFurGivesHPAndGlassBladeTakesIt(t *testing.T) {
	for b, hp := range map[Boon]int{ThickFur: 20 + boons.ThickFur, GlassBlade: 20 - boons.GlassBladeHP} {
		fox := taking(b).Fox()
		same(t, string(b), []int{fox.HP, fox.MaxHP, fox.Wear}, []int{hp, hp, 0})
	}
}

func TestSecondWindUndoesOneKnockout(t *testing.T) {
	g := with(SecondWind, foe(500, 3))
	g.hp = 1
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Struck, Rallied})
	same(t, "back on its feet, with the boon spent", g.Fox().HP == boons.SecondWind && g.Fox().Rallied, true)
	g.hp = 1
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Struck, Ended})
}

func TestWhirlwindSweepsTheOthersOnAHitButSparesChallengers(t *testing.T) {
	g := with(Whirlwind, harmless(500), harmless(500), harmless(1))
	mustChallenge(t, g, "Bob")
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit, Swept, Swept, Slain, Dodged})
	same(t, "HP", []int{g.field[1].HP, g.field[3].HP}, []int{500 - ofStrength(boons.Whirlwind), 3})
	g.field[0].YourChance = 0
	same(t, "on a miss", amounts(g.Attack(1), Swept), nil)
}

func TestRiposteAnswersOnlyADodgedReply(t *testing.T) {
	lurker := harmless(500)
	lurker.Counter = 1
	g := with(Riposte, harmless(500), lurker, foe(500, 3))
	same(t, "dodged", amounts(g.Attack(1), Riposted), []int{ofStrength(boons.Riposte)})
	same(t, "struck", amounts(g.Attack(3), Riposted), nil)
}

func TestLeechFeedsOnKillsButNotOnChallengers(t *testing.T) {
	challenger := harmless(1)
	challenger.Challenger = true
	g := with(Leech, harmless(1), challenger, harmless(500))
	g.hp = 5
	same(t, "meals", amounts(attacks(g, 1, 2, 3), Fed), []int{boons.Leech})
	same(t, "HP", g.Fox().HP, 5+boons.Leech)
}

func TestExecutionerFinishesWhatAHitWouldLeaveLow(t *testing.T) {
	for hp, left := range map[int]int{20 + boons.Executioner: 0, 21 + boons.Executioner: boons.Executioner + 1} {
		m := harmless(100)
		m.HP = hp
		same(t, "HP left", with(Executioner, m).Attack(1)[0].Monster.HP, left)
	}
}

func TestFirstStrikeCountsOnlyOnTheUnhurt(t *testing.T) {
	same(t, "hits", amounts(attacks(with(FirstStrike, harmless(500)), 1, 1), Hit), []int{ofStrength(100 + boons.FirstStrike), 20})
}

func TestDazePutsOffAnAmbushOnAHitAndNotOnAMiss(t *testing.T) {
	g := with(Daze, foe(500, 1))
	same(t, "hit", g.Attack(1)[0].Monster.Counter, 3+boons.Daze)
	g.field[0].YourChance = 0
	same(t, "missed", g.Attack(1)[0].Monster.Counter, 3)
}

func TestThornsPrickWhoeverHurtsTheFox(t *testing.T) {
	g := with(Thorns, foe(500, 3), foe(1, 1), harmless(500))
	events := g.Attack(1)
	same(t, "events", kindsOf(events), []EventKind{Hit, Struck, Pricked, Ambushed, Pricked, Slain})
	same(t, "damage", events[2].Amount, ofStrength(boons.Thorns))
	same(t, "unhurt", amounts(g.Attack(3), Pricked), nil)
}

func TestEmberBurnsAllThatWereHitOnEveryClick(t *testing.T) {
	g, burn := with(Ember, harmless(500), harmless(500), harmless(500)), ofStrength(boons.Ember)
	attacks(g, 1, 2, 2)
	same(t, "HP", []int{g.field[0].HP, g.field[1].HP, g.field[2].HP}, []int{480 - 3*burn, 460 - 2*burn, 500})
}

func TestLuckyCloverRaisesTheChanceToHitButNeverToACertainty(t *testing.T) {
	g := taking(LuckyClover)
	for range 20 {
		mustChallenge(t, g, "Bob")
	}
	for _, m := range g.Field() {
		same(t, "chance", m.YourChance, min(95, 100-10*m.Agility+boons.LuckyClover))
	}
}

func TestMomentumBuildsOnOneMonsterUntilASwitchOrAMiss(t *testing.T) {
	g, step := with(Momentum, harmless(500), harmless(500)), ofStrength(boons.Momentum)
	same(t, "hits", amounts(attacks(g, 1, 1, 1, 2, 1), Hit), []int{20, 20 + step, 20 + 2*step, 20, 20})
	g.field[0].YourChance = 0
	g.Attack(1)
	same(t, "after a miss", g.field[0].YourDamage, 20)
}

func TestBigShieldSoftensAmbushesBombsAndSmashes(t *testing.T) {
	left := 100 - boons.BigShield
	for _, m := range taking(BigShield).Field() {
		same(t, "ambush", m.AmbushDamage, percentOf(3*m.Strength, left))
	}
	g := with(BigShield, about(Bomber, Fuse), about(Giant, Smash))
	same(t, "bomb and smash", []int{g.field[0].IntentAmount, g.field[1].IntentAmount},
		[]int{percentOf(moves.Bomb, left), percentOf(moves.Smash, left)})
}

func TestPatienceRewardsACounterThatHasRunDown(t *testing.T) {
	g := with(Patience, harmless(500), harmless(500))
	same(t, "hits", amounts(attacks(g, 1, 1, 2, 2), Hit), []int{20, 20, ofStrength(100 + 2*boons.Patience), 20})
}
