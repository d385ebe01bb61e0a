package actor

import (
	"slices"

	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Performing is the Move of a step that plays its Show.
const Performing fox.Move = "performing"

const (
	stillFrames = 40  // of a scene, with reduced motion
	mostZoom    = 1.2 // of a scene, which then still fits the toy's screen
)

// Step returns the step that plays a scene.
func (a *Actor) Step(s show.Show) Step {
	if a.Calm {
		return Step{Move: Performing, Show: s, Frames: stillFrames}
	}
	return Step{Move: Performing, Show: s, Frames: s.Frames()}
}

// Perform plays scenes at once, or else once it is done with what it is Engrossed in, or with the answer, trick or fetch that they come after.
// One that sets off goes last. A fox that is not free keeps a wish, a thank-you or a finished work until it is, and drops the rest.
func (a *Actor) Perform(shows []show.Show, v pet.View, after bool) {
	var steps []Step
	for _, s := range shows {
		steps = append(steps, a.Step(s))
	}
	switch {
	case len(steps) == 0:
	case a.Journeying() && v.State == pet.Travelling:
		a.Do(append(steps, Step{Move: fox.SetOff})...)
	case loop(v) != fox.Idle:
		a.owed = append(a.owed, slices.DeleteFunc(slices.Clone(shows), func(s show.Show) bool {
			return s.Deed.Kind != meadow.DeedWish && s.Deed.Kind != meadow.DeedThanks && s.Deed.Kind != meadow.DeedMake
		})...)
	case after || a.Engrossed():
		a.owed = append(a.owed, shows...)
	default:
		a.Do(append(a.plan(v).sit(), steps...)...)
	}
}

// Performing reports whether a scene is playing.
func (a *Actor) Performing() bool { return len(a.steps) > 0 && a.steps[0].Move == Performing }

// Engrossed reports whether the fox is in a scene that no stroke, refusal or change of weather cuts short.
func (a *Actor) Engrossed() bool {
	return a.Journeying() || slices.ContainsFunc(a.steps, func(s Step) bool {
		return s.Move == fox.Grow || s.Move == Farewell || s.Move == Performing && (s.Show.Drawing.Pose == "scene" || s.Show.Deed.Kind == meadow.DeedMake)
	})
}

// Scene is this frame of the scene that is playing, if one is.
func (a *Actor) Scene(v pet.View) (fox.Scene, bool) {
	step, frame, _ := a.Doing()
	switch {
	case !step.inScene():
		return fox.Scene{}, false
	case step.part == puttingAway:
		frame = step.Frames - 1 - frame
	case step.part == climbing:
		frame *= climbingPace
	case a.Lull > 0 && a.Absorbed() && a.lulled(step.Show.Frames()):
		frame = 0
	}
	if a.Calm {
		return step.Show.Still(scene.Seen(v)), true
	}
	s := step.Show.At(scene.Seen(v), frame)
	s.Lids = a.lids()
	return s, true
}

// SceneScale is the fox's units to one of a scene's.
func (a *Actor) SceneScale(v pet.View) float64 {
	scale := a.Zoom / scene.Seen(v).SceneZoom()
	if a.Bare {
		return scale
	}
	return min(scale, mostZoom)
}

func (s Step) inScene() bool { return s.Move == Performing || s.Move == Posing }
