package core

import (
	"errors"

	"foxling/app/settings"
	"foxling/assets/lang"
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

// Speak puts the language of a tag in force until the next launch. "" is the system's.
type Speak string

func (s Speak) run(h *Home) {
	l, legible := h.options.Find(string(s))
	if h.withdraw(NoFont); !legible {
		h.queueNotice(Notice{Kind: NoFont, Language: l.English})
		l = lang.Find()
	}
	lang.Use(l)
	h.household.NameFrom(l.Foxes)
	h.tell(LanguageChanged)
}

// ChooseLanguage is Speak for good.
type ChooseLanguage string

func (c ChooseLanguage) run(h *Home) {
	Adjust(func(s *settings.Settings) { s.Language = string(c) }).run(h)
	Speak(c).run(h)
}
