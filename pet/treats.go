package pet

import (
	"context"
	"slices"

	"foxling/pet/meadow"
)

// Tastes are the ids of the two treats that a companion loves, a crop and a dish, and of the crop that it cannot abide.
type Tastes struct {
	Loves   [2]string `json:"loves"`
	Loathes string    `json:"loathes"`
}

// tastes are a fox's, and which of them the player has found out.
type tastes struct {
	Tastes
	Found [3]bool `json:"found,omitzero"` // in the order of Tastes
}

// tastesFrom takes a copy of the dice, so the rolls that decide needs stay as they were.
// Its crops are among the first half, so that the player finds them out early.
func tastesFrom(d dice) tastes {
	own := newDice(^d.roll().Uint64())
	roll := own.roll()
	crops := roll.Perm(len(meadow.Crops()) / 2)
	return tastes{Tastes: Tastes{
		Loves:   [2]string{meadow.Crops()[crops[0]].ID, meadow.Dishes()[roll.IntN(len(meadow.Dishes()))].ID},
		Loathes: meadow.Crops()[crops[1]].ID,
	}}
}

// found has "" for each that the player has not found out.
func (t tastes) found() (known Tastes) {
	for i, id := range t.Loves {
		if t.Found[i] {
			known.Loves[i] = id
		}
	}
	if t.Found[2] {
		known.Loathes = t.Loathes
	}
	return known
}

// GiveTreat holds out a crop or a dish from the pantry. It changes no need.
func (f *Fox) GiveTreat(id string) []Event { return f.answer(treat, id) }

func (f *Fox) takeTreat(id string) {
	m, t := f.household.meadow, &f.now.Tastes
	taste, points := meadow.Liked, f.household.tuning.Companion.Bond.Treat
	which := slices.Index([]string{t.Loves[0], t.Loves[1], t.Loathes}, id)
	switch {
	case id == t.Loathes: // it is not eaten
		taste, points = meadow.Loathed, 0
		m.Meet(meadow.Treats)
	case which >= 0:
		taste, points = meadow.Loved, f.household.tuning.Companion.Bond.LovedTreat
		fallthrough
	default:
		m.TakeTreat(id, f.Portrait())
		countUp(&f.now.Treats)
	}
	m.Did(meadow.Deed{Kind: meadow.DeedTreat, ID: id, With: string(taste), Count: f.now.Treats})
	if which >= 0 && !t.Found[which] {
		t.Found[which] = true
		m.Note(meadow.Entry{Kind: meadow.EntryTaste, ID: id, With: string(taste), Fox: f.Portrait()})
	}
	f.bondByPlay(points)
	f.please(meadow.Wanted{For: meadow.WantTreat, Subject: id})
}

func (f *Fox) treatsLeft() int { return max(f.household.tuning.Companion.TreatsInADay-f.now.Treats, 0) }

// againstTreat is why a fox that is free would not take a treat, or "". It keeps room for the one that it has wished for.
func (f *Fox) againstTreat(id string) Refusal {
	m := f.household.meadow
	switch wished := m.WishedTreat(); {
	case !f.resident():
		return notForClassic
	case f.treatsLeft() == 0:
		return Full
	case m.Withholds(id) != "":
		return Refusal(m.Withholds(id))
	case f.treatsLeft() == 1 && wished != "" && id != wished:
		return savingRoom
	}
	return ""
}

func (f *Fox) fancies(_ context.Context, with ...any) bool {
	return f.againstTreat(with[0].(string)) == ""
}

func (f *Fox) declines(ctx context.Context, with ...any) bool { return !f.fancies(ctx, with...) }

func (f *Fox) refuseTreat(id string) { f.refuse(f.againstTreat(id)) }
