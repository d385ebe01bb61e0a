package meadow

import "slices"

// pastFestivals lists those that the meadow has had, the one that is on included, in the catalogue's order.
func (m *Meadow) pastFestivals() (ids []string) {
	for _, f := range Festivals() {
		if m.firsts[occasion{kind: EntryFestival, id: f.ID}] {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// JoinIn follows a festival's game that was played to its end, on its days or after them. It pays once for each time that the festival comes.
func (m *Meadow) JoinIn(festival string, fox Portrait) {
	if !slices.Contains(m.pastFestivals(), festival) {
		return
	}
	deed := Deed{Kind: DeedFestival, ID: festival}
	if !slices.Contains(m.now.Joined, festival) {
		deed.Acorns = m.tuning.ForFestival
		m.pocket(deed.Acorns)
		m.now.Joined = append(slices.Clip(m.now.Joined), festival)
		m.Note(Entry{Kind: EntryFestivity, ID: festival, Fox: fox})
	}
	m.Did(deed)
}
