package keepsake

import (
	"image"
	"testing"

	"foxling/assets/lang"
	"foxling/assets/vector"
)

func TestEachThingHasItsOwnTitleAndFillsItsBox(t *testing.T) {
	seen := map[string]bool{"": true}
	for i, thing := range All {
		// Render may keep a clear pixel about the drawing.
		box := vector.Render(thing, 4).Rect
		if !box.In(image.Rect(-89, -89, 89, 89)) || max(box.Dx(), box.Dy()) < 4*36 {
			t.Errorf("%s covers %v at four pixels to the unit", thing, box)
		}
		if title := lang.Say("thing." + string(thing) + ".name"); seen[title] {
			t.Errorf("%s is titled %q", thing, title)
		} else {
			seen[title] = true
		}
		if oneStar := i%3 == 0; thing.Plaything() != oneStar {
			t.Errorf("%s is a plaything: %v", thing, !oneStar)
		}
	}
}

func TestASetHoldsJustWhatWasPutIn(t *testing.T) {
	var full Set
	for _, thing := range All {
		full = full.With(thing).With(thing)
	}
	for _, gone := range All {
		for _, thing := range All {
			if has := full.Without(gone).Has(thing); has == (thing == gone) {
				t.Errorf("without %s, has %s: %v", gone, thing, has)
			}
		}
	}
}

func TestAnUnknownThingIsNothing(t *testing.T) {
	const odd Thing = "cap"
	if Set(0).With(odd) != 0 || (^Set(0)).Has(odd) || !vector.Render(odd, 1).Rect.Empty() {
		t.Error("an unknown id counts as a keepsake")
	}
}
