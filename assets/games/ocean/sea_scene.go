package ocean

import (
	"cmp"
	"math"
	"slices"

	"foxling/assets/rig"
	"foxling/assets/table"
	"foxling/assets/vector"
)

const width, height = 960, 600

const dreams = 6

func nearest(dream int) int { return min(max(dream, 0), dreams-1) }

// Scene is all that stands still in a dream. It is opaque and fills the field.
type Scene struct{ Dream int }

// Paint draws the scene.
func (s Scene) Paint(pen vector.Pen) {
	l := &sea().Dreams[nearest(s.Dream)]
	pen = pen.Clip(0, 0, width, height)
	pen.Dye(vector.Swap([]uint32{0x84D6CC, 0x3C9DB0, 0x2F74A0, 0x34508E}, l.Water[:])).Draw(seaPart("depths"))
	for _, layer := range l.Layers {
		layer.paint(pen)
	}
}

// chance is a fixed number from 0 to 1 that sea().Dreams unrelated to its neighbours.
func chance(i int, salt float64) float64 {
	return rig.Fraction(math.Sin(float64(i+1)*12.9898+salt*7.233) * 437.585)
}

// sea is sea.toml, which explains each key.
var sea = table.Load[struct {
	Species map[Species]build
	Dreams  [dreams]look
}](files, "sea.toml")

// look is the colour and the life of one dream.
type look struct {
	Water          [4]uint32
	Leaves         [2]uint32
	Light, Shadow  uint32
	Shafts         []spot
	Ripples        bool
	Current, Sink  float64
	Weed, Mote     string
	Tall, Short    []float64
	Bubbles, Motes int
	Chain          [len(bands) + 1][2]Species
	Layers         []layer
}

// spot is where a part stands, and its size. A negative size mirrors it.
type spot [3]float64

// layer is one part of a scene, in all its places.
type layer struct {
	Part                string
	At                  []spot
	Strew               [4]float64
	Tint                [2]float64
	Dye                 [][2]uint32
	Fade, Turn, Flatten float64
}

func (l layer) paint(pen vector.Pen) {
	dyes, spots := vector.Dyes{}, slices.Clone(l.At)
	for _, pair := range l.Dye {
		dyes[pair[0]] = pair[1]
	}
	count, top, bottom, size := l.Strew[0], l.Strew[1], l.Strew[2], l.Strew[3]
	for i := range int(count) {
		spots = append(spots, spot{(float64(i) + chance(i, top)) * width / count, top + (bottom-top)*chance(i, bottom), size * (0.45 + 0.55*chance(i, size))})
	}
	if spots == nil {
		spots = []spot{{0, 0, 1}}
	}
	pen = pen.Dye(dyes).Tint(uint32(l.Tint[0]), l.Tint[1]).Fade(cmp.Or(l.Fade, 1))
	for _, s := range spots {
		pen.Move(s[0], s[1]).Turn(l.Turn).Scale(s[2], math.Abs(s[2])*cmp.Or(l.Flatten, 1)).Draw(seaPart(l.Part))
	}
}
