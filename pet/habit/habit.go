// Package habit chooses what an idle fox does with itself. Its dice are its own, so no habit changes a life.
package habit

import (
	_ "embed" // for the catalogue
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/BurntSushi/toml"

	"foxling/pet"
)

//go:embed habits.toml
var catalogueText string

type habit struct {
	Stages    []pet.Stage
	Hours     []pet.Hour
	Weather   pet.Weather
	Plaything bool // it needs one
	Loved     []pet.Temperament
	Best      pet.Hour
}

type manner struct {
	Rest          [2]float64 // seconds
	Stroll, Hurry float64    // chances
}

type book struct {
	Loved, Best float64
	Apart       int
	Temperament map[pet.Temperament]manner
	Habits      map[string]habit
}

var catalogue = sync.OnceValue(func() (b book) {
	if _, err := toml.Decode(catalogueText, &b); err != nil {
		panic("habit: " + err.Error())
	}
	return b
})

// All lists the habits' ids.
func All() []string { return slices.Sorted(maps.Keys(catalogue().Habits)) }

// Chooser is a fox's changing mind.
type Chooser struct {
	dice   *rand.Rand
	recent []string
	stayed int // habits since the last stroll
}

// NewChooser returns one that chooses the same for the same seed.
func NewChooser(seed uint64) *Chooser { return &Chooser{dice: rand.New(rand.NewPCG(seed, 2))} }

// Habit picks the next, which is never one of the last few.
func (w *Chooser) Habit(v pet.View, hasPlaything bool) (picked string) {
	total := 0.0
	for _, id := range All() {
		if weight := catalogue().Habits[id].weight(v, hasPlaything); weight > 0 && !slices.Contains(w.recent, id) {
			if total += weight; w.dice.Float64()*total < weight {
				picked = id
			}
		}
	}
	w.recent = append(w.recent[max(len(w.recent)+1-catalogue().Apart, 0):], picked)
	return picked
}

func (h habit) weight(v pet.View, hasPlaything bool) float64 {
	if h.Stages != nil && !slices.Contains(h.Stages, v.Stage) || h.Hours != nil && !slices.Contains(h.Hours, v.Hour) ||
		h.Weather != "" && h.Weather != v.Weather || h.Plaything && !hasPlaything {
		return 0
	}
	weight := 1.0
	if slices.Contains(h.Loved, v.Temperament) {
		weight *= catalogue().Loved
	}
	if h.Best != "" && h.Best == v.Hour {
		weight *= catalogue().Best
	}
	return weight
}

// mannerOf takes a temperament that this build does not know for a curious one.
func mannerOf(v pet.View) manner {
	if m, ok := catalogue().Temperament[v.Temperament]; ok {
		return m
	}
	return catalogue().Temperament["curious"]
}

// Rest is how long the fox sits before its next habit.
func (w *Chooser) Rest(v pet.View) time.Duration {
	least, most := mannerOf(v).Rest[0], mannerOf(v).Rest[1]
	if v.Weather == v.Likes {
		most = least
	}
	return time.Duration((least + (most-least)*w.dice.Float64()) * float64(time.Second))
}

// Stroll says whether the fox goes elsewhere before its next habit, and whether it trots. None stays put for long.
func (w *Chooser) Stroll(v pet.View) (goes, hurries bool) {
	const longestStay = 3
	if w.stayed++; w.stayed < longestStay && w.dice.Float64() >= mannerOf(v).Stroll {
		return false, false
	}
	w.stayed = 0
	return true, w.dice.Float64() < mannerOf(v).Hurry
}
