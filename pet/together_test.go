package pet

import (
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"
)

// stocked gives the player every feature, plenty of each treat, an open lesson and a muddy fox that has no wishes.
func (p *player) stocked() *player {
	s := p.meadow.Saved()
	s.Features, s.Pantry, s.Wishes = meadow.Features, meadow.Pantry{}, nil
	for _, c := range meadow.Crops() {
		s.Pantry[c.ID] = 9
	}
	for _, d := range meadow.Dishes() {
		s.Pantry[d.ID] = 9
	}
	p.meadow.Replace(s)
	p.shown.now.Bond.Gained, p.shown.now.Muddy = 1, true
	return p
}

func (p *player) plainTreat() string {
	t := p.shown.now.Tastes
	return slices.DeleteFunc(p.meadow.View().Pantry.Treats(), func(id string) bool { return id == t.Loves[0] || id == t.Loathes })[0]
}

func TestOnlyAnIdleFoxHasATreatABathOrALessonAndAnyOtherSaysWhy(t *testing.T) {
	for state, why := range map[State]Refusal{Hungry: tooHungry, Pooped: tooUntidy, Asleep: sleeping, Travelling: awayOnATrip, Eating: busyEating, Dead: gone} {
		p := companionIn(t, state).stocked()
		before, pantry := p.shown.now, p.meadow.Revision()
		for _, kind := range []ActivityKind{Teaching, Bathing, Hiding, Treating} {
			p.must(slices.Equal(p.shown.Begin(Activity{Kind: kind}), no(why).events) && p.shown.Finish() == nil, string(kind)+" is refused")
		}
		if state == Hungry {
			why = fishFirst
		}
		p.must(slices.Equal(p.shown.GiveTreat(p.plainTreat()), no(why).events), "a treat is refused")
		p.must(p.shown.now == before && p.meadow.Revision() == pantry, "nothing has changed")
	}
	classic := foxIn(t, DefaultTuning(), Idle)
	if FirstRefusal(classic.GiveTreat("pea")) != notForClassic || FirstRefusal(classic.Begin(Activity{Kind: Hiding})) != notForClassic || classic.Today() != nil || classic.Wishes() != nil {
		t.Error("the classic fox has gained something")
	}
}

func TestThreeTreatsFillAFoxUntilMorningAndPutOffNoNeed(t *testing.T) {
	p := companionIn(t, Idle).stocked()
	timer := p.shown.now.Timer
	for range 3 {
		p.must(FirstRefusal(p.shown.GiveTreat(p.plainTreat())) == "", "it takes three")
	}
	p.must(FirstRefusal(p.shown.GiveTreat(p.plainTreat())) == Full && p.meadow.View().Pantry[p.plainTreat()] == 6, "the fourth stays in the pantry")
	p.must(p.shown.now.Timer == timer && !p.shown.now.Digesting, "its hunger comes when it would have")
	p.raise(1, 0)
	p.must(p.shown.View().TreatsLeft == 3, "it has room again")
}

func TestEachFoxLovesTwoTreatsAndLoathesOneWhichThePlayerFindsOut(t *testing.T) {
	p, tastes := companionIn(t, Idle).stocked(), map[string]int{}
	p.must(p.shown.Profile().Tastes == Tastes{}, "nothing is known at first")
	for _, id := range p.meadow.View().Pantry.Treats() {
		p.shown.now.Treats = 0
		p.shown.GiveTreat(id)
		tastes[p.TakeDeeds()[0].With]++
	}
	p.leave(0)
	p.must(tastes["loved"] == 2 && tastes["loathed"] == 1 && p.shown.Profile().Tastes == p.shown.now.Tastes.Tastes, "all three are found, and kept")
	born := map[Tastes]bool{}
	for seed := range uint64(50) {
		born[tastesFrom(newDice(seed)).Tastes] = true
	}
	p.must(len(born) > 40, "foxes differ")
}

func TestATrickTakesThreeLessonsOnDifferentDays(t *testing.T) {
	p := companionIn(t, Idle)
	p.must(FirstRefusal(p.shown.Begin(Activity{Kind: Teaching})) == noLesson, "the bond opens the first")
	p.stocked()
	for night := 1; night <= 3; night++ {
		p.must(FirstRefusal(p.shown.AskTrick(Wave)) == notLearntYet, "it does not have it yet")
		p.shown.Begin(Activity{Kind: Teaching}) // one that is left does not count
		p.must(p.shown.Begin(Activity{Kind: Teaching})[0].Activity == Activity{Teaching, "wave"}, "the lesson begins")
		p.shown.Finish()
		p.shown.Finish()
		p.must(p.shown.Profile().Lessons[0].Taught == night && FirstRefusal(p.shown.Begin(Activity{Teaching, "wave"})) != "", "it counts once a day")
		p.raise(night, 0)
	}
	p.must(p.shown.AskTrick(Wave)[0].Kind == DidTrick, "it has it")
}

func TestANeedThatComesDuringABathDoesNotSpoilIt(t *testing.T) {
	p := companionIn(t, Idle).stocked()
	p.shown.Begin(Activity{Kind: Bathing})
	p.waitUntil(Hungry)
	p.shown.Finish()
	p.must(!p.shown.View().Muddy && p.shown.View().State == Hungry, "it is clean, and still hungry")
}

