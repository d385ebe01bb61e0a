package pet

import (
	"slices"
	"testing"
)

// app/save opens a real save of every format.

func TestAFoxFromBeforeCoatsGetsOneAndItsPage(t *testing.T) {
	old := Snapshot{Name: "Pip", Pace: Classic, State: Dead, Weather: Day, Nights: 9, Lit: FishIcon}
	h, err := NewHousehold(Saved{Format: 2, Foxes: map[FoxID]Snapshot{ClassicID: old}}, DefaultTuning(), 1)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Household: reopen(t, h), t: t}
	p.must(len(p.Album()) == 1 && p.Album()[0].Coat == red && slices.Equal(p.Found(), []Coat{red}), "it has one page")
	p.must(!p.shown.View().CanRetire && p.shown.Retire() == nil, "a dead elder cannot retire")
}

func TestAMeadowFromBeforeTheGuessWasKeptStaysInItsHemisphere(t *testing.T) {
	for south, want := range map[bool]string{false: "north", true: "south"} {
		s := companionIn(t, Idle).Saved()
		s.Format, s.Year.South = 4, south
		if h, err := NewHousehold(s, DefaultTuning(), 1); err != nil || h.Hemisphere(func() bool { return !south }) != want {
			t.Errorf("the %s was not kept: %v", want, err)
		}
	}
}
