package toy

import (
	_ "embed"

	"foxling/assets/vector"
)

//go:embed glyphs.svg
var glyphSVG []byte

var glyphSheet = vector.Load(glyphSVG)

// Glyph is a small mark, 20×20 about the origin, all in #FFF8E6 for dyeing.
type Glyph int

// The glyphs. PlayGlyph is a gamepad, and ResumeGlyph the triangle.
const (
	MenuGlyph Glyph = iota
	PlayGlyph
	PauseGlyph
	ResumeGlyph
	EggGlyph
	PencilGlyph
	SoundGlyph
	MutedGlyph
	HelpGlyph
	HeartGlyph
	CloseGlyph
	DoorGlyph
	StarGlyph
	GearGlyph
	BookGlyph
	CoatGlyph
	InfoGlyph
	GlobeGlyph
)

var glyphParts = [...]string{
	MenuGlyph:   "menu",
	PlayGlyph:   "play",
	PauseGlyph:  "pause",
	ResumeGlyph: "resume",
	EggGlyph:    "egg",
	PencilGlyph: "pencil",
	SoundGlyph:  "sound",
	MutedGlyph:  "muted",
	HelpGlyph:   "help",
	HeartGlyph:  "heart",
	CloseGlyph:  "close",
	DoorGlyph:   "door",
	StarGlyph:   "star",
	GearGlyph:   "gear",
	BookGlyph:   "book",
	CoatGlyph:   "coat",
	InfoGlyph:   "info",
	GlobeGlyph:  "globe",
}

// Paint draws the glyph.
func (g Glyph) Paint(pen vector.Pen) { pen.Draw(glyphSheet.Part(glyphParts[g])) }
