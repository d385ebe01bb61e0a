package core

import (
	"cmp"
	"errors"

	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
)

// Command is something that a window, the tray or the command line asks for.
type Command interface{ run(*Home) }

// Request is a command whose sender must be told of a refusal.
type Request interface{ try(*Home) error }

// refusal is the id of the message that tells why a request was refused.
type refusal string

func (r refusal) Error() string { return lang.Say(string(r)) }

// Fault is the id of the message that tells why Buy or SendAway was refused, or "" for any other error.
func Fault(err error) string {
	id, _ := errors.AsType[refusal](err)
	return string(id)
}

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

// Watch says how well the player can see the fox from now on.
type Watch Sight

func (w Watch) run(h *Home) { h.sight = Sight(w) }

// Adjust changes settings.
type Adjust func(*settings.Settings)

func (a Adjust) run(h *Home) {
	before := h.settings
	if a(&h.settings); h.settings != before {
		h.folder.SaveSettings(h.settings)
		h.tell(SettingsChanged)
	}
}

// ToggleMute turns the sound off or on.
var ToggleMute = Adjust(func(s *settings.Settings) { s.Muted = !s.Muted })
