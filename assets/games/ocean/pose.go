package ocean

import (
	"foxling/assets/fox"
	"foxling/assets/vector"
)

// pose is one drawing of the fox-fish. Angles are in degrees from rest.
type pose struct {
	front            bool    // it faces the viewer
	stretch          float64 // along its length, as a fraction; the volume is kept
	tilt             float64
	tail, ears, paws float64
	reach            float64 // how far the paws are thrust ahead, about 0 to 1
	spin             float64 // of the eyes
	eyes, mouth      string  // drawings on the sheet
	worn             dressing
}

// dressing is what makes the fox-fish one fox's own.
type dressing struct {
	fox.Costume
	coat, tail vector.Dyes
}

// The creams of the sheet.
const cream, tailTip = 0xFFF4DE, 0xFFFBF0

// dress leaves the sheet's own colours to the stock fox.
func dress(l fox.Look) dressing {
	d := dressing{Costume: l.Costume("ocean")}
	if l != (fox.Look{}) {
		d.coat, d.tail = d.Dyes(), d.TailDyes()
		d.tail[tailTip] = d.tail[cream]
	}
	return d
}

func (p pose) paint(pen vector.Pen, worn dressing) {
	p.worn = worn
	pen = pen.Dye(worn.coat).Turn(p.tilt).Scale(1+p.stretch, 1-p.stretch)
	if p.front {
		p.paintFront(pen)
	} else {
		p.paintSide(pen)
	}
}

func (p pose) paintSide(pen vector.Pen) {
	p.paintTail(pen.Move(-31, 4).Turn(p.tail))
	p.paintWing(pen.Move(-12, -18).Turn(22))
	pen.Move(-20, -17).Turn(p.tail / 3).Draw(foxPart("back-fin"))
	pen.Move(17+15*p.reach, 22-5*p.reach).Turn(0.8*p.paws - 28).Zoom(0.85 + 0.2*p.reach).Draw(foxPart("paw"))
	p.worn.PaintMane(pen.Move(-1, -1).Scale(0.5, 0.52))
	p.paintEar(pen.Move(20, -20).Turn(14+0.8*p.ears).Scale(0.85, 0.95), 1, 0.8*p.ears)
	nearEar := pen.Move(-2, -22).Turn(p.ears-4).Scale(-1, 1)
	if !p.worn.HangingEars() {
		p.paintEar(nearEar, -1, -p.ears)
	}
	p.worn.PaintNeckwear(pen.Move(12, 28).Turn(6).Zoom(headZoom), -p.tail-20)
	pen.Draw(foxPart("body"))
	p.paintFur(pen, pen.Move(10, -1).Scale(0.46, headZoom), "ocean-side-pattern")
	if p.worn.HangingEars() {
		p.paintEar(nearEar, -1, -p.ears)
	}
	p.worn.PaintPart(pen, "ocean-brows", foxPart("brows"))
	head := pen.Move(19, -3).Turn(-4).Zoom(headZoom)
	p.worn.PaintUnderEyes(head, farCheek)
	p.paintEye(pen.Move(5, 4), -1)
	p.paintEye(pen.Move(29, 2).Scale(0.76, 0.94), 1)
	p.paintMuzzle(pen.Move(21.5, 9).Turn(-4))
	p.worn.PaintEyewear(head, farCheek)
	p.worn.PaintCrown(pen.Move(11, -3).Turn(3).Zoom(headZoom))
	p.paintWing(pen.Move(-17, 5).Turn(8))
	pen.Move(-13+24*p.reach, 18+10*p.reach).Turn(p.paws).Draw(foxPart("paw"))
}

