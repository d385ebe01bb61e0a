package fox

import (
	"cmp"

	"foxling/assets/vector"
)

// eyesVariant is an entry of genes/eyes.toml.
type eyesVariant struct {
	variant
	Iris irisVariant
}

// irisVariant is an entry of genes/iris.toml: the deep and the bright tone of each eye.
type irisVariant struct{ Left, Right [2]uint32 }

var (
	eyesVariants = variantsOf[eyesVariant]("eyes")
	irisVariants = variantsOf[irisVariant]("iris")
)

// The tones in which an iris is drawn.
const irisDeep, irisBright = 0x5C3138, 0x8E4A38

func (g *figure) takeEyes(genes Genes) {
	iris, coloured := irisVariants()[genes.Iris]
	if _, shaped := eyesVariants()[genes.Eyes]; coloured && !shaped {
		genes.Eyes = "coloured"
	}
	g.eyes = take(g, eyesVariants(), genes.Eyes)
	g.eyes.Iris = cmp.Or(iris, g.eyes.Iris)
}

// dyes colour the left eye for 0 and the right for 1.
func (v irisVariant) dyes(eye int) vector.Dyes {
	tones := v.Left
	if eye == 1 {
		tones = cmp.Or(v.Right, v.Left)
	}
	return vector.Dyes{irisDeep: tones[0], irisBright: tones[1]}
}

// paintOwnEye draws the left eye for 0 and the right for 1, with a pen whose x runs outwards. The glints of both face the light.
func (g *figure) paintOwnEye(pen vector.Pen, e eyes, eye int) {
	if g.eyes.Iris != (irisVariant{}) {
		pen = pen.Dye(g.eyes.Iris.dyes(eye))
	}
	name, lit := string(e), pen.Scale(sides[eye], 1)
	if e.open() && e != eyesKeen && !g.has(name) { // a stock eye holds its own glints, and only the keen one slants
		pen = lit
	}
	g.paintEye(pen, g.part(name), e.open(), eye == 0 && g.darkPatch)
	g.paintMarks(lit, name+"-glints")
}

// paintEye keeps an eye legible on a dark patch: an open one gets a pale rim, and a closed one turns pale.
func (g *figure) paintEye(pen vector.Pen, eye *vector.Part, open, patched bool) {
	switch {
	case !patched && !g.has("eye-marks"):
	case open:
		pen.Zoom(g.EyeRim).Tint(cream, 1).Draw(eye)
	default:
		pen = pen.Tint(cream, 1)
	}
	pen.Draw(eye)
}
