package meadow

import (
	"cmp"
	"slices"
	"time"
)

// Visits that the player's being there brings about, whatever is out.

// Welcome makes sure that a first visitor comes soon.
func (m *Meadow) Welcome() { m.now.Welcome = m.tuning.FirstVisitor }

// Come tells that the player has come to the meadow, or has done something in it. After long enough, by day, company is then on its way.
func (m *Meadow) Come() {
	if m.now.Unheeded >= m.tuning.WelcomeAfter && m.sky.Light != "night" && m.now.Welcome == 0 && m.Begun() {
		m.now.Welcome = m.tuning.CallWithin
	}
	m.now.Unheeded = 0
}

// welcome brings two who are due to meet, or else sees to it that there is a guest to greet: a stranger if it can,
// and otherwise whoever has stayed away longest.
func (m *Meadow) welcome(a Around) {
	if m.arrangeMeeting() || slices.ContainsFunc(m.now.Guests, func(g stay) bool { return !g.Greeted && g.ID != FriendFoxID && g.ID != RelativeID }) {
		return
	}
	willing := slices.DeleteFunc(slices.Clone(m.lured), func(l lure) bool { return !l.likes(m.sky, a.Rain) })
	lastCame := func(l lure) int {
		if !m.hasMet(l.ID) && m.now.Today.Newcomer {
			return most
		}
		return m.now.Friends[l.ID].Came
	}
	slices.SortFunc(willing, func(a, b lure) int {
		return cmp.Or(lastCame(a)-lastCame(b), cmp.Compare(m.draw(forWelcome, a.key), m.draw(forWelcome, b.key)))
	})
	for _, l := range willing {
		if m.arrive(l, clearing) {
			return
		}
	}
}

// call brings a visitor at once, to its thing if that is out and free. It stays whatever the hour and the weather.
// In a full meadow, another guest makes room.
func (m *Meadow) call(id string) {
	v := catalogue().visitors[id]
	if v == nil {
		return
	}
	if m.guest(id) < 0 {
		if m.roomFrom(clearing) < 0 {
			first := slices.IndexFunc(m.now.Guests, func(g stay) bool { return !g.Called })
			m.now.Guests = slices.Delete(m.now.Guests, max(first, 0), max(first, 0)+1)
		}
		empty := *v
		empty.Thing = ""
		_ = m.arrive(lure{Visitor: v}, clearing) || m.arrive(lure{Visitor: &empty}, clearing)
	}
	g := &m.now.Guests[m.guest(id)]
	g.Called, g.Left = true, max(g.Left, int(m.tuning.ShortestStay/slot))
}

// Invite calls a visitor, and greets it.
func (m *Meadow) Invite(id string) {
	if m.call(id); m.guest(id) >= 0 {
		m.Greet(m.now.Guests[m.guest(id)].Spot)
	}
}

// awaited lists the visitors in season whose request is ready, and who are not here. They wait for the player.
func (m *Meadow) awaited(a Around) (ids []string) {
	if !a.Present || len(m.now.Requests) == 0 {
		return nil
	}
	for _, r := range m.View().Requests {
		if r.Ready && !r.ByPost && m.guest(r.Visitor) < 0 {
			ids = append(ids, r.Visitor)
		}
	}
	return ids
}

// followCallers lets time pass for those that were awaited through it, who come at the end of their wait.
func (m *Meadow) followCallers(d time.Duration, awaited []string) {
	if m.waited += d; len(awaited) == 0 {
		m.waited = 0
	} else if m.waited >= m.tuning.CallWithin {
		for _, id := range awaited {
			m.call(id)
		}
		m.waited = 0
	}
}
