package ocean

import (
	"math"
	"slices"
	"testing"

	"foxling/pet/games"
	"foxling/pet/games/gamestest"
)

func TestThePondIsTheDefaultTuningUnchanged(t *testing.T) {
	base := DefaultTuning()
	if pond, _ := base.dreaming(Pond); base.Validate() != nil || pond != base {
		t.Errorf("%v, with %+v", base.Validate(), pond)
	}
}

func TestABadTuningIsRefusedByItsKey(t *testing.T) {
	gamestest.Refuses(t, DefaultTuning, map[string]func(*Tuning){
		"ocean.population":    func(t *Tuning) { t.Population = -1 },
		"ocean.river.current": func(t *Tuning) { t.River.Current = math.NaN() },
		"size.win":            func(t *Tuning) { t.Size.Win = 20 },
		"fish.speed_limits":   func(t *Tuning) { t.Fish.SpeedLimits[0] = 500 },
	})
}

func TestAnyValidTuningPlays(t *testing.T) {
	for seed := range uint64(100) {
		tuning, dice := DefaultTuning(), games.NewDice(seed, 9)
		gamestest.Stretch(&tuning, 0.5, dice)
		tuning.Population = min(tuning.Population, 40)
		s := &tuning.Size
		sizes := slices.Sorted(slices.Values([]float64{s.Start, s.Tiers[0], s.Tiers[1], s.Tiers[2], s.Win}))
		s.Start, s.Tiers, s.Win = sizes[0], [3]float64(sizes[1:4]), sizes[4]
		s.Smallest, s.Largest = min(s.Smallest, s.Start), max(s.Largest, s.Start)
		for _, list := range [][]float64{s.Stars[:], tuning.Fish.SpeedLimits[:], tuning.Mix.PreySize[:], tuning.Mix.PredatorSize[:]} {
			slices.Sort(list)
		}
		slices.Sort(tuning.Score.ComboMeals[:])
		if err := tuning.Validate(); err != nil {
			t.Fatal(err)
		}
		g, bot := started(tuning, Dream(seed%(Dreams+1)), seed), NewDemoBot(seed)
		for range 2 * games.StepsPerSecond {
			g.Step(randomInput(dice))
			g.Step(bot.Input(g))
			requireSound(t, g)
		}
	}
}
