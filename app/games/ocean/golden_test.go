//go:build !race

package ocean

import (
	"testing"

	"foxling/app/games/cabinet/cabinettest"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
	"foxling/widgets/stage"
)

func TestEachScreenLooksLikeItsGolden(t *testing.T) {
	check := func(name string, s *screen) { cabinettest.CheckGolden(t, name, s.Cabinet, field, look, s) }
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
