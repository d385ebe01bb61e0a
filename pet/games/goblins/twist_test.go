package goblins

import (
	"slices"
	"testing"
	"time"

	"foxling/pet/games"
)

func dayNumber(n int) games.Day { return games.DayOf(time.Date(2030, 1, 1+n, 0, 0, 0, 0, time.UTC)) }

// daily starts the first day's challenge that has the twist.
func daily(t *testing.T, twist string) *Game {
	g := New(DefaultTuning())
	for n := range Twists() {
		if g.StartDaily(dayNumber(n)); g.Status().Twist == twist {
			same(t, "foretold", TwistOf(dayNumber(n)), twist)
			return g
		}
	}
	t.Fatalf("%s does not take its turn", twist)
	return nil
}

func TestADayIsTheSameForEveryoneAndUnlikeTheSameTwistNextTime(t *testing.T) {
	told := func(g *Game, n int) (all []Event) {
		g.StartDaily(dayNumber(n))
		playOn(t, g, func(_ []Monster, events []Event) { all = append(all, events...) })
		return all
	}
	veteran := atRank(9, Ranks)
	won(veteran)
	for n := range Twists() {
		first := told(New(DefaultTuning()), n)
		same(t, "events", told(veteran, n), first)
		same(t, "alike", slices.Equal(told(veteran, n+len(Twists())), first), false)
	}
}

func TestADailyWinCountsOnlyForItsDay(t *testing.T) {
	g := daily(t, hunger)
	record := won(g)
	same(t, "record", record, games.Record{Levels: map[string]games.Level{g.day.Level(): {Best: g.Status().Score, Stars: 3}}})
	same(t, "open", OpenRank(record), 1)
	g.StartRank(1, 1)
	same(t, "the next game", g.run, atRank(1, 1).run)
}

func TestTheHordeIsManyAndFrail(t *testing.T) {
	g := daily(t, horde)
	same(t, "monsters", len(g.Field()), 2+g.tuning.Twists.Horde)
	frail := g.waveHP()
	g.twist = ""
	same(t, "frail", frail < g.waveHP(), true)
}

func TestThreeTwistsPutTheirKindsInEveryWave(t *testing.T) {
	for twist, holds := range map[string]func(g *Game) bool{
		powderKeg: func(g *Game) bool { return count(g.field, Bomber) == 1 },
		shieldWall: func(g *Game) bool {
			return len(g.field) < 3 || count(g.field, Shieldbearer) == 1 && count(g.field, Shaman) == 1 && (g.field[0].Kind != Hag || len(g.field) == 3)
		},
		bossParade: func(g *Game) bool { return g.field[0].Kind.Boss() == (g.wave > 1) },
	} {
		for g := daily(t, twist); g.wave <= 12; advance(g) {
			same(t, twist, holds(g), true)
		}
	}
}

func TestWithTrueAimNothingMissesAndNobodyReplies(t *testing.T) {
	g := daily(t, trueAim)
	same(t, "events", kindsOf(g.Attack(1)), []EventKind{Hit})
	playOn(t, g, func(_ []Monster, events []Event) {
		same(t, "misses", slices.Concat(amounts(events, Missed), amounts(events, Dodged), amounts(events, AmbushDodged)), nil)
	})
	for g = daily(t, trueAim); g.wave < 20; advance(g) {
		same(t, "a boon that could do nothing is held", g.has(LuckyClover) || g.has(Riposte), false)
	}
}

func TestInHungerKillsHealAndTheEndOfAWaveDoesNot(t *testing.T) {
	g := daily(t, hunger)
	g.hp = 5
	same(t, "events", kindsOf(sweep(g)), []EventKind{Hit, Slain, Fed, BoonsOffered})
	same(t, "HP", g.Fox().HP, 5+2*g.tuning.Twists.Hunger)
}

func TestASecondBlowOnASlipperyMonsterIsWeakUnlessItStandsAlone(t *testing.T) {
	g := ranked(nil, harmless(500), harmless(1))
	g.twist = slippery
	same(t, "hits", amounts(attacks(g, 1, 1, 2, 1, 1), Hit), []int{20, ofStrength(100 - g.tuning.Twists.Slippery), 20, 21, 21})
}
