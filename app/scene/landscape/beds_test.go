package landscape

import (
	"bytes"
	"testing"

	"foxling/app/core"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

func TestEveryGrowthOfEveryCropLooksDifferentAndFitsItsBed(t *testing.T) {
	for _, crop := range meadow.Crops() {
		var before []byte
		for _, growth := range []meadow.Growth{meadow.Bare, meadow.Sown, meadow.Sprout, meadow.Leafy, meadow.Budding, meadow.Ripe} {
			img := vector.Render(Still{}.Bed(meadow.Bed{Crop: crop.ID, Growth: growth}), 1)
			if bytes.Equal(img.Pix, before) || img.Rect.Min.Y < -BedHeight-2 || img.Rect.Dx() > BedWidth+4 {
				t.Errorf("%s at %q looks as it did before, or covers %v", crop.ID, growth, img.Rect)
			}
			before = img.Pix
		}
	}
}

func TestABedIsFoundWhereItIsDrawnAndNowhereElse(t *testing.T) {
	v := core.View{HasMeadow: true, Meadow: meadow.View{Beds: make([]meadow.Bed, meadow.FirstBeds)}}
	beds := Beds(nil, v)
	if len(beds) != meadow.FirstBeds {
		t.Fatalf("%d beds are drawn", len(beds))
	}
	for i, at := range beds {
		if bed, found := BedAt(v, at.X+20, at.Y-10); !found || bed != i {
			t.Errorf("bed %d is taken for %d, %v", i, bed, found)
		}
	}
	last := beds[len(beds)-1]
	for _, at := range [][2]float64{{last.X + bedStep, last.Y}, {last.X, Path - 40}, {last.X, Height - 20}, {0, last.Y}} {
		if _, found := BedAt(v, at[0], at[1]); found {
			t.Errorf("there is a bed at %v", at)
		}
	}
}
