package pet

import (
	"slices"
	"testing"
	"time"
)

func TestOnlyALivingCompanionGoesOutOrHasQuietTime(t *testing.T) {
	for _, state := range states {
		for _, paused := range []bool{false, true} {
			out, quiet := to(state, WentOut), to(state, HushBegan)
			if why, refuses := map[State]Refusal{Egg: stillAnEgg, Hatching: busyHatching, Dead: gone}[state]; refuses {
				out, quiet = no(why), no(why)
			}
			if state == Travelling {
				out = no(awayOnATrip)
			}
			f := companionIn(t, state).shown
			f.SetPaused(paused)
			out.check(t, f, func() []Event { return f.answer(letOut) })
			quiet.check(t, f, func() []Event { return f.answer(hush, duration(time.Minute)) })
		}
	}
	f := foxIn(t, DefaultTuning(), Idle)
	outcome{}.check(t, f, func() []Event {
		return slices.Concat(f.answer(letOut), f.answer(goHome), f.answer(hush, duration(time.Minute)), f.answer(hushOver))
	})
}

func TestTheCompanionStaysOutUntilItIsCalledHome(t *testing.T) {
	p := companionIn(t, Idle)
	p.shown.LetOut()
	p.leave(3 * day)
	p.must(p.shown.View().Place == Desktop, "it is out after a restart")
	p.Show(ClassicID)
	p.must(p.shown.View().Place == Toy, "the classic fox is in the toy")
	p.leave(0)
	p.Show(CompanionID)
	p.must(p.shown.View().Place == Desktop, "the companion kept its place")
	p.shown.GoHome()
	p.must(p.shown.View().Place == Toy, "it is home")
}

func TestAGraveAndAnEggAreInTheToy(t *testing.T) {
	p := companionIn(t, Hungry)
	p.shown.LetOut()
	p.world.Strict = true
	p.waitUntil(Dead)
	p.must(p.shown.View().Place == Toy, "the grave is in the toy")

	p = companionIn(t, Idle)
	p.shown.LetOut()
	p.shown.Hush(time.Hour)
	p.shown.StartOver()
	p.must(p.shown.View().Place == Toy && !p.shown.View().Hushed, "an egg starts afresh")
}

func TestASaveCannotPutOutOrHushAFoxThatCouldNotBe(t *testing.T) {
	egg, classic, companion := companionIn(t, Egg).shown.now, foxIn(t, DefaultTuning(), Idle).now, companionIn(t, Idle).shown.now
	for _, s := range []Snapshot{egg, classic} {
		out, hushed := s, s
		out.Place, hushed.Hush = Desktop, 1
		if out.Validate() == nil || hushed.Validate() == nil {
			t.Errorf("a %s fox that is %s passed", s.Pace, s.State)
		}
	}
	if companion.Place = "moon"; companion.Validate() == nil {
		t.Error("an unknown place passed")
	}
}
