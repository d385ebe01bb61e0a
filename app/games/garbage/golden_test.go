//go:build !race

package garbage

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/games/cabinet"
	"foxling/assets/golden"
	"foxling/pet/games"
	"foxling/pet/games/garbage"
)

func TestEachScreenLooksLikeItsGolden(t *testing.T) {
	w := test.NewTempApp(t).NewWindow("")
	w.SetPadded(false)
	check := func(name string, s *screen) {
		s.Window, s.Muted = w, func() bool { return false }
		game := cabinet.Tuned("garbage", garbage.DefaultTuning, func(c *cabinet.Cabinet, _ garbage.Tuning) cabinet.Screen { return cabinet.RealTime(c, window, look, s) }, Game)
		shown, _ := game.Open(s.Cabinet)
		if name == "question" {
			s.EndRun(s.Leave)
		}
		w.SetContent(shown.Content())
		w.Resize(window)
		golden.Check(t, name, w.Canvas().Capture())
	}
	all := scenes(t)
	for _, name := range []string{"title", "preview", "pause", "ben", "cleared", "lost", "briefing", "daily", "daily-won", "daily-lost"} {
		s := all[slices.IndexFunc(all, func(s scene) bool { return s.name == name })]
		s.reword(s.screen)
		check(name, s.screen)
	}
	check("question", emptyStreet(games.Record{}))
}
