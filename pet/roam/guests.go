package roam

import (
	"cmp"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

// sceneGap is how far to the left of the fox a guest stands for their scenes, and guestRoom how much it needs beyond that, in a scene's units.
const sceneGap, guestRoom = 136, 40

// Minding is the Spot of a friend who minds the place of a fox on a trip.
const Minding = -1

// visit is that of the guest who is out on the desktop.
type visit struct {
	who  meadow.Guest  // its ID is "" while none is
	left time.Duration // of its stay, or else until the next may come
}

// Host lets time pass, and tells who is out on the desktop now. One of the meadow's guests comes for a while when the fox is at leisure.
func (r *Rover) Host(passed time.Duration, v pet.View, m *meadow.View) (meadow.Guest, bool) {
	if v.State == pet.Travelling {
		return meadow.Guest{ID: bestFriend(m), Spot: Minding}, true
	}
	r.visit.left -= passed
	if r.visit.who.ID != "" {
		i := slices.IndexFunc(m.Guests, func(g meadow.Guest) bool { return SameGuest(g, r.visit.who) })
		if i >= 0 && r.visit.left > 0 && !v.Hushed && v.State != pet.Asleep {
			return m.Guests[i], true
		}
		r.visit = visit{left: tuning().Guests.Apart}
	}
	if r.visit.left > 0 || len(m.Guests) == 0 || r.mode != roaming || !r.Standing() || len(r.plans) > 0 || r.meeting != nil {
		return meadow.Guest{}, false
	}
	guest := m.Guests[max(slices.IndexFunc(m.Guests, func(g meadow.Guest) bool { return !g.Greeted }), 0)]
	r.visit = visit{guest, tuning().Guests.Stay}
	return guest, true
}

// SameGuest tells apart also two foxes, which may have one ID.
func SameGuest(a, b meadow.Guest) bool { return a.ID == b.ID && a.Fox.Genes == b.Fox.Genes }

// guestGap is how far to the left of the fox its guest stands to play, in the fox's units.
func (s Situation) guestGap() float64 {
	if meadow.IsFox(s.Guest.ID) {
		return tuning().Company.Meet
	}
	return sceneGap * s.SceneScale
}

// bestFriend is the visitor that is fondest of the fox, or the catalogue's first if none has come.
func bestFriend(m *meadow.View) string {
	return slices.MaxFunc(meadow.Visitors(), func(a, b meadow.Visitor) int {
		one, other := m.Friends[a.ID], m.Friends[b.ID]
		return cmp.Or(one.Step-other.Step, one.Warmth-other.Warmth)
	}).ID
}

// Receive stands a guest that has just come beside the fox, which goes to play with it.
func (r *Rover) Receive(s Situation) {
	gap := s.guestGap()
	onLeft := (r.x-r.ground().left)/r.Unit >= gap+guestRoom || r.Inwards()
	if s.Guest.StandBeside(r.Body, sign(onLeft)*gap); r.mode == roaming && !s.Still {
		r.playWith(s)
	}
}

func (r *Rover) playWith(s Situation) {
	r.plans = r.goAndDo(s.Guest, s.guestGap(), Errand{Kind: Play, Scene: r.draw("with_guests"), With: s.Guest.ID})
}
