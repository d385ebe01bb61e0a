package roam

import (
	"math"
	"time"

	"foxling/pet"
)

// Kind tells errands apart.
type Kind string

// The kinds of errand. Only the first four happen in the toy.
const (
	Habit   Kind = "habit"
	Fetch   Kind = "fetch"
	Visit   Kind = "visit"   // the guest or the thing on a spot of the meadow
	Shelter Kind = "shelter" // in the den, from the rain
	Stroll  Kind = "stroll"
	Lie     Kind = "lie"
	Leap    Kind = "leap"
	Jump    Kind = "jump" // onto the active window, by Spring
	HopDown Kind = "hop_down"
	Dangle  Kind = "dangle" // over the window's edge
	Peek    Kind = "peek"   // round the screen's edge
	Stalk   Kind = "stalk"  // the pointer
)

// Errand is what the fox does next: it goes some way, faces one side, does it, and may go some way back.
type Errand struct {
	Kind       Kind
	Go, Return float64 // to the right
	Hurry      bool
	Left       bool

	Move      string        // of a Habit or a Visit
	Plaything string        // of a Habit that needs one
	Spot      int           // of a Visit
	Stay      time.Duration // of a Shelter
	Ball      float64       // of a Fetch: how far to the right of the fox it lands
}

// Reach tells how far forwards a habit takes the fox.
type Reach func(habit string) float64

// unoccupied reports whether a fox may take up an errand.
func unoccupied(v pet.View) bool { return v.State == pet.Idle && !v.Paused && !v.Resting }

// fetch is the run after a ball: it lands as near to aim as the fox can reach from its ground, and is
// carried to home. One that must stay has it land at its feet. Places are to the right of the
// fox, and reach is how far ahead of it a ball must lie to be picked up.
func fetch(aim float64, ground surface, home, reach float64, stay bool) Errand {
	e, reach := Errand{Kind: Fetch, Hurry: true, Left: aim < 0}, math.Copysign(reach, aim)
	if !stay {
		if stop := ground.clamp(aim - reach); e.Left == (stop < 0) {
			e.Go = stop
		}
		e.Return = home - e.Go
	}
	e.Ball = e.Go + reach
	return e
}
