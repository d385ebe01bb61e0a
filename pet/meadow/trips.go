package meadow

import (
	"cmp"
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

// HoursTo is how long a trip to a place takes, or 0 if this build does not know it.
func HoursTo(place string) int {
	if i := slices.IndexFunc(AllPlaces(), func(p Place) bool { return p.ID == place }); i >= 0 {
		return AllPlaces()[i].Hours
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

// ToOuting is how long after waking a fox would be home from a trip of its own. On most days it is 0, for never.
func (m *Meadow) ToOuting() time.Duration {
	if !m.draw(forOuting, 0).chance(m.tuning.Wanders) {
		return 0
	}
	after := m.tuning.WandersAfter
	return after + time.Duration(m.draw(forOutingHour, 0).below(int(after/time.Minute)))*time.Minute + time.Duration(m.tuning.ShortTrip)*time.Hour
}

// outings lists the open places within so many hours that have a new postcard, with a bundle or without.
func (m *Meadow) outings(hours int, packing bool) (places []string) {
	for _, p := range m.prospects() {
		if m.Hours(p.To) <= hours && (packing || p.Packed == "") && !slices.Contains(places, p.To) {
			places = append(places, p.To)
		}
	}
	return places
}

// Outing has a fox come home from a short trip of its own, within the time that it was alone. It goes for a new postcard, but
// leaves the one that it has wished for to the player. Only with none to be had anywhere does it bring an old one.
// It returns the place, or "" if the fox stayed at home.
func (m *Meadow) Outing(alone time.Duration, fox Portrait) (place string) {
	hours := min(m.tuning.ShortTrip, int(alone/time.Hour))
	wish, _ := m.OpenWish(WantPlace)
	near, old := keep(m.outings(hours, false), func(place string) bool { return place != wish.Subject }), m.prospects() == nil
	for _, p := range m.openPlaces() {
		if old && p.Hours <= hours {
			near = append(near, p.ID)
		}
	}
	if len(near) > 0 {
		place = near[m.draw(forOutingPlace, 0).below(len(near))]
		m.Return(Plan{To: place}, "", fox)
	}
	return place
}

// Return follows a trip with its postcard, perhaps a gift, and any place that it has opened. The card is the new one
// that was promised as it began, or "". A trip to a place that this build does not know counts as one to the first.
func (m *Meadow) Return(from Plan, card string, fox Portrait) {
	if CardsOf(from.To) == nil {
		from.To = AllPlaces()[0].ID
	}
	if PlaceOf(card) != from.To {
		card = cmp.Or(newCard(m.prospects(), from), m.oldCard(from))
	}
	m.post(Card{ID: card, Date: m.date, Fox: fox, Packed: from.Packed})
	m.bringGift(from.To, fox)
	m.countTripDay()
}

// countTripDay brings the next place nearer, once a day.
func (m *Meadow) countTripDay() {
	if m.now.Today.Postcard {
		return
	}
	m.now.Today.Postcard = true
	open := len(m.openPlaces())
	countUp(&m.now.TripDays, 1)
	for _, p := range m.openPlaces()[open:] {
		m.Note(Entry{Kind: EntryPlace, ID: p.ID})
	}
}

// waitForPlaces counts a day on which no new postcard can be had, so that nobody need repeat a trip to open the next place.
func (m *Meadow) waitForPlaces() {
	if len(m.openPlaces()) < len(AllPlaces()) && m.prospects() == nil {
		m.countTripDay()
	}
}

// Muddies reports whether a trip that ends now leaves the fox muddy.
func (m *Meadow) Muddies() bool { return m.Knows(Bath) && m.draw(forMud, 0).chance(m.tuning.MudChance) }
