package pet

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestNoPettingOrPlayChangesWhenANeedOrDeathComes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tuning, seed := drawTuning(t), rapid.Uint64().Draw(t, "seed")
		plain, spoilt := classicEgg(tuning, seed), classicEgg(tuning, seed)
		both := func(act func(*Fox) []Event) {
			if a, b := act(plain), act(spoilt); !slices.Equal(a, b) {
				t.Fatalf("left alone %v, played with %v", a, b)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"stroke": func(t *rapid.T) { spoilt.answer(stroke, rapid.SampledFrom(Spots).Draw(t, "spot")) },
			"trick":  func(t *rapid.T) { spoilt.answer(askTrick, rapid.SampledFrom(tricks[:]).Draw(t, "trick")) },
			"ball":   func(*rapid.T) { spoilt.answer(throw) },
			"use": func(t *rapid.T) {
				icon := rapid.SampledFrom(icons).Draw(t, "icon")
				both(func(f *Fox) []Event { return use(f, icon) })
			},
			"wait": func(t *rapid.T) {
				d := time.Duration(rapid.IntRange(1, 30).Draw(t, "seconds")) * time.Second
				both(func(f *Fox) []Event { return f.advance(d) })
			},
			"": func(t *rapid.T) {
				got := spoilt.now
				if got.Nature.SpotFound = false; got != plain.now {
					t.Fatalf("left alone %+v, played with %+v", plain.now, got)
				}
			},
		})
	})
}

func TestPlayChangesOnlyACompanionsBond(t *testing.T) {
	for _, state := range states {
		p := companionIn(t, state)
		before := p.shown.now
		for range 20 {
			p.shown.Pet(before.Nature.Spot)
			p.shown.AskTrick(Wave)
			p.shown.Throw()
		}
		after := p.shown.now
		p.must(after.Bond.Played == map[bool]int{true: 12}[lives(state) && state != Travelling], "a day gives only so much, and only to a living fox at home")
		after.Bond, after.Nature.SpotFound = before.Bond, false
		p.must(after == before, "nothing else changes")
	}
}

// bondDays is bot play: the day on which each level came, with visits at those hours.
func bondDays(t *testing.T, seed uint64, plays bool, hours ...time.Duration) (days [TopBondLevel + 1]int) {
	p := newPlayer(t, Companion, monday, seed)
	p.shown.care()
	p.wait(time.Minute)
	for today := 1; p.shown.View().BondLevel < TopBondLevel; today++ {
		p.must(today < 1000, "the top is reached")
		for _, hour := range hours {
			before := p.shown.View()
			if at := monday.Truncate(day).Add(time.Duration(today-1)*day + hour*time.Hour); at.After(p.world.Now) {
				p.world.Now = at
				p.wait(0) // a clock that has jumped is an absence
			}
			p.must(p.shown.View().Bond == before.Bond, "absence takes nothing")
			p.shown.care()
			if p.wait(10 * time.Second); plays {
				for i := range 3 {
					p.shown.Pet(Spots[(today+i)%len(Spots)])
				}
				p.shown.Throw()
			}
			p.must(p.shown.View().Bond >= before.Bond && p.shown.View().BondLevel >= before.BondLevel, "it never falls")
			for level := before.BondLevel + 1; level <= p.shown.View().BondLevel; level++ {
				days[level] = today
			}
		}
	}
	return days
}

func TestBondLevelsTakeFromADayToTwoMonths(t *testing.T) {
	t.Parallel()
	for i, bot := range []struct {
		name  string
		plays bool
		hours []time.Duration
	}{
		{"three visits a day", true, []time.Duration{9, 13, 19}},
		{"one visit a day", true, []time.Duration{19}},
		{"three visits, no play", false, []time.Duration{9, 13, 19}},
	} {
		var byLevel [TopBondLevel + 1][]int
		for seed := range uint64(20) {
			days := bondDays(t, seed, bot.plays, bot.hours...)
			if i == 0 && (days[2] != 1 || days[10] < 53 || days[10] > 68) {
				t.Errorf("seed %d: the levels came on days %v", seed, days[2:])
			}
			for level, day := range days {
				byLevel[level] = append(byLevel[level], day)
			}
		}
		var middle []int
		for _, days := range byLevel[2:] {
			middle = append(middle, slices.Sorted(slices.Values(days))[len(days)/2])
		}
		t.Logf("%s: %v", bot.name, middle)
	}
}

