package desktop

import (
	"testing"

	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

func TestThePocketToysWordsFitInEveryLanguage(t *testing.T) {
	p := letOut(t).pocket
	p.open()
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.Checker(t, fittest.Box{Width: pocketWidth * pocketZoom, Height: pocketHeight * pocketZoom}, 11*pocketZoom)
		for _, id := range []string{
			"toy.icons.title", "pocket.thanks", "pocket.need.hungry", "pocket.need.pooped", "pocket.counting.hungry", "pocket.counting.pooped",
			"refusal.not_hungry", "refusal.nothing_to_clean", "refusal.sleeping", "refusal.eating", "refusal.celebrating", "refusal.playing",
		} {
			if p.say(lang.Say(id)); p.remark == "" {
				t.Errorf("there is no %s", id)
			}
			p.draw()
			check(id, widgets.Loose(p.line))
		}
	})
}
