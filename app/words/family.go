package words

import (
	"fmt"
	"strings"
	"time"

	"foxling/pet"
)

var coats = map[pet.Coat]struct{ about, hint string }{
	"golden": {"Always tended at once. It has a sun on its brow.", "For a fox that never has to wait, and stays at home."},
	"arctic": {"Well tended, and fond of the sea. It has tufted ears.", "For a fox that never has to wait, and dreams of water."},
	"silver": {"Well tended, and fond of the street. It wears a mask.", "For a fox that never has to wait, and is out at night."},
	"ember":  {"Well tended, and fond of a fight. Its tail is a flame.", "For a fox that never has to wait, and guards its den."},
	"red":    {"An easy-going fox, with freckles.", "For a fox that waits a little, and stays at home."},
	"tide":   {"Easy-going, and fond of the sea. It has waves on its cheeks.", "For a fox that waits a little, and dreams of water."},
	"dusk":   {"Easy-going, and fond of the street. It has a ringed tail.", "For a fox that waits a little, and is out at night."},
	"moss":   {"Easy-going, and fond of a fight. A leaf grows on its head.", "For a fox that waits a little, and guards its den."},
	"shadow": {"It learnt to get by alone. It has a moon on its brow.", "For a fox that often goes to bed wanting."},
}

// Coat names and describes a coat, or only hints at it.
func Coat(c pet.Coat, found bool) (title, text string) {
	if !found {
		return "Not found yet", coats[c].hint
	}
	return capital(string(c)) + " fox", coats[c].about
}

func capital(word string) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

var stages = map[pet.Stage]string{pet.Kit: "a kit", pet.Young: "a young fox", pet.Grown: "a grown fox", pet.Elder: "an elder"}

// Growth announces the stage that the fox has just woken into.
func Growth(v pet.View) string {
	if v.Stage == pet.Grown {
		return "All grown up, in the " + string(v.Coat) + " coat!"
	}
	return "Now " + stages[v.Stage] + "!"
}

// Kind is a remembered fox's stage, coat and pace, such as "Grown · silver · classic".
func Kind(m pet.Memory) string {
	parts := []string{capital(string(m.Stage))}
	if m.Coat != "" {
		parts = append(parts, string(m.Coat)+" coat")
	}
	return strings.Join(append(parts, string(m.Pace)), " · ")
}

var endings = map[pet.Ending]string{
	pet.Starved:  "Died hungry",
	pet.Untidy:   "Died in a mess",
	pet.Retired:  "Retired",
	pet.LeftHome: "Wandered off",
}

// Life tells how long a remembered fox lived and how that ended.
func Life(m pet.Memory) string {
	if m.Nights == 0 {
		return endings[m.Ending] + " on its first day"
	}
	return endings[m.Ending] + " after " + Count(m.Nights, "night")
}

// News tells in a few lines what happened while the player was away.
func News(n pet.News, v pet.View) string {
	lines := []string{"You were away for " + span(n.Away) + "."}
	if n.Nights > 0 {
		slept := "Your fox slept " + Count(n.Nights, "night")
		if n.GrewTo != "" {
			slept += " and became " + stages[n.GrewTo]
		}
		lines = append(lines, slept+".")
	}
	switch {
	case n.Died:
		lines = append(lines, "With Strict on, it waited too long and died.")
	case n.MissedNeeds > 0:
		lines = append(lines, fmt.Sprintf("It missed you %s, and came to no harm.", Count(n.MissedNeeds, "time")))
	}
	if !n.Died {
		lines = append(lines, "Now it "+doings[v.State]+".")
	}
	return strings.Join(lines, "\n")
}

func span(d time.Duration) string {
	switch days := int(d.Hours() / 24); {
	case days >= 2*365:
		return Count(days/365, "year")
	case days >= 2:
		return Count(days, "day")
	case d >= 2*time.Hour:
		return Count(int(d.Hours()), "hour")
	}
	return Count(int(d.Minutes()), "minute")
}

// Standing is the stage and age for the status line.
func Standing(v pet.View) string {
	if v.State == pet.Egg || v.State == pet.Hatching {
		return string(v.Pace) + " egg"
	}
	return string(v.Stage) + " · " + age(v)
}
