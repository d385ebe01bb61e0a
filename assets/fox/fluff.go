package fox

import "foxling/assets/vector"

// fluffVariant is an entry of genes/fluff.toml.
type fluffVariant struct{ variant }

var fluffVariants = variantsOf[fluffVariant]("fluff")

func (g *figure) takeFluff(genes Genes) {
	g.fluff = fluffVariants()[genes.Fluff]
	g.take(g.fluff.variant)
}

// paintFluffBehind draws about the middle of the skull, behind the ears.
func (g *figure) paintFluffBehind(pen vector.Pen, _ stance) { g.paintMarks(pen, "mane-marks") }

// paintFluffOver draws about the middle of the skull, over the blaze and under the face.
func (g *figure) paintFluffOver(pen vector.Pen, _ stance) { g.paintMarks(pen, "forelock-marks") }
