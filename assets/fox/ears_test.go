package fox

import (
	"image"
	"maps"
	"slices"
	"testing"

	"foxling/assets/vector"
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

func TestEarsReachNoFurtherThanTheRoomOrThanPlainOnesInAnyMove(t *testing.T) {
	room := image.Rect(-42, -62, 42, 5)
	closest := map[Move]int{"roll": 23, "edge_peek": 23, "pounce": 28, "leap": 6, "topple": 35, "hiccup": 15, "backflip": 18, "sniff": 21, "spin_air": 5, Celebrate: 8}
	eachEars(t, func(t *testing.T, genes Genes) {
		check := func(stage string, move Move, frame int) {
			plain := Pose{Look: Look{Stage: stage, Trait: "arctic"}, Move: move, Frame: frame}
			pose := plain
			pose.Genes = genes
			if box := inked(vector.Render(pose, draft)); !box.In(room) && !box.In(room.Union(inked(vector.Render(plain, draft)))) {
				t.Errorf("%s of a %s covers %v at frame %d, want within %v", move, stage, box, frame, room)
			}
		}
		for i, move := range Moves() {
			check(stages[i%len(stages)], move, move.Frames()/2)
		}
		for move, frame := range closest {
			for _, stage := range stages {
				check(stage, move, frame)
			}
		}
	})
}

func TestEarsFitInAFaceAndAPortrait(t *testing.T) {
	eachEars(t, func(t *testing.T, genes Genes) {
		for _, stage := range stages {
			for _, look := range []Look{{}, {Trait: "arctic"}, {Trait: "moss", Head: "wizard_hat"}} {
				look.Stage, look.Genes = stage, genes
				if box := inked(vector.Render(Face{look}, 1)); !box.In(image.Rect(-13, -14, 13, 14)) || !centred(box, 1) {
					t.Errorf("the face of %v covers %v", look, box)
				}
				if box := inked(vector.Render(Portrait{Look: look}, 1)); !box.In(image.Rect(-48, -48, 48, 48)) {
					t.Errorf("the portrait of %v covers %v", look, box)
				}
			}
		}
	})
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
