//go:build !race

package fox_test

import (
	"strings"
	"testing"

	"foxling/assets/fox"
	"foxling/assets/games/goblins"
	"foxling/assets/vector"
)

func TestEveryPatternAndTintLooksAsItDid(t *testing.T) {
	tints := strings.Fields("plain snow ink rose mint golden arctic silver ember red tide dusk moss shadow")
	views := []fox.Pose{
		{Look: fox.Look{Stage: "young"}, Move: fox.Idle},
		{Look: fox.Look{Stage: "kit"}, Move: "carried"},
		{Look: fox.Look{Stage: "grown", Coat: "arctic"}, Move: "stand"},
		{Look: fox.Look{Stage: "grown", Coat: "golden"}, Move: fox.Idle},
		{Look: fox.Look{Stage: "elder", Coat: "shadow"}, Move: fox.Sleep},
		{Look: fox.Look{Stage: "grown", Coat: "tide"}, Move: "spin", Frame: 10},
	}
	var cells []vector.Picture
	for i, pattern := range strings.Fields("heart spots stripes patch blaze hood dipped star petals night") {
		for j, pose := range views {
			pose.Genes = fox.Genes{Pattern: pattern, Tint: tints[i*j%len(tints)]}
			cells = append(cells, pose)
		}
		cells = append(cells, goblins.Fox{Look: fox.Look{Genes: fox.Genes{Pattern: pattern, Tint: tints[len(tints)-1-i]}}})
	}
	check(t, "patterns", 14, cells)
}
