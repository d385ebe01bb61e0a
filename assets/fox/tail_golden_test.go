//go:build !race

package fox_test

import (
	"strings"
	"testing"

	"foxling/assets/fox"
	"foxling/assets/games/goblins"
	"foxling/assets/vector"
)

func TestEachKindOfTailLooksAsItDid(t *testing.T) {
	var cells []vector.Picture
	for id := range strings.FieldsSeq("curl cloud bob tassel bolt feather heart twin") {
		genes := fox.Genes{Tail: id}
		young := fox.Look{Stage: "young", Genes: genes}
		marked := func(stage string) fox.Look {
			return fox.Look{Stage: stage, Coat: "dusk", Trait: "ember", Muddy: true, Genes: genes}
		}
		cells = append(cells,
			fox.Pose{Look: young, Move: fox.Idle}, fox.Pose{Look: young, Move: fox.Sleep},
			fox.Pose{Look: fox.Look{Stage: "elder", Genes: genes}, Move: fox.Idle},
			fox.Pose{Look: marked("grown"), Move: "stand"}, fox.Pose{Look: marked("elder"), Move: fox.Sleep}, goblins.Fox{Look: young})
	}
	check(t, "tails", 12, cells)
}
