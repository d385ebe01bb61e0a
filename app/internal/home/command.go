package home

import (
	"foxling/app/save"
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

// TogglePause stops or restarts the fox's time.
type TogglePause struct{}

func (TogglePause) run(h *Home) {
	h.family.SetPaused(!h.family.View().Paused)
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

// Show changes to the fox of a pace. An unknown pace changes nothing.
type Show pet.Pace

func (s Show) run(h *Home) {
	if pace := pet.Pace(s); pace != h.family.View().Pace && (pace == pet.Classic || pace == pet.Companion) {
		h.family.Show(pace)
		h.forget(Returned) // these speak of the companion
		h.forget(Met)
		h.forget(Posted)
		h.tell(PaceChanged)
	}
}

// Watch says how well the player can see the fox from now on.
type Watch Sight

func (w Watch) run(h *Home) {
	h.sight = Sight(w)
}

// Adjust changes settings.
type Adjust func(*save.Settings)

func (a Adjust) run(h *Home) {
	before := h.settings
	if a(&h.settings); h.settings != before {
		if h.settings.Hemisphere != before.Hemisphere {
			h.south = h.settings.South()
		}
		h.folder.SaveSettings(h.settings)
		h.tell(SettingsChanged)
	}
}

// ToggleMute turns the sound off or on.
var ToggleMute = Adjust(func(s *save.Settings) { s.Muted = !s.Muted })