func TestEachLevelOpensALessonOrBringsAWarmerGreeting(t *testing.T) {
	for _, inherited := range append([]Trick{""}, tricks[:]...) {
		p := companionIn(t, Idle)
		p.shown.now.Bond.Inherited = inherited
		for level := 2; level <= TopBondLevel; level++ {
			greeting, lessons := p.shown.View().Greeting, p.shown.Profile().Lessons
			for _, l := range lessons {
				p.must(l.Known || p.shown.AskTrick(l.Trick)[0].Refusal == notLearntYet, "an unknown trick is refused")
			}
			p.shown.now.Bond.Points, p.shown.now.Bond.Played = p.tuning.Companion.Bond.pointsFor(level)-1, 0
			grew := p.shown.Throw()[1]
			p.must(grew.Kind == BondGrew && grew.Level == level, "the level is told")
			p.must(grew.Trick != "" || p.shown.View().Greeting > greeting, "it brings something")
			if grew.Trick != "" {
				p.must(!lessons[slices.Index(tricks[:], grew.Trick)].Open && p.shown.now.Bond.lessonFor(grew.Trick).Open, "the lesson is new")
			}
		}
		lessons := p.shown.Profile().Lessons
		p.must(p.shown.View().Greeting == 2 && !slices.ContainsFunc(lessons[:], func(l Lesson) bool { return !l.Known && !l.Open }), "the top has everything")
	}
}

func TestAnElderSaysFarewellAndItsChildKnowsItsLastTrick(t *testing.T) {
	p := companionIn(t, Idle)
	p.leave(61 * day)
	p.shown.now.Bond.Gained, p.shown.now.Bond.Taught = 5, [8]int{3, 3, 3, 2}
	want := []Event{{Kind: Retiring, Who: p.shown.Portrait()}, {Kind: EggLaid}}
	p.must(slices.Equal(p.shown.Retire(), want) && p.shown.View().BondLevel == 0, "the farewell comes before the egg")
	p.shown.StartOver() // an egg passes on what it was given
	p.shown.care()
	p.waitUntil(Idle)
	p.must(p.shown.View().BondLevel == 1 && p.shown.AskTrick(Beg)[0].Kind == DidTrick && p.shown.AskTrick(Wave)[0].Kind == Refused, "it knows just that one")
}

func TestANatureIsFoundByPettingAndWatching(t *testing.T) {
	born := map[nature]bool{}
	for seed := range uint64(500) {
		born[classicEgg(DefaultTuning(), seed).now.Nature] = true
	}
	p := companionIn(t, Idle)
	p.must(len(born) == 6*4*2, "every nature is born")
	n := p.shown.now.Nature
	p.shown.now.Weather = map[Weather]Weather{Day: Rain, Rain: Day}[n.Weather]
	p.world.Hidden = true
	p.wait(10 * time.Minute)
	p.must(p.shown.Profile().Temperament == "", "a hidden fox tells nothing")
	p.world.Hidden = false
	p.wait(5 * time.Minute)
	p.must(p.shown.Profile().Temperament == n.Temperament && p.shown.Profile().Weather == "", "watching tells the temperament")
	use(p.shown, WeatherIcon)
	p.wait(2 * time.Minute)
	p.must(p.shown.Profile().Weather == n.Weather && p.shown.Profile().Spot == "", "its own weather tells that")
	for _, spot := range Spots {
		p.must(p.shown.Pet(spot)[0].Favourite == (spot == n.Spot), "one place is the favourite")
	}
	p.leave(0)
	p.must(p.shown.Profile().Spot == n.Spot, "what was found is kept")
}

func TestEachNeedIsGuidedUntilItHasBeenMetOnce(t *testing.T) {
	p := companionIn(t, Hungry)
	p.must(p.shown.View().Guide, "the first hunger")
	p.leave(day)
	p.waitUntil(Hungry)
	p.must(p.shown.View().Guide, "it is still unmet")
	p.shown.care()
	p.waitUntil(Pooped)
	p.must(p.shown.View().Guide, "the first poop")
	p.shown.care()
	p.leave(0)
	p.Show(ClassicID)
	for range 300 {
		p.wait(time.Second)
		p.must(!p.shown.View().Guide, "never again, for any fox")
		p.shown.care()
	}
}

func TestAFirstClassicFoxIsGuidedAgainBeforeItDies(t *testing.T) {
	p := companionIn(t, Hungry)
	p.shown.care()
	p.Show(ClassicID)
	p.shown.Press(Middle)
	for _, guided := range []bool{true, false} {
		for p.shown.View().State != Hungry {
			p.wait(time.Second)
		}
		p.must(!p.shown.View().Guide, "the player has fed a fox before")
		for p.shown.View().Distress <= 0.5 {
			p.wait(time.Second)
		}
		p.must(p.shown.View().Guide == guided, "only the first fox is warned for")
		p.waitUntil(Dead)
		p.wait(time.Minute)
		p.shown.Press(Middle)
	}
}

func TestAMonthOrAGrowthIsToldOrBecomesNews(t *testing.T) {
	p := companionIn(t, Idle)
	p.world.Unseen = true
	p.wait(4 * day)
	news, _ := p.takeNews()
	p.must(news == News{GrewFrom: Kit, GrewTo: Young}, "growth out of sight is news")
	p.world.Unseen = false
	p.wait(55 * day)
	p.must(p.times(MonthOlder) == 1, "one month has been told")
	p.leave(day)
	news, _ = p.takeNews()
	p.must(news.Months == 2, "the second fell in an absence")
}
