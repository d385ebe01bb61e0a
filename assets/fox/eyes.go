package fox

import "foxling/assets/vector"

// eyesVariant is an entry of genes/eyes.toml.
type eyesVariant struct{ variant }

var eyesVariants = variantsOf[eyesVariant]("eyes")

func (g *figure) takeEyes(genes Genes) {
	g.eyes = eyesVariants()[genes.Eyes]
	g.take(g.eyes.variant)
}

// paintEye keeps an eye legible on a dark patch: an open one gets a pale rim, and a closed one turns pale.
func (g *figure) paintEye(pen vector.Pen, eye *vector.Part, open bool) {
	switch {
	case !g.has("eye-marks"):
	case open:
		pen.Zoom(g.EyeRim).Tint(cream, 1).Draw(eye)
	default:
		pen = pen.Tint(cream, 1)
	}
	pen.Draw(eye)
}
