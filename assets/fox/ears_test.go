package fox

import (
	"maps"
	"slices"
	"testing"
)

func eachEars(t *testing.T, test func(t *testing.T, genes Genes)) {
	t.Helper()
	for _, id := range slices.Sorted(maps.Keys(earsVariants())) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			test(t, Genes{Ears: id})
		})
	}
}

func TestEarsShowFromTheHatchAndFromBehind(t *testing.T) {
	eachEars(t, func(t *testing.T, genes Genes) {
		for move, frame := range map[Move]int{Hatch: Hatch.Frames() - 1, "spin": 10, "tail_chase": 14} {
			if !differ(Pose{Look: Look{Stage: "kit"}, Move: move, Frame: frame}, Pose{Look: Look{Stage: "kit", Genes: genes}, Move: move, Frame: frame}) {
				t.Errorf("%s hides them", move)
			}
		}
	})
}
