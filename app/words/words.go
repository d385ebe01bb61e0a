// Package words says how the fox is, for the screen, screen readers and the terminal.
package words

import (
	"cmp"
	"slices"
	"strings"

	"foxling/assets/lang"
	"foxling/pet"
)

// Summary is one line, such as "Maple is hungry (3 days old, raining)".
func Summary(v pet.View) string {
	if v.Name == "" {
		return lang.Say("summary.unnamed")
	}
	notes := []string{age(v)}
	if v.State == pet.Travelling && !v.Paused {
		notes = append(notes, lang.Say("summary.back", lang.With{"Time": backAt(v)}))
	}
	if v.Weather == pet.Rain && v.State != pet.Asleep && v.State != pet.Dead {
		notes = append(notes, lang.Say("summary.raining"))
	}
	if v.Paused {
		notes = append(notes, lang.Say("summary.paused"))
	}
	return lang.Say("state."+string(v.State), lang.With{"Name": v.Name, "Place": destination(v), "Notes": strings.Join(notes, lang.Say("summary.comma"))})
}

// Refusal says why a press, a trick or a throw came to nothing. It is "" for the zero Refusal.
func Refusal(why pet.Refusal) string {
	return cmp.Or(lang.Say("refusal."+string(why)), lang.Say("trip.fault."+string(why)))
}

// destination names where a travelling fox is, also if this build does not know the place.
func destination(v pet.View) string { return Place(v.Trip.To) }

// Place names a place inside a sentence.
func Place(id string) string {
	return cmp.Or(lang.Say("place."+id+".name"), lang.Say("trip.somewhere"))
}

// Standing is the stage and age for the status line.
func Standing(v pet.View) string {
	if v.State == pet.Egg || v.State == pet.Hatching {
		return lang.Say("pace." + string(v.Pace) + ".egg")
	}
	return list(lang.Say("stage."+string(v.Stage)+".word"), age(v))
}

// age counts a day for each night that the fox has slept through.
func age(v pet.View) string {
	switch {
	case v.State == pet.Egg || v.State == pet.Hatching:
		return lang.Say("age.unhatched")
	case v.State == pet.Dead && v.Nights == 0:
		return lang.Say("age.brief")
	case v.State == pet.Dead:
		return lang.Count("age.lived", v.Nights)
	case v.Nights == 0:
		return lang.Say("age.today")
	}
	return lang.Count("age.days", v.Nights)
}

// list sets labels side by side, without those that are empty.
func list(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), " · ")
}
