package goblins

import "testing"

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
