package core

import (
	"foxling/app/settings"
	"foxling/assets/lang"
)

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
