package words

import (
	"cmp"
	"strings"

	"foxling/assets/lang"
	"foxling/pet"
)

// StageAndAge heads a profile, as in "Young · 2 days old".
func StageAndAge(v pet.View) string { return list(lang.Say("stage."+string(v.Stage)+".title"), age(v)) }

// Ahead tells when the fox next grows, or else how it ended.
func Ahead(v pet.View, p pet.Profile) string {
	switch {
	case v.State == pet.Dead:
		return Life(pet.AlbumPage{Ending: v.Ending, Nights: v.Nights})
	case p.Next == "":
		return lang.Say("profile.eldest")
	}
	return lang.Count("stage."+string(p.Next)+".ahead", p.NightsToGo)
}

// Finding words a part of a fox's nature from the messages under a prefix, or hints at it while value is "".
func Finding(prefix, value string) (text string, found bool) {
	return lang.Say(prefix + cmp.Or(value, "unfound")), value != ""
}

// Care counts how the fox's needs have ended.
func Care(p pet.Profile) string {
	if p.Prompt+p.Slow+p.Mistakes == 0 {
		return lang.Say("care.none")
	}
	return list(lang.Count("care.prompt", p.Prompt), lang.Count("care.slow", p.Slow), lang.Count("care.mistakes", p.Mistakes))
}

// CoatAhead tells which coat the fox is heading for and why, or which it has.
func CoatAhead(v pet.View, p pet.Profile) string {
	if p.Heading == "" {
		if title, about := Coat(v.Coat, true); title != "" {
			return lang.Say("heading.reached", lang.With{"Title": title, "About": about})
		}
		return lang.Say("unknown.reached")
	}
	if v.State == pet.Dead {
		return lang.Say("heading.never")
	}
	why := ".home"
	if p.Game != "" {
		why = ".game"
	}
	return lang.Say("heading."+string(p.Raised)+why,
		lang.With{"Coat": lang.Say("coat." + string(p.Heading) + ".word"), "Game": lang.Say("game." + p.Game + ".title")})
}

// Tricks lists those that the fox knows.
func Tricks(p pet.Profile) string {
	var known []string
	for _, lesson := range p.Lessons {
		if lesson.Known {
			known = append(known, lang.Say("trick."+string(lesson.Trick)))
		}
	}
	if len(known) == 0 {
		return lang.Say("bond.no_tricks")
	}
	return lang.Count("bond.tricks", len(known), lang.With{"Tricks": strings.Join(known, lang.Say("summary.comma"))})
}

// Coat names and describes a coat, or only hints at it.
func Coat(c pet.Coat, found bool) (title, text string) {
	if !found {
		return lang.Say("collection.unfound"), lang.Say("coat." + string(c) + ".hint")
	}
	return lang.Say("coat." + string(c) + ".title"), lang.Say("coat." + string(c) + ".about")
}

// Growth announces the stage that the fox has just woken into.
func Growth(v pet.View) string {
	if v.Stage == pet.Grown {
		return cmp.Or(lang.Say("coat."+string(v.Coat)+".reached"), lang.Say("unknown.reached"))
	}
	return lang.Say("stage." + string(v.Stage) + ".reached")
}

// Kind is a remembered fox's stage, coat and pace, such as "Grown · silver coat · classic".
// What this build does not know is left out.
func Kind(m pet.AlbumPage) string {
	return list(lang.Say("stage."+string(m.Stage)+".title"), lang.Say("coat."+string(m.Coat)+".word"), lang.Say("pace."+string(m.Pace)+".word"))
}

// Life tells how long a remembered fox lived and how that ended.
func Life(m pet.AlbumPage) string {
	life := lang.Count("ending."+string(m.Ending)+".after", m.Nights)
	if m.Nights == 0 {
		life = lang.Say("ending." + string(m.Ending) + ".early")
	}
	return cmp.Or(life, lang.Count("unknown.life", m.Nights))
}

// Tastes tells of the treats that a fox is known to love or loathe.
func Tastes(t pet.Tastes) string {
	var parts, loves []string
	for _, id := range t.Loves {
		if Name(id) != "" {
			loves = append(loves, Name(id))
		}
	}
	if len(loves) > 0 {
		parts = append(parts, lang.Say("tastes.loves", lang.With{"Thing": strings.Join(loves, lang.Say("summary.comma"))}))
	}
	if Name(t.Loathes) != "" {
		parts = append(parts, lang.Say("tastes.loathes", lang.With{"Thing": Name(t.Loathes)}))
	}
	if len(parts) == 0 {
		return lang.Say("tastes.unfound")
	}
	return strings.Join(parts, " · ")
}
