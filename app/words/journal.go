package words

import (
	"cmp"
	"strconv"
	"time"

	"foxling/assets/lang"
	"foxling/pet/meadow"
)

// Entry is a line of the journal. One that this build has no words for gets a line that fits anything.
func Entry(e meadow.Entry) string { return cmp.Or(entry(e), lang.Say("entry.unknown")) }

// JournalLine is Entry for a line that may tell of several visitors.
func JournalLine(l meadow.Line) string {
	switch {
	case l.Own && l.Others != nil:
		return lang.Sentences(lang.Say("visitor."+l.ID+".again"), lang.Say("entry.also", names(l.Others, 2)))
	case l.Own:
		return lang.Say("visitor." + l.ID + ".again")
	case l.Others != nil:
		return visits(l.Date, append([]string{l.ID}, l.Others...))
	}
	return Entry(l.Entry)
}

// visits tells of a day's ordinary visitors.
func visits(date time.Time, ids []string) string {
	return lang.Say(inTurn("entry.visits.", date), names(ids, 3))
}

// names lists so many visitors, or all if there is only one more, and counts the rest.
func names(ids []string, most int) lang.With {
	if len(ids) <= most+1 {
		most = len(ids)
	}
	list := Name(ids[0])
	for _, id := range ids[1:most] {
		list = lang.Say("entry.names", lang.With{"One": list, "Other": Name(id)})
	}
	if more := len(ids) - most; more > 0 {
		list = lang.Count("entry.more", more, lang.With{"Names": list})
	}
	return lang.With{"Names": list}
}

// inTurn is the id of one of the wordings "n1", "n2" and so on that follow a prefix. They take turns by the date.
func inTurn(prefix string, date time.Time) string {
	return numbered(prefix, int(date.Unix()/(24*60*60)))
}

// numbered is inTurn by any number.
func numbered(prefix string, turn int) string {
	count := 1
	for lang.Has(prefix + "n" + strconv.Itoa(count+1)) {
		count++
	}
	return prefix + "n" + strconv.Itoa(1+(turn%count+count)%count)
}

func entry(e meadow.Entry) string {
	fox := lang.With{"Name": cmp.Or(e.Fox.Name, lang.Say("entry.nameless"))}
	switch e.Kind {
	case meadow.EntryVisitor:
		if e.First {
			return lang.Say("visitor." + e.ID + ".met")
		}
		if Name(e.ID) == "" {
			return ""
		}
		return visits(e.Date, []string{e.ID})
	case meadow.EntryRequest:
		if Ask(e.ID, e.Count) == "" {
			return ""
		}
		return lang.Say("entry.request", lang.With{"Guest": Name(e.ID), "Words": Ask(e.ID, e.Count)})
	case meadow.EntryStory:
		return chapterWord(e.ID, e.Count, "told")
	case meadow.EntryMeeting:
		return lang.Say("meeting." + e.ID + ".told")
	case meadow.EntryFriend:
		return lang.Say("visitor." + e.ID + ".friend" + strconv.Itoa(e.Count))
	case meadow.EntrySeason:
		return lang.Say("season." + e.ID + ".came")
	case meadow.EntryFestival:
		return about("entry.festival", "festival."+e.ID)
	case meadow.EntryKeepsake:
		if meadow.IsSouvenir(e.ID) {
			return about("entry.souvenir", "thing."+e.ID)
		}
		return about("entry.keepsake", "thing."+e.ID)
	case meadow.EntryThing:
		return lang.Say("thing."+e.ID+".played", fox)
	case meadow.EntryElder:
		if e.First {
			return lang.Say("entry.elder.first", fox)
		}
		return lang.Say(inTurn("entry.elder.", e.Date), fox)
	case meadow.EntryHatch:
		return lang.Say("entry.hatch", fox)
	case meadow.EntryGrowth:
		if coat := lang.Say("coat." + e.Fox.Coat + ".word"); e.ID == "grown" && coat != "" {
			return lang.Say("entry.coat", fox, lang.With{"Coat": coat})
		}
		return lang.Say("entry.growth."+e.ID, fox)
	case meadow.EntryBond:
		return lang.Count("entry.bond", e.Count, fox)
	case meadow.EntryMonth:
		return lang.Count("entry.month", e.Count, fox)
	case meadow.EntryPostcard:
		where := lang.With{"Place": Place(meadow.PlaceOf(e.ID))}
		if e.First {
			return firstPostcard(e.ID, fox, where)
		}
		return lang.Say(inTurn("entry.postcard.", e.Date), fox, where)
	case meadow.EntryPlace:
		return about("entry.place", "place."+e.ID)
	case meadow.EntryGift:
		return gift(e, fox)
	case meadow.EntryFind:
		return lang.Count(inTurn("entry.find.", e.Date), e.Count, fox)
	case meadow.EntryWish:
		return lang.Say("wish."+e.ID+".granted", fox)
	case meadow.EntryMuddle:
		return lang.Say("muddle."+e.ID+".eaten", fox)
	case meadow.EntryBeds:
		return lang.Say("entry.beds", fox)
	case meadow.EntryWork:
		return work(e, fox)
	case meadow.EntryTaste:
		return ofNamed("entry.taste."+e.With, e, fox)
	}
	return cmp.Or(familyEntry(e, fox), ofNamed(named[e.Kind], e, fox))
}

// named has the messages of the other kinds that this build knows.
var named = map[meadow.EntryKind]string{
	meadow.EntryThanks: "entry.thanks", meadow.EntryCrop: "entry.crop", meadow.EntryRecipe: "entry.recipe", meadow.EntryDish: "entry.dish", meadow.EntryTrick: "entry.trick",
	meadow.EntryFestivity: "entry.festivity",
}

// ofNamed fills a message with the name and description of an entry's subject, or is "" if that has no name.
func ofNamed(message string, e meadow.Entry, fox lang.With) string {
	if Name(e.ID) == "" {
		return ""
	}
	return lang.Say(message, fox, lang.With{"Thing": Name(e.ID), "About": About(e.ID), "Guest": Name(e.With)})
}

// firstPostcard tells where a place's first came from, and what the fox wrote on any other.
func firstPostcard(id string, fox, where lang.With) string {
	if place := meadow.PlaceOf(id); place != "" && meadow.CardsOf(place)[0] != id {
		return lang.Say("entry.wrote", lang.With{"Thing": Name(place), "Words": quoted(lang.Say("postcard." + id + ".line"))})
	}
	return lang.Say("entry.postcard.first", fox, where)
}

// gift tells of a thing to wear or a shell, or is "" if that has no name.
func gift(e meadow.Entry, fox lang.With) string {
	kind := meadow.KindOf(e.ID)
	name := lang.With{"Gift": lang.Say(kind + "." + e.ID + ".name")}
	switch {
	case !lang.Has(kind + "." + e.ID + ".name"):
		return ""
	case e.Fox.Name == "":
		return lang.Say("entry.bought."+kind, name)
	}
	return lang.Say("entry.gift."+kind, fox, name)
}

// work tells of one that the fox has finished, or is "" if that has no name.
func work(e meadow.Entry, fox lang.With) string {
	switch {
	case e.First:
		return lang.Say("work."+e.ID+".made", fox)
	case Name(e.With) == "":
		return ofNamed("work.present_left", e, fox)
	}
	return ofNamed("work.present", e, fox)
}

// about fills a message with the name and description of a thing or festival, or is "" if that has none.
func about(message, subject string) string {
	if !lang.Has(subject + ".name") {
		return ""
	}
	return lang.Say(message, lang.With{"Name": lang.Say(subject + ".name"), "About": lang.Say(subject + ".about")})
}
