package habit

import (
	"maps"
	"slices"
	"testing"

	"foxling/pet"
)

func TestEveryHabitComesAndOnlyWhereItFits(t *testing.T) {
	w, seen := NewChooser(1), map[string]bool{}
	for _, stage := range []pet.Stage{pet.Kit, pet.Elder} {
		for _, weather := range []pet.Weather{pet.Day, pet.Rain} {
			for range 300 {
				id := w.Next(pet.View{Stage: stage, Weather: weather, Hour: pet.Evening}, true)
				if seen[id] = true; id == "splash" && weather == pet.Day || id == "meditate" && stage == pet.Kit {
					t.Fatalf("%s came to a %s in the %s", id, stage, weather)
				}
			}
		}
	}
	if len(seen) != len(All()) || len(seen) < 20 {
		t.Errorf("only these came: %v", seen)
	}
}

// A watcher guesses the temperament that loves most of the habits that it saw.
func TestFiveMinutesOfHabitsTellTemperamentsApart(t *testing.T) {
	const inFiveMinutes, seeds = 20, 50
	for temperament := range catalogue().Temperament {
		right := 0
		for seed := range uint64(seeds) {
			w, votes := NewChooser(seed), map[pet.Temperament]int{}
			for range inFiveMinutes {
				for _, lover := range catalogue().Habits[w.Next(pet.View{Stage: pet.Young, Weather: pet.Day, Temperament: temperament}, false)].Loved {
					votes[lover]++
				}
			}
			own := votes[temperament]
			if delete(votes, temperament); !slices.ContainsFunc(slices.Collect(maps.Values(votes)), func(n int) bool { return n >= own }) {
				right++
			}
		}
		if t.Logf("%s is guessed %d times in %d", temperament, right, seeds); right < seeds*8/10 {
			t.Fail()
		}
	}
}
