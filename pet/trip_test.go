package pet

import (
	"slices"
	"testing"
	"time"

	"foxling/pet/meadow"
)

func (p *player) postcards() (n int) {
	for _, e := range p.Saved().Year.Journal {
		if e.Kind == meadow.EntryPostcard {
			n++
		}
	}
	return n
}

func TestATripIsRefusedWithItsReasonAndNothingChanges(t *testing.T) {
	late := traveller(t)
	late.world.Bedtime = time.Duration(late.shown.now.Clock.Time) + 59*time.Minute
	late.wait(0)
	for fault, c := range map[string]struct {
		*player
		to, packed string
	}{
		"kit":       {companionIn(t, Idle), "orchard", ""},
		"closed":    {traveller(t), "moon_lake", ""},
		"not_owned": {traveller(t), "orchard", "telescope"},
		"late":      {late, "orchard", ""},
	} {
		c.TakeEvents()
		before := c.shown.now
		if got := TripFault(c.SendAway(c.to, c.packed)); got != "trip.fault."+fault || c.shown.now != before || len(c.TakeEvents()) > 0 {
			t.Errorf("%s: got %q and %+v", fault, got, c.shown.now)
		}
		if can := fault != "kit" && fault != "late"; c.View().CanTravel != can {
			t.Errorf("%s: CanTravel is %v", fault, !can)
		}
	}
}

func TestATripHoldsTheWaitForANeedAndEndsWithAPostcard(t *testing.T) {
	p := traveller(t)
	p.Earned([]Keepsake{"sword"})
	need := p.shown.now.Timer
	p.send("orchard", "sword")
	want := Journey{To: "orchard", Packed: "sword", Left: time.Hour, BackAt: time.Duration(p.shown.now.Clock.Time) + time.Hour}
	p.must(p.View().Trip == want && p.View().Place == Trip && !p.View().CanTravel, "the view tells where it is and when it is back")
	p.wait(time.Hour)
	card, unread := p.Unread()
	p.must(slices.Equal(p.heard, []EventKind{CameHome}) && p.shown.now.Timer == need, "it is home, no hungrier")
	p.must(unread && card == meadow.Card{ID: "orchard_1", Date: p.Year().Date, Fox: p.shown.portrait(), Packed: "sword"}, "the postcard shows this fox")
	p.must(slices.Equal(p.Year().Places, []string{"orchard", "windmill"}), "the next place has opened")
}

func TestAFoxThatIsCalledHomeHasItsPostcardFromHalfway(t *testing.T) {
	for after, want := range map[time.Duration]int{0: 0, 29 * time.Minute: 0, 30 * time.Minute: 1} {
		p := companionIn(t, Travelling)
		p.wait(after)
		p.CallHome()
		p.must(p.View().State == Idle && p.View().Place == Toy && p.postcards() == want, "it is home at once")
	}
}

func TestNothingInMidTripLosesTheFoxOrItsPostcard(t *testing.T) {
	jump := func(d time.Duration) func(*player) {
		return func(p *player) { p.world.Now = p.world.Now.Add(d); p.wait(0) }
	}
	bedtimeIn := func(d time.Duration) func(*player) {
		return func(p *player) { p.world.Bedtime = time.Duration(timeOfDay(p.world.Now)) + d; p.wait(0) }
	}
	for name, happen := range map[string]func(*player){
		"a short quit":     func(p *player) { p.leave(time.Minute) },
		"a long quit":      func(p *player) { p.leave(5 * time.Hour) },
		"the other fox":    func(p *player) { p.Show(Classic); p.wait(2 * time.Hour); p.Show(Companion) },
		"quiet time":       func(p *player) { p.Hush(time.Hour) },
		"Strict":           func(p *player) { p.world.Strict = true; p.wait(0); p.leave(time.Hour) },
		"bedtime is past":  bedtimeIn(-time.Hour),
		"bedtime is soon":  bedtimeIn(31 * time.Minute),
		"bedtime is later": bedtimeIn(16 * time.Hour),
		"a day back":       jump(-day),
		"into last night":  jump(-6 * time.Hour),
		"hours ahead":      jump(16 * time.Hour),
		"another zone":     func(p *player) { p.world.Now = p.world.Now.In(time.FixedZone("", -8*3600)); p.wait(0) },
		"a pause": func(p *player) {
			p.SetPaused(true)
			before := p.View()
			p.leave(9*day + 16*time.Hour)
			p.must(p.View() == before, "a pause stops the trip")
			p.SetPaused(false)
		},
	} {
		for _, place := range []Place{Toy, Desktop} {
			t.Run(name+"/"+string(place), func(t *testing.T) {
				p := traveller(t)
				if place == Desktop {
					p.LetOut()
				}
				p.send("orchard", "")
				p.wait(10 * time.Minute)
				happen(p)
				p.leave(0)
				p.wait(50 * time.Minute)
				_, unread := p.Unread()
				p.must(lives(p.View().State) && p.View().Place == place, "it is back where it was")
				p.must(unread && p.postcards() == 1, "it has one postcard")
			})
		}
	}
}

func TestAFoxGoesByItselfOnlyWhenItIsLeftAloneAndOnlyOnSomeDays(t *testing.T) {
	watched, left := traveller(t), traveller(t)
	watched.wait(60 * day)
	watched.must(watched.postcards() == 0, "a fox in sight stays")
	for range 60 * 24 {
		left.world.Now = left.world.Now.Add(time.Hour)
		left.wait(0)
		left.must(left.shown.now.Timer.Length <= duration(3*time.Hour) || left.View().State != Travelling, "its own trips are short")
	}
	left.must(left.postcards() >= 8 && left.postcards() <= 30, "it goes on some days")
}

func TestAnElderRetiresOnlyAtHome(t *testing.T) {
	p := traveller(t)
	p.raise(14, 0)
	p.send("orchard", "")
	p.must(!p.View().CanRetire && p.Retire() != nil, "it must come home first")
	p.CallHome()
	p.must(p.View().CanRetire && p.Retire() == nil, "then it can")
}
