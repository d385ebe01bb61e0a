package fox

import "foxling/assets/vector"

// Costume is a fox's colours, drawings and garments, for a game's hero to put on.
// Its methods draw at the size of a young fox, whose eyes are at ±29, 13 from the middle of its skull.
type Costume struct{ g *figure }

// HeroBuild is a hero's proportions at a stage of life, as shares of its drawings. Tall is the trunk's height.
type HeroBuild struct{ Size, Tall, Head, Ears, Eyes, Tail float64 }

// Costume returns the look as a game in fox.toml has it.
func (l Look) Costume(game string) Costume {
	g := l.figureIn(game)
	g.Body, g.Head, g.Eyes = point{1, 1}, 1, 1
	return Costume{g}
}

// Build is the hero's proportions.
func (c Costume) Build() HeroBuild { return c.g.Hero }

// Elder reports whether it has seven tails.
func (c Costume) Elder() bool { return c.g.Elder }

// Hatted reports whether there is a hat on the head.
func (c Costume) Hatted() bool { return c.g.hat != "" }

// Masked reports whether the eyes lie on dark patches.
func (c Costume) Masked() bool { return c.g.has("eye-marks") }

// Dyes turn the colours of the stock orange fox into this one's.
func (c Costume) Dyes() vector.Dyes { return c.g.coat }

// TailDyes colour a stock tail, its cream tip and its rings.
func (c Costume) TailDyes() vector.Dyes { return c.g.tailCoat.tailDyes(0) }

// TwoTone is the fur and its shade on a screen of two colours.
func (c Costume) TwoTone() [2]uint32 { return c.g.tailCoat.TwoTone }

// Part is the drawing that fills a part of the fox.
func (c Costume) Part(name string) *vector.Part { return c.g.part(name) }

// PaintPart draws a part of the hero's own and its marks. stock is its drawing unless a feature has another.
func (c Costume) PaintPart(pen vector.Pen, name string, stock *vector.Part) {
	if c.g.has(name) {
		stock = c.g.part(name)
	}
	pen.Draw(stock)
	c.g.paintMarks(pen, name+"-marks")
}

// PaintMarks draws all that fills a part such as "ear-marks".
func (c Costume) PaintMarks(pen vector.Pen, part string) { c.g.paintMarks(pen, part) }

// PaintSkull draws the fox's own, for a face that is shifted to the right.
func (c Costume) PaintSkull(pen vector.Pen, shift float64) {
	pen.Draw(c.g.part("skull"))
	c.g.paintBlaze(pen, stance{faceShift: shift}, 1)
}

// PaintFace draws the fox's own face, but for its muzzle, shifted to the right.
// The brows slant by so many degrees. A bruise, if not nil, half shuts the right eye.
func (c Costume) PaintFace(pen vector.Pen, shift, brows float64, eye string, bruise *vector.Part) {
	st := stance{faceShift: shift, worry: (brows - 4) / 22, eyes: eyes(eye), eyeSize: c.g.Hero.Eyes}
	c.g.paintFace(pen, st, bruise)
}

// PaintUnderEyes draws markings and face paint on a face of the hero's own, about the middle of the skull.
// The right cheek shows that share of its width, as in a head that is turned.
func (c Costume) PaintUnderEyes(pen vector.Pen, right float64) {
	c.g.paintCheekMarks(pen.Scale(-1, 1), true)
	c.g.paintCheekMarks(pen.Scale(right*(0.6+0.4*right), 1), right == 1)
	c.g.paintFacePaint(pen.Scale(-1, 1).Move(c.g.Eye.x, c.g.Eye.y))
}

// PaintEye draws an eye of the hero's own, for a side, so that it shows on a mask or a patch.
func (c Costume) PaintEye(pen vector.Pen, eye *vector.Part, side float64, open bool) {
	c.g.paintEye(pen, eye, open, side < 0 && c.g.darkPatch)
}

// PaintEyewear draws about the middle of the skull, with the right lens that share of its width.
func (c Costume) PaintEyewear(pen vector.Pen, right float64) {
	const span = 20 // of a bridge or an arm, as drawn
	eye, worn := c.g.Eye, c.g.eyewear
	inner, outer := eye.x-lensRadius, eye.x+lensRadius
	pen = pen.Move(0, eye.y)
	worn.draw(pen.Move(-inner, 0).Scale(inner*(1+right)/span, 1), "bridge")
	worn.draw(pen.Scale(-1, 1).Move(outer, 0).Turn(-35), "arm")
	if right == 1 {
		worn.draw(pen.Move(outer, 0).Turn(-35), "arm")
	}
	worn.draw(pen.Move(-eye.x, 0), "left")
	worn.draw(pen.Scale(right, 1).Move(eye.x, 0), "right")
}

// PaintLip draws what lies under a nose that ends at 27.
func (c Costume) PaintLip(pen vector.Pen) { c.g.eyewear.draw(pen, "lip") }

// PaintCrown draws the marks of the brow and the hat, about the middle of the skull.
func (c Costume) PaintCrown(pen vector.Pen) {
	c.g.paintBrowMarks(pen)
	c.g.paintHat(pen, 0, false)
}

// PaintNeckwear draws about the throat, with what hangs loose swung by so many degrees.
func (c Costume) PaintNeckwear(pen vector.Pen, swing float64) { c.g.paintNeckwear(pen, swing) }

// PaintCollar draws the scarf, the beads or the neckwear, about the seat. Plain is whether a scarf or beads may show.
func (c Costume) PaintCollar(body vector.Pen, swing float64, plain bool) {
	g := *c.g
	g.Collar = onlyIf(g.Collar, plain)
	g.paintNeck(body, stance{knot: swing})
}

// PaintTail draws one raised tail with its marks, about its root.
func (c Costume) PaintTail(pen vector.Pen) { c.g.paintMarkedTail(pen, raisedTail, 0) }

// PaintFan draws an elder's seven tails about the seat, swayed by so many degrees.
func (c Costume) PaintFan(pen vector.Pen, sway float64) {
	c.g.paintFan(pen, stance{tailSize: 1, tail: 5 + sway})
}
