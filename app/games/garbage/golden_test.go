//go:build !race

package garbage

import (
	"slices"
	"testing"

	"foxling/app/games/cabinet/cabinettest"
	"foxling/pet/games"
)

func TestEachScreenLooksLikeItsGolden(t *testing.T) {
	check := func(name string, s *screen) { cabinettest.CheckGolden(t, name, s.Cabinet, window, look, s) }
	all := scenes(t)
	for _, name := range []string{"title", "preview", "pause", "ben", "cleared", "lost", "briefing", "daily", "daily-won", "daily-lost"} {
		s := all[slices.IndexFunc(all, func(s scene) bool { return s.name == name })]
		s.reword(s.screen)
		check(name, s.screen)
	}
	check("question", emptyStreet(games.Record{}))
}
