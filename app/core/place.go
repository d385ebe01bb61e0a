package core

import (
	"time"

	"foxling/pet"
)

// LetOut shows the companion and puts it on the desktop. An egg or a grave stays in the toy, and says why.
type LetOut struct{}

func (LetOut) run(h *Home) {
	Show(pet.Companion).run(h)
	h.tellOfFox(h.shown().LetOut())
}

// GoHome brings the companion back into the toy.
type GoHome struct{}

func (GoHome) run(h *Home) { h.tellOfFox(h.shown().GoHome()) }

// Hush begins a companion's quiet time, of one of View.QuietTimes. 0 ends it.
type Hush time.Duration

func (length Hush) run(h *Home) { h.tellOfFox(h.shown().Hush(time.Duration(length))) }
