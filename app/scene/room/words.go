package room

import (
	"cmp"
	"foxling/app/scene"
	"foxling/pet"
	"strings"

	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet/meadow"
)

// Describe gives the name of something for the den, and a line about it.
func Describe(id string) (name, about string) {
	if card, framed := strings.CutPrefix(id, meadow.FramedPostcard); framed {
		return lang.Say("den.postcard", lang.With{"Place": words.Name(meadow.PlaceOf(card))}), lang.Say("postcard." + card + ".line")
	}
	if visitor, shelved := strings.CutPrefix(id, meadow.ShelvedMemento); shelved {
		return words.Name(id), lang.Say("den.memento", lang.With{"Friend": words.Name(visitor)})
	}
	return cmp.Or(words.Name(id), lang.Say("book.unknown")), words.About(id)
}

// Title names the den after its fox, if that has a name.
func Title(fox string) string {
	if fox == "" {
		return lang.Say("den.nameless")
	}
	return lang.Say("den.title", lang.With{"Name": fox})
}

// Vacant is what is said of the den while the companion is not in it.
func Vacant(f *pet.Family) string {
	if len(scene.AtHome(f)) > 0 {
		return lang.Say("family_life.den")
	}
	return lang.Say("den.empty")
}
