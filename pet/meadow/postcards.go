package meadow

import "slices"

// mostUnread keeps a long absence from ending in a pile of notices. The book has the rest.
const mostUnread = 3

func (c Card) unknown() bool { return PlaceOf(c.ID) == "" }

func (m *Meadow) hasCard(id string) bool {
	return slices.ContainsFunc(m.now.Postcards, func(c Card) bool { return c.ID == id })
}

// Prospect is a postcard that the player lacks, and the trip that would bring it.
type Prospect struct {
	Plan
	Card string
}

// chanceOf is that of a postcard being there to be had on a day, or 0 if it cannot come.
func (m *Meadow) chanceOf(p Postcard) float64 {
	switch {
	case p.Thing != "" && !m.owns(p.Thing), p.Friend != "" && !m.hasMet(p.Friend), p.Season != "" && p.Season != m.sky.Season:
		return 0
	case p.Thing != "":
		return m.tuning.PackedCard
	case p.Friend != "", p.Season != "":
		return m.tuning.OtherCard
	}
	return 1
}

func (m *Meadow) prospects() (all []Prospect) {
	for _, p := range AllPostcards() {
		if m.Hours(p.Place) > 0 && !m.hasCard(p.ID) && m.drawOfDay(forNewCard, keyOf(p.ID)).chance(m.chanceOf(p)) {
			all = append(all, Prospect{Plan{p.Place, p.Thing}, p.ID})
		}
	}
	return all
}

func newCard(prospects []Prospect, trip Plan) string {
	for _, p := range prospects {
		if p.To == trip.To && (p.Packed == "" || p.Packed == trip.Packed) {
			return p.Card
		}
	}
	return ""
}

// NewCard is the new postcard that a trip will bring if it begins now, or "".
func (v *View) NewCard(trip Plan) string { return newCard(v.Prospects, trip) }

// Bundle is the trip to a place that brings a new postcard, if there is one, and otherwise has nothing packed.
func (v *View) Bundle(to string) Plan {
	if i := slices.IndexFunc(v.Prospects, func(p Prospect) bool { return p.To == to }); i >= 0 {
		return v.Prospects[i].Plan
	}
	return Plan{To: to}
}

// oldCard is a place's first, or another of its postcards that the player has.
func (m *Meadow) oldCard(trip Plan) string {
	all := CardsOf(trip.To)
	old := append(keep(all[1:], m.hasCard), all[0])
	return old[m.draw(forOldCard, 0).below(len(old))]
}

// post keeps a postcard that is new, which waits to be read. A repeat is only a line of the journal.
func (m *Meadow) post(c Card) {
	if !m.hasCard(c.ID) {
		if m.now.Postcards = append(m.now.Postcards, c); len(m.now.Unread) < mostUnread {
			m.now.Unread = append(m.now.Unread, c)
		}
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
	m.revision++
}

// ReadAll tells that no postcard need wait any longer.
func (m *Meadow) ReadAll() {
	m.now.Unread = nil
	m.revision++
}
