package core

import (
	"cmp"

	"foxling/pet"
	"foxling/pet/meadow"
)

// PutOut stands an owned thing on a spot of the meadow; "" clears it. A thing that is
// out already moves, and what stood on the spot is put away.
type PutOut struct {
	Spot  int
	Thing string
}

func (p PutOut) run(h *Home) { h.family.PutOut(p.Spot, p.Thing) }

// Greet greets the guest on a spot.
type Greet int

func (g Greet) run(h *Home) { h.family.Greet(int(g)) }

// PlayWith says that the fox plays with a thing that is out.
type PlayWith string

func (p PlayWith) run(h *Home) { h.family.PlayWith(string(p)) }

// Tidy says that the player has looked at the trace on a spot.
type Tidy int

func (t Tidy) run(h *Home) { h.family.Tidy(int(t)) }

// Buy buys one of the pedlar's wares, and puts it out if a spot is free.
type Buy string

func (b Buy) try(h *Home) error { return h.family.Buy(string(b)) }

// Fault is the id of the message that tells why Buy or SendAway was refused.
func Fault(err error) string { return cmp.Or(meadow.Fault(err), pet.TripFault(err)) }

// tellOfYear tells of what has happened in the meadow.
func (h *Home) tellOfYear() {
	entries, changed := h.family.TakeYear()
	for _, e := range entries {
		h.events = append(h.events, Event{Kind: YearDid, Entry: e})
	}
	if changed {
		h.tell(YearChanged)
	}
}
