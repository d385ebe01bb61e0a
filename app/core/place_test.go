package core_test

import (
	"testing"
	"time"

	"foxling/app/core"
	"foxling/pet"
)

func TestEveryChangeOfPlaceIsToldOnceAndSaved(t *testing.T) {
	r := hatched(t, pet.Companion)
	for i, step := range []struct {
		command core.Command
		want    pet.Place
	}{
		{core.LetOut{}, pet.Desktop}, {core.LetOut{}, pet.Desktop}, {core.Show(pet.Classic), pet.Toy}, {core.Show(pet.Companion), pet.Desktop},
		{core.GoHome{}, pet.Toy}, {core.Show(pet.Classic), pet.Toy}, {core.LetOut{}, pet.Desktop}, {core.NewEgg{}, pet.Toy},
	} {
		before := r.Fox().Place
		r.Events = nil
		r.Send(step.command)
		r.Kill(0)
		if told := r.Count(core.PlaceChanged); r.Fox().Place != step.want || told > 1 || (told == 1) != (before != step.want) {
			t.Fatalf("step %d: from %s to %s, told %d times", i, before, r.Fox().Place, told)
		}
	}
}

func TestLettingOutAnEggShowsItAndSaysWhyItStays(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.Send(core.LetOut{})
	if v, last := r.Fox(), r.Events[len(r.Events)-1].Fox; v.Pace != pet.Companion || v.Place != pet.Toy || last.Refusal != "egg" {
		t.Errorf("got %+v after %+v", v, last)
	}
}

func TestNoCallComesUntilQuietTimeIsOver(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Send(core.Hush(r.View().QuietTimes[0]))
	r.Kill(10 * time.Minute)
	if r.Wait(15*time.Minute - time.Second); r.Fox().State != pet.Hungry || r.Count(core.Calls) != 0 {
		t.Fatalf("%d calls from %+v", r.Count(core.Calls), r.Fox())
	}
	if r.Wait(time.Second); r.Fox().Hushed || r.Count(core.Calls) != 1 {
		t.Errorf("%d calls from %+v", r.Count(core.Calls), r.Fox())
	}
}
