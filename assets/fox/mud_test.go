package fox

import (
	"bytes"
	"testing"

	"foxling/assets/vector"
)

func TestMudShowsAtEveryStageFromTheFrontTheSideAndBehind(t *testing.T) {
	for _, stage := range []string{"kit", "young", "grown", "elder"} {
		for _, clean := range []Pose{{Move: Idle}, {Move: Sleep}, {Move: "walk"}, {Move: "carried"}, {Move: "spin", Frame: 9}} {
			clean.Stage = stage
			muddy := clean
			muddy.Muddy = true
			if bytes.Equal(vector.Render(clean, 0.25).Pix, vector.Render(muddy, 0.25).Pix) {
				t.Errorf("a muddy %s looks clean in %s", stage, clean.Move)
			}
		}
	}
}
