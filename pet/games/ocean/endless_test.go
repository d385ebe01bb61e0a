package ocean

import (
	"testing"

	"foxling/pet/games"
)

func TestOutgrowingTheEndlessSeaDivesToAHarderOneAndGivesAStar(t *testing.T) {
	tuning := DefaultTuning()
	tuning.Population, tuning.Mix.Calm = 0, 0
	g := started(tuning, Endless, 1)
	for dive := 1; dive <= 4; dive++ {
		setSize(g, 48)
		id, speed := put(g, 48, -300, 200), g.speedAt(12)
		events := swimFor(g, 1.5, Input{})
		if s := g.Score(); g.Phase() != Playing || count(events, Dived) != 1 || s.Dives != dive || s.Stars != min(dive, 3) || s.Tier != 0 || g.speedAt(12) <= speed {
			t.Fatalf("dive %d: %v with %+v", dive, g.Phase(), s)
		}
		requireNear(t, "the player's size", g.Player().Size, 12, 0.01)
		requireNear(t, "its equal's size", find(g, id).Size, 12, 0.01)
		g.fish = nil
	}
	put(g, 5, 0, 0)
	g.Step(Input{})
	if r := g.Result(); r.Best != 0 || r.Stars != 0 || r.Levels["endless"].Best != 50 || r.Levels["endless"].Stars != games.MostStars {
		t.Errorf("recorded %+v", r)
	}
}
