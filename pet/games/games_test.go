package games

import (
	"reflect"
	"testing"
	"time"
)

func TestJitteryFramesGetOneStepEach(t *testing.T) {
	var c Clock
	dice, late := NewDice(1, 0), time.Duration(0)
	for frame := range 10000 {
		next := time.Duration(dice.Between(-6e6, 6e6))
		if steps := c.Steps(stepTime + next - late); steps != 1 {
			t.Fatalf("frame %d got %d steps", frame, steps)
		}
		late = next
	}
}

func TestTheGameKeepsItsSpeedAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{15, 30, 45, 59, 75, 144} {
		var c Clock
		steps := 0
		for range 10 * fps {
			steps += c.Steps(time.Second / time.Duration(fps))
		}
		if steps < 599 || steps > 601 {
			t.Errorf("ten seconds at %d fps took %d steps", fps, steps)
		}
	}
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	var c Clock
	if after, next := c.Steps(time.Hour), c.Steps(stepTime); after != mostSteps || next != 1 {
		t.Errorf("got %d steps, then %d", after, next)
	}
	if steps := c.Steps(-time.Hour); steps != 0 {
		t.Errorf("time running back gave %d steps", steps)
	}
}

func TestARecordKeepsTheBestOfEachRunAndCountsItOnce(t *testing.T) {
	old := Record{Best: 90, Stars: 1, Levels: map[string]Level{"a": {Best: 90, Medals: []string{"x"}}}}
	run := Record{Best: 40, Stars: 2, Levels: map[string]Level{"a": {Stars: 2, Medals: []string{"y", "x"}}, "b": {Best: 4}}}
	want := Record{Best: 90, Stars: 2, Levels: map[string]Level{"a": {90, 2, []string{"x", "y"}}, "b": {Best: 4}}}
	if got := old.With(run).With(run); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if len(old.Levels) != 1 || len(old.Levels["a"].Medals) != 1 {
		t.Errorf("the old record changed to %v", old)
	}
}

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
