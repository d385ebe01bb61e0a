package landscape

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

var (
	cardsFile = flag.String("cards", "", "write the postcards, each with a kit and with an elder, to this PNG")
	cardIDs   = flag.String("ids", "", "the places for -cards, with commas between; by default all")
	cardScale = flag.Float64("scale", 0.8, "pixels to the unit for -cards")
)

func TestPostcardsFillTheirCardAndShowThePlayersOwnFox(t *testing.T) {
	var cards []vector.Picture
	for _, id := range cast.Postcard.IDs() {
		if *cardIDs != "" && !slices.Contains(strings.Split(*cardIDs, ","), id[:len(id)-2]) {
			continue
		}
		kit, elder := Postcard{id, fox.Look{Stage: "kit"}}, Postcard{id, fox.Look{Stage: "elder", Coat: "tide"}}
		cards = append(cards, kit, elder)
		img := vector.Render(kit, 0.1)
		if img.Rect != image.Rect(0, 0, 48, 32) || img.RGBAAt(0, 0).A < 250 || img.RGBAAt(47, 31).A < 250 || bytes.Equal(img.Pix, vector.Render(elder, 0.1).Pix) {
			t.Errorf("%s does not fill its card, or has no fox", id)
		}
		vector.Render(slotsOf{id, func(slot string) {
			if kit.inSlot(slot) == nil {
				t.Errorf("%s has the slot %q", id, slot)
			}
		}}, 0.01)
	}
	if *cardsFile == "" {
		return
	}
	cell := image.Pt(int(CardWidth**cardScale)+4, int(CardHeight**cardScale)+4)
	across := max(1600/cell.X, 1)
	sheet := image.NewRGBA(image.Rect(0, 0, across*cell.X, (len(cards)+across-1)/across*cell.Y))
	for i, card := range cards {
		img := vector.Render(card, *cardScale)
		draw.Draw(sheet, img.Rect.Add(image.Pt(i%across*cell.X, i/across*cell.Y)), img, img.Rect.Min, draw.Over)
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, sheet), os.WriteFile(*cardsFile, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// slotsOf is a card that only tells of its slots.
type slotsOf struct {
	id   string
	tell func(slot string)
}

func (s slotsOf) Paint(pen vector.Pen) {
	cast.Drawing{Kind: cast.Postcard, ID: s.id, Pose: "card"}.PaintWith(pen, func(_ vector.Pen, slot string) { s.tell(slot) })
}
