package garbage

import (
	"image"

	"foxling/assets/fox"
	"foxling/assets/vector"
)

// earRoom keeps long ears below the banner of the title screen.
var earRoom = image.Rect(-50, -45, 44, 30)

// likenessOf leaves out the genes that are only colours. The fox's own drawings take the greys of the hero's tones.
func likenessOf(l fox.Look) likeness {
	l.Genes.Iris, l.Genes.Tint = "", ""
	worn := l.Costume("garbage")
	coat, shade := brightness(worn.TwoTone()[0]), brightness(worn.TwoTone()[1])
	pattern := patternBrightness(coat, worn.Blazed())
	return likeness{l, worn.InGreys(grey(coat), grey(shade), grey(pattern)), vector.Mix(Dark, Bright, pattern)}
}

// brightness is where a tone lies between Dark, 0, and Bright, 1.
func brightness(tone uint32) float64 {
	green := func(rgb uint32) float64 { return float64(rgb >> 8 & 0xFF) }
	return (green(tone) - green(Dark)) / (green(Bright) - green(Dark))
}

func grey(brightness float64) uint32 { return vector.Mix(0, 0xFFFFFF, brightness) }

// patternBrightness stands clear of a coat's. It is the darker only where it can be so and still outshine a rat.
func patternBrightness(coat float64, pale bool) float64 {
	const least = 0.52
	if coat < least+0.22 || pale && coat < 0.86 {
		return 1
	}
	return max(coat-0.33, least)
}

// own is the pen for the fox's own drawings.
func (l likeness) own(pen vector.Pen) vector.Pen { return pen.Duotone(Dark, Bright).Dye(l.Dyes()) }

func (l likeness) paintOwn(pen vector.Pen, part string) { l.PaintMarks(l.own(pen), part) }

// paintEar takes a pen that the mood has turned outwards by so many degrees, which a shaped ear may follow less far.
func (l likeness) paintEar(pen vector.Pen, side, turned float64) {
	if l.ShapedEar(side) {
		l.PaintEar(l.own(pen).Scale(side, 1).Turn(-turned-6).Move(1, -1).Zoom(0.26), side, turned)
		return
	}
	if l.PatternedEar(side) {
		pen = pen.Dye(vector.Dyes{fur: l.pattern})
	}
	l.PaintPart(pen, "garbage-ear", heroPart("ear"))
}

func (l likeness) paintTail(pen vector.Pen) {
	if l.ShapedTail() {
		l.PaintTail(l.own(pen).Scale(-1, 1).Turn(-4).Zoom(0.235 * l.TailSize()))
		return
	}
	l.PaintPart(pen, "garbage-tail", heroPart("tail"))
}

// paintEyes draws an expression of the sheet, in the shape that the genes give it.
func (l likeness) paintEyes(pen vector.Pen, eyes string, masked bool) {
	stock, rim := "eyes-", 1.0
	if masked {
		stock, rim = "masked-", 1.3
	}
	if !l.ShapedEye("eye-" + eyes) {
		pen.Draw(heroPart(stock + eyes))
		return
	}
	l.PaintShapedEye(l.own(pen).Move(-2, -1.8).Zoom(0.35), "eye-"+eyes, -1, rim)
	l.PaintShapedEye(l.own(pen).Move(9, -2.4).Scale(0.25, 0.3), "eye-"+eyes, 1, rim)
}

// paintMane draws any mane or whiskers about the head, and before it.
func (l likeness) paintMane(pen vector.Pen) {
	edged(l.own(pen).Move(-5.5, -1).Scale(0.23, wornZoom), func(pen vector.Pen) {
		l.PaintMane(pen)
		l.PaintMarks(pen, "cheek-fur-marks")
	})
}

// paintHair draws the fluff and the pattern that lie over the mask.
func (l likeness) paintHair(pen vector.Pen, capped bool) {
	pen = l.own(pen)
	edged(pen.Move(-1.5, -5).Scale(0.21, 0.18), func(pen vector.Pen) { l.PaintMarks(l.HairPen(pen), "forelock-marks") })
	l.PaintTopknot(pen.Move(0, -2.4).Zoom(0.23), capped)
	l.PaintCrownPattern(pen.Move(1, -5.6).Scale(0.18, 0.15), 8)
}

// paintWing draws any that the fox has, pointing backwards.
func (l likeness) paintWing(pen vector.Pen) {
	edged(l.own(pen).Scale(-0.27, 0.27), func(pen vector.Pen) { l.PaintMarks(pen, "wing-marks") })
}

// edged paints one of the fox's own drawings with a dark edge below it, which parts it from the fur.
func edged(pen vector.Pen, paint func(vector.Pen)) {
	paint(pen.Move(0, 4).Tint(0, 0.8))
	paint(pen)
}
