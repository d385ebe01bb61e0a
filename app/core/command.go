package core

import (
	"errors"

	"foxling/app/settings"
	"foxling/assets/lang"
)

// Command is something that a window, the tray or the command line asks for.
type Command interface{ run(*Core) }

// Request is a command whose sender must be told of a refusal.
type Request interface{ try(*Core) error }

// refusal is the id of the message that tells why a request was refused.
type refusal string

func (r refusal) Error() string { return lang.Say(string(r)) }

// Fault is the id of the message that tells why Buy, SendAway or HushCompanion was refused, or "" for any other error.
func Fault(err error) string {
	id, _ := errors.AsType[refusal](err)
	return string(id)
}

// SetSight says how well the player can see the fox from now on.
type SetSight Sight

func (w SetSight) run(c *Core) { c.sight = Sight(w) }

// SetReading says whether the book is in sight from now on.
type SetReading bool

func (r SetReading) run(c *Core) { c.reading = bool(r) }

// ChangeSettings changes settings.
type ChangeSettings func(*settings.Settings)

func (a ChangeSettings) run(c *Core) {
	before := c.settings
	if a(&c.settings); c.settings != before {
		c.folder.SaveSettings(c.settings)
		c.tell(SettingsChanged)
	}
}

// ToggleMute turns the sound off or on.
var ToggleMute = ChangeSettings(func(s *settings.Settings) { s.Muted = !s.Muted })

// UseLanguage puts the language of a tag in force until the next launch. "" is the system's.
type UseLanguage string

func (s UseLanguage) run(c *Core) {
	l, legible := c.options.Find(string(s))
	if c.withdraw(NoFont); !legible {
		c.queueNotice(Notice{Kind: NoFont, Language: l.English})
		l = lang.Find()
	}
	lang.Use(l)
	c.household.NameFrom(l.Foxes, l.WildFoxes)
	c.tell(LanguageChanged)
}

// ChooseLanguage is Speak for good.
type ChooseLanguage string

func (tag ChooseLanguage) run(c *Core) {
	ChangeSettings(func(s *settings.Settings) { s.Language = string(tag) }).run(c)
	UseLanguage(tag).run(c)
}
