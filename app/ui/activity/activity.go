// Package activity holds what takes over the toy's screen for a while: a lesson, a bath, hide and seek,
// a festival's game, a treat held out, and a look into the den. Each turns input into pictures and commands, and knows no widget.
package activity

import (
	"foxling/app/core"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/widgets/input"
)

// Side is that of the toy's square screen, in units.
const Side = 372

// Toy is what an activity needs of the toy.
type Toy struct {
	Core   *core.Core
	Sound  func(score.Cue)
	Seed   uint64  // differs each time
	Camera float64 // how far the meadow has slid to the left as it begins
	FoxX   float64 // where the fox sits in the meadow as it begins, on landscape.Path
}

// Activity lives on the UI thread. The toy hides its own fox, icons and status line meanwhile, and shows a way out. It
// ends the activity at Back, and when the fox falls asleep, is paused or leaves. It plays the scenes of any deeds afterwards.
type Activity interface {
	// Beat moves on by a twelfth of a second, and reports whether the activity goes on.
	Beat(v core.View) bool
	// Screen is what to show now. It is also asked for straight after each input.
	Screen(v core.View) Screen
	// Act takes a key or a button: the toy's three are Left, Confirm and Right. Up, Down and Pet come too.
	Act(action input.Action)
	// Point takes the pointer, in units from the top left of the screen.
	Point(x, y float64, how Pointing)
}

// Pointing is what the pointer has done.
type Pointing int

// The ways of pointing.
const (
	Hovered Pointing = iota
	Pressed
	Dragged
	Released
)

// Screen is one frame of an activity. Its pictures must be comparable values, which are cached unless they are vector.Fleeting.
type Screen struct {
	// Backdrop is an opaque picture from its top left, Side high. With nil, the wide meadow shows as it is.
	Backdrop vector.Picture
	Spots    bool    // the meadow's things and guests show too
	Camera   float64 // how far the backdrop and Pictures have slid to the left
	Pictures []vector.Placed
	Overlay  []vector.Placed // in front, and from the top left of the screen

	// Title and Hint stand at the top, down to 70 units. The way out is in the bottom left corner, 70 by 30.
	Title, Hint string
	// Bob marks the toy's buttons, from the left, that bob to ask for a press.
	Bob [3]bool
}
