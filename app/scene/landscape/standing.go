package landscape

import (
	"slices"

	"foxling/app/scene"
	"foxling/assets/cast"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

// besideThing is twice as far as a guest stands from a thing that it has no use for.
const besideThing = 46

// Standing is what is on one spot, about its ground. The zero Standing is nothing.
type Standing struct {
	thing, guest, trace cast.Drawing
	bubble              cast.Drawing // over a guest who has a scene to show
	fox                 fox.Pose     // a guest that is one
	balloon             cast.Drawing // of that
	beside              float64      // how far a guest stands from a thing that it has no use for
	mirror              bool
	shade               uint32
	amount              float64
}

// Approach is the side of a spot that the fox comes to: 1 for its right, or -1 where the meadow ends too soon.
func Approach(spot int) float64 {
	if meadowart.Spots[spot].X > Width-260 {
		return -1
	}
	return 1
}

// GuestOn finds who is on a spot, among guests or traces.
func GuestOn(spot int, guests []meadow.Guest) (meadow.Guest, bool) {
	if i := slices.IndexFunc(guests, func(g meadow.Guest) bool { return g.Spot == spot }); i >= 0 {
		return guests[i], true
	}
	return meadow.Guest{}, false
}

// On is a spot at a frame. While the fox is playing there, its guest joins in.
func (s Still) On(spot int, y *meadow.View, frame int, playing bool) (on Standing) {
	if id := y.Out[spot]; id != "" {
		on.thing, on.beside = cast.Thing.Idle(id), besideThing
	}
	guest, here := GuestOn(spot, y.Guests)
	switch {
	case here && meadow.IsFox(guest.ID):
		on.fox, on.balloon = fox.Pose{Look: scene.PastLook(guest.Fox), Move: fox.Idle}, scene.Balloon(guest.ID, 0)
	case here:
		on.guest = cast.Visitor.Idle(guest.ID)
		// One that needs nothing has its own act, which it does while it has the spot to itself.
		if playing {
			on.guest.Pose = "greet"
		} else if guest.Using != "" || on.thing.ID == "" && !needsThing(guest.ID) && !guest.Greeted {
			on.guest.Pose, on.thing, on.beside = "use", cast.Drawing{}, 0
		}
		on.guest, on.mirror = on.guest.At(frame), playing && Approach(spot) < 0
		if y.Calling(guest.ID) {
			on.bubble = cast.Prop.Idle("calling").At(frame)
		}
	}
	if on.thing.ID != "" {
		on.thing = on.thing.At(frame)
	}
	if trace, left := GuestOn(spot, y.Traces); left && !here {
		on.trace = cast.Drawing{Kind: cast.Visitor, ID: trace.ID, Pose: "trace"}
	}
	if on != (Standing{}) {
		on.shade, on.amount = s.Shade()
	}
	return on
}

// WithoutFox leaves out a guest that is a fox, for a meadow in which that moves about.
func (s Standing) WithoutFox() Standing {
	s.fox, s.balloon = fox.Pose{}, cast.Drawing{}
	return s
}

// HasGuest reports whether somebody is there, whom the family must not hide.
func (s Standing) HasGuest() bool { return s.guest.ID != "" || s.fox != fox.Pose{} }

func needsThing(id string) bool {
	return slices.ContainsFunc(meadow.Visitors(), func(v meadow.Visitor) bool { return v.ID == id && v.Thing != "" })
}

// Paint implements vector.Picture.
func (s Standing) Paint(pen vector.Pen) {
	defer s.bubble.Paint(pen.Move(s.beside/2-46, -84))
	pen = pen.Tint(s.shade, s.amount)
	s.thing.Paint(pen)
	s.trace.Paint(pen.Move(s.beside/2, 14))
	if s.mirror {
		pen = pen.Scale(-1, 1)
	}
	pen = pen.Move(s.beside/2, s.beside/4)
	if s.guest.Paint(pen); s.fox != (fox.Pose{}) {
		s.balloon.Paint(pen.Move(-16, 0)) // as this fox is larger than one that moves about
		s.fox.Paint(pen.Zoom(0.6))
	}
}
