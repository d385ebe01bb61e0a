package core

import (
	"cmp"
	"errors"
	"time"

	"foxling/pet"
)

// Press presses one of the toy's three buttons.
type Press pet.Button

func (p Press) run(h *Home) { h.tellOfFox(h.shown().Press(pet.Button(p))) }

// PressFor presses buttons in turn for the fox of a pace, and never changes which one is shown. An unknown
// pace means that one. It returns how the fox is afterwards, and why it first refused, if it did.
func (h *Home) PressFor(pace pet.Pace, buttons []pet.Button) (after pet.View, refusal pet.Refusal) {
	fox := h.household.Fox(pace.FoxID())
	for _, b := range buttons {
		events := fox.Press(b)
		if refusal = cmp.Or(refusal, pet.FirstRefusal(events)); fox == h.shown() {
			h.tellOfFox(events)
		}
		h.publish()
	}
	h.save()
	return fox.View(), refusal
}

// TogglePause stops or restarts the fox's time.
type TogglePause struct{}

func (TogglePause) run(h *Home) { h.tellOfFox(h.shown().SetPaused(!h.shown().View().Paused)) }

// PadLost says that the gamepad in use has gone, which pauses a classic fox whose time is running.
// A companion can wait for hours, and a pad that goes to sleep must not stop its life.
type PadLost struct{}

func (PadLost) run(h *Home) {
	if v := h.shown().View(); v.Pace == pet.Classic && v.Alive && h.playing == "" {
		h.tellOfFox(h.shown().SetPaused(true))
	}
}

// Rename gives the fox a name as it was typed. name.Fault tells why one is refused.
type Rename string

func (r Rename) try(h *Home) error {
	events, err := h.shown().Rename(string(r))
	h.tellOfFox(events)
	return err
}

// NewEgg replaces the fox with an egg.
type NewEgg struct{}

func (NewEgg) run(h *Home) { h.tellOfFox(h.shown().StartOver()) }

// Retire sends an elder to the album. It is refused for any other fox.
type Retire struct{}

func (Retire) try(h *Home) error {
	if !h.shown().View().CanRetire {
		return errors.New("only an elder can retire")
	}
	h.tellOfFox(h.shown().Retire())
	return nil
}

// BringBack returns one of the foxes of Left, by its index.
type BringBack int

func (b BringBack) run(h *Home) { h.tellOfFox(h.shown().BringBack(int(b))) }

// Left lists the foxes that can be brought back, oldest first.
func (h *Home) Left() []pet.Memory { return h.shown().Left() }

// Show changes to the fox of a pace. An unknown pace changes nothing.
type Show pet.Pace

func (s Show) run(h *Home) {
	if events := h.household.Show(pet.Pace(s).FoxID()); len(events) > 0 {
		h.withdrawCompanionsNotices()
		h.tell(PaceChanged)
		h.tellOfFox(events)
	}
}

// Pet strokes the fox at a spot.
type Pet pet.Spot

func (p Pet) run(h *Home) { h.tellOfFox(h.shown().Pet(pet.Spot(p))) }

// AskTrick asks the fox for a trick.
type AskTrick pet.Trick

func (a AskTrick) run(h *Home) { h.tellOfFox(h.shown().AskTrick(pet.Trick(a))) }

// Throw throws the ball.
type Throw struct{}

func (Throw) run(h *Home) { h.tellOfFox(h.shown().Throw()) }

// PlayWith has an idle fox play with a thing that is out.
type PlayWith string

func (p PlayWith) run(h *Home) { h.tellOfFox(h.shown().PlayWith(string(p))) }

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
