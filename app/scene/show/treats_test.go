package show

import (
	"strings"
	"testing"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestEveryCropDishAndMuddleIsDrawnAndWorded(t *testing.T) {
	worded := func(table, keys string) {
		for key := range strings.FieldsSeq(keys) {
			if !lang.Has(table + "." + key) {
				t.Errorf("%s has no %s", table, key)
			}
		}
	}
	shown := func(d meadow.Deed, turn int) Show {
		s, has := Of(d, turn)
		if !has || d.Kind != meadow.DeedMuddle && !s.Subject.Exists() {
			t.Errorf("%+v has no scene or no drawing", d)
		}
		return s
	}
	for turn, c := range meadow.Crops() {
		worded("crop."+c.ID, "name seeds about tasted")
		for _, kind := range []meadow.DeedKind{meadow.DeedSow, meadow.DeedPick} {
			worded("scene."+shown(meadow.Deed{Kind: kind, ID: c.ID}, turn).Drawing.ID, "line")
		}
	}
	for _, d := range meadow.Dishes() {
		worded("dish."+d.ID, "name about hint tasted")
		shown(meadow.Deed{Kind: meadow.DeedCook, ID: d.ID}, 0)
	}
	for _, m := range meadow.Muddles() {
		worded("muddle."+m.ID, "name eaten")
		shown(meadow.Deed{Kind: meadow.DeedMuddle, ID: m.ID}, 0)
	}
	shown(meadow.Deed{Kind: meadow.DeedTreat, ID: "pea", With: string(meadow.Liked)}, 0)
	for _, taste := range []meadow.Taste{meadow.Loved, meadow.Loathed} {
		worded("scene."+shown(meadow.Deed{Kind: meadow.DeedTreat, ID: "pea", With: string(taste)}, 0).Drawing.ID, "line")
	}
}

func TestATreatHasABadgeUnlessItIsMerelyLiked(t *testing.T) {
	found, done := pet.Tastes{Loves: [2]string{"pea"}, Loathes: "mint"}, meadow.Done{meadow.DeedTreat: {"pea", "mint", "jam"}}
	for treat, want := range map[string]Liking{"pea": Loves, "mint": Loathes, "tart": Untasted, "jam": ""} {
		if got := LikingOf(treat, found, done); got != want || got.Badge().Exists() != (want != "") {
			t.Errorf("%s is %q, or has the wrong badge", treat, got)
		}
	}
}
