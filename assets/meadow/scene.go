// Package meadow draws the fox's home in four moods: a still Scene, and the
// props that move Behind the fox and InFront of it. The origin is the top left
// of the 372×372 screen.
package meadow

import (
	"embed"

	"foxling/assets/keepsake"
	"foxling/assets/table"
	"foxling/assets/vector"
)

//go:embed *.svg *.toml
var files embed.FS

var (
	land        = vector.LoadAll(files, "land.svg")
	air         = vector.LoadAll(files, "air.svg")
	garden      = vector.LoadAll(files, "garden.svg")
	wideLand    = vector.LoadAll(files, "wide_land.svg")
	wideSeasons = vector.LoadAll(files, "wide_seasons.svg")
	wideAir     = vector.LoadAll(files, "wide_air.svg")
)

var colours = table.Load[struct {
	Moods   [][moods]uint32
	Seasons [][5]uint32
	Skies   map[string]sky
	Hours   map[string]hour
}](files, "colours.toml")

// Mood is the meadow's light and weather.
type Mood int

// Dusk is the farewell to a fox that has died.
const (
	Day Mood = iota
	Rain
	Night
	Dusk
	moods
)

func (m Mood) dyes() vector.Dyes {
	dyes := vector.Dyes{}
	for _, colour := range colours().Moods {
		dyes[colour[Day]] = colour[m]
	}
	return dyes
}

const (
	size               = 372
	lanternX, lanternY = 58, 132
)

// Scene is all that stands still in a mood. It is opaque and fills the screen.
type Scene struct {
	Mood      Mood
	Keepsakes keepsake.Set
}

// Paint draws the scene.
func (s Scene) Paint(pen vector.Pen) {
	pen = pen.Clip(0, 0, size, size)
	dyed := pen.Dye(s.Mood.dyes())
	dyed.Draw(land.Part("sky"))
	s.paintHeavens(pen)
	dyed.Draw(land.Part("hills"))
	dyed.Draw(land.Part("ground"))
	if s.Mood == Dusk {
		dyed.Draw(land.Part("bare-oak"))
	} else {
		dyed.Draw(land.Part("oak"))
	}
	switch s.Mood {
	case Rain:
		pen.Draw(land.Part("puddles"))
		glow(pen.Move(lanternX, lanternY), 54, lamplight, 0.32)
	case Night:
		glow(pen.Move(180, 252).Scale(1, 0.6), 130, lamplight, 0.2)
		glow(pen.Move(lanternX, lanternY), 58, lamplight, 0.62)
	case Day, Dusk:
	}
	dyed.Draw(land.Part("lantern"))
	dyed.Draw(land.Part("flowers"))
	s.paintKeepsakes(pen, grassSpots)
	dyed.Draw(land.Part("verge"))
	s.paintKeepsakes(pen, vergeSpots)
}

func (s Scene) paintHeavens(pen vector.Pen) {
	switch s.Mood {
	case Day:
		pen.Draw(air.Part("sun"))
	case Rain:
		bank := air.Part("cloud") // the upper ones are darker than the mood's own
		pen.Dye(cloudDyes(0x879DB0, 0x7990A6)).Move(198, 80).Zoom(1.7).Draw(bank)
		pen.Dye(cloudDyes(0x5E7692, 0x536A88)).Move(320, 64).Zoom(1.3).Draw(bank)
		pen.Dye(cloudDyes(0x6F879F, 0x5E7692)).Move(138, 52).Zoom(1.3).Draw(bank)
	case Night:
		pen.Draw(air.Part("stars"))
		glow(pen.Move(302, 74), 68, 0xC9C4FF, 0.45)
		pen.Draw(air.Part("moon"))
	case Dusk:
		pen.Clip(0, 0, size, 70).Fade(0.5).Draw(air.Part("stars"))
		glow(pen.Move(254, 164), 120, 0xFFE0B0, 0.8)
		pen.Draw(air.Part("low-sun"))
	}
}

const lamplight = 0xFFC860

// glow draws a soft light about the origin.
func glow(pen vector.Pen, radius float64, rgb uint32, strength float64) {
	const drawnRadius = 10
	pen.Zoom(radius/drawnRadius).Tint(rgb, 1).Fade(strength).Draw(air.Part("glow"))
}
