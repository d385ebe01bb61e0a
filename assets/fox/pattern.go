package fox

import (
	"slices"

	"foxling/assets/vector"
)

// patternVariant is an entry of genes/pattern.toml.
type patternVariant struct {
	variant
	Ears []float64 // those that take its colour: -1 is the left one from the front, and 1 the right
}

var patternVariants = variantsOf[patternVariant]("pattern")

func (g *figure) takePattern(genes Genes) {
	g.pattern = patternVariants()[genes.Pattern]
	g.take(g.pattern.variant)
}

// paintHeadPattern draws about the middle of the skull, over the blaze and under the face.
func (g *figure) paintHeadPattern(pen vector.Pen, _ stance) { g.paintMarks(pen, "head-marks") }

// earPen dyes the ear on a side, -1 or 1 as seen from the front, if the pattern covers it.
func (g *figure) earPen(pen vector.Pen, side float64) vector.Pen {
	if slices.Contains(g.pattern.Ears, side) {
		return pen.Dye(vector.Dyes{fur: g.coat[socks]})
	}
	return pen
}
