package desktop

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/assets/lang"
	"foxling/widgets"
	"foxling/widgets/fittest"
	"foxling/widgets/scaled"
)

func TestThePocketToysWordsFitInEveryLanguage(t *testing.T) {
	a := test.NewTempApp(t)
	a.Settings().SetTheme(widgets.Theme())
	p := pocket{Maker: scaled.New(a.NewWindow("").Canvas(), 1)}
	p.line = p.newLine()
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.Checker(t, fittest.Box{Width: pocketWidth, Height: pocketHeight}, 11)
		for _, id := range []string{
			"toy.icons.title", "roaming.thanks", "roaming.need.hungry", "roaming.need.pooped", "roaming.counting.hungry", "roaming.counting.pooped",
			"refusal.not_hungry", "refusal.nothing_to_clean", "refusal.sleeping", "refusal.eating", "refusal.celebrating",
		} {
			if p.write(lang.Say(id)); p.line.Text == "" {
				t.Errorf("there is no %s", id)
			}
			check(id, widgets.Loose(p.line))
		}
	})
}
