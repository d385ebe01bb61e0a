package cast

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"foxling/assets/meadow"
	"foxling/assets/vector"
)

const festivalScreen = meadow.WideWidth / 3

func TestEveryFestivalShowsInEachPartOfTheMeadow(t *testing.T) {
	if len(Festival.IDs()) < 12 {
		t.Errorf("too few for a year: %v", Festival.IDs())
	}
	for _, id := range Festival.IDs() {
		scene := Drawing{Kind: Festival, ID: id, Pose: "scene"}
		if _, err := scene.load(); err != nil {
			t.Errorf("%s: %v", id, err)
		}
		box := vector.Render(scene, 0.25).Rect
		if scene.Frames() != 1 || box.Min.X*4 > festivalScreen/4 || box.Max.X*4 < meadow.WideWidth-festivalScreen/4 {
			t.Errorf("%s: the scene has %d frames and covers %v at quarter size", id, scene.Frames(), box)
		}
	}
}

func TestEveryFestivalHasASmallMovingSpriteThatSaysHowItIsScattered(t *testing.T) {
	for _, id := range Festival.IDs() {
		sprite := Drawing{Kind: Festival, ID: id, Pose: "sprite"}
		first, later := vector.Render(sprite, 1), vector.Render(sprite.At(sprite.Frames()/3), 1)
		const most = 70 + 4 // with the margin of a render
		if first.Rect.Empty() || first.Rect.Dx() > most || first.Rect.Dy() > most || bytes.Equal(first.Pix, later.Pix) {
			t.Errorf("%s: the sprite is missing, large or still: %v", id, first.Rect)
		}
		var count int
		var dx, dy, top, bottom float64
		text := sprite.Attribute("data-count") + " " + sprite.Attribute("data-drift") + " " + sprite.Attribute("data-band")
		if _, err := fmt.Sscan(text, &count, &dx, &dy, &top, &bottom); err != nil || count < 4 || count > 9 || top < 0 || top >= bottom || bottom > festivalScreen {
			t.Errorf("%s: scattered as %q: %v", id, text, err)
		}
	}
}

func TestEveryFestivalsPictureFillsItsSquare(t *testing.T) {
	square := image.Rect(-48, -48, 48, 48)
	for _, id := range Festival.IDs() {
		picture := Drawing{Kind: Festival, ID: id, Pose: "picture"}
		if box := vector.Render(picture, 1).Rect; picture.Frames() != 1 || !square.In(box) || !box.In(square.Inset(-2)) {
			t.Errorf("%s: the picture has %d frames and covers %v", id, picture.Frames(), box)
		}
	}
}
