package pet

import (
	"testing"
	"time"
)

func TestAPromptPlayersCompanionThrivesForMonths(t *testing.T) {
	p := newPlayer(t, Companion, monday, 2)
	p.world.Strict = true
	p.raise(120, time.Minute)
	v := p.shown.View()
	p.must(v.Stage == Elder && v.Coat == golden && v.Mistakes == 0, "it is a golden elder")
	p.must(p.times(Grew) == 3 && p.times(LastWarning) == 0, "it grew three times and never warned")
	p.must(p.near(7*time.Hour) && p.world.Now.Sub(monday)/day == 119, "its nights are the player's")
}

func TestAForgetfulPlayersCompanionLivesWithMistakes(t *testing.T) {
	p := newPlayer(t, Companion, monday, 3)
	for range 90 { // one look a day, with the app left running
		p.shown.care()
		p.wait(day)
	}
	v := p.shown.View()
	p.must(v.Nights == 90 && v.Coat == shadow && v.Mistakes > 60, "it lives, in the shadow coat")
}

func TestAnAbsentPlayersCompanionDiesOnlyWhenStrict(t *testing.T) {
	for _, strict := range []bool{false, true} {
		p := companionIn(t, Hungry)
		p.world.Strict = strict
		p.wait(0)
		for range 20 {
			p.leave(9 * day)
		}
		v := p.shown.View()
		p.must((v.State == Dead) == strict && (len(p.Album()) == 1) == strict, "only Strict kills")
		p.must(v.Mistakes == 0 && (strict || v.Nights == 180 && v.Coat == red), "absence is no mistake")
	}
}

func TestNoJumpOfTheClockStallsRejuvenatesOrKills(t *testing.T) {
	t.Parallel()
	for _, state := range states {
		for jump, nights := range map[time.Duration]int{8 * time.Hour: 0, 30 * day: 30, 3652 * day: 3652, -day: 0, -5 * time.Hour: 0} {
			for _, closed := range []bool{true, false} {
				p := companionIn(t, state)
				before := p.shown.View()
				if closed {
					p.leave(jump)
				} else {
					p.world.Now = p.world.Now.Add(jump)
					p.wait(0)
				}
				if state == Egg || state == Dead {
					p.must(p.shown.View() == before, "an egg and a tombstone stay as they are")
					continue
				}
				aged := p.shown.View().Nights - before.Nights
				p.must(p.shown.View().State != Dead && aged >= nights && aged <= nights+1, "it has lived all the time, and no more")
				p.leave(day)
				p.keepsThePlayersNights()
			}
		}
	}
}

func TestNightsFollowAChangeOfZoneAndDaylightSaving(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	check(t, err)
	for _, state := range states {
		for _, to := range []time.Time{
			monday.In(time.FixedZone("east", 13*3600)),
			monday.In(time.FixedZone("west", -8*3600-1800)),
			time.Date(2026, 3, 28, 10, 0, 0, 0, berlin),
			time.Date(2026, 10, 24, 11, 0, 0, 0, berlin),
		} {
			p := companionIn(t, state)
			// The same fox at the same instant of its day, on the day before the change.
			p.world.Now = to.Add(p.world.Now.Sub(monday))
			p.clock.Seen = p.world.Now.UTC()
			nights := max(p.shown.View().Nights-1, 0) // a traveller has slept some already
			for range 30 * 6 {
				p.wait(10 * time.Minute)
			}
			if state == Egg || state == Dead {
				p.must(p.shown.View().State == state, "an egg and a tombstone stay as they are")
				continue
			}
			p.must(p.shown.View().Nights >= nights+1 && p.shown.View().Nights <= nights+2, "a night or two have passed")
			p.keepsThePlayersNights()
		}
	}
}

func TestStrictsCountdownIsHeldByAGameAndWarnsOnce(t *testing.T) {
	p := companionIn(t, Hungry)
	p.must(p.world.Now.Sub(monday) < time.Minute, "the first hunger comes within a minute")
	p.wait(time.Hour)
	p.must(p.shown.View().Distress == 0 && !p.shown.View().Counting, "nothing counts without Strict")
	p.world.Strict = true
	p.SetGame("ocean")
	p.wait(0)
	p.wait(time.Hour)
	p.must(p.shown.View().Distress == 0 && !p.shown.View().Counting, "a game holds it")
	p.SetGame("")
	p.wait(time.Minute)
	p.must(p.shown.View().Counting, "the view shows that it runs")
	for range 6 * 60 {
		p.wait(time.Minute)
	}
	p.must(p.shown.View().State == Dead && p.times(LastWarning) == 1, "it dies after one warning")
}

func TestWithoutStrictNeitherPettingNorPressingKillsAHungryCompanion(t *testing.T) {
	for name, attend := range map[string]func(*player){
		"petting": func(p *player) { p.shown.Pet(Head) },
		"presses": func(p *player) { p.shown.Press(Left); p.shown.Press(Right) },
	} {
		p := companionIn(t, Hungry)
		for range 3 * 24 * 60 {
			attend(p)
			p.wait(time.Minute)
		}
		p.must(p.shown.View().Nights == 3 && p.shown.View().Mistakes == 3 && p.times(LastWarning) == 0, name+" with no meal is a care mistake, and no more")
	}
}

