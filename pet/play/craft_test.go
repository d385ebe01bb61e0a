package play

import "testing"

func TestTheFoxFinishesWithinTwoMinutesForAPlayerWhoOnlyDithers(t *testing.T) {
	type dithered interface {
		Game
		Step(way int)
	}
	for id, game := range map[string]dithered{
		"blossom": NewSeek("blossom", 1), "butterflies": NewSeek("butterflies", 1),
		"longest_night": NewTrim("longest_night", 1), "frost_flowers": NewTrim("frost_flowers", 1), "harvest_moon": NewTrim("harvest_moon", 1),
	} {
		for beats := 0; game.Progress() < 1; beats++ {
			game.Step(1)
			if game.Beat(); beats > 120*BeatsPerSecond {
				t.Fatalf("%s has not ended", id)
			}
		}
		if game.Grade() != Fair {
			t.Errorf("%s has grade %d", id, game.Grade())
		}
	}
}
