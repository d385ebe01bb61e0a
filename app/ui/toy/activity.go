package toy

import (
	"foxling/app/core"
	"foxling/app/ui/activity"
	"foxling/pet"
	"foxling/widgets/input"
)

// begin gives the screen to an activity that the fox has agreed to.
func (t *Toy) begin(a pet.Activity) {
	switch with := t.forActivity(); a.Kind {
	case pet.Teaching:
		t.host(activity.NewLesson(with, pet.Trick(a.ID)))
	case pet.Bathing:
		t.host(activity.NewBath(with))
	case pet.Hiding:
		t.host(activity.NewHide(with))
	case pet.Festive:
		t.host(activity.NewFestival(with, a.ID))
	case pet.Treating:
		t.host(activity.NewTreat(with, a.ID))
	}
}

func (t *Toy) forActivity() activity.Toy {
	t.presses++
	return activity.Toy{Core: t.core, Sound: t.fox.Sound, Seed: t.seed + uint64(t.presses), Camera: t.fox.camera, FoxX: foxX + t.fox.X}
}

func (t *Toy) host(a activity.Activity) {
	t.pages.Close()
	t.fox.Do()
	t.activity, t.inDen, t.screen.remarkLeft = a, false, 0
	input.PageTurned()
}

// OpenDen looks into the den.
func (t *Toy) OpenDen() {
	t.host(activity.NewDen(t.forActivity()))
	t.inDen = true
	t.fox.Sound("den/door")
}

// beatActivity ends one that is over, or that the fox can no longer take part in. The den can be looked into in any state.
func (t *Toy) beatActivity(v core.View) {
	atEase := v.Fox.State == pet.Idle || v.Fox.State.Needy()
	if !v.HasMeadow || v.Fox.Paused || !atEase && !t.inDen || !t.activity.Beat(v) {
		t.endActivity()
	}
}

// interrupts reports whether an event ends the activity: time has leapt, or a need has come that the den would hide.
func (t *Toy) interrupts(e pet.Event) bool {
	return e.Kind == pet.Jumped || t.inDen && (e.Kind == pet.GotHungry || e.Kind == pet.Soiled)
}

func (t *Toy) endActivity() {
	if t.activity != nil {
		t.activity, t.inDen = nil, false
		input.PageTurned()
	}
}

// actInActivity reports whether an activity has taken an action.
func (t *Toy) actInActivity(action input.Action) bool {
	switch {
	case t.activity == nil:
		return false
	case action == input.Back:
		t.endActivity()
	case action == input.Pause:
		return false
	default:
		t.activity.Act(action)
	}
	return true
}

// pointInActivity reports whether an activity has taken the pointer, at a place on the glass.
func (t *Toy) pointInActivity(x, y float64, how activity.Pointing) bool {
	if t.activity == nil || t.pages.Showing() {
		return false
	}
	if t.activity.Point(x, y, how); how == activity.Pressed {
		t.draw()
	}
	return true
}

// takenOver is what shows in place of the fox in its meadow, or nil.
func (t *Toy) takenOver(v core.View) *activity.Screen {
	if t.activity != nil {
		s := t.activity.Screen(v)
		return &s
	}
	if t.fox.indoors(v.Fox) {
		touch, shake := t.fox.Stirring()
		s := activity.Indoors(v, t.screen.frame, touch, shake)
		return &s
	}
	return nil
}
