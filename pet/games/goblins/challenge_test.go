package goblins

import (
	"strings"
	"testing"
)

func mustChallenge(t *testing.T, g *Game, typed string) []Event {
	t.Helper()
	events, err := g.Challenge(typed)
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func TestAChallengeAtOnceAddsAGoblinWithThreeHPAndTakesNoTurn(t *testing.T) {
	g := started(1)
	before := g.Field()
	e := mustChallenge(t, g, "  Bob ")[0]
	m := e.Monster
	same(t, "a goblin called Bob", e.Kind == Challenged && m.Name == "Bob" && m.Kind == Goblin && m.Challenger, true)
	same(t, "HP", []int{m.HP, m.MaxHP}, []int{3, 3})
	same(t, "field", g.Field(), append(before, m))
}

func TestNamesInAnyScriptAreKeptAsTyped(t *testing.T) {
	for _, typed := range []string{
		"小妖精", "عفريت صغير", strings.Repeat("👩‍👩‍👧‍👦", 24), strings.Repeat("e\u0301", 24), "**stars**", "<b>", "%s%n", "1",
	} {
		same(t, "name", mustChallenge(t, started(1), typed)[0].Monster.Name, typed)
	}
}

func TestABlankOrLongNameIsRefusedWithTheReason(t *testing.T) {
	for typed, reason := range map[string]string{
		"": "at least one", "\u3000": "at least one", strings.Repeat("妖", 25): "up to 24", strings.Repeat("x", 1<<20): "up to 24",
	} {
		g := started(1)
		events, err := g.Challenge(typed)
		if events != nil || err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%.30q: got %v, want %q", typed, err, reason)
		}
		same(t, "run", g.run, started(1).run)
	}
}

func TestTwinsAreSeparateAndEachChallengerIsStrongerThanTheLast(t *testing.T) {
	g, ids := started(1), map[int]bool{}
	for strength := 1; strength <= 5; strength++ {
		same(t, "foretold", g.Status().NextChallenger, strength)
		m := mustChallenge(t, g, "Twin")[0].Monster
		same(t, "damage", []int{m.Strength, m.AmbushDamage}, []int{strength, 3 * strength})
		if strength%2 == 0 {
			sweep(g)
		}
	}
	for _, m := range append(g.Defeated(), g.Field()...) {
		same(t, "id used twice", ids[m.ID], false)
		ids[m.ID] = true
	}
}

func TestAtMostFiftyLiveAndAChallengerTakesTheFirstDefeatedPlace(t *testing.T) {
	g := started(1)
	for range 48 {
		mustChallenge(t, g, "Crowd")
	}
	_, err := g.Challenge("Extra")
	same[error](t, "challenge", err, ErrCrowded)

	g.field[4].HP, g.field[9].HP = 0, 0
	want := g.Field()
	want[4] = mustChallenge(t, g, "Extra")[0].Monster
	same(t, "field", g.Field(), want)
}

func TestTheSillyNameChangesWithEachChallenge(t *testing.T) {
	g := started(1)
	offered := g.SillyName()
	same(t, "asked again", g.SillyName(), offered)
	mustChallenge(t, g, "Bob")
	same(t, "changed", g.SillyName() != offered, true)
}

func TestOtherNamesChangeNothingButTheNames(t *testing.T) {
	english, german := New(DefaultTuning()), New(DefaultTuning())
	german.NameFrom(Names{Monsters: map[string][]string{"goblin": {"Knorz"}, "imp": {"Knorz"}, "troll": {"Knorz"}}, Challengers: []string{"Graf Rübe"}})
	english.StartRank(7, 2)
	german.StartRank(7, 2)
	if german.SillyName() != "Graf Rübe" || len(german.Field()) == 0 {
		t.Fatalf("%q is suggested against %v", german.SillyName(), german.Field())
	}
	for i, want := range english.Field() {
		if want.Name = "Knorz"; german.Field()[i] != want {
			t.Errorf("got %+v, want %+v", german.Field()[i], want)
		}
	}
}
