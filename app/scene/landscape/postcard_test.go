package landscape

import (
	"bytes"
	"image"
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

func TestPostcardsFillTheirCardAndShowThePlayersOwnFox(t *testing.T) {
	for _, id := range cast.Postcard.IDs() {
		kit, elder := Postcard{id, fox.Look{Stage: "kit"}}, Postcard{id, fox.Look{Stage: "elder", Coat: "tide"}}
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
}

// slotsOf is a card that only tells of its slots.
type slotsOf struct {
	id   string
	tell func(slot string)
}

func (s slotsOf) Paint(pen vector.Pen) {
	cast.Drawing{Kind: cast.Postcard, ID: s.id, Pose: "card"}.PaintWith(pen, func(_ vector.Pen, slot string) { s.tell(slot) })
}
