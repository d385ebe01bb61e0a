package desktop

import (
	"math"
	"time"

	"foxling/app/scene/actor"
	"foxling/app/scene/show"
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
	wish, wishing := f.wishInMind()
	switch guest, waiting := f.guestInMind(); {
	case !f.body.Standing(), f.actor.Performing():
		return nil
	case v.Paused:
		bubble.Need = "pause"
	case showsNeed(v):
		bubble.Need = needThoughts[v.State]
	case posted:
		return thought{bubble: bubble}
	case waiting:
		return thought{bubble, guest.ID, guest.Elder.Coat}
	case wishing:
		return show.Thought{ID: wish.ID, Subject: wish.Subject, Frame: bubble.Frame}
	default:
		return nil
	}
	return bubble
}

func showsNeed(v pet.View) bool { return v.State.Needy() && !v.Resting }

func (f *Fox) guestInMind() (meadow.Guest, bool) {
	return f.body.GuestInMind(f.view(), f.core.View().Meadow.Guests, time.Duration(f.beats-f.guestCame)*actor.BeatTime)
}

func (f *Fox) wishInMind() (meadow.Wanted, bool) {
	if v := f.core.View(); v.Meadow.Knows(meadow.Wishes) && !f.actor.Performing() {
		return f.body.WishInMind(v.Fox, f.core.Wishes(), time.Duration(f.beats-f.cameOut)*actor.BeatTime, f.pointed())
	}
	return meadow.Wanted{}, false
}

// cardInMind is a postcard that the fox has not shown yet.
func (f *Fox) cardInMind() (meadow.Card, bool) {
	card, unread := f.core.Unread()
	return card, unread && f.body.Unoccupied(f.view()) && !f.actor.Journeying()
}

// thought is a bubble with a postcard in it, which rocks, or else a guest, which bobs.
type thought struct {
	bubble            fox.Thought
	guest, eldersCoat string
}

func (t thought) Paint(pen vector.Pen) {
	t.bubble.Paint(pen)
	sway := math.Sin(2 * math.Pi * float64(t.bubble.Frame) / fox.ThoughtFrames)
	var guest vector.Picture = cast.Visitor.Idle(t.guest)
	switch t.guest {
	case "":
		cast.Fitted{Picture: fox.Postcard{}, Width: 84, Height: 64, Most: 3}.Paint(pen.Turn(6 * sway))
		return
	case meadow.ElderID:
		guest = fox.Face{Look: fox.Look{Stage: "elder", Coat: t.eldersCoat}}
	}
	cast.Fitted{Picture: guest, Width: 92, Height: 76, Most: 3}.Paint(pen.Move(0, 3*sway))
}
