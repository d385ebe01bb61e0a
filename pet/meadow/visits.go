package meadow

import (
	"slices"
	"time"
)

// A stay is a guest's time on a spot, or the trace of it.
type stay struct {
	Guest
	Left   int  `json:"left,omitzero"`   // slots
	Called bool `json:"called,omitzero"` // it stays whatever the hour and the weather
}

func shown(stays []stay) (guests []Guest) {
	for _, s := range stays {
		if IsFox(s.ID) || catalogue().visitors[s.ID] != nil {
			guests = append(guests, s.Guest)
		}
	}
	return guests
}

// on is the index of the stay on a spot, or -1.
func on(stays []stay, spot int) int {
	return slices.IndexFunc(stays, func(s stay) bool { return s.Spot == spot })
}

// guest is the index of a visitor's stay, or -1.
func (m *Meadow) guest(id string) int {
	return slices.IndexFunc(m.now.Guests, func(g stay) bool { return g.ID == id })
}

// A lure is a visitor that lacks nothing but its season, hour and weather.
type lure struct {
	*Visitor
	key    uint64
	chance float64 // in each slot of its hours
}

// setLures follows a change to what is out, so that a slot costs the same however long the catalogue is.
func (m *Meadow) setLures() {
	m.lured = m.lured[:0]
	for i := range Visitors() {
		v := &Visitors()[i]
		if v.Thing != "" && !slices.Contains(m.now.Out[:], v.Thing) {
			continue
		}
		slots := 0
		for at := time.Duration(0); at < fullDay; at += slot {
			if allows(v.Lights, m.tuning.lightAt(at)) {
				slots++
			}
		}
		m.lured = append(m.lured, lure{v, keyOf(v.ID), v.Often / float64(max(slots, 1))})
	}
}

// admit lets in those whose slot this is. None comes for the first time on a day that has had a newcomer, so that each is noticed.
func (m *Meadow) admit(a Around) {
	for _, l := range m.lured {
		if !m.draw(forVisit, l.key).chance(l.chance) || !l.likes(m.sky, a.Rain) {
			continue
		}
		if m.hasMet(l.ID) || !m.now.Today.Newcomer {
			m.arrive(l, m.draw(forSpot, l.key).below(Spots))
		}
	}
	byDay := float64(slot) / float64(max(m.tuning.Dark-m.tuning.Dawn, slot))
	if len(a.Elders) > 0 && !m.now.Today.Elder && m.sky.Light != "night" && m.draw(forElder, 0).chance(m.tuning.ElderVisits*byDay) {
		who := a.Elders[m.draw(forWhichElder, 0).below(len(a.Elders))]
		if m.seat(Guest{ID: ElderID, Spot: m.roomFrom(m.draw(forSpot, 0).below(Spots)), Fox: who}, 0) {
			m.now.Today.Elder = true
			m.Note(Entry{Kind: EntryElder, Fox: who})
		}
	}
}

// arrive seats a visitor at its thing, or else near a spot, and reports whether there was room.
func (m *Meadow) arrive(l lure, near int) bool {
	s := Guest{ID: l.ID, Spot: m.roomFrom(near), Using: l.Thing}
	if l.Thing != "" {
		s.Spot = slices.Index(m.now.Out[:], l.Thing)
	}
	if !m.seat(s, l.key) {
		return false
	}
	m.countVisit(l.ID)
	return true
}

// roomFrom finds the next spot with no guest, a bare one if there is any, or else -1.
func (m *Meadow) roomFrom(first int) int {
	room := -1
	for i := range Spots {
		switch spot := (first + i) % Spots; {
		case on(m.now.Guests, spot) >= 0:
		case m.now.Out[spot] == "":
			return spot
		case room < 0:
			room = spot
		}
	}
	return room
}

func (m *Meadow) seat(s Guest, key uint64) bool {
	if s.Spot < 0 || slices.ContainsFunc(m.now.Guests, func(g stay) bool { return g.Spot == s.Spot || g.ID == s.ID && (s.ID == ElderID || g.Fox == s.Fox) }) {
		return false
	}
	shortest, longest := int(m.tuning.ShortestStay/slot), int(m.tuning.LongestStay/slot)
	m.now.Guests = append(m.now.Guests, stay{Guest: s, Left: shortest + m.draw(forStay, key).below(longest-shortest+1)})
	m.now.Traces = slices.DeleteFunc(m.now.Traces, func(t stay) bool { return t.Spot == s.Spot || t.ID == s.ID })
	m.revision++
	return true
}

// endStays ends the stays whose time, hour or weather is over. A visitor that nobody greeted leaves a trace.
func (m *Meadow) endStays(a Around) {
	staying := m.now.Guests[:0]
	for _, g := range m.now.Guests {
		v := catalogue().visitors[g.ID]
		if g.Left--; g.Left > 0 && (v == nil || g.Called || v.likes(m.sky, a.Rain)) {
			staying = append(staying, g)
			continue
		}
		m.revision++
		if v != nil && !g.Greeted {
			g.Left, g.Called = 0, false
			traces := append(slices.DeleteFunc(m.now.Traces, func(t stay) bool { return t.Spot == g.Spot }), g)
			m.now.Traces = slices.Delete(traces, 0, max(len(traces)-m.tuning.MostTraces, 0))
		}
	}
	m.now.Guests = staying
}

// Tidy clears every trace. Each may turn up an acorn.
func (m *Meadow) Tidy() {
	traces, purse := shown(m.now.Traces), m.now.Acorns
	if len(traces) == 0 {
		return
	}
	for range traces {
		m.earnFromGuest()
	}
	m.now.Traces = nil
	m.Did(Deed{Kind: DeedTidy, ID: traces[len(traces)-1].ID, Count: len(traces), Acorns: m.now.Acorns - purse})
}
