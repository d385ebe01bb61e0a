package toy

import (
	"math"
	"slices"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/pet"
	"foxling/pet/meadow"
)

func TestTheViewFollowsAFoxThatPlaysWithEverythingThatItHasTriedBefore(t *testing.T) {
	l, v := silentFox(1), pet.View{State: pet.Idle, Stage: pet.Grown, Weather: pet.Day}
	l.meadow = &meadow.View{Out: [meadow.Spots]string{0: "leaf_pile", 4: "drum", 5: "kite", 7: "box"}, Untried: [meadow.Spots]bool{5: true}}
	played := map[string]bool{}
	l.resetPlace(v)
	for range 12 * 60 * 15 {
		if l.beat(v, false); math.Abs(l.X-l.camera) > 125 || l.camera < 0 || l.camera > furthest {
			t.Fatalf("the fox is at %v, and the view at %v", l.X, l.camera)
		}
		if l.visit.arrived {
			played[l.meadow.Out[l.visit.spot]] = true
		}
	}
	if len(played) != 3 || played["kite"] {
		t.Errorf("it played with %v", played)
	}
}

func TestAClickGreetsAGuestWhichSaysItsLine(t *testing.T) {
	r := hatched(t, pet.Companion)
	for len(r.core.View().Meadow.Guests) == 0 {
		r.core.Wait(time.Minute)
	}
	guest := r.core.View().Meadow.Guests[0]
	if !r.clickSpot(meadowart.Spots[guest.Spot].X, meadowart.Spots[guest.Spot].Y-30) || !r.core.View().Meadow.Guests[0].Greeted {
		t.Fatal("it was not greeted")
	}
	if !says(r.screen.longRemark, lang.Say("visitor."+guest.ID+".hello")) {
		t.Error("it did not say its line")
	}
}

func TestAFirstPlayIsInTheJournalAtOnceAndIsToldWhenTheFoxIsThere(t *testing.T) {
	r := hatched(t, pet.Companion)
	if err := r.core.Do(core.Buy(r.core.View().Meadow.Wares[0].ID)); err != nil {
		t.Fatal(err)
	}
	m := r.core.View().Meadow
	spot := slices.Index(m.Untried[:], true)
	r.core.Send(core.PlayWith(m.Out[spot]))
	if r.Beat(); len(r.core.View().Meadow.Journal) != len(m.Journal)+1 || r.screen.longRemark.Visible() {
		t.Fatal("the journal waits for the walk, or the words do not")
	}
	for beats := 0; !r.fox.playingAt(spot) && beats < 12*60; beats++ {
		r.Beat()
	}
	if !says(r.screen.longRemark, lang.Say("toy.first")) {
		t.Error("it was not told")
	}
}
