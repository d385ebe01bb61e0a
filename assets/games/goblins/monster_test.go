package goblins

import (
	"image"
	"testing"

	"foxling/assets/vector"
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

// inkedBox is the box round all that a picture visibly paints.
func inkedBox(img *image.RGBA) (box image.Rectangle) {
	for i := range len(img.Pix) / 4 {
		if img.Pix[4*i+3] > 16 {
			at := img.Rect.Min.Add(image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx()))
			box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return box
}

func TestEveryPictureIsDistinctAndKeepsToItsBox(t *testing.T) {
	seen := map[string]vector.Picture{}
	for picture, room := range rooms() {
		img := vector.Render(picture, 1)
		if box := inkedBox(img); box.Empty() || !box.In(room) {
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
		if got := -inkedBox(vector.Render(Figure{Kind: kind}, 1)).Min.Y; got < want-4 || got > want+4 {
			t.Errorf("kind %d is %d tall, want about %d", kind, got, want)
		}
	}
}

func TestLooksAndFramesWrapRound(t *testing.T) {
	for beyond, within := range map[vector.Picture]vector.Picture{
		Figure{Imp, Looks + 1, Strike, -1}: Figure{Imp, 1, Strike, 3},
		Grave{-1}:                          Grave{Looks - 1},
		Effect{Poof, 7}:                    Effect{Poof, 1},
	} {
		if string(vector.Render(beyond, 1).Pix) != string(vector.Render(within, 1).Pix) {
			t.Errorf("%#v differs from %#v", beyond, within)
		}
	}
}
