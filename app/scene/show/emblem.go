package show

import (
	"math"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// Drawing is the idle pose of whatever has an id: a thing, something to wear, a treat, something for the den, a visitor or a place.
func Drawing(id string) cast.Drawing {
	if visitor, shelved := strings.CutPrefix(id, meadow.ShelvedMemento); shelved {
		return cast.Drawing{Kind: cast.Visitor, ID: visitor, Pose: "memento"}
	}
	kind := cast.Kinds[meadow.KindOf(id)]
	if meadow.CardsOf(id) != nil {
		kind = cast.Place
	} else if kind == "" {
		kind = cast.Visitor
	}
	return kind.Idle(id)
}

// Wish is the emblem of a wish with a subject, about 80 units square about its middle.
func Wish(id, subject string) vector.Picture {
	return fox.Scene{Drawing: cast.Wish.Idle(id), Subject: Drawing(subject)}
}

// Thought is a wish in a bubble, about its middle. Its dots trail to the lower left, or for one on the Left to the right.
type Thought struct {
	ID, Subject string
	Frame       int
	Left        bool
}

// Paint implements vector.Picture.
func (t Thought) Paint(pen vector.Pen) {
	vector.Mirrored{Picture: fox.Thought{Frame: t.Frame}, Mirror: t.Left}.Paint(pen)
	sway := math.Sin(2 * math.Pi * float64(t.Frame) / fox.ThoughtFrames)
	Wish(t.ID, t.Subject).Paint(pen.Move(0, 3*sway).Turn(2 * sway))
}
