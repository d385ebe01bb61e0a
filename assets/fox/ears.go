package fox

import "foxling/assets/vector"

// earsVariant is an entry of genes/ears.toml.
type earsVariant struct{ variant }

var earsVariants = variantsOf[earsVariant]("ears")

func (g *figure) takeEars(genes Genes) {
	g.ears = earsVariants()[genes.Ears]
	g.take(g.ears.variant)
}

func (g *figure) paintEars(pen vector.Pen, st stance) {
	pen = pen.Move(-0.25*st.look.x, 0)
	flop := g.LowEar * (1 - progress(st.earRight, 28, 90)) // an ear that droops has less left to fall
	g.paintEar(g.earPen(pen, 1).Move(-2*st.turned, 0).Scale(1-0.14*st.turned, 1), "ear", st.earRight+flop)
	g.paintEar(g.earPen(pen, -1).Move(3*st.turned, 0).Scale(-1, 1), "ear", st.earLeft)
}

func (g *figure) paintEar(pen vector.Pen, part string, angle float64) {
	pen = pen.Move(g.EarBase.x, g.EarBase.y).Turn(angle).Scale(min(g.Ears, 1.05), g.Ears)
	pen.Draw(g.part(part))
	g.paintMarks(pen, "ear-marks")
}
