package meadow_test

import (
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// aims are a column of the pacing table.
type aims struct {
	trips                               bool
	days, drought, share, weeks, visits int
}

func eachColumn(t *testing.T, test func(*testing.T, aims)) {
	t.Run("without trips", func(t *testing.T) { t.Parallel(); test(t, aims{false, 60, 5, 50, 40, 24}) })
	t.Run("with trips", func(t *testing.T) { t.Parallel(); test(t, aims{true, 75, 3, 40, 48, 26}) })
}

func TestThreeVisitsADayKeepBringingFirsts(t *testing.T) {
	t.Parallel()
	eachColumn(t, threeVisitsADay)
}

func threeVisitsADay(t *testing.T, want aims) {
	var days, droughts, shares, weeks []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		b := hatched(t, start, seed).withTrips(want.trips)
		var found [364]int // by the end of each day's last visit
		for d := range found {
			b.playDay(start.AddDate(0, 0, d))
			found[d] = len(b.firsts())
		}
		var good, drought, longest, goodWeeks, before int
		for _, n := range found[:90] {
			if drought++; n > before {
				good, drought = good+1, 0
			}
			longest, before = max(longest, drought), n
		}
		for d := 6; d < len(found); d += 7 {
			if d == 6 || found[d] > found[d-7] {
				goodWeeks++
			}
		}
		days, droughts, weeks = append(days, good), append(droughts, longest), append(weeks, goodWeeks)
		shares = append(shares, 100*found[29]/found[len(found)-1])
	})
	if median, _ := pettest.Spread(t, "days with a first among the first 90", days); median < want.days {
		t.Errorf("want %d days or more", want.days)
	}
	if median, _ := pettest.Spread(t, "longest run of days without one", droughts); median > want.drought {
		t.Errorf("want a run of %d or less", want.drought)
	}
	if _, greatest := pettest.Spread(t, "percent of the year's firsts found by day 30", shares); greatest > want.share {
		t.Errorf("want %d or less", want.share)
	}
	if median, _ := pettest.Spread(t, "weeks with a first in the first year", weeks); median < want.weeks {
		t.Errorf("want %d weeks or more", want.weeks)
	}
}

func TestOneVisitAWeekNearlyAlwaysBringsAFirst(t *testing.T) {
	t.Parallel()
	eachColumn(t, oneVisitAWeek)
}

func oneVisitAWeek(t *testing.T, want aims) {
	var visits []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		b := hatched(t, start.Add(10*time.Hour), seed).withTrips(want.trips)
		good, before := 0, 0
		for range 26 {
			b.visit()
			if n := len(b.firsts()); n > before {
				good, before = good+1, n
			}
			b.Leave(7*day - 3*time.Minute)
		}
		visits = append(visits, good)
	})
	if median, _ := pettest.Spread(t, "visits with a first among the first 26", visits); median < want.visits {
		t.Errorf("want %d or more", want.visits)
	}
}

func TestAKeenPlayerReachesEverythingWithinFourteenMonths(t *testing.T) {
	t.Parallel()
	var took []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		b := hatched(t, start, seed).withTrips(true)
		b.keen = true
		all := map[meadow.EntryKind]int{
			"visitor": len(meadow.Visitors()), "friend": 3 * len(meadow.Visitors()), "thing": len(meadow.Things()),
			"festival": len(meadow.Festivals()), "season": 4, "bond": pet.TopBondLevel - 1,
			"postcard": len(meadow.AllPostcards()), "place": len(meadow.AllPlaces()) - 1, "gift": len(meadow.AllWear()) - worksOfKind("wear") + len(meadow.AllShells()) - 1,
		}
		lacking := func() (kinds []meadow.EntryKind) {
			for kind, n := range all {
				if b.count(kind) < n {
					kinds = append(kinds, kind)
				}
			}
			return kinds
		}
		for d := 0; ; d++ {
			now := start.AddDate(0, 0, d)
			if !now.Before(start.AddDate(0, 14, 0)) {
				t.Errorf("from %s with seed %d it still lacks a %v, with %+v", start.Month(), seed, lacking(), b.Sees().Requests)
				return
			}
			b.playDay(now)
			b.Earned(pet.Keepsakes(map[string]int{"ocean": d / 10, "garbage": d / 15, "goblins": d / 20}))
			if d > 300 && lacking() == nil {
				took = append(took, d+1)
				return
			}
		}
	})
	if !t.Failed() {
		pettest.Spread(t, "days to reach everything", took)
	}
}

func TestAVisitorComesWithinTenMinutesOfTheHatchAtAnyHour(t *testing.T) {
	for hour := range 48 {
		b := hatched(t, pettest.MorningOf(time.Month(1+hour%12), 3).Add(time.Duration(hour)*31*time.Minute), uint64(hour))
		if b.Watch(9 * time.Minute); b.count(meadow.EntryVisitor) == 0 {
			t.Errorf("nobody has come by %s", b.World.Now)
		}
	}
}
