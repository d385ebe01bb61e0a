package meadow_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// allDeeds counts the deeds that have a picture or an animation of their own. Others, such as sowing or a treat, share theirs.
func allDeeds() map[meadow.DeedKind]int {
	usable := slices.DeleteFunc(slices.Clone(meadow.Furnishings()), func(f meadow.Furnishing) bool { return f.Use == "" })
	return map[meadow.DeedKind]int{
		meadow.DeedWish: len(meadow.AllWishes()), meadow.DeedPlay: len(meadow.Things()), meadow.DeedGreet: len(meadow.Visitors()) + len([]string{meadow.FriendFoxID, meadow.RelativeID}),
		meadow.DeedTrip: len(meadow.AllPostcards()), meadow.DeedWear: len(meadow.AllWear()) - worksOfKind("wear"), meadow.DeedPick: len(meadow.Crops()),
		meadow.DeedCook: len(meadow.Dishes()), meadow.DeedMuddle: len(meadow.Muddles()), meadow.DeedLesson: len(pet.Profile{}.Lessons),
		meadow.DeedBath: 1, meadow.DeedHide: 1, meadow.DeedUse: len(usable),
		meadow.DeedChapter: meadow.Chapters * len(meadow.Visitors()), meadow.DeedMeeting: len(meadow.Meetings()), meadow.DeedFestival: len(meadow.Festivals()),
		meadow.DeedFurnish: len(meadow.Furnishings()) - worksOfKind("furnishing") + len(meadow.Walls()) + len(meadow.Floors()) + len(meadow.Visitors()), // each has a memento
	}
}

// worksOfKind counts what is out of reach for a player who takes no focus time.
func worksOfKind(kind string) (n int) {
	for _, w := range meadow.Works() {
		if meadow.KindOf(w.ID) == kind {
			n++
		}
	}
	return n
}

func newDeeds(visits ...pettest.Record) (n int) {
	counted := allDeeds()
	for _, r := range visits {
		for _, d := range r.Deeds {
			if d.First && counted[d.Kind] > 0 && (d.Kind != meadow.DeedTrip || d.ID != "") {
				n++
			}
		}
	}
	return n
}

func TestTwoVisitsADayKeepBringingSomethingNewToDo(t *testing.T) {
	t.Parallel()
	all := 0
	for _, n := range allDeeds() {
		all += n
	}
	var days, droughts, affords, repeats, shares, chores, late, mementos, firstMementos []int
	byKind := map[meadow.DeedKind][]int{}
	pettest.EachStart(func(start time.Time, seed uint64) {
		b := hatched(t, start, seed)
		var good, drought, longest, afforded, repeated, done, mostChores, lastMonth, won int
		firstMemento := 91
		for d := range 90 {
			visits := b.TwoVisits(start.AddDate(0, 0, d))
			fresh := newDeeds(visits...)
			if drought++; fresh > 0 {
				good, drought = good+1, 0
			}
			if visits[0].Affordable || visits[1].Affordable {
				afforded++
			}
			if won = len(b.Sees().Mementos()); won > 0 {
				firstMemento = min(firstMemento, d+1)
			}
			if d >= 60 {
				lastMonth += fresh
			}
			longest, done, repeated = max(longest, drought), done+fresh, repeated+visits[0].Repeats+visits[1].Repeats
			mostChores = max(mostChores, visits[0].Chores, visits[1].Chores)
		}
		days, droughts, affords, repeats = append(days, good), append(droughts, longest), append(affords, afforded), append(repeats, repeated)
		shares, chores, late = append(shares, 100*done/all), append(chores, mostChores), append(late, lastMonth)
		mementos, firstMementos = append(mementos, won), append(firstMementos, firstMemento)
		for kind := range allDeeds() {
			byKind[kind] = append(byKind[kind], len(b.Sees().Done[kind]))
		}
	})
	if median, _ := pettest.Spread(t, "days with a new deed among the first 90", days); median < 85 {
		t.Error("want 85 or more")
	}
	if median, _ := pettest.Spread(t, "longest run of days without one", droughts); median > 2 {
		t.Error("want 2 or less")
	}
	if median, _ := pettest.Spread(t, "days on which something new can be afforded", affords); median < 45 {
		t.Error("want 45 or more")
	}
	if _, greatest := pettest.Spread(t, "postcards repeated while a new one could be had", repeats); greatest > 0 {
		t.Error("want none")
	}
	if median, _ := pettest.Spread(t, "percent of all deeds used up", shares); median >= 55 {
		t.Error("want under 55")
	}
	if _, greatest := pettest.Spread(t, "presses for the chores of a visit, at most", chores); greatest > 6 {
		t.Error("want 6 or less")
	}
	if median, _ := pettest.Spread(t, "mementos won", mementos); median < 8 {
		t.Error("want 8 or more")
	}
	if median, _ := pettest.Spread(t, "day of the first", firstMementos); median > 21 {
		t.Error("want 21 or sooner")
	}
	pettest.Spread(t, "new deeds in days 61 to 90", late)
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		pettest.Spread(t, fmt.Sprintf("deeds of the kind %s, of %d", kind, allDeeds()[kind]), byKind[kind])
	}
}

func TestOneVisitAWeekAlwaysBringsSomethingNewToDo(t *testing.T) {
	t.Parallel()
	var visits []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		b, good := hatched(t, start.Add(10*time.Hour), seed), 0
		for week := range 26 {
			if newDeeds(b.FollowToday()) > 0 {
				good++
			}
			b.ReturnAt(start.Add(10*time.Hour).AddDate(0, 0, 7*(week+1)))
		}
		visits = append(visits, good)
	})
	if pettest.Spread(t, "visits with a new deed among the first 26", visits); visits[0] < 26 {
		t.Error("want every one")
	}
}

func TestANewPlayerMeetsOneThingADayAndAllWithinTenDays(t *testing.T) {
	t.Parallel()
	pettest.EachStart(func(start time.Time, seed uint64) {
		b, met := hatched(t, start, seed), 0
		for d := range 10 {
			b.TwoVisits(start.AddDate(0, 0, d))
			now := b.Sees().Features
			if len(now) > met+1 {
				t.Errorf("seed %d: day %d brought %v", seed, d+1, now[met:])
			}
			met = len(now)
		}
		if met != len(meadow.Features) {
			t.Errorf("seed %d: after ten days the player has met %v", seed, b.Sees().Features)
		}
	})
}
