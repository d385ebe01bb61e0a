package meadow

import "slices"

// mostUnread keeps a long absence from ending in a pile of notices. The book has the rest.
const mostUnread = 3

func (c Card) unknown() bool { return PlaceOf(c.ID) == "" }

func (m *Meadow) hasCard(id string) bool {
	return slices.ContainsFunc(m.now.Postcards, func(c Card) bool { return c.ID == id })
}

// chanceOf is that of a new postcard after a trip, or 0 if it cannot come.
func (m *Meadow) chanceOf(p Postcard, trip Plan) float64 {
	switch {
	case p.Place != trip.To, p.Thing != "" && p.Thing != trip.Packed,
		p.Friend != "" && !m.hasMet(p.Friend), p.Season != "" && p.Season != m.sky.Season:
		return 0
	case p.Thing != "":
		return m.tuning.PackedCard
	case p.Friend != "", p.Season != "":
		return m.tuning.OtherCard
	}
	return 1
}

// pickCard tries the new postcards that can come, the plainest first, and else repeats one that could.
// One with a friend or a season waits for a day that has had no first, so that news is spread out.
func (m *Meadow) pickCard(trip Plan) string {
	var old []string
	for _, p := range AllPostcards() {
		switch chance := m.chanceOf(p, trip); {
		case chance == 0:
		case m.hasCard(p.ID):
			old = append(old, p.ID)
		case (p.Friend != "" || p.Season != "") && m.now.LastFirst == m.now.Days:
		case m.draw(forNewCard, keyOf(p.ID)).chance(chance):
			return p.ID
		}
	}
	return old[m.draw(forOldCard, 0).below(len(old))]
}

// post keeps a postcard that is new. A repeat waits to be read only if no other does.
func (m *Meadow) post(c Card) {
	isNew := !m.hasCard(c.ID)
	if isNew {
		m.now.Postcards = append(m.now.Postcards, c)
	}
	if _, waiting := m.Unread(); !waiting || isNew && len(m.now.Unread) < mostUnread {
		m.now.Unread = append(m.now.Unread, c)
	}
	m.Note(Entry{Kind: EntryPostcard, ID: c.ID, Fox: c.Fox})
}

// Unread is the oldest postcard that waits for the player, if there is one.
func (m *Meadow) Unread() (Card, bool) {
	for _, c := range m.now.Unread {
		if !c.unknown() {
			return c, true
		}
	}
	return Card{}, false
}

// Read tells that the player has seen the postcard with that id.
func (m *Meadow) Read(id string) {
	m.now.Unread = slices.DeleteFunc(m.now.Unread, func(c Card) bool { return c.ID == id })
}