func TestACompanionIsAKitFor4NightsYoungUntil14AndGrownUntil60(t *testing.T) {
	p := companionIn(t, Idle)
	for _, c := range []struct {
		nights int
		stage  Stage
	}{{3, Kit}, {4, Young}, {13, Young}, {14, Grown}, {59, Grown}, {60, Elder}} {
		p.raise(c.nights, 0)
		v := p.shown.View()
		p.must(v.Stage == c.stage && (v.Coat != "") == (c.nights >= 14) && (p.shown.Profile().Heading != "") == (c.nights < 14), "it is "+string(c.stage))
	}
}

func TestGrowingUpWaitsUntilTheFoxIsInPlainSight(t *testing.T) {
	for _, place := range []Place{Toy, Desktop} {
		p := companionIn(t, Idle)
		if place == Desktop {
			p.shown.LetOut()
		}
		p.leave(15*day + 14*time.Hour)
		p.world.Hidden = place == Desktop
		p.wait(time.Second)
		p.leave(10 * time.Hour)
		if place == Toy {
			p.wait(time.Second)
			p.must(p.times(Grew) == 0, "not behind the card")
			p.takeNews()
		}
		if place == Desktop {
			p.wait(time.Second)
			p.world.PointedAt = true
		}
		p.must(p.times(Grew) == 0 && p.shown.View().SeenAs == Kit && p.shown.View().Stage == Grown, "not at night, and it is kept through a quit")
		p.wait(time.Second)
		p.wait(time.Second)
		p.must(p.times(Grew) == 1 && p.shown.View().SeenAs == "", "it is played once")
	}
}

func TestASavedFoxKeepsItsStageItsCoatAndItsTricks(t *testing.T) {
	for nights, stage := range map[int]Stage{0: Kit, 1: Young, 4: Grown, 14: Elder} {
		p := companionIn(t, Idle)
		s := p.Saved()
		fox := s.Foxes[CompanionID]
		if fox.Nights, fox.Bond.Gained, fox.Tastes = nights, 2, (tastes{}); nights >= 4 {
			fox.Coat = tide
		}
		s.Format, s.Foxes[CompanionID], s.Left = 4, fox, []Snapshot{fox}
		var err error
		p.Household, err = NewHousehold(s, DefaultTuning(), 0)
		check(t, err)
		p.leave(0)
		v, known := p.shown.View(), p.shown.Profile()
		p.must(v.Stage == stage && v.Coat == fox.Coat && v.SeenAs == "" && p.shown.Left()[0].Stage == stage, "it is no younger")
		p.must(known.Lessons[1].Known && !known.Lessons[2].Known && p.shown.now.Tastes.Loathes != "", "it has its two tricks, and tastes")
		p.must(stage == Elder || stage.before(known.Next) && known.NightsToGo > 0, "the profile tells of the next stage")
		p.leave(20 * day)
		p.must(!p.shown.View().Stage.before(stage) && (fox.Coat == "" || p.shown.View().Coat == tide), "nor is it later")
	}
}

func TestATuningThatBringsOnlyALaterStageForwardSkipsTheEarlierOnes(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Companion.ElderAfter = 5
	p := companionIn(t, Idle)
	var err error
	p.Household, err = NewHousehold(p.Saved(), tuning, 0)
	check(t, err)
	p.leave(5 * day)
	p.must(p.shown.View().Stage == Elder && p.shown.View().Coat != "", "it is an elder, with a coat")
}

func TestANapOrAChangeOfMindLosesNoWish(t *testing.T) {
	for name, happen := range map[string]func(*player){
		"an early bedtime, undone": func(p *player) {
			p.world.Bedtime = time.Duration(p.clock.Time) - time.Hour
			p.waitUntil(Asleep)
			p.must(p.shown.Wishes() == nil, "a sleeper has none")
			p.world.Bedtime = 22 * time.Hour
			p.waitUntil(Idle)
		},
		"a new egg, undone": func(p *player) { p.shown.StartOver(); p.shown.BringBack(0) },
	} {
		p := traveller(t)
		wishes := p.shown.Wishes()
		happen(p)
		p.must(len(wishes) > 0 && slices.Equal(p.shown.Wishes(), wishes), name)
	}
	p := traveller(t)
	p.waitUntil(Asleep)
	p.shown.SetPaused(true)
	p.leave(7*day + 11*time.Hour)
	p.shown.SetPaused(false)
	p.waitUntil(Idle)
	p.must(len(p.shown.Wishes()) > 0, "the day after a holiday has some")
}

func TestAFeatureIsIntroducedOnlyWhereThePlayerCanBeTold(t *testing.T) {
	p := companionIn(t, Idle)
	p.shown.KeepName()
	p.shown.LetOut()
	p.world.Hidden = true
	p.raise(3, 0)
	p.must(p.times(Introduced) == 0, "not on the bare desktop")
	p.world.Reading = true
	p.wait(time.Second)
	p.must(p.times(Introduced) == 1, "but in the book")
}

func TestAPausedOrTravellingFoxGainsNothingFromAMinigame(t *testing.T) {
	for _, leave := range []func(*player){func(p *player) { p.shown.SetPaused(true) }, func(p *player) { p.send("orchard", "") }} {
		p := traveller(t)
		s := p.meadow.Saved()
		s.Wishes[0].ID, s.Wishes[0].Subject = "be_a_fish", "ocean"
		p.meadow.Replace(s)
		leave(p)
		p.Played("ocean")
		p.must(!p.meadow.View().Wishes[0].Granted, "its wish waits")
	}
}
