package desktop

import (
	"math"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

// A guest is in the fox's thoughts for this many beats, in each so many.
const mindBeats, mindEvery = 10 * 12, 90 * 12

// guestInMind is one in the meadow that has not been greeted, now and then.
func (f *Fox) guestInMind() (meadow.Guest, bool) {
	y := f.home.View().Year
	if y == nil || (f.beats-f.guestCame)%mindEvery >= mindBeats || f.view().State != pet.Idle || f.body.Footing() > roam.Ledge {
		return meadow.Guest{}, false
	}
	for _, guest := range y.Guests {
		if !guest.Greeted {
			return guest, true
		}
	}
	return meadow.Guest{}, false
}

// cardInMind is a postcard that the fox has not shown yet.
func (f *Fox) cardInMind() (meadow.Card, bool) {
	card, unread := f.home.Unread()
	return card, unread && f.view().State == pet.Idle && f.body.Footing() <= roam.Ledge && !f.actor.Journeying()
}

// keptCard is a thought of a postcard.
type keptCard struct{ frame int }

func (k keptCard) Paint(pen vector.Pen) {
	fox.Thought{Frame: k.frame}.Paint(pen)
	cast.Fitted{Picture: fox.Postcard{}, Width: 84, Height: 64, Most: 3}.Paint(pen.Turn(6 * math.Sin(2*math.Pi*float64(k.frame)/fox.ThoughtFrames)))
}

// daydream is a thought of a guest.
type daydream struct {
	id, eldersCoat string
	frame          int
}

func (d daydream) Paint(pen vector.Pen) {
	fox.Thought{Frame: d.frame}.Paint(pen)
	var guest vector.Picture = cast.Drawing{Kind: cast.Visitor, ID: d.id, Pose: "idle"}
	if d.id == "elder" {
		guest = fox.Face{Look: fox.Look{Stage: "elder", Coat: d.eldersCoat}}
	}
	cast.Fitted{Picture: guest, Width: 92, Height: 76, Most: 3}.Paint(pen.Move(0, 3*math.Sin(2*math.Pi*float64(d.frame)/fox.ThoughtFrames)))
}
