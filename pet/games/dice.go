package games

import "math/rand/v2"

// Dice are a game's only source of chance.
type Dice struct{ *rand.Rand }

// NewDice returns dice that always roll the same for a seed. Each stream rolls
// differently, so that a bot or a bubble never uses up the game's own numbers.
func NewDice(seed, stream uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, stream))} }

// Between returns a number from least up to most.
func (d Dice) Between(least, most float64) float64 { return least + (most-least)*d.Float64() }

// Chance is true with probability p.
func (d Dice) Chance(p float64) bool { return d.Float64() < p }

// In returns a point in a box.
func (d Dice) In(b Box) Vec { return Vec{d.Between(b.Min.X, b.Max.X), d.Between(b.Min.Y, b.Max.Y)} }
