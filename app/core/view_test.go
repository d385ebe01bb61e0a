package core_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/pet"
	"foxling/pet/games"
)

func TestTheRevisionRisesWithAnyChangeOfTheView(t *testing.T) {
	r, dice := hatched(t, pet.Companion), rand.New(rand.NewPCG(1, 1))
	commands := []core.Command{
		core.Press(pet.Right), core.Press(pet.Middle), core.Pet(pet.Head), core.Throw{}, core.LetOut{}, core.GoHome{}, core.Hush(time.Hour),
		core.Show(pet.Classic), core.Show(pet.Companion), core.Show(pet.Companion), core.CallHome{}, core.ToggleMute, core.Greet(3), core.Tidy(3),
		core.PutOut{Thing: "float"}, core.PutOut{}, core.PlayWith("float"), core.Score{Game: "ocean", Run: games.Record{Best: 9, Stars: 1}},
	}
	look := func() core.View {
		v := r.View()
		v.Fox, v.Records = v.Fox.Coarse(), maps.Clone(v.Records)
		return v
	}
	for step := range 2000 {
		before := look()
		switch dice.IntN(6) {
		case 0:
			r.Wait(time.Minute)
		case 1:
			r.Sleep(time.Duration(dice.IntN(180)) * time.Minute)
		case 2:
			r.Send(core.Seen{Notice: before.Notice})
			_ = r.Do(core.SendAway{To: "orchard"})
		default:
			r.Send(commands[dice.IntN(len(commands))])
		}
		if after := look(); after.Revision == before.Revision && !reflect.DeepEqual(before, after) {
			t.Fatalf("step %d: at one revision\n%+v\nbecame\n%+v", step, before, after)
		}
	}
}

func TestPassingSecondsLeaveTheRevision(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.Wait(4 * time.Minute)
	before := r.View()
	r.Send(core.Watch(core.Covered))
	if r.Wait(time.Minute); r.View().Revision != before.Revision {
		t.Errorf("%+v became %+v", before, r.View())
	}
}
