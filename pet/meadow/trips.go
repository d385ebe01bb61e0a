package meadow

import (
	"slices"
	"time"
)

// Plan is a trip that has not begun.
type Plan struct {
	To     string // the id of a place
	Packed string // the id of a thing, or ""
}

func (m *Meadow) openPlaces() []Place {
	all, open := AllPlaces(), 0
	for open < len(all) && all[open].After <= m.now.TripDays {
		open++
	}
	return all[:open]
}

// Hours is how long a trip to a place takes, or 0 unless it is open.
func (m *Meadow) Hours(place string) int {
	for _, p := range m.openPlaces() {
		if p.ID == place {
			return p.Hours
		}
	}
	return 0
}

// Longest is the hours of the longest trip to an open place that takes less than limit, or 0.
func (m *Meadow) Longest(limit time.Duration) (hours int) {
	for _, p := range m.openPlaces() {
		if time.Duration(p.Hours)*time.Hour < limit {
			hours = max(hours, p.Hours)
		}
	}
	return hours
}

// CanPack holds for a thing that is owned, and for "".
func (m *Meadow) CanPack(thing string) bool { return thing == "" || m.owns(thing) }

// ToOuting is how long after waking a fox would like to take a trip by itself. On most days it is 0, for never.
func (m *Meadow) ToOuting() time.Duration {
	if !m.draw(forOuting, 0).chance(m.tuning.Wanders) {
		return 0
	}
	after := m.tuning.WandersAfter
	return after + time.Duration(m.draw(forOutingHour, 0).below(int(after/time.Minute)))*time.Minute
}

// Outing is the short trip that a fox would take by itself now, or the zero Plan.
func (m *Meadow) Outing() Plan {
	near := slices.DeleteFunc(slices.Clone(m.openPlaces()), func(p Place) bool { return p.Hours > m.tuning.ShortTrip })
	if len(near) == 0 {
		return Plan{}
	}
	return Plan{To: near[m.draw(forOutingPlace, 0).below(len(near))].ID}
}

// Return follows a trip with its postcard, perhaps a gift, and any place that it has opened.
// A trip to a place that this build does not know counts as one to the first.
func (m *Meadow) Return(from Plan, fox Portrait) {
	if CardsOf(from.To) == nil {
		from.To = AllPlaces()[0].ID
	}
	m.post(Card{ID: m.pickCard(from), Date: m.date, Fox: fox, Packed: from.Packed})
	m.bringGift(from.To, fox)
	if !m.now.Today.Postcard {
		m.now.Today.Postcard = true
		open := len(m.openPlaces())
		countUp(&m.now.TripDays, 1)
		for _, p := range m.openPlaces()[open:] {
			m.Note(Entry{Kind: EntryPlace, ID: p.ID})
		}
	}
}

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
