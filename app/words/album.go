package words

import (
	"cmp"

	"foxling/assets/lang"
	"foxling/pet"
)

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
func Kind(m pet.Memory) string {
	return list(lang.Say("stage."+string(m.Stage)+".title"), lang.Say("coat."+string(m.Coat)+".word"), lang.Say("pace."+string(m.Pace)+".word"))
}

// Life tells how long a remembered fox lived and how that ended.
func Life(m pet.Memory) string {
	life := lang.Count("ending."+string(m.Ending)+".after", m.Nights)
	if m.Nights == 0 {
		life = lang.Say("ending." + string(m.Ending) + ".early")
	}
	return cmp.Or(life, lang.Count("unknown.life", m.Nights))
}
