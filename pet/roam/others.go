package roam

import (
	"math"
	"slices"
)

// Company is who else walks on the desktop, and what one of them is to the rest.
type Company struct {
	// Everyone may hold the fox itself. It is in the same order for all, who sleep round the first.
	Everyone []*Rover
	Parent   *Rover // one of Everyone, or nil
	// Extra holds for any but the companion. It rests more, goes by its temperament, and leaves the player, things and guests to the companion.
	Extra   bool
	Bedtime bool // of an Extra
}

// claim is where the fox stands, or where the errand that is under way will leave it.
func (r *Rover) claim() (x, y float64) {
	switch e := r.pending; e.Kind {
	case "":
		return r.x, r.y
	case Jump, Vanish:
		return e.to.x, e.to.on.y
	}
	return r.boundFor, r.y
}

// taken reports whether another fox has claimed a place so near to this one that the two would overlap.
func (r *Rover) taken(x, y float64, s Situation) bool {
	return slices.ContainsFunc(s.Everyone, func(other *Rover) bool {
		itsX, itsY := other.claim()
		return other != r && other.footing != Carried && math.Abs(itsX-x) < tuning().Company.Apart*r.Unit && math.Abs(itsY-y) < height/2*r.Unit
	})
}

// clearSpot is the nearest on the fox's monitor that is in nobody's way.
func (r *Rover) clearSpot(s Situation) spot {
	return r.best(r.Monitor(), s, func(at spot) float64 {
		return tuning().Cost.FromCrowd * math.Hypot(at.x-r.x, at.on.y-r.y) / r.Unit
	})
}

// mustMakeRoom holds for a fox that is free to move off a place which it shares. The companion keeps one that the player chose.
func (r *Rover) mustMakeRoom(s Situation) bool {
	kept := s.Stay || !s.Extra && r.placed && r.Feet() == r.home
	return !kept && r.mode <= working && r.meeting == nil && r.Standing() && r.taken(r.x, r.y, s)
}

// makeRoom is the way off such a place, if there is a better one.
func (r *Rover) makeRoom(s Situation) (Errand, bool) {
	if r.hemmedIn || !r.mustMakeRoom(s) {
		return Errand{}, false
	}
	to := r.clearSpot(s)
	if r.hemmedIn = r.taken(to.x, to.on.y, s); r.hemmedIn {
		return Errand{}, false
	}
	return r.goTo(to)
}

// longRest draws that of an Extra between two errands, in seconds.
func (r *Rover) longRest(s Situation) float64 {
	return tuning().Company.Rest * between(r.manner().Rest, r.dice) * r.habits.Rest(s.Fox).Seconds()
}

// Join stands a fox that has just come out clear of the others, or at night in their heap.
func (r *Rover) Join(s Situation) {
	r.rest = r.dice.Float64() * r.longRest(s) // so that they do not all set off together
	if s.Bedtime {
		r.mode, r.arrived = sleeping, true
		if bed, ok := r.bed(s); ok {
			r.standOn(bed)
			return
		}
	}
	r.standOn(r.clearSpot(s))
}

// ChangePlaces has two foxes each take the other's place, and forget what they were about.
func (r *Rover) ChangePlaces(other *Rover) {
	r.Body, other.Body = other.Body, r.Body
	r.home, other.home, r.placed, other.placed = other.home, r.home, other.placed, r.placed
	for _, each := range [...]*Rover{r, other} {
		each.endMeeting()
		each.plans, each.pending, each.arrived = nil, Errand{}, false
	}
}
