package fox

import (
	"image"
	"testing"

	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

func TestATouchShowsFromItsFirstFrameInEveryMoveAndStaysOnScreen(t *testing.T) {
	for _, pose := range append(variants(), habits()...) {
		for _, touch := range []int{1, 6, TouchFrames} {
			pose.Frame = (2 + touch) % pose.Move.Frames()
			touched := pose
			touched.Touch = touch
			img := vector.Render(touched, draft)
			if same(img, vector.Render(pose, draft)) || !inked(img).In(free) {
				t.Errorf("%+v shows nothing new, or covers %v outside %v", touched, inked(img), free)
			}
		}
	}
}

func TestEveryGazeLooksDifferent(t *testing.T) {
	for _, pose := range []Pose{{Move: Idle}, {Move: Idle, Rain: true}, {Move: Hungry}} {
		var all []vector.Picture
		for i := range 25 {
			pose.Gaze.X, pose.Gaze.Y = i%5-2, i/5-2
			all = append(all, pose)
		}
		vectortest.AllDiffer(t, draft, all...)
	}
}

func TestPlainDropsTheGazeAndTouchThatDoNotShow(t *testing.T) {
	for _, move := range Moves() {
		pose := Pose{Move: move, Frame: 3, Toy: "tin", Touch: TouchFrames + 1}
		pose.Gaze.X = 5
		want := 0
		if move == Idle || move == Hungry {
			want = 2
		}
		if plain := pose.Plain(); plain.Gaze.X != want || plain.Touch != 0 || differ(pose, plain) {
			t.Errorf("%+v becomes %+v", pose, plain)
		}
	}
}

func TestSpotsCoverTheDrawnFoxAndNothingElse(t *testing.T) {
	for _, look := range everyStage {
		img := vector.Render(Pose{Look: look, Move: Idle}, 1)
		boxes := map[string]image.Rectangle{}
		for y := -250; y < 20; y += 9 {
			for x := -170; x < 170; x += 9 {
				spot, near := look.SpotAt(float64(x), float64(y)), image.Rect(x-5, y-5, x+5, y+5)
				if spot == "" && img.RGBAAt(x, y).A == 255 {
					t.Errorf("%v: the fur at %d, %d is no spot", look, x, y)
				}
				if spot != "" && !touchInks(img, near) {
					t.Errorf("%v: the air at %d, %d is its %s", look, x, y, spot)
				}
				boxes[spot] = boxes[spot].Union(near)
			}
		}
		head, cheek, belly, tail := boxes["head"], boxes["cheek"], boxes["belly"], boxes["tail"]
		if head.Min.Y >= cheek.Min.Y || cheek.Min.Y >= belly.Min.Y || cheek.Dy() < 30 || belly.Dy() < 30 || tail.Max.X < belly.Max.X+30 {
			t.Errorf("%v has its spots at %v", look, boxes)
		}
		if fan := tail.Min.X < head.Min.X; fan != (look.Stage == "elder") {
			t.Errorf("%v has its tail at %v", look, tail)
		}
	}
}

func BenchmarkSpotAt(b *testing.B) {
	for b.Loop() {
		Look{Stage: "elder"}.SpotAt(100, -60)
	}
}

func touchInks(img *image.RGBA, box image.Rectangle) bool {
	for i := range box.Dx() * box.Dy() {
		if img.RGBAAt(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()).A > 64 {
			return true
		}
	}
	return false
}
