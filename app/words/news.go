package words

import (
	"cmp"
	"slices"
	"time"

	"foxling/assets/lang"
	"foxling/pet"
)

var stages = []pet.Stage{pet.Kit, pet.Young, pet.Grown, pet.Elder}

// News tells, as a short story, what happened while the player was away.
func News(n pet.News, v pet.View) string {
	name := lang.With{"Name": cmp.Or(n.Name, v.Name)}
	died := cmp.Or(n.Died, v.Ending)
	story := []string{away(n.Away, name)}
	if n.Younger > 0 {
		story = append(story, lang.Count("news.younger", n.Younger))
	}
	if n.Nights > 0 {
		story = append(story, lang.Count("news.slept", n.Nights))
	}
	story = append(story, growth(n)...)
	if n.Months > 0 {
		story = append(story, lang.Count("news.months", n.Months))
	}
	now := lang.Say("news.now."+string(v.State), name, lang.With{"Place": destination(v)})
	if died != "" {
		now = lang.Say("news.died."+string(died), name)
	}
	return lang.Sentences(story...) + "\n" + now
}

// growth has a sentence for each stage that the fox grew through.
func growth(n pet.News) (story []string) {
	from, to := slices.Index(stages, n.GrewFrom), slices.Index(stages, n.GrewTo)
	for _, stage := range stages[min(max(from, 0), to)+1 : to+1] {
		if coat := lang.Say("coat." + string(n.Coat) + ".word"); stage == pet.Grown && coat != "" {
			story = append(story, lang.Say("news.coat", lang.With{"Coat": coat}))
		} else {
			story = append(story, lang.Say("stage."+string(stage)+".story"))
		}
	}
	return story
}

func away(d time.Duration, name lang.With) string {
	switch days := int(d.Hours() / 24); {
	case days >= 2*365:
		return lang.Count("news.years", days/365, name)
	case days >= 2:
		return lang.Count("news.days", days, name)
	case d >= 2*time.Hour:
		return lang.Count("news.hours", int(d.Hours()), name)
	case d >= 30*time.Minute:
		return lang.Count("news.minutes", int(d.Minutes()), name)
	}
	return lang.Say("news.lately", name)
}
