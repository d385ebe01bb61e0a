package desktop

import (
	"math"
	"time"

	"foxling/app/scene/actor"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

var needThoughts = map[pet.State]string{pet.Hungry: "fish", pet.Pooped: "poop"}

// thoughtPicture is the bubble over the fox, or nil.
func (f *Fox) thoughtPicture() vector.Picture {
	v, bubble := f.view(), fox.Thought{Frame: f.frameOf(fox.ThoughtFrames)}
	_, posted := f.cardInMind()
	switch guest, waiting := f.guestInMind(); {
	case !f.body.Standing():
		return nil
	case v.Paused:
		bubble.Need = "pause"
	case showsNeed(v):
		bubble.Need = needThoughts[v.State]
	case posted:
		return cardThought{bubble}
	case waiting:
		return guestThought{bubble, guest.ID, guest.Elder.Coat}
	default:
		return nil
	}
	return bubble
}

func showsNeed(v pet.View) bool { return v.State.Needy() && !v.Resting }

func (f *Fox) guestInMind() (meadow.Guest, bool) {
	return f.body.GuestInMind(f.view(), f.home.View().Meadow.Guests, time.Duration(f.beats-f.guestCame)*actor.BeatTime)
}

// cardInMind is a postcard that the fox has not shown yet.
func (f *Fox) cardInMind() (meadow.Card, bool) {
	card, unread := f.home.Unread()
	return card, unread && f.body.Unoccupied(f.view()) && !f.actor.Journeying()
}

// sway swings from -1 to 1 with a bubble's frames.
func sway(bubble fox.Thought) float64 {
	return math.Sin(2 * math.Pi * float64(bubble.Frame) / fox.ThoughtFrames)
}

type cardThought struct{ bubble fox.Thought }

func (c cardThought) Paint(pen vector.Pen) {
	c.bubble.Paint(pen)
	cast.Fitted{Picture: fox.Postcard{}, Width: 84, Height: 64, Most: 3}.Paint(pen.Turn(6 * sway(c.bubble)))
}

type guestThought struct {
	bubble         fox.Thought
	id, eldersCoat string
}

func (g guestThought) Paint(pen vector.Pen) {
	g.bubble.Paint(pen)
	var guest vector.Picture = cast.Drawing{Kind: cast.Visitor, ID: g.id, Pose: "idle"}
	if g.id == meadow.ElderID {
		guest = fox.Face{Look: fox.Look{Stage: "elder", Coat: g.eldersCoat}}
	}
	cast.Fitted{Picture: guest, Width: 92, Height: 76, Most: 3}.Paint(pen.Move(0, 3*sway(g.bubble)))
}
