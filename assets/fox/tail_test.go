package fox

import (
	"image"
	"testing"

	"foxling/assets/vector"
)

func TestTailsReachNoFurtherThanTheRoomOrThanThePlainOneInAnyMove(t *testing.T) {
	room := image.Rect(-42, -62, 42, 5)
	check := func(stage string, move Move, frame int) {
		pose := Pose{Look: Look{Stage: stage, Features: "flame"}, Move: move, Frame: frame}
		allowed := room.Union(vector.Bounds(pose, draft))
		for pose.Genes.Tail = range tailVariants() {
			if box := vector.Bounds(pose, draft); !box.In(allowed) {
				t.Errorf("%s of a %s with the %s tail covers %v at frame %d, want within %v", move, stage, pose.Genes.Tail, box, frame, allowed)
			}
		}
	}
	closest := map[Move]int{"edge_peek": 33, "hiccup": 6, "backflip": 9, "tumble": 6, "dangle": 30, "peekaboo": 21, "sneeze": 12, Celebrate: 18}
	for _, stage := range []string{"grown", "elder"} { // whose tails are the largest
		for _, move := range Moves() {
			check(stage, move, move.Frames()/2)
		}
		for move, frame := range closest {
			check(stage, move, frame)
		}
	}
}

func TestTailsFitInAPortrait(t *testing.T) {
	for id := range tailVariants() {
		for _, stage := range stages {
			look := Look{Stage: stage, Features: "flame", Genes: Genes{Tail: id}}
			if box := inked(vector.Render(Portrait{Look: look}, 1)); !box.In(image.Rect(-48, -48, 48, 48)) {
				t.Errorf("the portrait of %v covers %v", look, box)
			}
		}
	}
}

func TestEachTailHasItsOwnDrawingsWithRingsFlameAndMudToFit(t *testing.T) {
	for id, v := range tailVariants() {
		for _, part := range []string{raisedTail, curledTail, plume} {
			if v.Parts[part] == "" {
				t.Errorf("%s has no %s", id, part)
			}
			for _, mark := range []string{part + "-rings", part + "-flame", mud[part+"-marks"]} {
				if v.Instead[mark] == "" {
					t.Errorf("%s has nothing in place of %s", id, mark)
				}
			}
		}
	}
}
