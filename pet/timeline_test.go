package pet

import (
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"

	"pgregory.net/rapid"
)

var (
	in1970 = time.Date(1970, 1, 1, 0, 0, 30, 0, time.UTC)
	in2099 = time.Date(2099, 6, 1, 12, 0, 0, 0, time.UTC)
)

// openAt closes the app, and opens it when the wall clock shows a time.
func (p *player) openAt(now time.Time) {
	p.t.Helper()
	p.world.Now = now
	p.leave(0)
}

// aged has raised a companion for some nights, and is an hour into the morning.
func aged(t testing.TB, nights int, strict bool) *player {
	p := newPlayer(t, Companion, monday.AddDate(1, 0, 0), 1)
	p.world.Strict = strict
	p.raise(nights, time.Minute)
	p.wait(time.Hour)
	p.ReadNews()
	return p
}

// keeps fails unless the fox, its acorns and its journal are those of another game.
func (p *player) keeps(want Saved, rule string) {
	p.t.Helper()
	got := p.Saved()
	fox, was := got.Foxes[CompanionID], want.Foxes[CompanionID]
	if fox.Name != was.Name || fox.Nights != was.Nights || !lives(fox.State) || len(got.Album) != len(want.Album) ||
		got.Meadow.Acorns != want.Meadow.Acorns || got.Meadow.Days != want.Meadow.Days || !slices.Equal(got.Meadow.Journal, want.Meadow.Journal) {
		p.t.Errorf("%s: %s is %s after %d nights with %d acorns and %d lines on day %d, want %d, %d, %d and %d", rule, fox.Name, fox.State,
			fox.Nights, got.Meadow.Acorns, len(got.Meadow.Journal), got.Meadow.Days, was.Nights, want.Meadow.Acorns, len(want.Meadow.Journal), want.Meadow.Days)
	}
}

func TestAfterLaunchesUnderWrongClocksTheGameIsAsItWas(t *testing.T) {
	t.Parallel()
	right := aged(t, 2, false).world.Now
	off := right.Add
	for name, wrong := range map[string][]time.Time{
		"1970": {in1970}, "a day slow": {off(-day)}, "an hour slow": {off(-time.Hour)}, "a week fast": {off(7 * day)},
		"2099":                 {in2099},
		"ahead and further":    {off(5 * day), off(400 * day)},
		"ahead and back":       {off(400 * day), in1970},
		"back and ahead":       {in1970, off(400 * day)},
		"back and part way":    {off(-900 * day), off(-800 * day)},
		"back and most of it":  {off(-900 * day), off(-100 * day)},
		"ahead and part back":  {off(400 * day), off(100 * day)},
		"ahead twice over":     {off(400 * day), right, off(400 * day)},
		"ahead in seven leaps": {off(2 * day), off(4 * day), off(9 * day), off(11 * day), off(30 * day), off(32 * day), off(40 * day)},
	} {
		for _, strict := range []bool{false, true} {
			p := aged(t, 2, strict)
			want := p.Saved()
			for _, now := range wrong {
				p.openAt(now)
			}
			p.openAt(right)
			p.keeps(want, name)
		}
	}
}

func TestStrictHasNotKilledAFoxOnceAClockThatWasHoursOutIsRight(t *testing.T) {
	p := aged(t, 2, true)
	want, right := p.Saved(), p.world.Now
	p.leave(11 * time.Hour)
	p.must(p.shown.View().State == Dead, "a leap is an absence")
	p.openAt(right)
	p.keeps(want, "fast")

	p = aged(t, 2, false)
	p.waitUntil(Asleep)
	p.world.Strict = true
	p.wait(0)
	p.leave(-9 * time.Hour)
	p.leave(9*time.Hour + 30*time.Minute) // the night, which looks like the clock being set right
	p.leave(9 * time.Hour)
	p.must(lives(p.shown.View().State), "slow")
	p.leave(3 * day)
	p.must(p.shown.View().State == Dead, "a real absence still kills")
}

func TestAFoxThatDiedInARealAbsenceStaysDeadWhenTheClockIsAdjusted(t *testing.T) {
	p := aged(t, 2, true)
	p.leave(3 * day)
	p.leave(-2 * time.Hour)
	p.wait(40 * day)
	p.leave(time.Hour)
	_, replaced := p.TakeReplaced()
	p.must(p.shown.View().State == Dead && !replaced, "it is dead")
}

