//go:build !race

package ocean

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/games/cabinet"
	"foxling/assets/golden"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/stage"
)

func TestEachScreenLooksLikeItsGolden(t *testing.T) {
	w := test.NewTempApp(t).NewWindow("")
	w.SetPadded(false)
	check := func(name string, s *screen) {
		s.Window, s.Muted = w, func() bool { return false }
		game := cabinet.Tuned("ocean", ocean.DefaultTuning, func(c *cabinet.Cabinet, _ ocean.Tuning) cabinet.Screen { return cabinet.RealTime(c, field, look, s) }, Game)
		shown, _ := game.Open(s.Cabinet)
		if name == "question" {
			s.EndRun(s.Leave)
		}
		w.SetContent(shown.Content())
		w.Resize(field)
		golden.Check(t, name, w.Canvas().Capture())
	}
	s := testScreen(ocean.DefaultTuning(), false)
	s.Today = "2030-05-03"
	check("title", s)
	s.start(ocean.Pond)
	for range games.StepsPerSecond {
		s.Step(stage.Input{})
	}
	check("play", s)
	check("question", s)
	s.Pause()
	check("pause", s)
	s.startDaily()
	check("daily", s)
	pond := func(s *screen) { s.start(ocean.Pond) }
	check("won", played(t, pond, ocean.Won))
	check("lost", played(t, pond, ocean.GameOver))
}
