package fox

import (
	"image"
	"maps"
	"regexp"
	"slices"
	"testing"

	"foxling/assets/vector"
)

var (
	stages    = []string{"kit", "young", "grown", "elder"}
	coatNames = slices.Sorted(maps.Keys(catalogue().Coats))
)

// largest wears the markings that reach furthest: ear tufts and a flame.
func largest(stage string) Look {
	if stage == "kit" || stage == "young" {
		return Look{Stage: stage, Trait: "arctic"}
	}
	return Look{Stage: stage, Coat: "ember", Trait: "arctic"}
}

func TestEveryStageStaysInTheFreeAreaInEveryMove(t *testing.T) {
	for _, stage := range stages {
		t.Run(stage, func(t *testing.T) {
			t.Parallel()
			var img image.RGBA
			for _, pose := range variants() {
				pose.Look = largest(stage)
				step := 5
				if pose.Move == Celebrate && !pose.Rain { // the jump comes closest to the edge
					step = 1
				}
				for pose.Frame = 0; pose.Frame < pose.Move.Frames(); pose.Frame += step {
					vector.RenderInto(&img, pose, draft)
					if box := inked(&img); !box.In(free) {
						t.Errorf("%+v covers %v, want within %v", pose, box, free)
					}
				}
			}
		})
	}
}

func TestEachStageHasItsOwnOutlineAwakeAndAsleep(t *testing.T) {
	for _, move := range []Move{Idle, Hungry, Ashamed, Celebrate, Sleep} {
		for i, stage := range stages[1:] {
			before := vector.Render(Pose{Look: Look{Stage: stages[i]}, Move: move}, draft)
			if got := overlap(before, vector.Render(Pose{Look: Look{Stage: stage}, Move: move}, draft)); got > 0.9 {
				t.Errorf("in %s, %s and %s share %.2f of their outline", move, stages[i], stage, got)
			}
		}
	}
}

func TestEveryCoatHasItsOwnFurAndMarking(t *testing.T) {
	furs, marks := map[uint32]bool{}, map[string]bool{}
	for _, c := range catalogue().Coats {
		furs[c.Fur[base]], marks[c.Feature] = true, true
	}
	if len(furs) != 9 || len(marks) != 9 {
		t.Errorf("%d furs and %d markings, want nine of each", len(furs), len(marks))
	}
}

func TestEveryEntryFillsPartsThatExistWithDrawingsThatExist(t *testing.T) {
	notStock := regexp.MustCompile(`-marks$|^ocean-|^garbage-`)
	for _, f := range catalogue().Features {
		for _, filled := range slices.AppendSeq([]parts{f.Parts}, maps.Values(f.With)) {
			for part, id := range filled {
				if d := drawing(id); !notStock.MatchString(part) && d == drawing(part) { // an unknown id panics
					t.Errorf("%s changes nothing by filling %s with %s", f.Name, part, id)
				}
			}
		}
	}
}

func TestACoatShowsOnlyOnceGrown(t *testing.T) {
	for i, stage := range stages {
		if shows := differ(Pose{Look: Look{Stage: stage}, Move: Idle}, Pose{Look: Look{Stage: stage, Coat: "tide"}, Move: Idle}); shows != (i >= 2) {
			t.Errorf("at stage %s the coat shows: %v", stage, shows)
		}
	}
}

func TestATraitShowsOnTheEggAndAtEveryStageAwakeAndAsleep(t *testing.T) {
	for _, trait := range coatNames {
		for _, stage := range stages {
			for _, move := range []Move{Egg, Idle, Sleep} {
				if !differ(Pose{Look: Look{Stage: stage}, Move: move}, Pose{Look: Look{Stage: stage, Trait: trait}, Move: move}) {
					t.Errorf("%s hides the %s trait at stage %s", move, trait, stage)
				}
			}
		}
	}
}

func TestATraitShowsOnEveryOtherCoat(t *testing.T) {
	for _, name := range coatNames {
		plain := vector.Render(Portrait{Look: Look{Stage: "grown", Coat: name}}, 0.5)
		for _, trait := range coatNames {
			if hidden := same(plain, vector.Render(Portrait{Look: Look{Stage: "grown", Coat: name, Trait: trait}}, 0.5)); hidden != (trait == name) {
				t.Errorf("the %s trait on the %s coat is hidden: %v", trait, name, hidden)
			}
		}
	}
}

func TestUnknownNamesDrawTheYoungRedFox(t *testing.T) {
	for _, move := range []Move{Egg, Idle} {
		if differ(Pose{Move: move}, Pose{Look: Look{Stage: "pup", Coat: "plaid", Trait: "wings", Head: "bucket", Face: "beak", Neck: "ruff"}, Move: move}) {
			t.Errorf("unknown names change %s", move)
		}
	}
}

func centred(box image.Rectangle, within int) bool {
	return box.Min.Add(box.Max).In(image.Rect(-2*within, -2*within, 2*within+1, 2*within+1))
}

func TestEveryFaceAndPortraitIsCentredAndFits(t *testing.T) {
	for _, stage := range stages {
		for _, trait := range coatNames {
			look := Look{Stage: stage, Trait: trait}
			if box := inked(vector.Render(Face{look}, 1)); box.Dx() != 24 || box.Dy() > 26 || !centred(box, 1) {
				t.Errorf("the face of %v covers %v", look, box)
			}
			if box := inked(vector.Render(Portrait{Look: look}, 1)); !box.In(image.Rect(-48, -48, 48, 48)) || !centred(box, 4) {
				t.Errorf("the portrait of %v covers %v", look, box)
			}
		}
	}
}

func TestAnUnknownPortraitIsOneColourAndGivesNothingAway(t *testing.T) {
	want := vector.Render(Portrait{Look{Stage: "grown"}, true}, 1)
	for _, name := range coatNames {
		if !same(want, vector.Render(Portrait{Look{Stage: "grown", Coat: name, Trait: name, Head: "crown", Face: "monocle", Neck: "lei"}, true}, 1)) {
			t.Errorf("the silhouette gives %s away", name)
		}
	}
	for i := 0; i < len(want.Pix); i += 4 {
		if off := int(want.Pix[i]) - silhouette>>16; want.Pix[i+3] == 255 && (off < -3 || off > 3) {
			t.Fatalf("the silhouette has a pixel of %v", want.Pix[i:i+4])
		}
	}
}
