package meadow

import (
	"foxling/assets/keepsake"
	"foxling/assets/vector"
)

// spot is a keepsake's place. Its parts of the garden sheet, if any, are drawn
// upright about the same centre and take the land's colours.
type spot struct {
	thing            keepsake.Thing
	x, y, size, lean float64
	under, over      string
}

// grassSpots keep to the sides, clear of the fox, and run from far to near.
var grassSpots = []spot{
	{"banner", 348, 190, 0.95, 0, "", "pole-grass"},
	{"chime", 80, 97, 0.78, 0, "cord", ""},
	{"float", 19, 152, 0.68, 0, "peg", ""},
	{"fishbowl", 22, 232, 0.85, 0, "stump", ""},
	{"cone", 353, 247, 0.72, 3, "seat", "blades"},
	{"tin", 321, 258, 0.58, -4, "posy", "blades"},
	{"conch", 298, 293, 0.66, -8, "sand", ""},
	{"ball", 53, 290, 0.74, -14, "seat", "blades"},
}

// vergeSpots are in front of the ferns.
var vergeSpots = []spot{{"sword", 324, 330, 1, 2, "", "mound"}}

// lights are what each mood mixes into the keepsakes' own colours.
var lights = [moods]struct {
	rgb    uint32
	amount float64
}{Rain: {0x4E6C80, 0.24}, Night: {0x262A5E, 0.46}, Dusk: {0x6C4468, 0.4}}

func (s Scene) paintKeepsakes(pen vector.Pen, spots []spot) {
	light := lights[s.Mood]
	for _, at := range spots {
		if !s.Keepsakes.Has(at.thing) {
			continue
		}
		pen := pen.Move(at.x, at.y).Zoom(at.size)
		s.paintSetting(pen, at.under)
		at.thing.Paint(pen.Turn(at.lean).Tint(light.rgb, light.amount))
		s.paintSetting(pen, at.over)
	}
}

func (s Scene) paintSetting(pen vector.Pen, part string) {
	if part != "" {
		pen.Dye(s.Mood.dyes()).Draw(garden.Part(part))
	}
}
