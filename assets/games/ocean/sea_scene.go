package ocean

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

var water, bed = vector.LoadAll(files, "water.svg"), vector.LoadAll(files, "bed.svg")

const width, height = 960, 600

const (
	pond = iota
	river
	reef
	lake
	moon
	endless
	dreams
)

func nearest(dream int) int { return min(max(dream, pond), endless) }

// Scene is all that stands still in a dream. It is opaque and fills the field.
type Scene struct{ Dream int }

// Paint draws the scene.
func (s Scene) Paint(pen vector.Pen) {
	dream := nearest(s.Dream)
	pen = pen.Clip(0, 0, width, height)
	pen.Dye(looks[dream].water).Draw(water.Part("depths"))
	[dreams]func(vector.Pen){paintPond, paintRiver, paintReef, paintLake, paintMoon, paintEndless}[dream](pen)
}

// spot is where a part stands, and its size. A negative size mirrors it.
type spot struct{ x, y, size float64 }

func (s spot) under(pen vector.Pen) vector.Pen {
	return pen.Move(s.x, s.y).Scale(s.size, math.Abs(s.size))
}

func stand(pen vector.Pen, id string, spots ...spot) {
	for _, s := range spots {
		s.under(pen).Draw(bed.Part(id))
	}
}

// strew scatters a part over a band of the field, at up to the given size.
func strew(pen vector.Pen, part *vector.Part, count int, top, bottom, size float64) {
	for i := range count {
		x := (float64(i) + chance(i, top)) * width / float64(count)
		y := top + (bottom-top)*chance(i, bottom)
		spot{x, y, size * (0.45 + 0.55*chance(i, size))}.under(pen).Draw(part)
	}
}

// glow draws a soft light.
func glow(pen vector.Pen, x, y, radius float64, rgb uint32, strength float64) {
	const drawnRadius = 10
	spot{x, y, radius / drawnRadius}.under(pen).Tint(rgb, 1).Fade(strength).Draw(water.Part("glow"))
}

// chance is a fixed number from 0 to 1 that looks unrelated to its neighbours.
func chance(i int, salt float64) float64 {
	return rig.Fraction(math.Sin(float64(i+1)*12.9898+salt*7.233) * 437.585)
}
