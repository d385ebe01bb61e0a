package fox

import (
	"maps"

	"foxling/assets/vector"
)

// ShapedEar reports whether the ear on a side, -1 or 1, is not the plain one.
func (c Costume) ShapedEar(side float64) bool { return c.g.ears.on(side).Front != "" }

// HangingEars reports whether the ears hang beside the cheeks, where a body behind the head would hide one.
func (c Costume) HangingEars() bool { return c.g.ears.Hangs }

// PatternedEar reports whether the pattern covers the ear on a side.
func (c Costume) PatternedEar(side float64) bool { return c.g.patternedEar(side) }

// Patterned gives fur the pattern's colours, if it is covered.
func (c Costume) Patterned(pen vector.Pen, covered bool) vector.Pen { return c.g.dyedIf(pen, covered) }

// Blazed reports whether the pattern runs down the nose and chest, where it looks right only if it is pale.
func (c Costume) Blazed() bool { return c.g.pattern.Chest }

// HairPen gives fur the colours of that on the crown.
func (c Costume) HairPen(pen vector.Pen) vector.Pen { return c.g.hairPen(pen) }

// PaintLooseFur draws tufts that stand out all round the crown, in its colour.
func (c Costume) PaintLooseFur(pen vector.Pen, tufts *vector.Part) {
	c.g.dyedIf(pen, c.g.pattern.Hair && c.g.patternedEar(1)).Draw(tufts)
}

// ShapedTail reports whether the tail is not the plain one.
func (c Costume) ShapedTail() bool { return c.g.has(raisedTail) }

// TailSize enlarges a short tail, which a hero's body or gear would hide.
func (c Costume) TailSize() float64 { return max(c.g.tail.Hero, 1) }

// ShapedEye reports whether the genes give an expression, such as "eye-open", a drawing of its own.
func (c Costume) ShapedEye(expression string) bool { return c.g.has(expression) }

// PaintShapedEye draws that, for a side. With a rim above 1 it is edged in cream, or is cream if shut, to show on a hero's mask.
func (c Costume) PaintShapedEye(pen vector.Pen, expression string, side, rim float64) {
	g := *c.g
	if rim > 1 {
		g.EyeRim, g.drawings = rim, maps.Clone(g.drawings)
		g.drawings["eye-marks"] = []string{"nothing"}
	}
	g.paintOwnEye(pen.Scale(side, 1), eyes(expression), int(max(side, 0)))
}

// PaintMane draws any that the fox has, about the middle of the skull and before the ears.
func (c Costume) PaintMane(pen vector.Pen) { c.g.paintMane(pen, stance{}) }

// PaintTopknot draws about the middle of the skull. It pokes out above and below a helmet or cap of the game's own, if covered.
func (c Costume) PaintTopknot(pen vector.Pen, covered bool) {
	if hair := c.g.hairPen(pen); covered {
		c.g.paintMarks(hair, "brim-marks")
		c.g.paintTopknot(hair.Move(4, -30).Zoom(0.8))
	} else {
		c.g.paintTopknot(hair)
	}
}

// PaintCrownPattern draws what lies over the topknot, for a face that is shifted to the right.
func (c Costume) PaintCrownPattern(pen vector.Pen, shift float64) { c.g.paintCrownPattern(pen, shift) }

// PaintRuff draws about the seat.
func (c Costume) PaintRuff(body vector.Pen) { c.g.chestPen(body).Draw(c.g.part("ruff")) }

// PaintWings draws any that the fox has, about the seat and before the body, raised by so many degrees.
func (c Costume) PaintWings(body vector.Pen, raised float64) { c.g.paintWingPair(body, raised) }

// InGreys gives the fox's own drawings these greys for fur, its shade and the pattern, ready for a Pen.Duotone.
func (c Costume) InGreys(furGrey, shadeGrey, patternGrey uint32) Costume {
	darker := func(grey uint32) uint32 { return vector.Mix(grey, 0, 0.25) }
	g, whites := *c.g, [2]uint32{white, 0xC8C8C8}
	g.tailCoat = coat{
		Fur: [3]uint32{furGrey, darker(furGrey), vector.Mix(furGrey, white, 0.6)}, Cream: whites, TailTip: whites,
		Socks: shadeGrey, Scarf: teal, Rings: 0x282828, TwoTone: c.TwoTone(),
	}
	g.coat = g.tailCoat.dyes()
	g.dyed = vector.Dyes{fur: patternGrey, furShade: darker(patternGrey), furLight: vector.Mix(patternGrey, white, 0.3), socks: darker(patternGrey)}
	maps.Copy(g.coat, vector.Dyes{
		patternBase: patternGrey, patternShade: patternGrey, patternLight: patternGrey,
		earPink: 0x555555, earPinkShade: 0x444444, faceInk: 0, irisDeep: 0, irisBright: 0x303030,
	})
	g.darkPatch = false
	return Costume{&g}
}
