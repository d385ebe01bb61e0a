package fox

import (
	"image"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

func TestAFoxWithoutGenesNeedsNoVariantsDrawing(t *testing.T) {
	without, before := *catalogue(), catalogue
	without.variants = vector.Load([]byte("<svg/>"))
	catalogue = func() *catalogueData { return &without }
	t.Cleanup(func() { catalogue = before })
	for i, move := range Moves() {
		look := Look{Stage: stages[i%len(stages)], Coat: coatNames[i%len(coatNames)], Muddy: true}
		if vector.Bounds(Pose{Look: look, Move: move, Frame: move.Frames() / 2}, draft).Empty() {
			t.Errorf("%s shows nothing", move)
		}
	}
}

func TestThePartsThatGiveAHidingFoxAwayAreItsOwn(t *testing.T) {
	for pose, genes := range map[string]Genes{"tail": {Tail: "bob"}, "ear": {Pattern: "patch"}, "other_ear": {Ears: "odd"}} {
		d := cast.Drawing{Kind: cast.Scene, ID: "hide_game", Pose: pose}
		vectortest.AllDiffer(t, draft, Scene{Drawing: d}, Scene{Look: Look{Genes: genes}, Drawing: d})
	}
}

func TestAGhostKeepsItsPatternButNotItsTint(t *testing.T) {
	for _, pattern := range patternIDs() {
		ghost := func(tint string) Pose {
			return Pose{Look: Look{Genes: Genes{Pattern: pattern, Tint: tint}}, Move: Tomb}
		}
		vectortest.Same(t, 0.5, map[Pose]Pose{ghost("ink"): ghost("rose")})
		vectortest.AllDiffer(t, 0.5, ghost("ink"), Pose{Move: Tomb})
	}
}

func BenchmarkAFrameWithAndWithoutGenes(b *testing.B) {
	most := Genes{Ears: "butterfly", Tail: "twin", Eyes: "starry", Iris: "odd", Fluff: "wings", Pattern: "night", Tint: "mint"}
	for name, genes := range map[string]Genes{"plain": {}, "most": most} {
		b.Run(name, func(b *testing.B) {
			var img image.RGBA
			for frame := 0; b.Loop(); frame++ {
				vector.RenderInto(&img, Pose{Look: Look{Stage: "grown", Genes: genes}, Move: Idle, Frame: frame}, 1)
			}
		})
	}
}
