package meadow

import (
	"cmp"
	"slices"
)

// Refusal is why the pedlar does not sell. It is the last part of a message's id.
type Refusal string

// The refusals.
const (
	NotOffered Refusal = "not_offered"
	Owned      Refusal = "owned"
	TooDear    Refusal = "too_dear"
)

// stock is every thing that has a price, and the cheapest things to wear or shells that are not owned.
func (m *Meadow) stock() []Thing {
	const finest = 2 // so that they do not crowd out the things
	var finery []Thing
	for _, w := range catalogue().finery {
		if w.Price > 0 && !m.has(w.ID) {
			finery = append(finery, Thing{w.ID, w.Price})
		}
	}
	slices.SortStableFunc(finery, func(a, b Thing) int { return cmp.Compare(a.Price, b.Price) })
	return slices.DeleteFunc(slices.Concat(Things(), finery[:min(len(finery), finest)]), func(t Thing) bool { return t.Price == 0 })
}

// priceOf is 0 for what is not sold.
func priceOf(id string) int {
	for _, w := range catalogue().finery {
		if w.ID == id {
			return w.Price
		}
	}
	return catalogue().things[id].Price
}

// unpackWares draws the day's wares: what is not owned before what is, and others than yesterday's if there are any.
// The first day has the cheapest thing, so that there is something to buy at once.
func (m *Meadow) unpackWares() {
	type offer struct {
		Thing
		rank int
		roll roll
	}
	var offers []offer
	for _, t := range m.stock() {
		o := offer{Thing: t, roll: m.draw(forWare, keyOf(t.ID)+uint64(m.now.Days))}
		if m.owns(t.ID) {
			o.rank += 2
		}
		if slices.Contains(m.now.Wares, t.ID) {
			o.rank++
		}
		offers = append(offers, o)
	}
	byPrice := func(a, b offer) int { return cmp.Compare(a.Price, b.Price) }
	if m.now.Days == 1 {
		offers[slices.Index(offers, slices.MinFunc(offers, byPrice))].rank = -1
	}
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.roll, b.roll)) })
	offers = offers[:min(len(offers), m.tuning.Wares)]
	slices.SortStableFunc(offers, byPrice)
	m.now.Wares = m.now.Wares[:0]
	for _, o := range offers {
		m.now.Wares = append(m.now.Wares, o.ID)
	}
}

func (m *Meadow) wares() (wares []Ware) {
	for _, id := range m.now.Wares {
		if price := priceOf(id); price > 0 {
			wares = append(wares, Ware{id, price, m.owns(id) || m.has(id)})
		}
	}
	return wares
}

// Buy buys one of today's wares, and puts a thing out if a spot is free. It returns why not, or "".
func (m *Meadow) Buy(id string) Refusal {
	switch price := priceOf(id); {
	case price == 0 || !slices.Contains(m.now.Wares, id):
		return NotOffered
	case m.owns(id) || m.has(id):
		return Owned
	case price > m.now.Acorns:
		return TooDear
	default:
		m.now.Acorns -= price
		if isThing(id) {
			m.own(id)
		} else {
			m.receive(id, Portrait{})
		}
		return ""
	}
}

// earn gives as many of the acorns as the day still has room for.
func (m *Meadow) earn(acorns int, today *int, inADay int) {
	if acorns = min(acorns, inADay-*today); acorns > 0 {
		*today += acorns
		m.pocket(acorns)
	}
}

func (m *Meadow) pocket(acorns int) {
	countUp(&m.now.Acorns, acorns)
	m.revision++
}

func (m *Meadow) earnFromGuest() {
	m.earn(m.tuning.ForGuest, &m.now.Today.ForGuests, m.tuning.ForGuestInADay)
}

// Cared pays for a need that was met.
func (m *Meadow) Cared() {
	m.earn(m.tuning.ForCare, &m.now.Today.ForCare, m.tuning.ForCareInADay)
}

// Played pays for a minigame, once a day.
func (m *Meadow) Played(game string) {
	if m.Begun() && !slices.Contains(m.now.Today.Games, game) {
		m.now.Today.Games = append(m.now.Today.Games, game)
		m.pocket(m.tuning.ForGame)
	}
}

// Forage has a fox that has just woken find some acorns.
func (m *Meadow) Forage(fox Portrait) {
	found := m.tuning.LeastFind + m.draw(forFind, 0).below(m.tuning.MostFind-m.tuning.LeastFind+1)
	m.pocket(found)
	m.Note(Entry{Kind: EntryFind, Count: found, Fox: fox})
}
