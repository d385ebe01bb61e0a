package core

import (
	"cmp"

	"foxling/app/settings"
	"foxling/pet"
)

// Command is something that a window, the tray or the command line asks for.
type Command interface{ run(*Home) }

// Request is a command whose sender must be told of a refusal.
type Request interface{ try(*Home) error }

// Press presses one of the toy's three buttons.
type Press pet.Button

func (p Press) run(h *Home) {
	h.tellOfFox(h.family.Press(pet.Button(p)))
}

// PressFor presses buttons in turn for the fox of a pace, and never changes which one is shown. An unknown
// pace means that one. It returns how the fox is afterwards, and why it first refused, or 0.
func (h *Home) PressFor(pace pet.Pace, buttons []pet.Button) (after pet.View, refusal pet.Refusal) {
	var events []pet.Event
	if h.isOther(pace) {
		events, after = h.family.PressUnshown(pace, buttons)
		h.publish()
		h.save()
	} else {
		for _, b := range buttons {
			answer := h.family.Press(b)
			events = append(events, answer...)
			h.tellOfFox(answer)
			h.publish()
		}
		after = h.family.View()
	}
	for _, e := range events {
		refusal = cmp.Or(refusal, e.Refusal)
	}
	return after, refusal
}

// isOther reports whether a pace is known, and not that of the fox that is shown.
func (h *Home) isOther(pace pet.Pace) bool {
	return pace != h.family.View().Pace && (pace == pet.Classic || pace == pet.Companion)
}

// TogglePause stops or restarts the fox's time.
type TogglePause struct{}

func (TogglePause) run(h *Home) {
	h.family.SetPaused(!h.family.View().Paused)
}

// PadLost says that the gamepad in use has gone, which pauses a classic fox whose time is running.
// A companion can wait for hours, and a pad that goes to sleep must not stop its life.
type PadLost struct{}

func (PadLost) run(h *Home) {
	if v := h.family.View(); v.Pace == pet.Classic && v.Alive && h.playing == "" {
		h.family.SetPaused(true)
	}
}

// Rename gives the fox a name as it was typed. name.Fault tells why one is refused.
type Rename string

func (r Rename) try(h *Home) error { return h.family.Rename(string(r)) }

// NewEgg replaces the fox with an egg.
type NewEgg struct{}

func (NewEgg) run(h *Home) {
	h.family.StartOver()
}

// Retire sends an elder to the album. It is refused for any other fox.
type Retire struct{}

func (Retire) try(h *Home) error { return h.family.Retire() }

// BringBack returns one of the foxes of Left, by its index.
type BringBack int

func (b BringBack) run(h *Home) { h.family.BringBack(int(b)) }

// Left lists the foxes that can be brought back, oldest first.
func (h *Home) Left() []pet.Memory { return h.family.Left() }

// Show changes to the fox of a pace. An unknown pace changes nothing.
type Show pet.Pace

func (s Show) run(h *Home) {
	if pace := pet.Pace(s); h.isOther(pace) {
		h.family.Show(pace)
		h.forgetCompanionsNotices()
		h.tell(PaceChanged)
	}
}

// Watch says how well the player can see the fox from now on.
type Watch Sight

func (w Watch) run(h *Home) {
	h.sight = Sight(w)
}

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
