package core_test

import (
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/pet"
)

// ready has a young companion, in the morning, with no notice queued.
func ready(t *testing.T) *coretest.Rig {
	r := coretest.Open(t, t.TempDir(), func(o *core.Options) { o.Tuning.Companion.Year.Wanders = 0 }).Hatch(pet.Companion)
	r.Sleep(20 * time.Hour)
	r.Send(core.Seen{Notice: r.View().Notice})
	return r
}

func send(t *testing.T, r *coretest.Rig) {
	t.Helper()
	if err := r.Do(core.SendAway{To: "orchard"}); err != nil {
		t.Fatal(err)
	}
}

func TestAPostcardIsQueuedThroughKillsUntilItIsSeen(t *testing.T) {
	r := ready(t)
	r.Send(core.LetOut{})
	send(t, r)
	if r.Kill(20 * time.Minute); r.Fox().Place != pet.Trip || r.Fox().Trip.Left != 40*time.Minute {
		t.Fatalf("after a kill it is %+v", r.Fox())
	}
	if r.Kill(time.Hour); look(r).Kind != core.Returned || r.Fox().Place != pet.Desktop {
		t.Fatalf("it came back to %+v with %+v", r.Fox(), look(r))
	}
	r.Send(core.Seen{Notice: r.View().Notice})
	for range 2 {
		if n := look(r); n.Kind != core.Posted || n.Card.ID != "orchard_1" || n.Card.Fox.Name != r.Fox().Name {
			t.Fatalf("got %+v", n)
		}
		r.Kill(time.Second)
	}
	if r.Send(core.Show(pet.Classic)); look(r) != nil {
		t.Error("the classic fox has the postcard")
	}
	r.Send(core.Show(pet.Companion))
	look(r)
	r.Send(core.Seen{Notice: r.View().Notice})
	if r.Kill(time.Second); look(r) != nil || len(r.View().Meadow.Postcards) != 1 {
		t.Errorf("after it was seen, got %+v", look(r))
	}
}

func TestATripInSightTellsOfBothEndsAndCallsNobody(t *testing.T) {
	r := ready(t)
	r.Events = nil
	send(t, r)
	r.Wait(time.Hour)
	told := map[pet.EventKind]int{}
	for _, e := range r.Events {
		told[e.Fox.Kind]++
	}
	if told[pet.SetOff] != 1 || told[pet.CameHome] != 1 || r.Count(core.PlaceChanged) != 2 || r.Count(core.Calls) > 0 || look(r).Kind != core.Posted {
		t.Errorf("got %+v", r.Events)
	}
}

func TestATripThatIsRefusedNamesItsMessage(t *testing.T) {
	r := ready(t)
	send(t, r)
	if err := r.Do(core.SendAway{To: "orchard"}); core.Fault(err) != "trip.fault.travelling" {
		t.Errorf("got %v", err)
	}
}
