package garbage

import (
	"testing"

	"foxling/pet/games"
	"foxling/pet/games/gamestest"
)

func TestABadTuningIsRefusedByKey(t *testing.T) {
	gamestest.Refuses(t, DefaultTuning, map[string]func(*Tuning){
		"garbage.hero.speed":    func(t *Tuning) { t.Hero.Speed = 0 },
		"garbage.retry_preview": func(t *Tuning) { t.RetryPreview = 5 },
		"garbage.rats.first":    func(t *Tuning) { t.Rats.First = 10 },
		"garbage.rats.headings": func(t *Tuning) { t.Rats.Headings[0] = 80 },
		"garbage.ben.speed":     func(t *Tuning) { t.Ben.Speed = 200 },
		"garbage.score.stars":   func(t *Tuning) { t.Score.Stars[0] = 7 },
	})
}

func TestAnyValidTuningPlays(t *testing.T) {
	dice, base := games.NewDice(1, 0), DefaultTuning()
	for played := 0; played < 60; {
		tuning := base
		if gamestest.Stretch(&tuning, 0.7, dice); tuning.Validate() != nil {
			continue
		}
		played++
		g, bot := New(tuning), NewDemoBot(1)
		g.Start([]int{-1, 2, 20, 100, 1 << 30}[played%5], dice.Uint64())
		watch(g, left)
		for range 200 {
			g.Step(bot.Input(g))
			g.GoOn()
			expect(t, "the hero is on the field", heroBody.ground.Holds(g.Hero().Pos), true)
			for _, r := range g.Rats() {
				if !r.body().ground.Holds(r.Pos) || inCone(g, r.body().at(r.Pos)) {
					t.Fatalf("%+v is astray under %+v", r, tuning)
				}
			}
		}
	}
}
