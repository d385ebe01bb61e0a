package fox

import "foxling/assets/vector"

// patternVariant is an entry of genes/pattern.toml.
type patternVariant struct{ variant }

var patternVariants = variantsOf[patternVariant]("pattern")

func (g *figure) takePattern(genes Genes) {
	g.pattern = patternVariants()[genes.Pattern]
	g.take(g.pattern.variant)
}

// paintHeadPattern draws about the middle of the skull, over the blaze and under the face.
func (g *figure) paintHeadPattern(pen vector.Pen, _ stance) { g.paintMarks(pen, "head-marks") }
