package fox

import (
	"math"
	"slices"

	"foxling/assets/vector"
)

// Colours of genes/pattern.svg, and of the eyes and noses that lie on it.
const (
	patternBase  = 0xE8628E
	patternShade = 0xC4467A
	patternLight = 0xF8A8C0
	patternSoft  = 0xF4BCD0
	skyBase      = 0x262A66
	skyShade     = 0x191A48
	skyLight     = 0x3C4494
	skyViolet    = 0x54489E
	faceInk      = 0x3B2436
)

// patternVariant is an entry of genes/pattern.toml, which explains each key.
type patternVariant struct {
	variant
	Ears                        []float64
	Hair, Chest, Stockings, Sky bool
	Pale, Deep, Mild, Pastel    bool
}

var patternVariants = variantsOf[patternVariant]("pattern")

// takePattern adds the tint to the figure's colours.
func (g *figure) takePattern(genes Genes) {
	if g.pattern = take(g, patternVariants(), genes.Pattern); g.pattern.Parts == nil {
		return
	}
	tint, known := tintVariants()[genes.Tint]
	if !known {
		tint = g.tailCoat.plainTint(g.pattern.Deep)
	}
	t := tint.toneOn(g.coat[fur], g.pattern)
	glint := vector.Mix(t[base], white, 0.35)
	g.dyed = vector.Dyes{fur: t[base], furShade: t[shade], furLight: glint, socks: t[shade]}
	if g.pattern.Sky {
		t, glint = tone{tint.Glow, tint.Glow}, tint.Glow
		g.dyed = vector.Dyes{fur: skyBase, furShade: skyShade, furLight: skyLight, socks: tint.Glow}
	}
	g.coat[patternBase], g.coat[patternShade], g.coat[patternLight] = t[base], t[shade], glint
	g.coat[patternSoft] = t.underNose()
	g.darkPatch = g.has("eye-pattern") && colourDistance(t[base], faceInk) < eyeDistance
	if g.pattern.Stockings {
		g.coat[socks], g.coat[toes] = t[base], t[shade]
	}
}

// paintPatterned draws a part and what the pattern has on it.
func (g *figure) paintPatterned(pen vector.Pen, part string) {
	pen.Draw(g.part(part))
	g.paintMarks(pen, part+"-pattern")
}

// paintHeadPattern draws about the middle of the skull, over the blaze and under the face.
// Facing is -1 if the pen is mirrored, which it undoes, so that a patch stays by its ear.
func (g *figure) paintHeadPattern(pen vector.Pen, st stance, facing float64) {
	const top, toNose = -52, 74
	pen = pen.Scale(facing, 1)
	middle, snout := facing*st.faceMiddle(), facing*10*st.turned
	g.paintMarks(pen.Move(middle, st.look.y).Scale(1+min(middle, 0)/200, 1), "eye-pattern")
	g.paintMarks(pen.Scale(1-0.05*st.turned, 1), "skull-pattern")
	g.paintMarks(pen.Move(0.6*middle, 0.3*st.look.y), "brow-pattern")
	g.paintMarks(sheared(pen.Move(0, top), (middle+snout)/toNose).Scale(1, 1+st.look.y/toNose).Move(0, -top), "nose-pattern")
}

// paintCrownPattern draws about the middle of the skull, over the fluff, for a face that is so far to the right.
func (g *figure) paintCrownPattern(pen vector.Pen, middle float64) {
	marked, around := g.has("brow-marks"), "crown-pattern"
	if marked && g.has("temples-pattern") {
		around = "temples-pattern"
	}
	g.paintMarks(pen.Move(0.1*middle, 0).Scale(1-math.Abs(middle)/250, 1), around)
	if !marked {
		g.paintMarks(pen.Move(0.4*middle, 0), "emblem-pattern")
	}
}

// dyedIf gives fur the pattern's colours.
func (g *figure) dyedIf(pen vector.Pen, covered bool) vector.Pen {
	if covered {
		return pen.Dye(g.dyed)
	}
	return pen
}

// earPen dyes the ear on a side, -1 or 1 as seen from the front, if the pattern covers it.
func (g *figure) earPen(pen vector.Pen, side float64) vector.Pen {
	return g.dyedIf(pen, g.patternedEar(side))
}

func (g *figure) patternedEar(side float64) bool { return slices.Contains(g.pattern.Ears, side) }

// chestPen dyes the ruff, if the pattern covers it.
func (g *figure) chestPen(pen vector.Pen) vector.Pen {
	if g.pattern.Chest {
		return pen.Dye(vector.Dyes{cream: g.coat[patternBase], creamShade: g.coat[patternShade]})
	}
	return pen
}

// hairPen dyes the fluff on the crown, if the pattern covers it.
func (g *figure) hairPen(pen vector.Pen) vector.Pen { return g.dyedIf(pen, g.pattern.Hair) }
