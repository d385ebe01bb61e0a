package core

import (
	"foxling/pet"
	"foxling/pet/meadow"
)

// SendAway sends the companion on a trip, with an owned thing or "". Fault tells why it is refused.
type SendAway struct{ To, Packed string }

func (s SendAway) try(h *Home) error {
	events := h.shown().SendAway(s.To, s.Packed)
	if why := pet.FirstRefusal(events); why != "" {
		return refusal("trip.fault." + why)
	}
	h.tellOfFox(events)
	return nil
}

// CallHome ends a trip at once. The fox has its postcard if it was on the way back.
type CallHome struct{}

func (CallHome) run(h *Home) { h.tellOfFox(h.shown().CallHome()) }

// Unread is the oldest postcard that the player has not seen.
func (h *Home) Unread() (meadow.Card, bool) {
	if m, ok := h.household.Meadow(); ok {
		return m.Unread()
	}
	return meadow.Card{}, false
}

// ReadCard says that the player has seen the postcard with that id, outside a notice.
type ReadCard string

func (c ReadCard) run(h *Home) {
	h.withdraw(Posted) // if it was of another card, it is queued again
	h.inMeadow(func(m *meadow.Meadow) { m.Read(string(c)) })
}

// PutOn puts an owned thing on "head", "face" or "neck". An ID of "" takes off what is there.
type PutOn struct{ Slot, ID string }

func (p PutOn) run(h *Home) { h.inMeadow(func(m *meadow.Meadow) { m.PutOn(p.Slot, p.ID) }) }

// UseShell changes to a shell that is owned.
type UseShell string

func (s UseShell) run(h *Home) { h.inMeadow(func(m *meadow.Meadow) { m.UseShell(string(s)) }) }
