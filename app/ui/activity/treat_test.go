package activity

import (
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/words"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// withAHarvest has an idle fox that knows of treats and wishes for none, and several crops to give it.
func withAHarvest(t *testing.T, first string) (*coretest.Rig, Activity) {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	for range 20 {
		r.Sleep(24 * time.Hour)
		for range 20 {
			if n := r.View().Notice; n != nil {
				r.Send(core.DismissNotice{Notice: n})
			}
			if icon, needy := map[pet.State]pet.Icon{pet.Hungry: pet.FishIcon, pet.Pooped: pet.PoopIcon}[r.Fox().State]; needy {
				for r.Fox().Lit != icon {
					r.Send(core.Press(pet.Right))
				}
				r.Send(core.Press(pet.Middle))
			}
			r.Wait(5 * time.Second)
		}
		r.Send(core.Tend{})
		if y := r.View().Meadow; r.Fox().State == pet.Idle && len(y.Spare.Treats()) == 3 {
			r.Events = nil
			return r, NewTreat(Toy{Core: r.Core, Sound: func(score.Cue) {}, Camera: 372, FoxX: 372 + Side/2}, first)
		}
	}
	t.Fatal("there was no harvest")
	return nil, nil
}

// treatGiven lets two seconds pass, and returns the treat that ended the activity, or "".
func treatGiven(r *coretest.Rig, a Activity) string {
	for range 24 {
		if !a.Beat(r.View()) {
			deed := core.Deeds(r.Events)[0]
			if deed.Kind == meadow.DeedWish {
				return deed.With
			}
			return deed.ID
		}
	}
	return ""
}

func TestATreatIsChosenWavedAndGivenByTheThreeButtons(t *testing.T) {
	r, a := withAHarvest(t, "")
	a.Act(input.Right)
	a.Act(input.Confirm)
	treatGiven(r, a)
	lookingLeft := a.Screen(r.View()).Pictures[0]
	for range 4 {
		a.Act(input.Right)
	}
	if given := treatGiven(r, a); given != "" || a.Screen(r.View()).Pictures[0] == lookingLeft {
		t.Fatalf("waving it gave %q, or the fox did not follow", given)
	}
	if a.Act(input.Confirm); treatGiven(r, a) != "pea" {
		t.Errorf("the deeds are %+v", core.Deeds(r.Events))
	}
}

func TestATreatIsGivenByADragOrByTwoClicksButOnlyAtTheMouth(t *testing.T) {
	for _, how := range []Pointing{Released, Pressed} {
		r, a := withAHarvest(t, "")
		a.Point(trayX(2), trayY, Pressed)
		if a.Point(40, 120, how); treatGiven(r, a) != "" {
			t.Fatal("it was given from afar")
		}
		if a.Point(Side/2, 230, Hovered); treatGiven(r, a) != "" {
			t.Fatal("it was given in passing")
		}
		if a.Point(Side/2, 230, how); treatGiven(r, a) != "strawberry" {
			t.Errorf("the deeds are %+v", core.Deeds(r.Events))
		}
	}
}

func TestARefusedTreatGoesBackToTheTrayWithTheReason(t *testing.T) {
	r, a := withAHarvest(t, "radish")
	r.Send(core.TogglePause{})
	a.Act(input.Confirm)
	if given := treatGiven(r, a); given != "" || a.Screen(r.View()).Hint != words.Refusal("paused") {
		t.Errorf("%q was given, and the hint is %q", given, a.Screen(r.View()).Hint)
	}
}

func TestSpaceTakesAndGivesATreatAsEnterDoes(t *testing.T) {
	r, a := withAHarvest(t, "")
	a.Act(input.Use)
	a.Act(input.Use)
	for beat := 0; a.Beat(r.View()); beat++ {
		if beat > 60 {
			t.Fatal("nothing was given")
		}
	}
}
