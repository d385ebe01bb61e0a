package words

import (
	"cmp"
	"strconv"

	"foxling/assets/lang"
	"foxling/pet/meadow"
)

func chapterWord(visitor string, chapter int, key string) string {
	return lang.Say("story." + visitor + ".chapter" + strconv.Itoa(chapter) + "." + key)
}

// quoted is "" for no words.
func quoted(words string) string {
	if words == "" {
		return ""
	}
	return lang.Say("request.quote", lang.With{"Words": words})
}

// StoryTitle is that of a visitor's story.
func StoryTitle(visitor string) string { return lang.Say("story." + visitor + ".title") }

// Ask is what a visitor says to begin a chapter, in quotation marks.
func Ask(visitor string, chapter int) string { return quoted(chapterWord(visitor, chapter, "ask")) }

// Chapter has the captions of a chapter's scene, in order.
func Chapter(visitor string, chapter int) []string {
	return []string{chapterWord(visitor, chapter, "opening"), chapterWord(visitor, chapter, "turn"), chapterWord(visitor, chapter, "told")}
}

// MeetingTitle tells who meets whom.
func MeetingTitle(id string) string {
	of := meadow.MeetingOf(id).Of
	return lang.Say("today.meeting", lang.With{"One": Name(of[0]), "Other": Name(of[1])})
}

// Meeting has the captions of a pair's scene, in order.
func Meeting(id string) []string {
	return []string{lang.Say("meeting." + id + ".opening"), lang.Say("meeting." + id + ".told")}
}

// Need names what a visitor asks for.
func Need(n meadow.Need) string {
	name := Name(cmp.Or(meadow.PlaceOf(n.Of), n.Of))
	if n.Count > 1 {
		return name + " × " + strconv.Itoa(n.Count)
	}
	return cmp.Or(lang.Say("request.need."+string(n.For), lang.With{"Thing": name}), name)
}

// Step tells what the player must do next to meet a need.
func Step(w meadow.Way, fox string) string {
	key := string(w.Step)
	switch {
	case w.Step == meadow.StepBuy:
		return lang.Count("request.step.buy", w.Price, lang.With{"Thing": Ware(w.With)})
	case w.Step == meadow.StepRipen && w.Days == 0:
		return lang.Say("today.crop", lang.With{"Thing": Name(w.With)})
	case w.Step == meadow.StepRipen:
		return lang.Count("today.growing", w.Days, lang.With{"Thing": Name(w.With)})
	case w.Step == meadow.StepTeach && w.With == "":
		key = "bond"
	case w.Step == meadow.StepTravel && w.For == meadow.NeedWear:
		key = "gift"
	}
	pair := meadow.RecipeOf(w.Of)
	return lang.Say("request.step."+key, lang.With{"Name": fox, "Thing": Name(w.With), "One": Name(pair[0]), "Other": Name(pair[1])})
}

// request is a line of Today. One that needs nothing has a way with no need.
func request(visitor string, w meadow.Way, fox string) (title, remark string) {
	with := lang.With{"Guest": Name(visitor), "Thing": Need(w.Need)}
	if w.For == "" {
		return lang.Say("request.tells", with), ""
	}
	return lang.Say("request.asks", with), Step(w, fox)
}

// greeting is a guest's name, and what it says.
func greeting(d meadow.Deed, fox string) (name, line string) {
	switch {
	case d.ID == meadow.ElderID:
		return d.Fox, lang.Say("toy.elder")
	case meadow.IsFox(d.ID):
		return d.Fox, lang.Say(numbered("hello."+d.ID+".", d.Count), lang.With{"Name": fox})
	case d.With != "":
		return Name(d.ID), Recipe(d.With)
	}
	return Name(d.ID), cmp.Or(lang.Say("says."+d.ID+"."+d.Says, lang.With{"Name": fox}), lang.Say("visitor."+d.ID+".hello"))
}
