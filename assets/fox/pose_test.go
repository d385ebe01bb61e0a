package fox

import (
	"bytes"
	"image"
	"testing"

	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

// draft is a scale that is quick to paint and still shows every movement.
const draft = 0.25

// free runs from -174, -249 to 198, 11 in units, out to whole pixels of the draft.
var free = image.Rect(-44, -63, 50, 3)

func same(a, b *image.RGBA) bool { return a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix) }

func differ(a, b Pose) bool { return !same(vector.Render(a, draft), vector.Render(b, draft)) }

// inked is the box of the pixels that show.
func inked(img *image.RGBA) image.Rectangle { return vectortest.Inked(img, 64) }

// variants returns every move of the states in each weather and distress that changes it.
func variants() []Pose {
	var poses []Pose
	for _, move := range stateMoves {
		poses = append(poses, Pose{Move: move})
		if move != Egg && move != Hatch && move != Sleep && move != Tomb {
			poses = append(poses, Pose{Move: move, Rain: true})
		}
	}
	return append(poses, Pose{Move: Hungry, Distress: 2}, Pose{Move: Ashamed, Distress: 2})
}

func TestEveryFrameMovesAndStaysBetweenTheStatusBarAndTheIcons(t *testing.T) {
	for _, pose := range variants() {
		pose.Frame = pose.Move.Frames() - 1
		before := vector.Render(pose, draft)
		for pose.Frame = range pose.Move.Frames() {
			img := vector.Render(pose, draft)
			if box := inked(img); !box.In(free) || box.Dy() < 25 {
				t.Errorf("%+v covers %v, want a whole drawing within %v", pose, box, free)
			}
			if same(img, before) {
				t.Errorf("%+v is the same as the frame before", pose)
			}
			before = img
		}
	}
}

// overlap is the share of two silhouettes that they have in common.
func overlap(a, b *image.RGBA) float64 {
	var both, either float64
	box := a.Rect.Union(b.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p, q := a.RGBAAt(x, y).A, b.RGBAAt(x, y).A
			both, either = both+float64(min(p, q)), either+float64(max(p, q))
		}
	}
	return both / either
}

func TestEachMoveEndsWhereTheNextBegins(t *testing.T) {
	for _, pair := range [][2]Move{
		{Egg, Hatch}, {Hatch, Idle}, {Idle, Hungry}, {Hungry, Eat}, {Eat, Celebrate}, {Celebrate, Idle},
		{Idle, Poop}, {Poop, Ashamed}, {Ashamed, Clean}, {Clean, Celebrate},
		{Idle, Doze}, {Doze, Sleep}, {Sleep, Wake}, {Wake, Idle},
	} {
		last := vector.Render(Pose{Move: pair[0], Frame: pair[0].Frames() - 1}, draft)
		next := Pose{Move: pair[1], Enter: 1}
		if pair[0] == Hatch {
			next.Stage = "kit"
		}
		first := vector.Render(next, draft)
		if got := overlap(last, first); got < 0.8 {
			t.Errorf("%v share %.2f of their outline", pair, got)
		}
	}
}

func TestARefusalShowsInEveryMove(t *testing.T) {
	for _, move := range stateMoves {
		for shake := 1; shake <= ShakeFrames; shake++ {
			if !differ(Pose{Move: move, Frame: shake}, Pose{Move: move, Frame: shake, Shake: shake}) {
				t.Errorf("%s hides frame %d of a refusal", move, shake)
			}
		}
	}
}

func TestBlinksRainAndDistressShow(t *testing.T) {
	for _, pair := range [][2]Pose{
		{{Move: Idle}, {Move: Idle, Lids: Half}},
		{{Move: Idle, Lids: Half}, {Move: Idle, Lids: Shut}},
		{{Move: Idle}, {Move: Idle, Rain: true}},
		{{Move: Hungry}, {Move: Hungry, Distress: 1}},
		{{Move: Ashamed, Distress: 1}, {Move: Ashamed, Distress: 2}},
	} {
		if !differ(pair[0], pair[1]) {
			t.Errorf("%+v look alike", pair)
		}
	}
}

func TestPastItsEndALoopWrapsAndAnyOtherMoveHolds(t *testing.T) {
	vectortest.Same(t, draft, map[Pose]Pose{
		{Move: Idle, Frame: Idle.Frames() + 3}: {Move: Idle, Frame: 3},
		{Move: Hatch, Frame: 100}:              {Move: Hatch, Frame: Hatch.Frames() - 1},
	})
}

func TestTheFaceIsCentredAndFitsTheStatusLine(t *testing.T) {
	box := inked(vector.Render(Face{}, 1))
	if off := box.Min.Add(box.Max); box.Dx() != 24 || box.Dy() > 26 || !off.In(image.Rect(-1, -1, 2, 2)) {
		t.Errorf("the face covers %v", box)
	}
}

func TestABareHungryFoxHasNoBubble(t *testing.T) {
	hungry, bare := vector.Render(Pose{Move: Hungry}, 1), vector.Render(Pose{Move: Hungry, Bare: true}.Plain(), 1)
	if hungry.RGBAAt(80, -217).A == 0 || bare.RGBAAt(80, -217).A != 0 {
		t.Error("Bare does not decide whether the bubble shows")
	}
}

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
