package words

import (
	"slices"
	"strings"
	"testing"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

func TestEveryVariantHasANameOfItsOwnAndAHintThatKeepsIt(t *testing.T) {
	names := map[string]bool{"": true}
	for _, v := range gene.All() {
		name, about := Trait(v, true, false)
		title, hint := Trait(v, false, v.Home != "")
		if names[name] || about == "" || hint == "" || strings.Contains(title+hint, name) {
			t.Errorf("%s is %q: %q, with the hint %q: %q", v.Key(), name, about, title, hint)
		}
		names[name] = true
		if v.Home == "" {
			continue
		}
		_, far := Trait(v, false, false)
		onTheMap := slices.ContainsFunc(meadow.AllPlaces(), func(p meadow.Place) bool { return p.ID == v.Home })
		if !onTheMap || !strings.Contains(hint, Name(v.Home)) || strings.Contains(far, Name(v.Home)) {
			t.Errorf("%s is at home at %q: %q, and before that opens, %q", v.Key(), v.Home, hint, far)
		}
	}
}
