package meadow_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // for daylight saving on any system

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// settled has played for some days.
func settled(t testing.TB, start time.Time, seed uint64, days int) *bot {
	b := hatched(t, start, seed)
	for d := range days {
		b.playDay(start.AddDate(0, 0, d))
	}
	return b
}

func TestOneLongAbsenceGivesTheSameWorldAsManyShortOnes(t *testing.T) {
	t.Parallel()
	for seed := range uint64(24) {
		dice := rand.New(rand.NewPCG(seed, 1))
		long := settled(t, pettest.MorningOf(time.Month(1+seed%12), 9), seed, 1+dice.IntN(20))
		if seed%2 == 0 { // with crops in the beds, and wishes that draw on a pantry
			long = hatched(t, long.World.Now, seed).kept(3 + 3*int(seed))
			long.Shown().Tend()
		}
		if long.Shown().Retire() != nil {
			long.Shown().Press(pet.Middle)
		}
		long.World.South = seed%5 == 0
		long.Watch(time.Second)
		short := long.twin()
		for i := range 60 {
			longest := []time.Duration{time.Minute, time.Hour, day, 12 * day}[dice.IntN(4)]
			if short.Leave(time.Duration(dice.Int64N(int64(longest)))); i%10 == 0 {
				short.reopen(short.text())
			}
		}
		if long.ReturnAt(short.World.Now); !sameWorld(long, short) {
			t.Fatalf("seed %d: the saves differ", seed)
		}
	}
}

// sameWorld compares two saves, but for what they keep about the absences themselves.
func sameWorld(a, b *bot) bool {
	one, other := a.Saved(), b.Saved()
	one.News, one.Best, one.Timeline, one.Checkpoints = other.News, other.Best, other.Timeline, other.Checkpoints
	return bytes.Equal(a.textOf(one), b.textOf(other))
}

func in(t *testing.T, zone string, month time.Month, dayOfMonth, hour int) time.Time {
	place, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	return time.Date(2027, month, dayOfMonth, hour, 0, 0, 0, place)
}

func TestOneLongAbsenceOverAChangeOfDaylightSavingGivesTheSameWorldAsManyShortOnes(t *testing.T) {
	for i, start := range []time.Time{
		in(t, "Europe/Berlin", time.March, 22, 9), in(t, "Europe/Berlin", time.October, 25, 9),
		in(t, "America/Santiago", time.March, 29, 9), in(t, "America/Santiago", time.August, 30, 9),
		in(t, "Australia/Lord_Howe", time.March, 29, 9),
	} {
		long := settled(t, start, uint64(i), 2)
		short := long.twin()
		for range 60 {
			short.Leave(7 * time.Hour)
		}
		if long.ReturnAt(short.World.Now); !sameWorld(long, short) {
			t.Errorf("from %v the saves differ", start)
		}
	}
}

func TestANightWhoseMidnightComesTwiceBeginsOneDay(t *testing.T) {
	b := hatched(t, in(t, "America/Santiago", time.April, 3, 20), 1)
	for range 12 * 60 {
		b.Watch(time.Minute)
	}
	if days := b.Saved().Meadow.Days; days != 2 {
		t.Errorf("%d days have begun", days)
	}
}

func TestNoChangeOfDateOrZoneThatIsUndoneBringsMoreThanADayInAdvance(t *testing.T) {
	zone := func(hours int) func(time.Time) time.Time {
		return func(now time.Time) time.Time { return now.In(time.FixedZone("", hours*3600)) }
	}
	back := func(d time.Duration) func(time.Time) time.Time {
		return func(now time.Time) time.Time { return now.Add(-d) }
	}
	for name, c := range map[string]struct {
		change func(time.Time) time.Time
		early  int
	}{"west": {zone(-12), 0}, "east": {zone(18), 1}, "a day back": {back(day), 0}, "into last summer": {back(200 * day), 0}} {
		b := hatched(t, pettest.MorningOf(time.March, 1), 1)
		b.Played("ocean")
		right, before := b.World.Now, b.Saved().Meadow
		for range 10 {
			b.ReturnAt(c.change(right))
			b.Played("ocean")
			b.ReturnAt(right)
			b.Played("ocean")
		}
		after := b.Saved().Meadow
		if after.Days != before.Days+c.early || after.Acorns != before.Acorns+3*c.early || len(after.Journal) != len(before.Journal) {
			t.Errorf("%s: %d days, %d acorns and the journal %v", name, after.Days, after.Acorns, after.Journal)
		}
		if b.Leave(10 * day); b.Saved().Meadow.Days != before.Days+10 {
			t.Errorf("%s: ten days later %d have begun", name, b.Saved().Meadow.Days)
		}
	}
}

func TestAJumpOfTheClockTakesNothingAwayAndStallsNothing(t *testing.T) {
	for _, month := range []time.Month{time.January, time.April, time.July, time.October} {
		for _, jump := range []time.Duration{day, -day, 365 * day, -365 * day, -100 * day} {
			b := settled(t, pettest.MorningOf(month, 2), 1, 8)
			before, firsts := b.Sees(), b.firsts()
			b.Leave(jump)
			after := b.Sees()
			if want := b.World.Now.Truncate(day); !after.Date.Equal(want) || after.Season != meadow.SeasonOn(want, false) {
				t.Errorf("%s, %v: it is %s on %v", month, jump, after.Season, after.Date)
			}
			if after.Acorns < before.Acorns || !slices.Equal(after.Owned[:len(before.Owned)], before.Owned) || !slices.Equal(b.firsts()[:len(firsts)], firsts) {
				t.Errorf("%s, %v: something was taken away", month, jump)
			}
			for id, f := range before.Friends {
				if now := after.Friends[id]; now.Visits < f.Visits || now.Step < f.Step || now.Warmth < f.Warmth {
					t.Errorf("%s, %v: the %s went from %+v to %+v", month, jump, id, f, now)
				}
			}
			if b.Leave(day); jump == -day { // that was the clock being set right
				b.Leave(day)
			}
			if next := b.Sees(); next.Acorns <= after.Acorns || reflect.DeepEqual(next.Friends, after.Friends) || slices.Equal(next.Wares, after.Wares) {
				t.Errorf("%s, %v: the next day brought no acorns, visitors or wares", month, jump)
			}
		}
	}
}

