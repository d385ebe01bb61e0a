package cabinet

import (
	"foxling/assets/score"
	"foxling/pet/games"
)

// Run is what the screen of a real-time game keeps beside its rules.
type Run struct {
	*Cabinet
	Menu    Menu
	Ripples Ripples
	Seconds float64 // since the window opened; scenery moves on every screen
	began   float64
}

// Pass moves the screen's own time on by a step.
func (r *Run) Pass() {
	r.Seconds += games.Step
	r.Ripples.age()
}

// Show begins a new part of the game, with its menu.
func (r *Run) Show(menu Menu) { r.Menu, r.began = menu, r.Seconds }

// Enter is Show with a change of music.
func (r *Run) Enter(music score.Cue, menu Menu) {
	r.Show(menu)
	r.Speaker.Loop(music)
}

// SceneryTime is the seconds to draw scenery at. It stands still under reduced motion.
func (r *Run) SceneryTime() float64 {
	if r.Calm {
		return 0
	}
	return r.Seconds
}

// Since returns the seconds since Show.
func (r *Run) Since() float64 { return r.Seconds - r.began }

// MuteButton is for the place in a pause card's menu that is given.
func (r *Run) MuteButton(place int) Button {
	return Button{Label: r.MuteLabel(), Do: func() {
		r.ToggleMute()
		r.Menu.Buttons[place].Label = r.MuteLabel()
	}}
}
