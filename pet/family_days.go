package pet

import (
	"slices"

	"foxling/pet/meadow"
)

// raise changes the companion, and any relative at home that has no coat yet: they are brought up together.
func (f *Fox) raise(change func(*self)) {
	change(&f.now.self)
	for i := range f.household.family.Home {
		if r := &f.household.family.Home[i]; f.resident() && r.Coat == "" {
			change(&r.self)
		}
	}
}

// ageFamily lets nights pass for the relatives.
func (h *Household) ageFamily(nights int) {
	m, life := &h.family, &h.tuning.Companion.Life
	m.Nights = min(m.Nights+nights, mostNights)
	for i := range m.Home {
		r := &m.Home[i]
		was := life.stageOf(&r.self)
		*r = r.aged(m.Nights)
		if h.growCoat(&r.self, life); life.stageOf(&r.self) != was {
			r.Reached = life.stageOf(&r.self)
			h.meadow.Note(meadow.Entry{Kind: meadow.EntryGrowth, ID: string(r.Reached), Fox: h.portraitOf(*r)})
		}
	}
	h.familyChanged()
}

// familyGrowing reports whether anyone at home has a stage still to come.
func (h *Household) familyGrowing() bool {
	for i := range h.family.Home {
		if h.family.Home[i].Reached != Elder {
			return true
		}
	}
	return false
}

func (h *Household) portraitOf(r relative) meadow.Portrait {
	r = r.aged(h.family.Nights)
	return h.tuning.Companion.portraitOf(&r.self, r.Wear)
}

// familyMorning brings the day's letter, and tells the meadow who will drop by.
func (h *Household) familyMorning() {
	h.ageFamily(1)
	h.meadow.ExpectOnlyInvited()
	m, t, roll := &h.family, h.tuning.Companion.Family, h.luck(forMorning, 0)
	if i := slices.IndexFunc(m.Away, func(r relative) bool { return !r.Wrote }); i >= 0 {
		m.Away = slices.Clone(m.Away)
		m.Away[i].Wrote = true
		h.post(m.Away[i], 0)
	} else if len(m.Away) > 0 && roll.Float64() < t.Letters {
		h.post(m.Away[roll.IntN(len(m.Away))], 1+m.Nights%(LettersOfAPlace-1))
	}
	if len(m.Away) > 0 && roll.Float64() < t.RelativeVisits {
		h.meadow.Expect(meadow.Expected{ID: meadow.RelativeID, Fox: h.portraitOf(m.Away[roll.IntN(len(m.Away))])})
	}
	if len(m.Friends) > 0 && !h.meadow.Expects(meadow.FriendFoxID) && roll.Float64() < t.FriendVisits {
		h.meadow.Expect(meadow.Expected{ID: meadow.FriendFoxID, Fox: h.friendNow(m.Friends[roll.IntN(len(m.Friends))])})
	}
}

// post keeps the newest letters for the player. The journal has them all.
func (h *Household) post(from relative, number int) {
	m, l := &h.family, Letter{h.portraitOf(from), from.Lives, number}
	m.Letters = with(m.Letters[max(len(m.Letters)+1-mostLetters, 0):], l)
	h.meadow.Note(meadow.Entry{Kind: meadow.EntryLetter, ID: l.Place, Count: l.Number, Fox: l.From})
}

func (h *Household) readLetter() {
	if m := &h.family; len(m.Letters) > 0 {
		m.Letters = without(m.Letters, 0)
		h.familyChanged()
	}
}
