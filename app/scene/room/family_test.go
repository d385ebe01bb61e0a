package room

import (
	"testing"

	"foxling/app/core"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
)

// household has the companion in a state, and relatives of some stages, the first of whom is the youngest.
func household(state pet.State, stages ...pet.Stage) *core.View {
	v := &core.View{HasMeadow: true, Fox: pet.View{State: state, Alive: true, Stage: pet.Grown}, Family: new(pet.Family)}
	for i, stage := range stages {
		v.Family.Home = append(v.Family.Home, pet.Relative{Portrait: meadow.Portrait{Name: string(rune('A' + i)), Stage: string(stage)}, Nights: i, Temperament: pet.Shy})
	}
	return v
}

func TestByDayTheFamilySitsApartAndAnswersAClick(t *testing.T) {
	v := household(pet.Idle, pet.Kit, pet.Young, pet.Grown, pet.Elder)
	v.Family.Home[3].Out = true
	d := NewDweller(v, 1, func(score.Cue) {})
	f := d.Fox(v)
	for _, r := range f.family[:3] {
		if name, says, _ := d.Greet(v, r.X, r.Y-30); name != r.who.Name || says == "" || r.box().Overlaps(sitting(int(f.X), int(f.Y))) {
			t.Errorf("%s, at %v, answers as %q with %q", r.who.Name, r.box(), name, says)
		}
	}
	if f.family[3].Picture != nil {
		t.Error("one that is on the desktop is in the den too")
	}
}

func TestAtNightAllAreInOneHeapWithTheYoungestOnTop(t *testing.T) {
	stages := []pet.Stage{pet.Kit, pet.Kit, pet.Grown, pet.Elder}
	for n := 1; n <= len(stages); n++ {
		for _, state := range []pet.State{pet.Asleep, pet.Travelling} {
			v := household(state, stages[:n]...)
			v.Meadow.Light = "night"
			f, top := AtEase(v, Still), relative{}
			x, y := clearing(v.Meadow.Room)
			for _, r := range f.family[:n] {
				if !r.asleep || !r.box().Overlaps(sitting(int(x), int(y)).Inset(-8)) {
					t.Errorf("of %d while it is %s, %s is at %v", n, state, r.who.Name, r.box())
				}
				if top.who == nil || r.Y < top.Y {
					top = r
				}
			}
			if top.who.Name != "A" {
				t.Errorf("of %d while it is %s, %s is on top", n, state, top.who.Name)
			}
		}
	}
}