func TestWhatTheClockDoesNotChangeStaysWhenACheckpointIsRestored(t *testing.T) {
	p := aged(t, 2, true)
	right, name := p.world.Now, p.shown.View().Name
	p.leave(90 * day)
	p.Earned([]Keepsake{"sword"})
	p.Show(ClassicID)
	p.raise(3, 0)
	p.shown.StartOver()
	classic := p.shown.now
	p.world.Now = right.Add(time.Hour)
	p.wait(0)
	p.Show(CompanionID)
	replaced, told := p.TakeReplaced()
	p.must(told && replaced.Foxes[CompanionID].State == Dead && len(replaced.Album) == 2, "the other game is handed over")
	p.must(p.shown.View().Name == name && lives(p.shown.View().State), "the companion is back")
	p.must(p.foxes[ClassicID].now == classic && len(p.Album()) == 1 && p.Album()[0].Pace == Classic, "the classic fox and its page stay")
	p.must(slices.Equal(p.Found(), []Coat{golden}) && slices.Contains(p.meadow.View().Owned, "sword"), "so do its coat and the keepsakes")
}

func TestAClockThatFallsIntoARealAbsenceLosesNoPlayOnceItIsRight(t *testing.T) {
	p := aged(t, 32, false)
	p.leave(30 * day)
	p.must(p.shown.Retire() != nil, "an elder retires")
	p.raise(10, time.Minute)
	want, right := p.Saved(), p.world.Now
	p.leave(-30 * day)
	p.wait(time.Hour)
	p.openAt(right)
	p.keeps(want, "a month slow")
}

func TestACheckpointGoesOnceMoreWasPlayedThanItsAbsenceTook(t *testing.T) {
	p := aged(t, 2, false)
	p.leave(3 * day)
	p.wait(2 * day)
	p.must(len(p.Saved().Checkpoints) == 1, "it is kept at first")
	p.wait(2 * day)
	p.must(len(p.Saved().Checkpoints) == 0, "then it goes")
}

func TestDaysGainedInShortLeapsComeOffTheAgeAndReturnWithTheClock(t *testing.T) {
	p := aged(t, 2, false)
	right := p.world.Now
	for range 12 {
		p.leave(20 * time.Hour)
	}
	ahead := p.world.Now
	p.openAt(right)
	news, _, _ := p.News()
	p.must(p.shown.View().Nights == 2 && news.Younger == 10, "the clock takes the ten days back, and the player is told")
	p.openAt(ahead)
	news, _, _ = p.News()
	p.must(p.shown.View().Nights == 12 && news.Younger == 0, "they return")
}

func TestAFoxHatchedUnderAWrongClockNeitherAgesNorStallsOnceItIsRight(t *testing.T) {
	for _, wrong := range []time.Time{in1970, in2099, monday.Add(3 * day)} {
		p := newPlayer(t, Companion, wrong.Truncate(day).Add(9*time.Hour), 1)
		p.shown.care()
		p.wait(time.Minute)
		p.openAt(monday)
		for nights := range 10 {
			p.must(p.shown.View().Nights == nights && p.Saved().Meadow.Days >= nights, "each day is a day")
			p.leave(day)
		}
	}
}

func TestLinesWrittenUnderAClockThatWasSetBackGetTheirRightDate(t *testing.T) {
	p := aged(t, 2, false)
	right, lines := p.world.Now, len(p.meadow.View().Journal)
	p.openAt(in1970.Add(8 * time.Hour))
	p.wait(day)
	p.openAt(right.Add(day))
	journal := p.meadow.View().Journal
	p.must(len(journal) > lines && slices.IsSortedFunc(journal, func(a, b meadow.Entry) int { return a.Date.Compare(b.Date) }), "the journal is in order")
}

func TestMovingBedtimeBackAndForthWinsNoNights(t *testing.T) {
	p := aged(t, 1, false)
	night := p.shown.life.Night
	for range 40 { // to bed ten minutes before the morning, again and again
		p.world.Bedtime = time.Duration(timeOfDay(p.world.Now)-p.shown.now.Clock.Drift) - night/2
		p.wait(time.Second)
		p.world.Bedtime += 5*time.Minute - night/2
		p.wait(time.Second)
		p.wait(6 * time.Minute)
	}
	p.must(p.times(Woke) > 30 && p.shown.View().Nights == 1, "it woke often, and is no older")
	p.world.Bedtime = 22 * time.Hour
	p.leave(day)
	p.keepsThePlayersNights()
}

