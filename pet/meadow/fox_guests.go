package meadow

import (
	"slices"

	"foxling/pet/gene"
)

// The IDs of a Guest that is a fox.
const (
	ElderID     = "elder"      // a retired elder
	FriendFoxID = "friend_fox" // a wild or invited friend
	RelativeID  = "relative"   // one of the family who has moved out
)

// IsFox reports whether a guest's ID is one of those.
func IsFox(id string) bool { return id == ElderID || id == FriendFoxID || id == RelativeID }

// The IDs of an EntryFriendFox.
const (
	MetWild   = "wild" // at the place With
	MetByCard = "invited"
	CameAgain = "visit"
)

// Expected is a fox that comes as soon as the player is there.
type Expected struct {
	ID      string   `json:"id"`
	Fox     Portrait `json:"fox"`
	Invited bool     `json:"invited,omitzero"` // it waits for as many days as it takes, and the journal has told of it
}

// Expect adds to those who wait. With too many, the first does not come.
func (m *Meadow) Expect(e Expected) {
	m.SeeOff(e.Fox.Genes)
	m.now.Expected = append(slices.Clip(m.now.Expected[max(len(m.now.Expected)+1-Spots, 0):]), e)
}

// Expects reports whether a fox with that ID waits.
func (m *Meadow) Expects(id string) bool {
	return slices.ContainsFunc(m.now.Expected, func(e Expected) bool { return e.ID == id })
}

// ExpectOnlyInvited forgets those who would have dropped by.
func (m *Meadow) ExpectOnlyInvited() {
	m.now.Expected = keep(m.now.Expected, func(e Expected) bool { return e.Invited })
}

// SeeOff ends a fox's visit, or the wait for it.
func (m *Meadow) SeeOff(who gene.Genome) {
	m.now.Expected = keep(m.now.Expected, func(e Expected) bool { return e.Fox.Genes != who })
	m.now.Guests = slices.DeleteFunc(m.now.Guests, func(g stay) bool { return IsFox(g.ID) && g.Fox.Genes == who })
	m.revision++
}

// admitExpected seats them while the player has lately been in the meadow, and there is room.
func (m *Meadow) admitExpected(a Around) {
	for len(m.now.Expected) > 0 && a.Present && m.now.Unheeded < m.tuning.WelcomeAfter {
		e := m.now.Expected[0]
		if !m.seat(Guest{ID: e.ID, Spot: m.roomFrom(clearing), Fox: e.Fox}, uint64(e.Fox.Genes.Tag())) {
			return
		}
		switch m.now.Expected = copied(m.now.Expected[1:]); {
		case e.ID == RelativeID:
			m.Note(Entry{Kind: EntryRelative, Fox: e.Fox})
		case !e.Invited:
			m.Note(Entry{Kind: EntryFriendFox, ID: CameAgain, Fox: e.Fox})
		}
	}
}
