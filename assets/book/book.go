// Package book draws the storybook: its cover and paper, its ribbons and what is printed in it.
package book

import (
	_ "embed"
	"math"

	"foxling/assets/vector"
)

//go:embed book.svg
var svg []byte

var sheet = vector.Load(svg)

// Part is one drawing of the book.
type Part string

// These lie in the open book, which is 900 wide and reaches from 34 above its origin to 600 below.
const (
	Spread Part = "spread"
	Tree   Part = "tree"
)

// Map is the country that trips go through, 380×450 from its top left.
const Map Part = "map"

// Stops are where the map's path has room for a place, from home outwards.
var Stops = [...]struct{ X, Y float32 }{
	{118, 384}, {214, 394}, {314, 378}, {318, 280}, {196, 288}, {70, 274},
	{64, 176}, {186, 186}, {314, 172}, {316, 76}, {192, 80}, {66, 78},
}

// These lie about their origin. The ribbon and the glyphs, which are 20×20, are in #FFF8E6 for dyeing.
const (
	Ribbon         Part = "ribbon"
	Flourish       Part = "flourish"
	Stall          Part = "stall"  // stands on its origin
	Mirror         Part = "mirror" // so does this
	Mist           Part = "mist"
	Puff           Part = "puff" // one of those that lead up to a Thought
	TodayGlyph     Part = "today"
	GardenGlyph    Part = "garden"
	KitchenGlyph   Part = "kitchen"
	DenGlyph       Part = "den"
	TripsGlyph     Part = "trips"
	PostcardsGlyph Part = "postcards"
	WardrobeGlyph  Part = "wardrobe"
	MeadowGlyph    Part = "meadow"
	PedlarGlyph    Part = "pedlar"
	VisitorsGlyph  Part = "visitors"
	FamilyGlyph    Part = "family"
	TickGlyph      Part = "tick"
	ArrowGlyph     Part = "arrow" // points right
)

// Paint implements vector.Picture.
func (p Part) Paint(pen vector.Pen) { pen.Draw(sheet.Part(string(p))) }

// Stamp is the blank where a postcard will go, with a perforated edge, from its top left.
type Stamp struct{ Width, Height float64 }

// Paint implements vector.Picture.
func (s Stamp) Paint(pen vector.Pen) {
	const pitch = 12
	Part("blank").Paint(pen.Scale(s.Width/100, s.Height/100))
	across, down := math.Round(s.Width/pitch), math.Round(s.Height/pitch)
	for i := 0.0; i <= across; i++ {
		Part("hole").Paint(pen.Move(i*s.Width/across, 0))
		Part("hole").Paint(pen.Move(i*s.Width/across, s.Height))
	}
	for i := 1.0; i < down; i++ {
		Part("hole").Paint(pen.Move(0, i*s.Height/down))
		Part("hole").Paint(pen.Move(s.Width, i*s.Height/down))
	}
}

// Thought is the cloud that a wish is in, about its middle.
type Thought struct{ Width, Height float64 }

// Paint implements vector.Picture.
func (t Thought) Paint(pen vector.Pen) {
	const drawnWidth, drawnHeight = 124, 172
	Part("thought").Paint(pen.Scale(t.Width/drawnWidth, t.Height/drawnHeight))
}
