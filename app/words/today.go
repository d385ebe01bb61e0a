package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
)

// catalogues are how the ids of their messages begin. No two have an entry with the same id.
var catalogues = []string{"thing.", "wear.", "shell.", "crop.", "dish.", "muddle.", "furnishing.", "wall.", "floor.", "visitor."}

func catalogued(id, key string, with ...lang.With) string {
	for _, start := range catalogues {
		if lang.Has(start + id + key) {
			return lang.Say(start+id+key, with...)
		}
	}
	return ""
}

// Name is that of whatever has an id: a thing, something to wear, a treat, something for the den,
// a visitor, a place, a festival, a trick or a minigame. It is "" for anything else.
func Name(id string) string {
	if visitor, shelved := strings.CutPrefix(id, meadow.ShelvedMemento); shelved {
		return lang.Say("visitor." + visitor + ".memento")
	}
	return cmp.Or(catalogued(id, ".name"), lang.Say("place."+id+".title"), lang.Say("festival."+id+".name"), lang.Say("trick."+id), lang.Say("game."+id+".title"))
}

// About describes a thing, something to wear, a treat, something for the den or a visitor.
func About(id string) string { return catalogued(id, ".about") }

// Ware is the name of something on the pedlar's stall, where a crop is its seeds.
func Ware(id string) string { return cmp.Or(lang.Say("crop."+id+".seeds"), Name(id)) }

// Wish is what the fox wants, and the name of what it wants that with, unless that goes without saying. A place comes with its hours.
func Wish(id, subject string) (want, with string) {
	if !slices.ContainsFunc(meadow.AllWishes(), func(w meadow.Wish) bool { return w.ID == id && w.Of == subject }) {
		with = Name(subject)
	}
	if hours := meadow.HoursTo(subject); hours > 0 {
		with = lang.Count("together.away", hours, lang.With{"Thing": with})
	}
	return lang.Say("wish." + id + ".want"), with
}

// Feature introduces one.
func Feature(f meadow.Feature, fox string) (title, text string) {
	return lang.Say("feature." + string(f) + ".title"), lang.Say("feature."+string(f)+".text", lang.With{"Name": fox})
}

// Line is a line of Today: a few words, and a remark on them that may be "".
func Line(l pet.Line, v pet.View) (title, remark string) {
	with := lang.With{"Name": v.Name, "Thing": Name(l.ID)}
	say := func(id string) string { return lang.Say("today."+id, with) }
	switch kind := string(l.Kind); l.Kind {
	case pet.LineWish:
		return Wish(l.ID, l.With)
	case pet.LineFeature:
		return Feature(meadow.Feature(l.ID), v.Name)
	case pet.LinePostcard:
		return lang.Say("postcard.title"), Name(meadow.PlaceOf(l.ID))
	case pet.LineCrop:
		return say("crop"), "× " + strconv.Itoa(l.Count)
	case pet.LineSow, pet.LineTraces:
		return lang.Count("today."+kind, l.Count), ""
	case pet.LineGrowing:
		return lang.Count("today.growing", l.Count, with), say(map[bool]string{false: "dry", true: "watered"}[l.Done])
	case pet.LineGuest:
		with["Thing"] = cmp.Or(l.With, with["Thing"])
		return say("guest"), ""
	case pet.LineLesson:
		return say("lesson"), lang.Count("today.lesson_of", l.Count, lang.With{"All": strconv.Itoa(pet.LessonsForATrick)})
	case pet.LineRiddle:
		return lang.Say("kitchen.riddle"), lang.Say("dish." + l.ID + ".hint")
	case pet.LineWare:
		return lang.Say("today.ware", lang.With{"Thing": Ware(l.ID)}), lang.Count("book.acorns", l.Count)
	case pet.LineFestival:
		return lang.Say("festival." + l.ID + ".name"), lang.Say("festival." + l.ID + ".about")
	case pet.LineNest, pet.LineFriendFox, pet.LineEgg, pet.LineLetter:
		return familyLine(l)
	case pet.LineRequest:
		return request(l.ID, l.Way, v.Name)
	case pet.LineMeeting:
		return MeetingTitle(l.ID), ""
	case pet.LineTrip:
		return trip(l, v)
	default:
		return say(kind), ""
	}
}

// WholeLine is a line of Today in one piece.
func WholeLine(l pet.Line, v pet.View) string {
	title, remark := Line(l, v)
	if l.Kind == pet.LineWish {
		title = lang.Say("today.wish", lang.With{"Name": v.Name, "Thing": title})
	}
	if remark == "" {
		return title
	}
	return title + " · " + remark
}

func trip(l pet.Line, v pet.View) (title, remark string) {
	title = lang.Say("today.trip", lang.With{"Thing": Name(l.ID)})
	switch {
	case l.Done:
		return Away(v)
	case !l.New:
		return title, lang.Say("today.trip_friend", lang.With{"Name": v.Name})
	case l.With != "":
		return title, lang.Say("today.trip_packed", lang.With{"Thing": Name(l.With)})
	}
	return title, lang.Say("today.trip_new")
}

// Deed tells of one with a title and a line. Either may be "". scene is the id of the drawing that shows it, if any.
func Deed(d meadow.Deed, scene, fox string) (title, line string) {
	name := lang.With{"Name": fox}
	title, line = Name(d.ID), lang.Say("scene."+scene+".line", name)
	switch d.Kind {
	case meadow.DeedWish:
		return lang.Count("deed.wish", d.Acorns), lang.Say("wish."+d.ID+".granted", name)
	case meadow.DeedThanks:
		return lang.Say("deed.thanks", lang.With{"Thing": title}), About(d.ID)
	case meadow.DeedMake:
		made := meadow.Entry{ID: d.ID, With: d.With, First: d.First}
		return lang.Say("work.finished", lang.With{"Thing": title}), work(made, name)
	case meadow.DeedPlay:
		return title, lang.Say("thing."+d.ID+".played", name)
	case meadow.DeedUse:
		return title, lang.Say("furnishing."+d.ID+".used", name)
	case meadow.DeedWear, meadow.DeedCook:
		return title, About(d.ID)
	case meadow.DeedTreat:
		if d.With == string(meadow.Liked) {
			return title, catalogued(d.ID, ".tasted", name)
		}
	case meadow.DeedMuddle:
		return title, lang.Say("muddle."+d.ID+".eaten", name)
	case meadow.DeedTidy:
		return title, lang.Say("visitor." + d.ID + ".trace")
	case meadow.DeedGreet:
		return greeting(d, fox)
	}
	return title, line
}

// Recipe tells how a dish is made.
func Recipe(dish string) string {
	pair := meadow.RecipeOf(dish)
	return lang.Say("deed.recipe", lang.With{"Thing": Name(dish), "One": Name(pair[0]), "Other": Name(pair[1])})
}
