package cast

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"foxling/assets/contact"
	"foxling/assets/meadow"
	"foxling/assets/vector"
)

var (
	festivalFile  = flag.String("festivals", "", "write every festival over the meadow to this PNG")
	festivalLight = flag.String("light", "day", "the light for -festivals: dawn, day, dusk or night")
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
		s, err := scatteringOf(sprite)
		if err != nil || s.count < 4 || s.count > 9 || s.top < 0 || s.top >= s.bottom || s.bottom > festivalScreen {
			t.Errorf("%s: scattered as %+v: %v", id, s, err)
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

func TestFestivalsCanBeLookedAtOverTheMeadow(t *testing.T) {
	if *festivalFile == "" {
		t.Skip("give -festivals a PNG to write")
	}
	contact.Write(t, *festivalFile, vector.Render(festivalSheet{*festivalLight}, 0.75))
}

type spriteScattering struct {
	count               int
	dx, dy, top, bottom float64
}

func scatteringOf(sprite Drawing) (s spriteScattering, err error) {
	text := sprite.Attribute("data-count") + " " + sprite.Attribute("data-drift") + " " + sprite.Attribute("data-band")
	_, err = fmt.Sscan(text, &s.count, &s.dx, &s.dy, &s.top, &s.bottom)
	return s, err
}

// festivalSheet is each festival over the meadow, with its picture beside it.
type festivalSheet struct{ light string }

func (f festivalSheet) Paint(sheet vector.Pen) {
	const pictureWidth = 200
	seasons := map[string][]string{
		"winter": {"longest_night", "frost_flowers", "snowdrops"},
		"spring": {"spring_wind", "blossom", "dawn_chorus"},
		"autumn": {"harvest_moon", "leaf_fall", "mist_geese"},
	}
	for i, id := range Festival.IDs() {
		land := meadow.Wide{Season: "summer", Light: f.light, Moon: 2}
		for season, ids := range seasons {
			if slices.Contains(ids, id) {
				land.Season = season
			}
		}
		pen := sheet.Move(float64(i%2*(meadow.WideWidth+pictureWidth)), float64(i/2*festivalScreen))
		Drawing{Kind: Festival, ID: id, Pose: "picture"}.Paint(pen.Move(meadow.WideWidth+pictureWidth/2, festivalScreen/2).Zoom(2))
		pen = pen.Clip(0, 0, meadow.WideWidth, festivalScreen)
		land.Paint(pen)
		Drawing{Kind: Festival, ID: id, Pose: "scene"}.Paint(pen)
		sprite := Drawing{Kind: Festival, ID: id, Pose: "sprite"}
		s, _ := scatteringOf(sprite) // another test finds the faults
		for n := range 3 * s.count {
			sprite.At(5 * n).Paint(pen.Move(float64(n*festivalScreen/s.count), s.top+(s.bottom-s.top)*float64(n*7%11)/10))
		}
	}
}
