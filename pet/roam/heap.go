package roam

import "slices"

// Abed reports whether an Extra has found its place for the night, and sleeps there.
func (r *Rover) Abed() bool { return r.mode == sleeping && r.arrived }

// bed is the fox's place in the heap, which grows to each side of the first of Everyone in turn.
// It reports false for that one, and while that one has not lain down.
func (r *Rover) bed(s Situation) (spot, bool) {
	turn := slices.Index(s.Everyone, r)
	if turn <= 0 {
		return spot{}, false
	}
	first := s.Everyone[0]
	if !first.Standing() || first.mode != occupied && !first.Abed() {
		return spot{}, false
	}
	ground, gap := first.ground(), tuning().Company.Heap*r.Unit
	for i := range 2 * len(s.Everyone) {
		if x := first.x + sign(i%2 == 0)*float64(i/2+1)*gap; ground.holds(x) {
			if turn--; turn == 0 {
				return spot{x, ground}, true
			}
		}
	}
	return ground.at(first.x + sign(first.Inwards())*float64(turn)*gap/2), true // on a short ledge, they lie on one another
}

// heedBed wakes a fox whose heap has moved. One that must stay, or that the player has put down tonight, sleeps where it is.
func (r *Rover) heedBed(s Situation) {
	if s.Stay || r.tuckedIn {
		r.arrived = r.Standing()
	} else if bed, ok := r.bed(s); ok && r.arrived {
		r.arrived = r.standsOn(bed.on) && r.beside(bed.x, halfBody/2)
	}
}

// toBed is the way there. The first of Everyone lies down in its nook.
func (r *Rover) toBed(s Situation) (Errand, bool) {
	bed, known := r.bed(s)
	if len(s.Everyone) == 0 || s.Everyone[0] == r {
		s.Everyone = nil
		bed, known = r.nook(s), true
	}
	if r.arrived || !known {
		return Errand{}, false
	}
	e, goes := r.towards(bed)
	r.arrived = !goes
	return e, goes
}
