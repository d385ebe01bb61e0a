package meadow

// lastStep of friendship brings the memento.
const lastStep = 3

// leastShare of its warmth is what a step takes after any number of quiet days.
const leastShare = 0.5

func (m *Meadow) hasMet(id string) bool { return m.now.Friends[id].Visits > 0 }

// countVisit follows an arrival. Only a visitor's first of the day warms it, pays and is noted.
func (m *Meadow) countVisit(v *Visitor) {
	f := m.now.Friends[v.ID]
	countUp(&f.Visits, 1)
	if f.Came != m.now.Days {
		f.Came = m.now.Days
		m.Note(Entry{Kind: EntryVisitor, ID: v.ID})
		m.earnFromGuest()
		m.warm(v, &f)
	}
	m.keepFriend(v.ID, f)
}

// Greet greets the guest on a spot, and returns its id, or "" if there is none.
// A visitor warms to that once a day, and may tell a recipe.
func (m *Meadow) Greet(spot int) string {
	i := on(m.now.Guests, spot)
	if i < 0 {
		return ""
	}
	g, purse := &m.now.Guests[i], m.now.Acorns
	if g.Greeted {
		return g.ID
	}
	g.Greeted = true
	m.earnFromGuest()
	deed := Deed{Kind: DeedGreet, ID: g.ID, Acorns: m.now.Acorns - purse}
	if v, f := catalogue().visitors[g.ID], m.now.Friends[g.ID]; v != nil && f.Greeted != m.now.Days {
		f.Greeted = m.now.Days
		m.warm(v, &f)
		m.keepFriend(v.ID, f)
		deed.With = m.tellRecipe(v.ID)
	}
	m.Did(deed)
	return g.ID
}

// warm may bring a step of friendship. That waits for a day that has had no first, and
// comes a little sooner with each such day, so that news is spread over the year.
func (m *Meadow) warm(v *Visitor, f *Friend) {
	countUp(&f.Warmth, 1)
	quiet := m.now.Days - m.now.LastFirst
	share := max(1-m.tuning.Eagerness*float64(quiet), leastShare)
	if f.Step < lastStep && quiet > 0 && float64(f.Warmth) >= float64(v.Steps[f.Step])*m.tuning.Reserve*share {
		f.Step++
		m.Note(Entry{Kind: EntryFriend, ID: v.ID, Count: f.Step})
	}
}

func (m *Meadow) keepFriend(id string, f Friend) {
	if m.now.Friends == nil {
		m.now.Friends = map[string]Friend{}
	}
	m.now.Friends[id] = f
}
