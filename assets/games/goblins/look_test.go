package goblins

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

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
		seen := map[string]fox.Look{}
		for _, look := range looks {
			drawn := string(pixels(Fox{Might: might, Look: look}))
			if twin, ok := seen[drawn]; ok {
				t.Errorf("at might %d, %+v looks like %+v", might, look, twin)
			}
			seen[drawn] = look
		}
	}
}

func TestEveryInheritedMarkingShows(t *testing.T) {
	plain := pixels(Fox{})
	for _, coat := range coats {
		if bytes.Equal(pixels(Fox{Look: fox.Look{Trait: coat}}), plain) {
			t.Errorf("the marking of %s does not show", coat)
		}
	}
}

func TestUnknownNamesLeaveTheStockFoxItsScarfAndHelmet(t *testing.T) {
	odd := wearing(fox.Look{Stage: "larva", Coat: "plaid", Trait: "plaid"}, "cauldron")
	for might := range champion + 1 {
		if !bytes.Equal(pixels(Fox{Might: might, Look: odd}), pixels(Fox{Might: might})) {
			t.Errorf("at might %d it is not the stock fox", might)
		}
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