func TestSpeedShowsAWholeYearInEitherHemisphere(t *testing.T) {
	for _, south := range []bool{false, true} {
		b := hatched(t, pettest.MorningOf(time.January, 3), 1)
		b.World.Speed, b.World.South = 1e6, south
		lit, festive := map[meadow.Light]bool{}, map[time.Time]string{}
		for b.Sees().Date.Year() == 2027 {
			b.Watch(9 * time.Millisecond)
			y := b.Sees()
			if lit[y.Light] = true; y.Festival != "" {
				festive[y.Date] = y.Festival
			}
		}
		if len(lit) != 4 || b.count(meadow.EntrySeason) != 4 || b.count(meadow.EntryFestival) != 12 || len(festive) != 36 || len(b.Sees().Owned) != 12 {
			t.Errorf("south %v: lights %v, festive days %v, things %v", south, lit, festive, b.Sees().Owned)
		}
		midwinter := map[bool]time.Month{false: time.December, true: time.June}[south]
		if date := pettest.MorningOf(midwinter, 21).Truncate(day); festive[date] != "longest_night" || meadow.SeasonOn(date, south) != "winter" {
			t.Errorf("south %v: %v has %q", south, date, festive[date])
		}
	}
}

func TestPauseStopsTheYearAndTheDateIsRightAfterIt(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.May, 2), 1, 3)
	b.Shown().SetPaused(true)
	before := b.Sees()
	b.Watch(day)
	if b.Leave(40 * day); b.Sees() != before {
		t.Fatalf("while paused it became %+v", b.Sees())
	}
	b.Shown().SetPaused(false)
	if b.Watch(time.Second); !b.Sees().Date.Equal(b.World.Now.Truncate(day)) || b.Sees().Season != "summer" {
		t.Errorf("it is %s on %v", b.Sees().Season, b.Sees().Date)
	}
}

func TestTheDateAndHourAreThePlayersOwn(t *testing.T) {
	y := hatched(t, time.Date(2027, 3, 1, 6, 0, 0, 0, time.FixedZone("", 13*3600)), 1).Sees()
	if y.Date.Format(time.DateOnly) != "2027-03-01" || y.Season != "spring" || y.Light != "dawn" {
		t.Errorf("got %v, %+v", y.Date, y.Sky)
	}
}

func TestTheMoonIsNewAtEclipsesOfTheSunAndFullAtItsOwn(t *testing.T) {
	for date, want := range map[string]int{"2017-08-21": 0, "2024-04-08": 0, "2027-08-02": 0, "2018-07-27": 4, "2025-09-07": 4} {
		at, _ := time.Parse(time.DateOnly, date)
		if got := hatched(t, at.Add(12*time.Hour), 1).Sees().Moon; got != want {
			t.Errorf("%s has the moon %d, want %d", date, got, want)
		}
	}
}

func TestTenYearsKeepEveryFirstInASmallSave(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.March, 2), 1, 200)
	firsts := b.firsts()
	b.Leave(3650 * day)
	alone := len(b.text())
	for range 6 { // each keeps a checkpoint
		b.Leave(2 * day)
	}
	if size := len(b.text()); size > 2*alone {
		t.Errorf("with its checkpoints the save grew from %d to %d bytes", alone, size)
	}
	journal := b.Sees().Journal
	if size := len(b.text()); size > 2<<20 || !slices.Equal(b.firsts()[:len(firsts)], firsts) {
		t.Errorf("the save has %d bytes and %d firsts", size, len(b.firsts()))
	}
	if !slices.IsSortedFunc(journal, func(a, b meadow.Entry) int { return a.Date.Compare(b.Date) }) || b.World.Now.Sub(journal[len(journal)-1].Date) > 2*day {
		t.Error("the journal is out of order, or has stopped")
	}
	t.Logf("%d entries, %d bytes", len(journal), len(b.text()))
}

func TestTenYearsOfPlayKeepTheSaveUnderTwoMegabytes(t *testing.T) {
	t.Parallel()
	b := hatched(t, pettest.MorningOf(time.March, 2), 1).kept(3650)
	if size := len(b.text()); size > 2_000_000 || len(b.Sees().Done[meadow.DeedChapter]) < meadow.Chapters*len(meadow.Visitors()) {
		t.Errorf("the save has %d bytes, and the chapters %v", size, b.Sees().Done[meadow.DeedChapter])
	}
	t.Logf("%d bytes", len(b.text()))
}

func TestAQuietTickAndItsViewAllocateNothing(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.March, 2), 1, 5)
	b.Watch(10 * time.Second)
	if n := testing.AllocsPerRun(100, func() { b.Watch(time.Millisecond); b.TakeJournal(); b.Sees() }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTenYearsAway(bench *testing.B) {
	b := settled(bench, pettest.MorningOf(time.March, 2), 1, 60)
	text, then := b.text(), b.World.Now
	for bench.Loop() {
		b.World.Now = then.Add(3650 * day)
		b.reopen(text)
	}
}
