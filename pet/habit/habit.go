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

type pacing struct {
	Rest          [2]float64 // seconds
	Stroll, Hurry float64    // chances
}

type habitFile struct {
	Loved, Best float64
	Gap, Stay   int
	Temperament map[pet.Temperament]pacing
	Habits      map[string]habit
}

var catalogue = sync.OnceValue(func() (b habitFile) {
	if _, err := toml.Decode(catalogueText, &b); err != nil {
		panic("habit: " + err.Error())
	}
	return b
})

// All lists the habits' ids.
func All() []string { return slices.Sorted(maps.Keys(catalogue().Habits)) }

// NeedsPlaything reports whether a habit is done with one.
func NeedsPlaything(id string) bool { return catalogue().Habits[id].Plaything }

// Chooser picks one fox's habits, and the rests and strolls between them.
type Chooser struct {
	dice   *rand.Rand
	recent []string
	stayed int // habits since the last stroll
}

// NewChooser returns one that chooses the same for the same seed.
func NewChooser(seed uint64) *Chooser { return &Chooser{dice: rand.New(rand.NewPCG(seed, 2))} }

// Next picks a habit, which is never one of the last few.
func (c *Chooser) Next(v pet.View, hasPlaything bool) (picked string) {
	total := 0.0
	for _, id := range All() {
		if weight := catalogue().Habits[id].weight(v, hasPlaything); weight > 0 && !slices.Contains(c.recent, id) {
			if total += weight; c.dice.Float64()*total < weight {
				picked = id
			}
		}
	}
	c.recent = append(c.recent[max(len(c.recent)+1-catalogue().Gap, 0):], picked)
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

// pacingOf takes a temperament that this build does not know for a curious one.
func pacingOf(v pet.View) pacing {
	if m, ok := catalogue().Temperament[v.Temperament]; ok {
		return m
	}
	return catalogue().Temperament["curious"]
}

// Rest is how long the fox sits before its next habit.
func (c *Chooser) Rest(v pet.View) time.Duration {
	least, most := pacingOf(v).Rest[0], pacingOf(v).Rest[1]
	if v.Weather == v.Likes {
		most = least
	}
	return time.Duration((least + (most-least)*c.dice.Float64()) * float64(time.Second))
}

// Stroll says whether the fox goes elsewhere before its next habit, and whether it trots. None stays put for long.
func (c *Chooser) Stroll(v pet.View) (goes, hurries bool) {
	if c.stayed++; c.stayed < catalogue().Stay && c.dice.Float64() >= pacingOf(v).Stroll {
		return false, false
	}
	c.stayed = 0
	return true, c.dice.Float64() < pacingOf(v).Hurry
}
