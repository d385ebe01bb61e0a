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
