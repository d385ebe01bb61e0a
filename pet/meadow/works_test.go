package meadow_test

import (
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// workshop is a new meadow, with a change to its save.
func workshop(change func(*meadow.Saved)) *meadow.Meadow {
	tuning := pet.DefaultTuning().Companion.Meadow
	m := meadow.Resume(meadow.Saved{}, tuning)
	m.Begin(pettest.MorningOf(time.May, 1), false, 1)
	s := m.Saved()
	change(&s)
	return meadow.Resume(s, tuning)
}

// finishWorks returns the deeds and the journal's entries of finishing so many.
func finishWorks(m *meadow.Meadow, n int) ([]meadow.Deed, []meadow.Entry) {
	m.TakeEntries()
	for range n {
		m.Work(m.WorkLeft(), meadow.Portrait{Name: "Pip"}, true)
	}
	return m.TakeDeeds(), m.TakeEntries()
}

func TestEveryWorkIsForTheDenOrTheWardrobeAndIsNotSoldOrBrought(t *testing.T) {
	for _, w := range meadow.Works() {
		forDen := meadow.ForDen(w.ID)
		if meadow.KindOf(w.ID) == "furnishing" && forDen.Price == 0 && !forDen.Start {
			continue
		}
		if !slices.Contains(meadow.AllWear(), meadow.Wear{ID: w.ID, Slot: meadow.SlotOf(w.ID)}) {
			t.Errorf("%s is a %q that can be had in another way", w.ID, meadow.KindOf(w.ID))
		}
	}
}

func TestTheWorksAreMadeInOrderAndEachIsOwnedWithAFirstInTheJournal(t *testing.T) {
	m := workshop(func(*meadow.Saved) {})
	m.Pass(72*time.Hour, meadow.Around{})
	before := m.Saved()
	for _, w := range meadow.Works() {
		if got := m.View().Making; got != (meadow.Making{ID: w.ID, Minutes: w.Minutes}) || w.Minutes < 50 || w.Minutes > 150 {
			t.Fatalf("for %+v it has %+v in hand", w, got)
		}
		deeds, entries := finishWorks(m, 1)
		y := m.View()
		if !slices.Equal(deeds, []meadow.Deed{{Kind: meadow.DeedMake, ID: w.ID, First: true}}) || !slices.Contains(slices.Concat(y.Wardrobe, y.ForDen), w.ID) ||
			!slices.Equal(entries, []meadow.Entry{{Date: y.Date, Kind: meadow.EntryWork, ID: w.ID, First: true, Fox: meadow.Portrait{Name: "Pip"}}}) {
			t.Errorf("%s gave %+v and %+v", w.ID, deeds, entries)
		}
	}
	if after := m.Saved(); after.Acorns != before.Acorns || after.LastFirst != before.LastFirst {
		t.Error("they earned acorns, or put off the gifts that wait for days without a first")
	}
}

func TestTheFirstFurnishingThatIsMadeOpensTheDen(t *testing.T) {
	m := workshop(func(*meadow.Saved) {})
	if finishWorks(m, 1); m.Knows(meadow.Den) {
		t.Error("the scarf opened it")
	}
	if finishWorks(m, 1); !m.Knows(meadow.Den) || !m.View().NewForDen("sunset_painting") {
		t.Error("the painting cannot be hung")
	}
}

func TestAfterTheLastWorkEachIsAPresentForAKnownVisitorAndPaysOnlySoMuchADay(t *testing.T) {
	m := workshop(func(s *meadow.Saved) {
		s.Friends = map[string]meadow.Friend{"robin": {Visits: 1}, "owl": {Visits: 1}, "yeti": {Visits: 1}}
	})
	all, tuning := meadow.Works(), pet.DefaultTuning().Companion.Meadow
	finishWorks(m, len(all))
	before := m.View()
	deeds, entries := finishWorks(m, 2*len(all))
	paid, given := 0, map[string]bool{}
	for i, d := range deeds {
		if e := entries[i]; d.ID != all[i%len(all)].ID || d.First || e.First || e.ID != d.ID || e.With != d.With {
			t.Errorf("present %d is %+v, told as %+v", i, d, e)
		}
		paid, given[d.With] = paid+d.Acorns, true
	}
	y := m.View()
	if len(given) != 2 || !given["robin"] || !given["owl"] || paid != tuning.ForPresentInADay || y.Acorns != before.Acorns+paid {
		t.Errorf("they went to %v, for %d acorns", given, paid)
	}
	if !y.Making.Present || !slices.Equal(y.Wardrobe, before.Wardrobe) || !slices.Equal(y.ForDen, before.ForDen) {
		t.Errorf("it owns %v and %v, and makes %+v", y.Wardrobe, y.ForDen, y.Making)
	}
	m.Pass(24*time.Hour, meadow.Around{})
	if deeds, _ := finishWorks(m, 1); deeds[0].Acorns != tuning.ForPresent {
		t.Errorf("the next day's is %+v", deeds)
	}
}

func TestAWorkThatHasHadMoreTimeThanItTakesIsFinishedAtOnce(t *testing.T) {
	m := workshop(func(s *meadow.Saved) { s.Worked = 5 * time.Hour })
	if w := m.Making(); w.Progress >= 1 || w.Minutes != 1 || m.WorkLeft() != 1 {
		t.Errorf("it is %+v, with %v left", w, m.WorkLeft())
	}
	for _, s := range []meadow.Saved{{Made: -1}, {Worked: -1}} {
		if s.Validate() == nil {
			t.Errorf("%d works and %v passed", s.Made, s.Worked)
		}
	}
}

func TestTheFoxGivesTheSameThanksWithOrWithoutWorksAndNeverAWork(t *testing.T) {
	thanks := func(works int) (ids []string) {
		m := workshop(func(*meadow.Saved) {})
		m.Meet(meadow.Den)
		finishWorks(m, works)
		for range 400 {
			m.Pass(24*time.Hour, meadow.Around{})
			m.Wish(meadow.Wisher{Stage: "grown", Weather: "day"})
			for _, w := range m.View().Wishes {
				m.Grant(w.For, w.Subject, meadow.Portrait{})
			}
			for _, d := range m.TakeDeeds() {
				if d.Kind == meadow.DeedThanks {
					ids = append(ids, d.ID)
				}
			}
		}
		return ids
	}
	none, all := thanks(0), thanks(len(meadow.Works()))
	if len(none) != 12 || slices.ContainsFunc(none, meadow.IsWork) || !slices.Equal(none, all) {
		t.Errorf("it gave %v, and with every work made %v", none, all)
	}
}