func TestEveryNeedIsCalledOnceAndOnlyWaitingAfterThatCounts(t *testing.T) {
	p := companionIn(t, Idle)
	p.leave(3 * time.Hour)
	p.must(p.shown.View().State == Hungry && p.shown.now.Need == need{}, "it got hungry unseen")
	for range 3 {
		p.wait(time.Minute)
		p.leave(time.Hour)
	}
	p.must(p.times(Called) == 1 && p.shown.now.Need.Waited == duration(3*time.Minute), "it called once, and has waited since")
}

func TestANewFoxIsPromisedAPageJustWhenItMakesOne(t *testing.T) {
	for _, state := range states {
		p := companionIn(t, state)
		promised, pages := p.shown.View().Alive, len(p.Album())
		p.shown.StartOver()
		p.must(promised == (len(p.Album()) > pages), "the promise is kept in the state "+string(state))
	}
}

func TestSwitchingStrictOnCountsOnlyFromThen(t *testing.T) {
	p := companionIn(t, Hungry)
	p.world.Strict = true
	p.leave(7 * time.Hour)
	p.must(p.shown.View().State == Hungry && p.shown.View().Distress == 0, "time already passed does not count")

	p = companionIn(t, Hungry)
	p.Show(ClassicID)
	p.wait(7 * time.Hour)
	p.world.Strict = true
	p.wait(0)
	p.wait(time.Hour)
	p.Show(CompanionID)
	p.must(p.shown.View().Distress > 0.16 && p.shown.View().Distress <= 0.25, "one hour counts")
}

func TestAHatchlingStaysUpAnHourAndWakesInTheMorning(t *testing.T) {
	for hour := range time.Duration(24) {
		p := newPlayer(t, Companion, monday.Add(hour*time.Hour+40*time.Minute), uint64(hour))
		hatched := p.world.Now
		p.shown.care()
		p.waitUntil(Asleep)
		p.must(p.world.Now.Sub(hatched) >= time.Hour, "it stays up")
		p.waitUntil(Idle)
		p.must(p.near(7*time.Hour) && p.shown.View().Nights == 1, "it wakes a night older in the morning")
	}
}

func TestAPauseStopsEverythingAcrossRestarts(t *testing.T) {
	for _, state := range []State{Idle, Hungry, Eating, Asleep} {
		p := companionIn(t, state)
		p.shown.SetPaused(true)
		before := p.shown.View()
		p.world.Strict = true
		p.wait(time.Hour)
		p.leave(20*day + 14*time.Hour)
		_, news := p.takeNews()
		p.must(p.shown.View() == before && !news, "nothing has happened")
		p.world.Strict = false
		p.shown.SetPaused(false)
		p.keepsThePlayersNights()
	}
}

func TestAChangedBedtimeHoldsTodayAndWinsNoNights(t *testing.T) {
	p := companionIn(t, Idle)
	p.raise(1, 0)
	p.world.Bedtime = 19 * time.Hour
	p.waitUntil(Asleep)
	p.must(p.near(19*time.Hour) && p.world.Now.Day() == monday.Day()+1, "it goes to bed earlier today")
	p.heard = nil
	for range 3 * 48 {
		p.world.Bedtime += 30 * time.Minute
		p.wait(time.Second)
	}
	p.must(p.times(Woke) >= 3 && p.shown.View().Nights == 1, "naps are not nights")
	p.keepsThePlayersNights()
}

func TestSpeedRunsItsOwnClockAheadAndNothingStallsAfterwards(t *testing.T) {
	p := companionIn(t, Idle)
	p.world.Speed = 86400
	for range 125 {
		p.wait(100 * time.Millisecond)
	}
	p.must(p.shown.View().Nights == 12, "a second is a day")
	before := p.clock
	p.world.Speed = 1
	p.leave(time.Second)
	p.must(p.clock.Time == before.Time+duration(time.Second), "it resumes by its own clock")
	p.wait(day)
	p.must(p.shown.View().Nights == 13, "a day is a day again")
	p.keepsThePlayersNights()
}

func TestNewsComesOnceAfterARealAbsence(t *testing.T) {
	p := companionIn(t, Hungry)
	p.leave(time.Minute)
	_, ok := p.takeNews()
	p.must(!ok, "a restart is no news")
	p.leave(15 * day)
	if news, _ := p.takeNews(); news != (News{Away: 15 * day, Nights: 15, GrewFrom: Kit, GrewTo: Grown, Coat: red}) {
		t.Errorf("got %+v", news)
	}
	_, ok = p.takeNews()
	p.must(!ok, "it is told once")
	p.world.Strict = true
	p.wait(0)
	p.Show(ClassicID)
	p.wait(day)
	p.Show(CompanionID)
	news, _ := p.takeNews()
	p.must(news.Died == Starved && news.Away == day, "time with the other fox is an absence")
}
