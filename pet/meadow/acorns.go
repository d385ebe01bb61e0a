package meadow

import "slices"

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
