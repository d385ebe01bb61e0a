package garbage

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"foxling/pet/games"
)

func TestABadTuningIsRefusedByKey(t *testing.T) {
	expect(t, "the default", DefaultTuning().Validate(), nil)
	for key, spoil := range map[string]func(*Tuning){
		"garbage.hero.speed":    func(t *Tuning) { t.Hero.Speed = 0 },
		"garbage.retry_preview": func(t *Tuning) { t.RetryPreview = 5 },
		"garbage.rats.first":    func(t *Tuning) { t.Rats.First = 10 },
		"garbage.rats.headings": func(t *Tuning) { t.Rats.Headings[0] = 80 },
		"garbage.ben.speed":     func(t *Tuning) { t.Ben.Speed = 200 },
		"garbage.score.stars":   func(t *Tuning) { t.Score.Stars[0] = 7 },
	} {
		tuning := DefaultTuning()
		spoil(&tuning)
		if err := tuning.Validate(); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

// stretch sets most numbers to one end of their range.
func stretch(v reflect.Value, limits string, dice games.Dice) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			stretch(v.Field(i), v.Type().Field(i).Tag.Get("range"), dice)
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			stretch(v.Index(i), limits, dice)
		}
	case dice.Chance(0.7):
		end, _ := strconv.ParseFloat(strings.Split(limits, ",")[dice.IntN(2)], 64)
		v.Set(reflect.ValueOf(end).Convert(v.Type()))
	}
}

func TestAnyValidTuningPlays(t *testing.T) {
	dice, base := games.NewDice(1, 0), DefaultTuning()
	for played := 0; played < 60; {
		tuning := base
		if stretch(reflect.ValueOf(&tuning).Elem(), "", dice); tuning.Validate() != nil {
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
