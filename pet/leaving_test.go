package pet

import (
	"slices"
	"testing"
	"time"
)

func TestAFoxThatLeftComesBackWholeFromAnyState(t *testing.T) {
	for _, state := range states {
		p := companionIn(t, state)
		before, pages := p.shown.now, len(p.Album())
		p.StartOver()
		p.leave(0)
		if !lives(state) {
			p.must(len(p.Left()) == 0, "an egg or a grave has not left")
			continue
		}
		p.must(len(p.Left()) == 1 && p.Left()[0].Name == before.Name, "it is on offer after a restart")
		p.BringBack(0)
		p.must(p.shown.now == before && len(p.Album()) == pages && len(p.Left()) == 0, "it is as it was when "+string(state))
	}
}

func TestARetiredFoxCanBeBroughtBackUntilTheNextHasSleptANight(t *testing.T) {
	for _, pace := range paces {
		p := newPlayer(t, pace, monday, 1)
		p.raise(p.shown.life.ElderAfter, 0)
		elder := p.View()
		p.must(p.Retire() == nil, "it retires")
		p.leave(9 * day)
		p.care()
		p.wait(4 * time.Second)
		kit := p.View().Name
		p.BringBack(0)
		v := p.View()
		p.must(v.Name == elder.Name && v.Nights == elder.Nights && v.Bond == elder.Bond && v.Coat == elder.Coat, "the elder is back")
		p.must(len(p.Album()) == 1 && p.Album()[0].Name == kit && p.Left()[0].Name == kit, "the kit has left in turn")

		p.BringBack(0)
		p.must(p.View().Name == kit && len(p.Album()) == 1, "and can be brought back too")
		p.raise(1, 0)
		p.BringBack(0)
		p.must(len(p.Left()) == 0 && p.View().Name == kit, "after its first night the elder has gone")
	}
}

func TestNoRunOfNewFoxesPushesOutTheOneThatWasRaised(t *testing.T) {
	p := companionIn(t, Idle)
	p.raise(2, 0)
	raised := p.View().Name
	for range 2 * mostLeft {
		p.StartOver()
		p.StartOver()
		p.care()
		p.wait(4 * time.Second)
	}
	p.must(len(p.Left()) == mostLeft && p.Left()[0].Name == raised, "it is still on offer")
}

func TestANewEggHasNoNameOfTheNewestFoxesInTheAlbum(t *testing.T) {
	for _, names := range [][]string{nil, {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"}} {
		p := newPlayer(t, Classic, monday, 1)
		for range 5 {
			p.care()
			p.wait(time.Hour)
			for range 30 {
				p.StartOver()
				p.NameFrom(names)
				p.must(!slices.ContainsFunc(p.Album(), func(m Memory) bool { return m.Name == p.View().Name }), "the name is new")
			}
		}
	}
}

func TestTheJournalCallsEachFoxByTheNameThatItWasGiven(t *testing.T) {
	p := newPlayer(t, Companion, monday, 1)
	for _, name := range []string{"Pickle", "Mustard"} {
		p.raise(1, 0)
		p.must(p.View().Unnamed && p.Rename(name) == nil && !p.View().Unnamed, "each companion is to be named once")
		p.StartOver()
	}
	var names []string
	for _, e := range p.Saved().Year.Journal {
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
	p.Show(Classic)
	p.wait(time.Hour)
	p.TakeEvents()
	events, after := p.PressUnshown(Companion, []Button{Middle})
	p.must(events[0].Kind == Fed && after.State == Eating, "the companion is fed")
	p.must(p.View().Pace == Classic && len(p.TakeEvents()) == 0, "the classic fox is still shown")
}
