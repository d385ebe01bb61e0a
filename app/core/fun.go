package core

import "foxling/pet"

// Pet strokes the fox at a spot.
type Pet pet.Spot

func (p Pet) run(h *Home) { h.tellOfFox(h.shown().Pet(pet.Spot(p))) }

// AskTrick asks the fox for a trick.
type AskTrick pet.Trick

func (a AskTrick) run(h *Home) { h.tellOfFox(h.shown().AskTrick(pet.Trick(a))) }

// Throw throws the ball.
type Throw struct{}

func (Throw) run(h *Home) { h.tellOfFox(h.shown().Throw()) }
