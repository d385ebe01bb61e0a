// Package meadow draws the fox's home in four moods: a still Scene, and the
// props that move Behind the fox and InFront of it. The origin is the top left
// of the 372×372 screen.
package meadow

import (
	_ "embed"

	"foxling/assets/keepsake"
	"foxling/assets/vector"
)

var (
	//go:embed land.svg
	landSVG []byte
	//go:embed air.svg
	airSVG []byte

	land = vector.Load(landSVG)
	air  = vector.Load(airSVG)
)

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
	dyed := pen.Dye(moodDyes[s.Mood])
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

// The storm's upper clouds are darker than the mood's own.
var (
	greyCloud  = vector.Dyes{0xFFFBEE: 0x879DB0, 0xDCEEE4: 0x7990A6}
	slateCloud = vector.Dyes{0xFFFBEE: 0x6F879F, 0xDCEEE4: 0x5E7692}
	darkCloud  = vector.Dyes{0xFFFBEE: 0x5E7692, 0xDCEEE4: 0x536A88}
)

func (s Scene) paintHeavens(pen vector.Pen) {
	switch s.Mood {
	case Day:
		pen.Draw(air.Part("sun"))
	case Rain:
		bank := air.Part("cloud")
		pen.Dye(greyCloud).Move(198, 80).Zoom(1.7).Draw(bank)
		pen.Dye(darkCloud).Move(320, 64).Zoom(1.3).Draw(bank)
		pen.Dye(slateCloud).Move(138, 52).Zoom(1.3).Draw(bank)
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
