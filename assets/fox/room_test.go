package fox

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

// everyVariant is a few foxes that between them show each variant with a drawing.
func everyVariant() (all []Genes) {
	ears, tails := slices.Sorted(maps.Keys(earsVariants())), slices.Sorted(maps.Keys(tailVariants()))
	fluff, patterns := slices.Sorted(maps.Keys(fluffVariants())), patternIDs()
	for i := range max(len(ears), len(tails), len(fluff), len(patterns)) {
		all = append(all, Genes{Ears: ears[i%len(ears)], Tail: tails[i%len(tails)], Fluff: fluff[i%len(fluff)], Pattern: patterns[i%len(patterns)]})
	}
	return all
}

// checkRoom fails if a variant takes a picture past the room, which ends so far below the ground, and past where it goes with the plain fox.
func checkRoom(t *testing.T, name string, below int, look Look, picture func(Look) vector.Picture) {
	t.Helper()
	allowed := image.Rect(-165, -245, 165, below).Union(vector.Bounds(picture(look), 1)).Inset(-1) // bounds are rounded outwards
	for _, look.Genes = range everyVariant() {
		if box := vector.Bounds(picture(look), 1); !box.In(allowed) {
			t.Errorf("%s of a %s with %v covers %v, want within %v", name, look.Stage, look.Genes, box, allowed)
		}
	}
}

func TestNoVariantLeavesTheRoomInAnyMove(t *testing.T) {
	t.Parallel()
	check := func(stage string, move Move, frame int) {
		look := Look{Stage: stage, Features: "flame", Trait: "arctic"}
		checkRoom(t, fmt.Sprint(move, " at ", frame), 20, look, func(l Look) vector.Picture { return Pose{Look: l, Move: move, Frame: frame} })
	}
	for i, move := range Moves() {
		check(stages[i%len(stages)], move, move.Frames()/2)
	}
	for move, closest := range map[Move][]int{
		"edge_peek": {19, 20, 23, 29, 32, 33}, "backflip": {7, 9, 18, 20}, "beg": {5, 21}, "hiccup": {6, 15}, Celebrate: {8, 17, 18},
		"roll": {23, 29}, "pounce": {28}, "leap": {6}, "topple": {35}, "sniff": {21}, "spin_air": {5}, "tumble": {6}, "dangle": {30}, "peekaboo": {21}, "sneeze": {12},
	} {
		for _, frame := range closest {
			for _, stage := range stages {
				check(stage, move, frame)
			}
		}
	}
}

func TestNoVariantLeavesTheRoomOfAScene(t *testing.T) {
	for _, d := range []cast.Drawing{
		{Kind: cast.Thing, ID: "blossom_branch", Pose: "used", Frame: 22}, {Kind: cast.Thing, ID: "ice_lantern", Pose: "joined", Frame: 18},
		{Kind: cast.Wish, ID: "lazy_fetch", Pose: "scene", Frame: 56}, {Kind: cast.Wish, ID: "leaf_monster", Pose: "scene", Frame: 78},
	} {
		for _, stage := range stages {
			checkRoom(t, d.ID, 40, Look{Stage: stage}, func(l Look) vector.Picture { return Scene{Look: l, Drawing: d} })
		}
	}
}

func TestEveryVariantFitsInAFaceAndAPortrait(t *testing.T) {
	t.Parallel()
	for _, all := range everyVariant() {
		for _, stage := range stages {
			for _, look := range []Look{
				{Genes: all}, {Genes: Genes{Tail: all.Tail}, Features: "flame"}, {Genes: Genes{Fluff: all.Fluff}, Coat: "arctic"}, {Genes: Genes{Ears: all.Ears}},
				{Genes: Genes{Ears: all.Ears}, Trait: "arctic"}, {Genes: Genes{Ears: all.Ears}, Trait: "moss", Head: "wizard_hat"},
			} {
				look.Stage = stage
				box := inked(vector.Render(Face{look}, 1))
				if !box.In(image.Rect(-13, -14, 13, 14)) || look.Genes.Fluff == "" && !centred(box, 1) {
					t.Errorf("the face of %v covers %v", look, box)
				}
				if box := inked(vector.Render(Portrait{Look: look}, 1)); !box.In(image.Rect(-48, -48, 48, 48)) {
					t.Errorf("the portrait of %v covers %v", look, box)
				}
			}
		}
	}
}
