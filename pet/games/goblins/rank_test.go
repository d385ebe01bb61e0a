package goblins

import (
	"math"
	"slices"
	"testing"

	"foxling/pet/games"
)

func atRank(seed uint64, rank Rank) *Game {
	g := New(DefaultTuning())
	g.StartRank(seed, rank)
	return g
}

// beat ends the wave without a scratch.
func beat(g *Game) {
	for wave := g.wave; g.Phase() == Fighting && g.wave == wave; g.hp = g.maxHP() {
		sweep(g)
	}
}

// advance beats the wave and brings the next, with the first boon on offer.
func advance(g *Game) {
	beat(g)
	if g.GoOn(); g.Phase() == Choosing {
		g.Choose(g.offer[0])
	}
}

func won(g *Game) games.Record {
	for g.wave < 8 {
		advance(g)
	}
	beat(g)
	return g.Result()
}

// playOn lets the bot play to a win or a loss, and shows each click with the field before it.
func playOn(t *testing.T, g *Game, watch func(before []Monster, events []Event)) {
	for b := NewDemoBot(); g.Phase() == Fighting || g.Phase() == Choosing; {
		g.Choose(b.Choose(g))
		before := g.Field()
		watch(before, move(t, g, b))
	}
}

func count(field []Monster, kind Kind) int {
	return len(slices.DeleteFunc(slices.Clone(field), func(m Monster) bool { return m.Kind != kind }))
}

func TestEachWinOpensTheNextRankAndOnlyTheLastGivesAllStars(t *testing.T) {
	var record games.Record
	for n, stars := range []int{1, 1, 2, 2, 3} {
		rank := Rank(n + 1)
		same(t, "open", OpenRank(record), rank)
		g := atRank(1, rank)
		for g.wave < 8 {
			advance(g)
		}
		record = record.With(g.Result())
		same(t, "seven waves open nothing", OpenRank(record) == rank && !rank.Won(record), true)
		same(t, "the rank's stars", record.Levels[rank.Level()].Stars, 2)
		record = record.With(won(g))
		same(t, "won", rank.Won(record) && record.Validate() == nil, true)
		same(t, "the game's stars", record.Stars, stars)
	}
	same(t, "open", OpenRank(record), Ranks)
}

func TestARecordFromBeforeRanksKeepsItsScoreStarsAndWin(t *testing.T) {
	same(t, "open without a win", OpenRank(games.Record{Best: 900, Stars: 2}), 1)
	old := games.Record{Best: 9000, Stars: 3}
	same(t, "open with a win", OpenRank(old), 2)
	record := old.With(won(atRank(1, 2)))
	same(t, "score, stars and rank", []int{record.Best, record.Stars, int(OpenRank(record))}, []int{9000, 3, 3})
}

func TestARankOutOfRangeIsTheNearest(t *testing.T) {
	same(t, "ranks", []Rank{atRank(1, -1).Status().Rank, atRank(1, 9).Status().Rank}, []Rank{1, Ranks})
}

func TestMonstersGrowWithRankBoonsAndChallengers(t *testing.T) {
	ranks := DefaultTuning().Ranks
	for n := range Ranks {
		g := atRank(1, Rank(n+1))
		g.tuning.Waves.HPSpread = 0
		for range 10 {
			mustChallenge(t, g, "Bob")
		}
		advance(g)
		hp := (2 + 1.95*(3+float64(ranks.Grudge[n])/10)) * float64((100+ranks.HP[n])*(100+ranks.PerBoon)) / 1e4
		for _, m := range g.Field() {
			same(t, "HP", m.HP, int(math.Round(hp*g.tuning.of(m.Kind).HPFactor)))
			same(t, "its chance", m.ItsChance, 10+10*m.Dexterity+ranks.Aim[n])
		}
	}
}

func TestBossesAndNewKindsComeInTheirWavesAndNeverInPairs(t *testing.T) {
	bosses := map[int]Kind{3: King, 6: Hag, 8: Giant, 11: King, 14: Hag, 17: Giant}
	for seed := range uint64(20) {
		for g := atRank(seed, 1); g.wave <= 17; advance(g) {
			for kind := Shaman; kind < kinds; kind++ {
				n, from := count(g.field, kind), g.tuning.of(kind).FromWave
				sure, may := from == g.wave || bosses[g.wave] == kind, from < g.wave && !kind.Boss()
				if n > 1 || !may && sure != (n == 1) {
					t.Fatalf("seed %d, wave %d: %d of %v", seed, g.wave, n, kind)
				}
			}
		}
	}
}

func TestInWholeGamesEachHitDoesWhatItsCardSaidAndEachFallCountsOnce(t *testing.T) {
	g := New(DefaultTuning())
	for n := range 70 {
		if g.StartDaily(dayNumber(n)); n%2 == 0 {
			g.StartRank(uint64(n), Rank(1+n%Ranks))
		}
		fallen := map[int]bool{}
		playOn(t, g, func(before []Monster, events []Event) {
			if e := events[0]; e.Kind == Hit {
				card := before[slices.IndexFunc(before, func(m Monster) bool { return m.ID == e.Monster.ID })]
				same(t, "damage", e.Amount, card.YourDamage)
			}
			for _, e := range events {
				if e.Kind == Slain {
					same(t, "fell twice", fallen[e.Monster.ID], false)
					fallen[e.Monster.ID] = true
				}
			}
			fox := g.Fox()
			same(t, "strength", fox.Strength, 1+len(fallen))
			same(t, "HP in range, and none only at the end", fox.HP >= 0 && fox.HP <= fox.MaxHP && (fox.HP == 0) == (g.Phase() == GameOver), true)
		})
	}
}
