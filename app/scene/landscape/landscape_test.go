package landscape

import (
	"fmt"
	"testing"

	"foxling/app/core"
	"foxling/assets/cast"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestTheFoxHidesNoGuestOnAnySpotHoweverCrowdedTheMeadow(t *testing.T) {
	const scale = 0.5
	crowds := [][]int{{0, 1, 2, 3, 4, 5, 6, 7}, {3, 4}, {1, 3, 5}}
	for spot := range meadow.Spots {
		crowds = append(crowds, []int{spot})
	}
	for _, crowd := range crowds {
		v := core.View{HasMeadow: true, Fox: pet.View{State: pet.Idle, Stage: pet.Elder}}
		for _, spot := range crowd {
			v.Meadow.Guests = append(v.Meadow.Guests, meadow.Guest{ID: "mouse", Spot: spot})
		}
		w := Whole(v).(whole)
		body := vector.Render(w.fox, scale*w.foxZoom)
		for _, spot := range crowd {
			guest, at, hidden := vector.Render(w.spots[spot], scale), meadowart.Spots[spot], 0
			for i := 3; i < len(guest.Pix); i += 4 {
				x, y := guest.Rect.Min.X+i%guest.Stride/4+int((at.X-w.foxX)*scale), guest.Rect.Min.Y+i/guest.Stride+int((at.Y-w.foxY)*scale)
				if guest.Pix[i] == 0xFF && body.RGBAAt(x, y).A > 0 {
					hidden++
				}
			}
			if guest.Rect.Empty() || hidden > 0 {
				t.Errorf("with guests on %v, %d pixels of the one on %d are hidden", crowd, hidden, spot)
			}
		}
	}
}

func TestACompanionsBackdropHasItsSeasonAndItsHour(t *testing.T) {
	v := core.View{HasMeadow: true, Meadow: meadow.View{Sky: meadow.Sky{Season: "winter", Light: "dawn"}}}
	for mood, light := range map[meadowart.Mood]string{meadowart.Day: "dawn", meadowart.Dusk: "dusk", meadowart.Night: "night"} {
		if got := Backdrop(v, mood).(Clearing); got.Season != "winter" || got.Light != light {
			t.Errorf("in mood %v it is %+v", mood, got)
		}
	}
}

func TestEveryLandmarkSaysWhereInTheMeadowItStands(t *testing.T) {
	for _, id := range cast.Landmark.IDs() {
		var x, y float64
		if _, err := fmt.Sscanln(cast.Landmark.Idle(id).Attribute("data-at"), &x, &y); err != nil || x <= 0 || x >= Width || y <= 0 || y >= Path {
			t.Errorf("%s stands at %v, %v: %v", id, x, y, err)
		}
	}
}
