package pet

import (
	"slices"
	"testing"
	"time"
)

func TestAFoxThatLeftComesBackWholeFromAnyState(t *testing.T) {
	for _, state := range states {
		p := companionIn(t, state)
		before, pages := p.shown.snapshot(), len(p.Album())
		p.shown.StartOver()
		p.leave(0)
		if !lives(state) {
			p.must(len(p.shown.Left()) == 0, "an egg or a grave has not left")
			continue
		}
		p.must(len(p.shown.Left()) == 1 && p.shown.Left()[0].Name == before.Name, "it is on offer after a restart")
		p.shown.BringBack(0)
		p.must(p.shown.snapshot() == before && len(p.Album()) == pages && len(p.shown.Left()) == 0, "it is as it was when "+string(state))
	}
}

func TestARetiredFoxCanBeBroughtBackUntilTheNextHasSleptANight(t *testing.T) {
	for _, pace := range paces {
		p := newPlayer(t, pace, monday, 1)
		p.raise(p.shown.life.ElderAfter, 0)
		elder := p.shown.View()
		p.must(p.shown.Retire() != nil, "it retires")
		p.leave(9 * day)
		p.shown.care()
		p.wait(4 * time.Second)
		kit := p.shown.View().Name
		p.shown.BringBack(0)
		v := p.shown.View()
		p.must(v.Name == elder.Name && v.Nights == elder.Nights && v.Bond == elder.Bond && v.Coat == elder.Coat, "the elder is back")
		p.must(len(p.Album()) == 1 && p.Album()[0].Name == kit && p.shown.Left()[0].Name == kit, "the kit has left in turn")

		p.shown.BringBack(0)
		p.must(p.shown.View().Name == kit && len(p.Album()) == 1, "and can be brought back too")
		p.raise(1, 0)
		p.shown.BringBack(0)
		p.must(len(p.shown.Left()) == 0 && p.shown.View().Name == kit, "after its first night the elder has gone")
	}
}

func TestNoRunOfNewFoxesPushesOutTheOneThatWasRaised(t *testing.T) {
	p := companionIn(t, Idle)
	p.raise(2, 0)
	raised := p.shown.View().Name
	for range 2 * mostLeft {
		p.shown.StartOver()
		p.shown.StartOver()
		p.shown.care()
		p.wait(4 * time.Second)
	}
	p.must(len(p.shown.Left()) == mostLeft && p.shown.Left()[0].Name == raised, "it is still on offer")
}

func TestANewEggHasNoNameOfTheNewestFoxesInTheAlbum(t *testing.T) {
	for _, names := range [][]string{nil, {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"}} {
		p := newPlayer(t, Classic, monday, 1)
		for range 5 {
			p.shown.care()
			p.wait(time.Hour)
			for range 30 {
				p.shown.StartOver()
				p.NameFrom(names, nil)
				p.must(!slices.ContainsFunc(p.Album(), func(m AlbumPage) bool { return m.Name == p.shown.View().Name }), "the name is new")
			}
		}
	}
}

func TestTheJournalCallsEachFoxByTheNameThatItWasGiven(t *testing.T) {
	p := newPlayer(t, Companion, monday, 1)
	for _, name := range []string{"Pickle", "Mustard"} {
		p.raise(1, 0)
		unnamed := p.shown.View().Unnamed
		_, err := p.shown.Rename(name)
		p.must(unnamed && err == nil && !p.shown.View().Unnamed, "each companion is to be named once")
		p.shown.StartOver()
	}
	var names []string
	for _, e := range p.Saved().Meadow.Journal {
		if e.Fox.Name != "" {
			names = append(names, e.Fox.Name)
		}
	}
	if names = slices.Compact(names); !slices.Equal(names, []string{"Pickle", "Mustard"}) {
		t.Errorf("the journal tells of %q", names)
	}
}

func TestPressesForTheFoxThatIsNotShownLeaveItSo(t *testing.T) {
	p := companionIn(t, Hungry)
	p.Show(ClassicID)
	p.wait(time.Hour)
	events := p.Fox(CompanionID).Press(Middle)
	p.must(events[0].Kind == Fed && p.companion().View().State == Eating, "the companion is fed")
	p.must(p.shown.View().Pace == Classic && len(p.Tick(p.world)) == 0, "the classic fox is still shown")
}

func TestAFoxThatComesBackTakesItsOwnPageFromBesideANamesakes(t *testing.T) {
	p := newPlayer(t, Classic, monday, 1)
	for range 2 {
		p.shown.StartOver()
		p.shown.care()
		p.wait(4 * time.Second)
		_, _ = p.shown.Rename("Zed")
	}
	p.shown.BringBack(0)
	p.must(len(p.Album()) == 1 && p.Album()[0].Trait == red, "the page that stays is the child's")
}
