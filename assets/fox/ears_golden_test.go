//go:build !race

package fox_test

import (
	"strings"
	"testing"

	"foxling/assets/fox"
	"foxling/assets/games/goblins"
	"foxling/assets/vector"
)

func TestEachKindOfEarsLooksAsItDid(t *testing.T) {
	var cells []vector.Picture
	for id := range strings.FieldsSeq("fennec round lop folded needle wide odd butterfly") {
		genes := fox.Genes{Ears: id}
		young := fox.Look{Stage: "young", Genes: genes}
		cells = append(cells,
			fox.Pose{Look: fox.Look{Stage: "kit", Genes: genes}, Move: fox.Idle},
			fox.Pose{Look: young, Move: fox.Idle}, fox.Pose{Look: young, Move: "pet_head", Frame: 7}, fox.Pose{Look: young, Move: "spin", Frame: 10},
			fox.Pose{Look: fox.Look{Stage: "grown", Coat: "arctic", Muddy: true, Genes: genes}, Move: "stand"},
			fox.Pose{Look: fox.Look{Stage: "elder", Coat: "tide", Head: "crown", Genes: genes}, Move: fox.Sleep},
			centred{fox.Face{Look: young}, 8}, goblins.Fox{Look: young})
	}
	check(t, "ears", 8, cells)
}
