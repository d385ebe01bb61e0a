package show

import (
	"testing"

	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

func TestEveryMuddleCanBeShownWithoutTheFox(t *testing.T) {
	for _, m := range meadow.Muddles() {
		s, _ := Of(meadow.Deed{Kind: meadow.DeedMuddle, ID: m.ID}, 0)
		with := s.Still(fox.Look{Stage: "grown"})
		without := with
		without.Foxless = true
		if whole, rest := vector.Bounds(with, 1), vector.Bounds(without, 1); rest.Empty() || rest == whole {
			t.Errorf("%s covers %v with the fox, and %v without", m.ID, whole, rest)
		}
	}
}
