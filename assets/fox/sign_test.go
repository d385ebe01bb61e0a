package fox

import (
	"image"
	"testing"

	"foxling/assets/vector"
)

func TestEachNeedHasAThoughtOfItsOwn(t *testing.T) {
	needs := []string{"", "fish", "poop", "pause"}
	for i, need := range needs {
		for _, other := range needs[:i] {
			if alike(Thought{Need: need}, Thought{Need: other}) {
				t.Errorf("%q looks like %q", need, other)
			}
		}
	}
}

func TestTheCloudKeepsAboveTheFox(t *testing.T) {
	for frame := range CloudFrames {
		if box := inked(vector.Render(Cloud{frame}, 1)); !box.In(image.Rect(-85, -313, 85, -205)) {
			t.Errorf("frame %d covers %v", frame, box)
		}
	}
}
