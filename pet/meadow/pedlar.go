package meadow

import (
	"cmp"
	"slices"
)

// shelves are the pedlar's stock, by what it is for: the meadow and the fox, the garden, and the den.
// Of things to wear and shells it has only the cheapest, so that they do not crowd out the things.
// The next seeds wait until the last have been picked, and what a story might have left until that has ended.
func (m *Meadow) shelves() [3][]string {
	const finest = 2
	c := catalogue()
	finery := keep(c.fineryByPrice, func(id string) bool { return !m.has(id) })
	shelves := [3][]string{slices.Concat(c.soldThings, finery[:min(len(finery), finest)])}
	for _, crop := range Crops() {
		if m.now.Done.Has(DeedPick, crop.ID) || crop.Price == 0 && m.now.Harvests > 0 {
			continue
		}
		if crop.Price > 0 && !m.bought(crop.ID) {
			shelves[1] = []string{crop.ID}
		}
		break
	}
	if m.Knows(Den) {
		shelves[2] = keep(c.soldForDen, func(id string) bool { return LeftBy(id) == "" || m.now.Friends[LeftBy(id)].Told == Chapters })
	}
	return shelves
}

// leads are the things that would lure a stranger in this season, or bring a postcard from a place that is open.
func (m *Meadow) leads() (things []string) {
	for _, v := range Visitors() {
		if !m.hasMet(v.ID) && allows(v.Seasons, m.sky.Season) {
			things = append(things, v.Thing)
		}
	}
	for _, p := range AllPostcards() {
		if p.Thing != "" && m.Hours(p.Place) > 0 {
			things = append(things, p.Thing)
		}
	}
	return things
}

// keyToAPostcard is "" while a new postcard can be had. Otherwise it is the cheapest thing that would bring one, unless that was on sale yesterday.
func (m *Meadow) keyToAPostcard() (key string) {
	prices := catalogue().prices
	for _, p := range AllPostcards() {
		if prices[p.Thing] > 0 && m.Hours(p.Place) > 0 && !m.owns(p.Thing) && (key == "" || prices[p.Thing] < prices[key]) {
			key = p.Thing
		}
	}
	if key == "" || slices.Contains(m.now.Wares, key) || m.prospects() != nil {
		return ""
	}
	return key
}

func (m *Meadow) bought(id string) bool {
	return m.owns(id) || m.has(id) || slices.Contains(m.now.Seeds, id) || slices.Contains(m.now.ForDen, id)
}

// unpackWares draws the day's wares: what is put by or would end a lack of postcards, then what is not owned before what is, others than yesterday's
// if there are any, and from each shelf in turn. The first day has the cheapest thing, so that there is something to buy at once.
func (m *Meadow) unpackWares() {
	type offer struct {
		id         string
		rank, turn int
		roll       roll
	}
	inOrder := func(a, b offer) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.turn, b.turn), cmp.Compare(a.roll, b.roll))
	}
	byPrice := func(a, b string) int { return cmp.Compare(catalogue().prices[a], catalogue().prices[b]) }
	first := cmp.Or(m.now.PutBy, m.keyToAPostcard())
	if m.now.Days == 1 {
		sold := slices.DeleteFunc(slices.Clone(Things()), func(t Thing) bool { return t.Price == 0 })
		first = slices.MinFunc(sold, func(a, b Thing) int { return a.Price - b.Price }).ID
	}
	var offers []offer
	leads := m.leads()
	for _, shelf := range m.shelves() {
		from := len(offers)
		for _, id := range shelf {
			o := offer{id: id, roll: m.draw(forWare, keyOf(id)+uint64(m.now.Days))}
			if slices.Contains(leads, id) {
				o.roll /= roll(m.tuning.Leads)
			}
			if m.bought(id) {
				o.rank += 2
			}
			if slices.Contains(m.now.Wares, id) {
				o.rank++
			}
			if id != first {
				offers = append(offers, o)
			}
		}
		slices.SortFunc(offers[from:], inOrder)
		offers = offers[:min(len(offers), from+m.tuning.Wares)]
		for i := range offers[from:] {
			offers[from+i].turn = i
		}
	}
	if first != "" {
		offers = append(offers, offer{id: first, rank: -1})
	}
	slices.SortFunc(offers, inOrder)
	m.now.Wares = m.now.Wares[:0]
	for _, o := range offers[:min(len(offers), m.tuning.Wares)] {
		m.now.Wares = append(m.now.Wares, o.id)
	}
	slices.SortStableFunc(m.now.Wares, byPrice)
}

func (m *Meadow) wares() (wares []Ware) {
	for _, id := range m.now.Wares {
		if price := catalogue().prices[id]; price > 0 {
			wares = append(wares, Ware{id, price, m.bought(id), id == m.now.PutBy})
		}
	}
	return wares
}

// PutBy has the pedlar keep one of today's wares on the stall until it is bought, in place of any other. "" keeps none.
func (m *Meadow) PutBy(id string) {
	if id == "" || slices.Contains(m.now.Wares, id) && !m.bought(id) {
		m.now.PutBy = id
		m.revision++
	}
}

// Buy buys one of today's wares or one that a request needs, and puts a thing out if a spot is free. It returns why not, or "".
func (m *Meadow) Buy(id string) Refusal {
	price := catalogue().prices[id]
	switch {
	case price == 0 || !slices.Contains(m.now.Wares, id) && !slices.ContainsFunc(m.wanting(), func(w Way) bool { return w.Step == StepBuy && w.With == id }):
		return NotOffered
	case m.bought(id):
		return Owned
	case price > m.now.Acorns:
		return TooDear
	}
	m.pocket(-price)
	if id == m.now.PutBy {
		m.now.PutBy = ""
	}
	switch KindOf(id) {
	case "thing":
		m.own(id)
	case "wear", "shell":
		m.receive(id, Portrait{})
	case "crop":
		m.now.Seeds = append(slices.Clip(m.now.Seeds), id)
	default:
		m.now.ForDen = append(slices.Clip(m.now.ForDen), id)
	}
	return ""
}
