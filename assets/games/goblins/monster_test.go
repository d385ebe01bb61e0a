package goblins

import (
	"image"
	"testing"

	"foxling/assets/vector"
	"foxling/assets/vector/vectortest"
)

// rooms gives every picture the box that it must keep to.
func rooms() map[vector.Picture]image.Rectangle {
	all := map[vector.Picture]image.Rectangle{Alarm{}: image.Rect(-18, -18, 18, 18)}
	for look := range Looks {
		all[Grave{look}] = image.Rect(-54, -26, 54, 4)
		for kind := Goblin; kind <= Giant; kind++ {
			for move := Idle; move <= Down; move++ {
				for frame := range move.Frames() {
					all[Figure{kind, look, move, frame}] = image.Rect(-72, -124, 72, 8)
				}
			}
		}
	}
	for _, boon := range boons {
		all[boon] = image.Rect(-32, -32, 32, 32)
	}
	for _, intent := range intents {
		all[intent] = image.Rect(-16, -16, 16, 16)
	}
	for icon := Heart; icon <= Lock; icon++ {
		all[icon] = image.Rect(-8, -8, 8, 8)
	}
	for kind := Slash; kind <= Poof; kind++ {
		for frame := range kind.Frames() {
			all[Effect{kind, frame}] = image.Rect(-52, -52, 52, 52)
		}
	}
	return all
}

func TestEveryPictureIsDistinctAndKeepsToItsBox(t *testing.T) {
	seen := map[string]vector.Picture{}
	for picture, room := range rooms() {
		img := vector.Render(picture, 1)
		if box := vectortest.Inked(img, 16); box.Empty() || !box.In(room) {
			t.Errorf("%T%v covers %v, want within %v", picture, picture, box, room)
		}
		if twin, ok := seen[string(img.Pix)]; ok {
			t.Errorf("%#v looks like %#v", picture, twin)
		}
		seen[string(img.Pix)] = picture
	}
}

func TestEachKindStandsAtItsOwnHeight(t *testing.T) {
	for kind, want := range map[Kind]int{Goblin: 104, Imp: 88, Troll: 122} {
		if got := -vectortest.Inked(vector.Render(Figure{Kind: kind}, 1), 16).Min.Y; got < want-4 || got > want+4 {
			t.Errorf("kind %d is %d tall, want about %d", kind, got, want)
		}
	}
}

func TestLooksAndFramesWrapRound(t *testing.T) {
	vectortest.Same(t, 1, map[vector.Picture]vector.Picture{
		Figure{Imp, Looks + 1, Strike, -1}: Figure{Imp, 1, Strike, 3},
		Grave{-1}:                          Grave{Looks - 1},
		Effect{Poof, 7}:                    Effect{Poof, 1},
	})
}
