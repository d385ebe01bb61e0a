package goblins

import (
	"reflect"
	"strings"
	"testing"

	"foxling/pet/games"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// startCore begins the core of the fight: goblins, imps and trolls, with no boons, in waves that ignore challengers.
func (g *Game) startCore(seed uint64) {
	for kind := plainKinds; kind < kinds; kind++ {
		g.tuning.of(kind).FromWave = 100
	}
	g.tuning.Ranks.Grudge[0], g.tuning.Ranks.PerBoon = 0, 0
	g.StartRank(seed, 1)
	g.boons = make([]Boon, len(AllBoons)-offerSize+1) // blanks, which leave too few for an offer
}

func started(seed uint64) *Game {
	g, letters := New(DefaultTuning()), func(all string) []string { return strings.Split(all, "") }
	g.NameFrom(Names{map[string][]string{"goblin": letters("abcdefghijklmnopqrst"), "imp": letters("ABCDEFGHIJKLMNOP"), "troll": letters("αβγδεζηθικλμνξοπ")}, letters("123")})
	g.startCore(seed)
	return g
}

type mover interface {
	Move(*Game) (id int, challenge bool)
}

func move(t *testing.T, g *Game, b mover) []Event {
	id, challenge := b.Move(g)
	if challenge {
		return mustChallenge(t, g, g.SillyName())
	}
	return g.Attack(id)
}

func kindsOf(events []Event) (told []EventKind) {
	for _, e := range events {
		told = append(told, e.Kind)
	}
	return told
}

// sweep beats the wave without a scratch, and returns what the last click told.
func sweep(g *Game) (events []Event) {
	for place := range g.field {
		m := &g.field[place]
		m.HP, m.YourChance, m.ItsChance = 1, 100, 0
	}
	for _, m := range g.Field() {
		events = g.Attack(m.ID)
	}
	return events
}

func TestNothingHappensAtTheTitle(t *testing.T) {
	g := New(DefaultTuning())
	_, err := g.Challenge(g.SillyName())
	same[error](t, "challenge", err, errNoFight)
	same(t, "events", append(g.Attack(1), g.GoOn()...), nil)
	id, challenge := NewDemoBot().Move(g)
	same(t, "the bot moves", id != 0 || challenge, false)
	same(t, "phase", g.Phase(), Title)
}

func TestANewGameHasTwoNamedGoblinsAndAFreshFox(t *testing.T) {
	g := started(1)
	field := g.Field()
	same(t, "fox", g.Fox(), Fox{HP: 20, MaxHP: 20, Strength: 1})
	same(t, "status", g.Status(), Status{Wave: 1, Waves: 8, NextChallenger: 1, Rank: 1})
	same(t, "monsters", len(field), 2)
	for _, m := range field {
		same(t, "a named goblin", m.Kind == Goblin && m.Name != "", true)
	}
}

func TestChangingAViewChangesNothing(t *testing.T) {
	g := started(1)
	sweep(g)
	g.Field()[0].Name, g.Defeated()[0].Name = "", ""
	same(t, "names kept", g.Field()[0].Name != "" && g.Defeated()[0].Name != "", true)
}

func TestTheFoxLooksMoreWornAtEachThirdOfItsHP(t *testing.T) {
	g := started(1)
	for most, wears := range map[int]map[int]int{20: {20: 0, 14: 0, 13: 1, 7: 1, 6: 2, 1: 2, 0: 3}, 9: {7: 0, 6: 1, 4: 1, 3: 2}} {
		for hp, wear := range wears {
			g.tuning.HP, g.hp = most, hp
			same(t, "wear", g.Fox().Wear, wear)
		}
	}
}

func TestMonstersComeByWaveWithTheStatsOfTheirKind(t *testing.T) {
	tuning := DefaultTuning()
	within := func(n int, span [2]int) bool { return span[0] <= n && n <= span[1] }
	for seed := range uint64(30) {
		g, names, ids := started(seed), map[string]bool{}, map[int]bool{}
		g.tuning.Waves.MostGrowth = 100
		for wave, size := range tuning.Waves.Sizes {
			field, earlier := g.Field(), len(g.Defeated())
			same(t, "size", len(field), size)
			if Kind(wave) < plainKinds {
				same(t, "the newcomer", field[0].Kind, Kind(wave))
			}
			for _, m := range field {
				k := tuning.of(m.Kind)
				hp := (2 + 1.95*float64(1+earlier)) * k.HPFactor
				if k.FromWave > wave+1 || names[m.Name] || ids[m.ID] ||
					!within(m.HP, [2]int{int(0.8*hp + 0.5), int(1.2*hp + 0.5)}) || m.MaxHP != m.HP ||
					!within(m.Strength, k.Strength) || !within(m.Agility, k.Agility) || !within(m.Dexterity, k.Dexterity) ||
					m.YourChance != 100-10*m.Agility || m.ItsChance != 10+10*m.Dexterity ||
					m.Counter != k.Counter || m.AmbushDamage != 3*m.Strength {
					t.Fatalf("seed %d, wave %d: %+v", seed, wave+1, m)
				}
				names[m.Name], ids[m.ID] = true, true
			}
			sweep(g)
		}
	}
}

func TestAnEmptyFieldHealsTheFoxAndBringsTheNextWave(t *testing.T) {
	g := started(1)
	g.hp = 15
	same(t, "events", sweep(g)[2:], []Event{{Kind: Healed, Amount: 4}, {Kind: WaveCame, Amount: 2}})
	same(t, "events", sweep(g)[2:], []Event{{Kind: Healed, Amount: 1}, {Kind: WaveCame, Amount: 3}})
	same(t, "events", sweep(g)[2:], []Event{{Kind: WaveCame, Amount: 4}})
	same(t, "HP", g.Fox().HP, 20)
}

func TestEightWavesWinAndEverFiercerOnesFollow(t *testing.T) {
	g := started(1)
	var last []Event
	for _, stars := range []int{0, 0, 1, 1, 1, 2, 2, 3} {
		same(t, "going on in a fight", g.GoOn(), nil)
		last = sweep(g)
		same(t, "stars", g.Status().Stars, stars)
	}
	same(t, "events", kindsOf(last), []EventKind{Hit, Slain, Ended})
	same(t, "phase", g.Phase(), Won)
	same(t, "result", g.Result().Levels["rank/1"], games.Level{Best: 25*10 + 8*100 + 20*25, Stars: 3, Medals: []string{wonMedal}})
	_, err := g.Challenge("Late")
	same[error](t, "challenge", err, errNoFight)

	same(t, "going on", g.GoOn(), []Event{{Kind: WaveCame, Amount: 9}})
	for range 9 {
		sweep(g)
	}
	same(t, "endless", g.Status().Endless && g.Phase() == Fighting, true)
	for _, m := range g.Field() {
		same(t, "5 stronger in wave 18", m.Strength >= 6 && m.Strength <= 8, true)
	}
}

func TestASeedPlaysTheSameAfterARestartAndWhateverIsAskedOrRefused(t *testing.T) {
	playOut := func(g *Game, between func()) (events []Event) {
		for b := NewDemoBot(); g.Phase() == Fighting; between() {
			events = append(events, move(t, g, b)...)
		}
		return events
	}
	g := started(7)
	first := playOut(g, func() {})
	g.startCore(7)
	same(t, "events", playOut(g, func() {
		g.SillyName()
		g.Attack(-1)
		_, _ = g.Challenge(" ")
	}), first)
	same(t, "another seed is alike", reflect.DeepEqual(playOut(started(8), func() {}), first), false)
}
