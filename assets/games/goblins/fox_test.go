package goblins

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

const thumbnail = 0.25 // keeps the tests quick

func eachLook(visit func(Fox)) {
	for might := range champion + 1 {
		for wear := range knockedOut + 1 {
			visit(Fox{Might: might, Wear: wear})
		}
	}
}

func TestTheSceneFillsTheScreenAndIsOpaque(t *testing.T) {
	img := vector.Render(Scene{}, 0.5)
	if img.Rect != image.Rect(0, 0, 480, 300) || !img.Opaque() {
		t.Errorf("it covers %v; opaque: %t", img.Rect, img.Opaque())
	}
}

func TestTheTwelveLooksDiffer(t *testing.T) {
	var all []vector.Picture
	eachLook(func(f Fox) { all = append(all, f) })
	vectortest.AllDiffer(t, thumbnail, all...)
}

func TestEveryFrameMovesAndKeepsToItsPlace(t *testing.T) {
	room := image.Rect(-125, -250, 135, 24)
	eachLook(func(f Fox) {
		for f.Move = Guard; f.Move <= Cheer; f.Move++ {
			var last []byte
			for f.Frame = range f.Move.Frames() {
				img := vector.Render(f, thumbnail)
				if box := inked(img); box.Empty() || !box.In(room) {
					t.Errorf("%+v covers %v", f, box)
				}
				if bytes.Equal(img.Pix, last) {
					t.Errorf("%+v repeats the frame before", f)
				}
				last = img.Pix
			}
		}
	})
}

// inked is the box, in units, round the middles of a thumbnail's visible pixels.
func inked(img *image.RGBA) image.Rectangle {
	box := vectortest.Inked(img, 32)
	if box.Empty() {
		return box
	}
	return image.Rectangle{box.Min.Mul(1 / thumbnail).Add(image.Pt(2, 2)), box.Max.Mul(1 / thumbnail).Sub(image.Pt(1, 1))}
}

func TestLoopsWrapAndAllElseIsHeldToItsRange(t *testing.T) {
	vectortest.Same(t, thumbnail, map[Fox]Fox{
		{Frame: 13}:              {Frame: 1},
		{Move: Cheer, Frame: -1}: {Move: Cheer, Frame: 7},
		{Move: Swing, Frame: 9}:  {Move: Swing, Frame: 3},
		{Might: 7, Wear: -1}:     {Might: 2},
		{Might: -1, Wear: 9}:     {Wear: 3},
	})
}

var (
	stages = []string{"kit", "young", "grown", "elder"}
	coats  = strings.Fields("red golden arctic silver ember tide dusk moss shadow")
)

// wearing offers a garment to every place; it shows only where it belongs.
func wearing(l fox.Look, id string) fox.Look {
	l.Head, l.Face, l.Neck = id, id, id
	return l
}

func TestEveryStageCoatAndGarmentShowsAtEveryMight(t *testing.T) {
	looks := []fox.Look{{Stage: "kit"}, {Stage: "young"}}
	for _, coat := range coats {
		looks = append(looks, fox.Look{Stage: "grown", Coat: coat}, fox.Look{Stage: "elder", Coat: coat})
	}
	for _, id := range cast.Wear.IDs() {
		looks = append(looks, wearing(fox.Look{}, id))
	}
	for might := range champion + 1 {
		var all []vector.Picture
		for _, look := range looks {
			all = append(all, Fox{Might: might, Look: look})
		}
		vectortest.AllDiffer(t, thumbnail, all...)
	}
}

func TestEveryInheritedMarkingShows(t *testing.T) {
	for _, coat := range coats {
		vectortest.AllDiffer(t, thumbnail, Fox{}, Fox{Look: fox.Look{Trait: coat}})
	}
}

func TestUnknownNamesLeaveTheStockFoxItsScarfAndHelmet(t *testing.T) {
	odd := wearing(fox.Look{Stage: "larva", Coat: "plaid", Trait: "plaid"}, "cauldron")
	for might := range champion + 1 {
		vectortest.Same(t, thumbnail, map[Fox]Fox{{Might: might, Look: odd}: {Might: might}})
	}
}

func TestEveryStageKeepsToItsPlaceInTheTallestHat(t *testing.T) {
	room := image.Rect(-125, -250, 135, 24)
	for _, stage := range stages {
		var covered image.Rectangle
		for wear := range knockedOut + 1 {
			f := Fox{Might: champion, Wear: wear, Look: fox.Look{Stage: stage, Coat: "ember", Trait: "arctic", Head: "wizard_hat"}}
			for f.Move = Guard; f.Move <= Cheer; f.Move++ {
				for f.Frame = range f.Move.Frames() {
					covered = covered.Union(inked(vector.Render(f, thumbnail)))
				}
			}
		}
		if !covered.In(room) {
			t.Errorf("%s covers %v, want within %v", stage, covered, room)
		}
	}
}