func (p pose) paintFront(pen vector.Pen) {
	p.paintTail(pen.Move(-20, 6).Turn(p.tail).Scale(0.85, 0.95))
	skull := pen.Move(0, -0.5).Zoom(0.53)
	p.worn.PaintMane(skull)
	for _, side := range [...]float64{-1, 1} {
		p.paintWing(pen.Scale(-side, 1).Move(-28, 4).Turn(10))
		p.paintEar(pen.Scale(side, 1).Move(16, -20).Turn(6+p.ears+3*side), side, p.ears)
	}
	p.worn.PaintNeckwear(pen.Move(2, 29).Zoom(headZoom), -p.tail)
	pen.Draw(foxPart("body-front"))
	p.paintFur(pen, skull, "ocean-front-pattern")
	p.worn.PaintPart(pen, "ocean-brows", foxPart("brows-front"))
	head := pen.Move(3.5, -2.5).Zoom(headZoom)
	p.worn.PaintUnderEyes(head, 1)
	for _, side := range [...]float64{-1, 1} {
		pen.Scale(side, 1).Move(-31, 19).Turn(p.paws + 6*side).Draw(foxPart("paw"))
	}
	p.paintEye(pen.Move(-11, 4), -1)
	p.paintEye(pen.Move(18, 4), 1)
	p.paintMuzzle(pen.Move(4, 9))
	p.worn.PaintEyewear(head, 1)
	p.worn.PaintCrown(head.Move(-4, 0))
}

const (
	headZoom = 0.5  // from the fox's head to the fish
	farCheek = 0.68 // how much of it shows from the side
)

// paintFur draws the pattern that is cut to this view of the body, and the fox's own fluff about the middle of the skull.
func (p pose) paintFur(body, skull vector.Pen, pattern string) {
	p.worn.PaintMarks(skull, "cheek-fur-marks")
	p.worn.PaintMarks(body, pattern)
	p.worn.PaintMarks(p.worn.HairPen(skull), "forelock-marks")
	p.worn.PaintTopknot(skull, false)
	p.worn.PaintCrownPattern(skull.Move(1, 1), 16)
}

// paintWing draws any that the fox has, pointing backwards. It beats with the tail.
func (p pose) paintWing(pen vector.Pen) {
	p.worn.PaintMarks(pen.Turn(0.6*p.tail).Scale(-0.42, 0.42), "wing-marks")
}

func (p pose) paintTail(pen vector.Pen) {
	if p.worn.ShapedTail() {
		p.worn.PaintTail(pen.Move(-3, 2).Scale(-1, 1).Turn(10).Zoom(0.41 * p.worn.TailSize()))
		return
	}
	p.worn.PaintPart(pen.Dye(p.worn.tail), "ocean-tail", foxPart("tail"))
}

// paintEar takes a pen that the mood has turned outwards by so many degrees, which a shaped ear may follow less far.
func (p pose) paintEar(pen vector.Pen, side, turned float64) {
	if p.worn.ShapedEar(side) {
		p.worn.PaintEar(pen.Turn(-turned).Move(1, -1).Zoom(0.46), side, turned)
		return
	}
	pen = p.worn.Patterned(pen, p.worn.PatternedEar(side))
	p.worn.PaintPart(pen, "ocean-ear", foxPart("ear"))
	p.worn.PaintMarks(pen.Zoom(0.44), "ear-marks")
}

// paintEye mirrors the slanted drawings on the left side, which is -1.
func (p pose) paintEye(pen vector.Pen, side float64) {
	if p.worn.ShapedEye("eye-" + p.eyes) {
		p.worn.PaintShapedEye(pen.Zoom(0.6), "eye-"+p.eyes, side, 1)
		return
	}
	if p.eyes != "open" {
		pen = pen.Scale(side, 1)
	}
	p.worn.PaintEye(pen.Turn(p.spin), foxPart("eye-"+p.eyes), side, p.eyes == "open" || p.eyes == "keen")
}

func (p pose) paintMuzzle(pen vector.Pen) {
	pen.Draw(foxPart("mouth-" + p.mouth))
	p.worn.PaintLip(pen.Zoom(headZoom).Move(0, -20))
	pen.Draw(foxPart("nose"))
}