func TestACopyJustAfterASaveSendsNoFoxOnATrip(t *testing.T) {
	for gap, want := range map[time.Duration]int{10 * time.Second: 0, time.Minute: 1} {
		p := traveller(t)
		p.shown.now.ToOuting, p.shown.now.Alone = duration(5*time.Second), duration(time.Hour)
		household, err := NewHousehold(p.Saved(), p.tuning, 0)
		p.must(err == nil, "it opens")
		if household.TickCopy(p.world.at(p.world.Now.Add(gap)), 20*time.Second); len(household.meadow.View().Postcards) != want {
			t.Errorf("after %v it has %v", gap, household.meadow.View().Postcards)
		}
	}
}

// One step is left out: a slow clock put forward by less than a long absence, and less than it was set back.
// No rule can tell that from a real absence under a clock that was fast at the hatch and is right now.
func TestWhateverIsDoneToTheClockTheFoxIsNeverADayOlderThanItShouldBeOrDeadWithoutStrict(t *testing.T) {
	t.Parallel()
	// A step back of up to a minute is a clock being kept right, and is not remembered.
	spans := []time.Duration{2 * time.Minute, time.Hour, 5 * time.Hour, 20 * time.Hour, day, 2 * day, 9 * day, 40 * day}
	rapid.Check(t, func(r *rapid.T) {
		hatched := monday.AddDate(2, 0, 0).Add(time.Duration(rapid.IntRange(0, 23).Draw(r, "hour")) * time.Hour)
		p := newPlayer(t, Companion, hatched, rapid.Uint64().Draw(r, "seed"))
		p.shown.care()
		var passed, wrongBy, setBack time.Duration // the time that has really passed, the clock's error, and its last step back
		draw := func(name string, from []time.Duration) time.Duration { return rapid.SampledFrom(from).Draw(r, name) }
		setClock := func(by time.Duration) {
			step := by - wrongBy
			if wrongBy < 0 && step > 0 && step <= longAbsence && (by < 0 || step < setBack) {
				return
			}
			if step < 0 {
				setBack = -step
			}
			if wrongBy = by; rapid.Bool().Draw(r, "while closed") {
				p.leave(step)
			} else {
				p.world.Now = p.world.Now.Add(step)
				p.wait(0)
			}
		}
		r.Repeat(map[string]func(*rapid.T){
			"run":   func(*rapid.T) { d := draw("for", spans[:6]); passed += d; p.wait(d) },
			"quit":  func(*rapid.T) { d := draw("for", spans); passed += d; p.leave(d) },
			"fast":  func(*rapid.T) { setClock(wrongBy + draw("by", spans)) },
			"slow":  func(*rapid.T) { setClock(wrongBy - draw("by", spans)) },
			"1970":  func(*rapid.T) { setClock(in1970.Sub(hatched.Add(passed))) },
			"right": func(*rapid.T) { setClock(0) },
			"zone": func(*rapid.T) {
				p.world.Now = p.world.Now.In(time.FixedZone("", 1800*rapid.IntRange(-24, 28).Draw(r, "zone")))
				p.wait(0)
			},
			"bedtime": func(*rapid.T) {
				p.world.Bedtime = time.Duration(rapid.IntRange(0, 47).Draw(r, "at")) * 30 * time.Minute
			},
			"press": func(*rapid.T) { p.shown.Press(Button(rapid.IntRange(0, 2).Draw(r, "button"))) },
			"pet":   func(*rapid.T) { p.shown.Pet(Head) },
			"care":  func(*rapid.T) { p.shown.care() },
			"pause": func(*rapid.T) { p.shown.SetPaused(rapid.IntRange(0, 3).Draw(r, "pause") == 0) },
			"trip":  func(*rapid.T) { p.shown.SendAway("orchard", "") },
			"": func(*rapid.T) {
				v, days := p.shown.View(), int((passed+day-1)/day)
				if err := p.Saved().Validate(); err != nil || v.State == Dead || len(p.Album()) > 0 {
					r.Fatalf("%v: %+v", err, v)
				}
				if wrongBy == 0 && v.Nights > days+1 {
					r.Fatalf("after %v it has slept %d nights: %+v", passed, v.Nights, p.timeline)
				}
			},
		})
	})
}
