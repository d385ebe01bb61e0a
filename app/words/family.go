package words

import (
	"strconv"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

// Letter is what a relative has written.
func Letter(place string, number int) string {
	return lang.Say("letter." + place + ".n" + strconv.Itoa(number))
}

// familyEntry is a line of the journal about the family or a friend, and "" for any other.
func familyEntry(e meadow.Entry, fox lang.With) string {
	switch e.Kind {
	case meadow.EntryFriendFox:
		if e.ID == meadow.MetWild && Name(e.With) == "" {
			return ""
		}
		return lang.Say(inTurn("entry.friend_fox."+e.ID+".", e.Date), fox, lang.With{"Place": Place(e.With)})
	case meadow.EntryEgg:
		return lang.Say(inTurn("entry.egg.", e.Date), fox, lang.With{"Friend": e.With})
	case meadow.EntryKit, meadow.EntryCompanion, meadow.EntryRelative:
		return lang.Say(inTurn("entry."+string(e.Kind)+".", e.Date), fox)
	case meadow.EntryMove:
		if e.ID == "" {
			return lang.Say("entry.moved_back", fox)
		}
		return ofNamed("entry.moved_out", e, fox)
	case meadow.EntryLetter:
		if text := Letter(e.ID, e.Count); text != "" {
			return lang.Say("entry.letter", fox, lang.With{"Words": quoted(text)})
		}
	}
	return ""
}

func familyLine(l pet.Line) (title, remark string) {
	id, with := "today."+string(l.Kind), lang.With{"Name": l.With, "Thing": Name(l.ID)}
	switch {
	case l.Kind == pet.LineNest && l.Done:
		id += "_warm"
	case l.Kind == pet.LineFriendFox && l.ID == "":
		id += "_invited"
	}
	return lang.Say(id+".title", with), lang.Say(id+".remark", with)
}
