package core_test

import (
	"maps"
	"slices"
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/name"
)

func TestAChosenLanguageIsSpokenAtOnceAndKept(t *testing.T) {
	r := coretest.Open(t, t.TempDir())
	if r.Send(core.UseLanguage("pl")); lang.Current().Tag != "pl" || r.View().Settings.Language != "" {
		t.Errorf("for one launch it speaks %s, and the setting is %q", lang.Current().Tag, r.View().Settings.Language)
	}
	if r.Send(core.ChooseLanguage("de")); lang.Current().Tag != "de" {
		t.Errorf("it speaks %s", lang.Current().Tag)
	}
	if r.Restart(0); r.View().Settings.Language != "de" {
		t.Errorf("the setting is %q", r.View().Settings.Language)
	}
}

func TestAnEggTakesANameOfTheLanguageAndAHatchedFoxKeepsItsOwn(t *testing.T) {
	r := coretest.Open(t, t.TempDir())
	r.Send(core.UseLanguage("ru"))
	name := r.Hatch(pet.Classic).Fox().Name
	if !slices.Contains(lang.Find("ru").Foxes, name) {
		t.Errorf("it is called %s", name)
	}
	if r.Send(core.UseLanguage("de")); r.Fox().Name != name {
		t.Errorf("%s is now %s", name, r.Fox().Name)
	}
}

func TestWithNoFontForALanguageItSaysSoAndStaysInEnglish(t *testing.T) {
	r := coretest.Open(t, t.TempDir(), func(o *core.Options) {
		o.Find = func(tag string) (*lang.Language, bool) { return lang.Find(tag), tag != "ja" }
	})
	r.Send(core.UseLanguage("ja"))
	if n := r.View().Notice; lang.Current().Tag != "en" || n == nil || n.Kind != core.NoFont || n.Language != "Japanese" {
		t.Errorf("it speaks %s, with the notice %+v", lang.Current().Tag, n)
	}
	if r.Send(core.UseLanguage("de")); r.View().Notice != nil {
		t.Error("the notice outlasts its cause")
	}
}

func TestEachLanguageHasNamesOfItsOwn(t *testing.T) {
	for _, l := range lang.Languages()[1:] {
		least := map[string]int{"foxes": 30, "challengers": 24, "goblin": 16, "imp": 12, "troll": 12, "shaman": 6, "shieldbearer": 6, "bomber": 6, "king": 1, "hag": 1, "giant": 1}
		lists := map[string][]string{"foxes": l.Foxes, "challengers": l.Challengers}
		maps.Copy(lists, l.Monsters)
		for kind, n := range least {
			if different := len(slices.Compact(slices.Sorted(slices.Values(lists[kind])))); different < max(n, len(lists[kind])) {
				t.Errorf("%s has %d different names of %s, want %d and none twice", l.Tag, different, kind, n)
			}
			for _, called := range lists[kind] {
				if clean, err := name.Clean(called); clean != called {
					t.Errorf("%q: %v", called, err)
				}
			}
		}
	}
}
