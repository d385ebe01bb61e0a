// Package gamestest holds what the tests of the games' tunings share.
package gamestest

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"foxling/pet/games"
)

// Refuses requires the defaults to be valid, and each way to spoil them to be refused by its key.
func Refuses[T interface{ Validate() error }](t *testing.T, defaults func() T, spoilers map[string]func(*T)) {
	t.Helper()
	if err := defaults().Validate(); err != nil {
		t.Fatal(err)
	}
	for key, spoil := range spoilers {
		tuning := defaults()
		spoil(&tuning)
		if err := tuning.Validate(); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

// Stretch moves about a share of a tuning's numbers to an end of their range.
func Stretch[T any](tuning *T, share float64, dice games.Dice) {
	stretch(reflect.ValueOf(tuning).Elem(), "", share, dice)
}

func stretch(v reflect.Value, limits string, share float64, dice games.Dice) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			stretch(v.Field(i), v.Type().Field(i).Tag.Get("range"), share, dice)
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			stretch(v.Index(i), limits, share, dice)
		}
	case dice.Chance(share):
		end, _ := strconv.ParseFloat(strings.Split(limits, ",")[dice.IntN(2)], 64) // Validate has parsed it
		v.Set(reflect.ValueOf(end).Convert(v.Type()))
	}
}
