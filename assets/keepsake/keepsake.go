// Package keepsake draws the things that the fox brings home from its games.
package keepsake

import (
	_ "embed"
	"slices"

	"foxling/assets/vector"
)

//go:embed things.svg
var thingsSVG []byte

var sheet = vector.Load(thingsSVG)

// Thing is a keepsake's id. As a picture it fits 44×44 about its centre.
// An unknown id paints nothing and is in no Set.
type Thing string

// All lists the keepsakes of Ocean Dream, Garbage Boy and Goblin Fight, each
// from one star to three.
var All = []Thing{"float", "conch", "fishbowl", "tin", "cone", "chime", "ball", "sword", "banner"}

// Plaything tells whether the fox can bat it about.
func (t Thing) Plaything() bool { return t == "float" || t == "tin" || t == "ball" }

// Paint implements vector.Picture.
func (t Thing) Paint(pen vector.Pen) {
	if t.bit() != 0 {
		pen.Draw(sheet.Part(string(t)))
	}
}

func (t Thing) bit() Set {
	if i := slices.Index(All, t); i >= 0 {
		return 1 << i
	}
	return 0
}

// Set is a choice of keepsakes. The zero Set is empty.
type Set uint16

// With returns the set with a thing added.
func (s Set) With(t Thing) Set { return s | t.bit() }

// Without returns the set with a thing taken out.
func (s Set) Without(t Thing) Set { return s &^ t.bit() }

// Has tells whether a thing is in the set.
func (s Set) Has(t Thing) bool { return s&t.bit() != 0 }
