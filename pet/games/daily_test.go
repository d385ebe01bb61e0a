package games

import (
	"testing"
	"time"
)

func TestEachDayHasItsOwnSeedAndTheNextTwist(t *testing.T) {
	seeds, last := map[uint64]bool{}, -1
	for n := range 400 {
		day := DayOf(time.Date(2030, 1, 1+n, 23, 0, 0, 0, time.FixedZone("", -9*3600)))
		seed, twist := day.Challenge("ocean", 6)
		if other, _ := day.Challenge("garbage", 6); seeds[seed] || other == seed || last >= 0 && twist != (last+1)%6 {
			t.Fatalf("%s has seed %d and twist %d", day, seed, twist)
		}
		seeds[seed], last = true, twist
	}
}

func TestADailyResultCountsTowardsNothingElse(t *testing.T) {
	day := Day("2030-05-03")
	if r := (Record{Best: 5, Stars: 1}).With(day.Result(900, 3)); r.Best != 5 || r.Stars != 1 || r.Levels[day.Level()].Best != 900 || day.Level() != "daily/2030-05-03" {
		t.Errorf("got %+v", r)
	}
}
