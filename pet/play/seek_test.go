package play

import (
	"slices"
	"testing"
)

// seekAt is a game at the start of a round, in which the fox has not helped.
func seekAt(id string, round int) *Seek {
	s := NewSeek(id, 1)
	for s.Round < round || s.Phase != Choosing {
		if s.Phase == Choosing {
			s.help()
		}
		s.Beat()
	}
	return s
}

func (s *Seek) flip(nook int) {
	s.Look(nook)
	s.Turn()
}

// miss turns over two that differ.
func (s *Seek) miss() (first, second int) {
	first = slices.IndexFunc(s.Nooks, func(n Nook) bool { return !n.Odd })
	second = slices.IndexFunc(s.Nooks, func(n Nook) bool { return !n.Odd && n.Holds != s.Nooks[first].Holds })
	s.flip(first)
	s.flip(second)
	return first, second
}

func (s *Seek) await(p Phase) {
	for s.Phase != p {
		s.Beat()
	}
}

func TestTwinsAreKeptAndTheMarkPassesOverThem(t *testing.T) {
	s := seekAt("blossom", 0)
	holds, twin := s.Nooks[0].Holds, s.twinOf(0)
	s.flip(0)
	if s.flip(twin); !slices.Equal(s.Found, []string{holds}) {
		t.Fatalf("found %v, want %s", s.Found, holds)
	}
	for range s.Nooks {
		if s.Step(-1); s.Mark == 0 || s.Mark == twin {
			t.Errorf("the mark is on %d, which is paired", s.Mark)
		}
	}
}

func TestAPlayerNeedNotWaitForAMissToBeCovered(t *testing.T) {
	s := seekAt("blossom", 0)
	first, _ := s.miss()
	third := s.twinOf(first)
	if s.flip(third); !slices.Equal(s.uncovered(), []int{third}) {
		t.Errorf("%v are open, want only %d", s.uncovered(), third)
	}
}

func TestButterfliesThatDifferChangeSeatsInTheSecondRound(t *testing.T) {
	s := seekAt("butterflies", 1)
	first, second := s.miss()
	holds := s.Nooks[first].Holds
	if s.await(Choosing); s.Nooks[second].Holds != holds || s.Nooks[second].From != first {
		t.Errorf("nook %d is %+v, want %s from %d", second, s.Nooks[second], holds, first)
	}
}

func TestATwinGivesItselfAwayAfterARunOfMisses(t *testing.T) {
	s := seekAt("blossom", 0)
	for range s.numbers.Tell {
		s.miss()
		s.await(Choosing)
	}
	s.flip(0)
	if told, tells := s.Told(); !tells || told == 0 || s.Nooks[told].Holds != s.Nooks[0].Holds {
		t.Errorf("told %d, %v, among %+v", told, tells, s.Nooks)
	}
}

func TestTheRunawayIsCaughtOnlyWhenNothingElseIsLeft(t *testing.T) {
	s := seekAt("blossom", 2)
	runaway := func() int { return slices.IndexFunc(s.Nooks, func(n Nook) bool { return n.Holds == Runaway }) }
	for range s.numbers.Rounds[2].Pairs {
		was := runaway()
		if s.flip(was); runaway() == was || s.Latest.Name != Bolted {
			t.Fatalf("it stayed in %d, and the moment is %q", was, s.Latest.Name)
		}
		s.help()
	}
	if s.flip(runaway()); s.Latest.Name != Caught || s.Phase != Settling {
		t.Errorf("the moment is %q while %s", s.Latest.Name, s.Phase)
	}
}
