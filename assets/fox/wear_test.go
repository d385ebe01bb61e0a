package fox

import (
	"image"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

func wearing(l Look, ids ...string) Look {
	for _, id := range ids {
		for place, worn := range map[string]*string{"head": &l.Head, "face": &l.Face, "neck": &l.Neck} {
			if Garment(id).on(place) != "" {
				*worn = id
			}
		}
	}
	return l
}

// views shows a fox from the front and the side, asleep, and as a face.
func views(l Look) []vector.Picture {
	return []vector.Picture{Pose{Look: l, Move: Idle}, Pose{Look: l, Move: "stand"}, Pose{Look: l, Move: Sleep}, vector.Zoomed{Picture: Face{l}, Zoom: 6}}
}

func TestEveryGarmentShowsOnEveryStageInEveryView(t *testing.T) {
	for n, id := range cast.Wear.IDs() {
		if box := inked(vector.Render(Garment(id), 1)); !box.In(image.Rect(-40, -40, 40, 40)) || max(box.Dx(), box.Dy()) < 50 || !centred(box, 4) {
			t.Errorf("%s by itself covers %v", id, box)
		}
		for i, stage := range stages {
			bare := Look{Stage: stage, Coat: coatNames[(n+i)%len(coatNames)]}
			worn := views(wearing(bare, id))
			for view, without := range views(bare) {
				if same(vector.Render(worn[view], draft), vector.Render(without, draft)) {
					t.Errorf("%s does not show on %s in view %d", id, stage, view)
				}
			}
		}
	}
}

func TestAGarmentThatIsUnknownOrInTheWrongPlaceIsNotWorn(t *testing.T) {
	if !vector.Render(Garment("bucket"), 1).Rect.Empty() {
		t.Error("an unknown garment is drawn")
	}
	for _, stage := range stages {
		odd := views(Look{Stage: stage, Trait: "moss", Head: "lei", Face: "../props/acorn", Neck: "ruff"})
		for i, bare := range views(Look{Stage: stage, Trait: "moss"}) {
			if !same(vector.Render(bare, draft), vector.Render(odd[i], draft)) {
				t.Errorf("view %d of %s changes", i, stage)
			}
		}
	}
}

func TestNoGarmentHidesTheEyes(t *testing.T) {
	// blink is how much of the picture a blink changes.
	blink := func(m Pose) (change int) {
		open := vector.Render(m, 0.5)
		m.Lids = Shut
		for i, b := range vector.Render(m, 0.5).Pix {
			change += max(int(b)-int(open.Pix[i]), int(open.Pix[i])-int(b))
		}
		return change
	}
	for _, stage := range stages {
		for _, move := range []Move{"", "stand"} {
			bare := Look{Stage: stage}
			whole := blink(Pose{Look: bare, Move: move})
			for _, id := range cast.Wear.IDs() {
				worn, least := wearing(bare, id), 99
				if worn.Face != "" { // tinted glass dims them
					least = 45
				}
				if got := 100 * blink(Pose{Look: worn, Move: move}) / whole; got < least {
					t.Errorf("%s leaves %d%% of the eyes of %s in move %q", id, got, stage, move)
				}
			}
		}
	}
}

func TestADressedFoxKeepsToItsRoom(t *testing.T) {
	for _, id := range cast.Wear.IDs() {
		for _, stage := range stages {
			look := wearing(Look{Stage: stage, Trait: "moss"}, id)
			if box := inked(vector.Render(Face{look}, 1)); !box.In(image.Rect(-13, -14, 13, 14)) {
				t.Errorf("the face of %v covers %v", look, box)
			}
			if box := inked(vector.Render(Portrait{Look: look}, 1)); !box.In(image.Rect(-48, -48, 48, 48)) {
				t.Errorf("the portrait of %v covers %v", look, box)
			}
			for frame := 0; look.Head != "" && frame < jumpFrames; frame++ {
				if box := inked(vector.Render(Pose{Look: look, Move: Celebrate, Frame: frame}, draft)); !box.In(free) {
					t.Errorf("%v jumps to %v, want within %v", look, box, free)
				}
			}
		}
	}
}

func TestAFoxGrowsUpInWhatItWears(t *testing.T) {
	bare := Pose{Look: Look{Stage: "young"}, Was: Look{Stage: "kit"}, Move: Grow}
	worn := bare
	worn.Head = "crown"
	if !differ(bare, worn) {
		t.Error("the crown comes off as it begins to grow")
	}
}

func BenchmarkAFrameBareAndDressed(b *testing.B) {
	for name, look := range map[string]Look{"bare": {}, "dressed": wearing(Look{}, "flower_wreath", "spectacles", "lei")} {
		b.Run(name, func(b *testing.B) {
			var img image.RGBA
			for b.Loop() {
				vector.RenderInto(&img, Pose{Look: look, Move: Idle}, 1)
			}
		})
	}
}

func TestALongScarfFoldsUpAgainstTheGround(t *testing.T) {
	for _, move := range []Move{"stalk", "stretch", "pick_up", "lie_down"} {
		for frame := 0; frame < move.Frames(); frame += 3 {
			bare := Pose{Look: Look{Stage: "kit"}, Move: move, Frame: frame}
			worn := bare
			worn.Neck = "long_scarf"
			if got, want := inked(vector.Render(worn, draft)).Max.Y, max(inked(vector.Render(bare, draft)).Max.Y, 1); got > want {
				t.Errorf("at frame %d of %s it reaches %d, want at most %d", frame, move, got, want)
			}
		}
	}
}

func TestEveryHatLetsTheSproutThrough(t *testing.T) {
	for _, id := range cast.Wear.IDs() {
		plain := wearing(Look{}, id)
		mossy := plain
		mossy.Trait = "moss"
		if !differ(Pose{Look: plain, Move: Idle}, Pose{Look: mossy, Move: Idle}) {
			t.Errorf("%s hides the sprout", id)
		}
	}
}

func TestEveryMoveKeepsTheHatOnAndTheGlassesWhileTheFaceShows(t *testing.T) {
	for _, move := range Moves() {
		changes := func(l Look) bool {
			return differ(Pose{Move: move, Frame: move.Frames() / 4}, Pose{Look: l, Move: move, Frame: move.Frames() / 4})
		}
		if move == Egg || move == Hatch { // too young to wear anything
			continue
		}
		if !changes(Look{Head: "wizard_hat"}) {
			t.Errorf("%s loses the hat", move)
		}
		if masked := changes(Look{Trait: "silver"}); masked && !changes(Look{Face: "sunglasses"}) {
			t.Errorf("%s shows the face without its glasses", move)
		}
	}
}
