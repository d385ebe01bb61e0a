package fish

import "foxling/assets/vector"

// pose is one drawing of the fox-fish. Angles are in degrees from rest.
type pose struct {
	front            bool    // it faces the viewer
	stretch          float64 // along its length, as a fraction; the volume is kept
	tilt             float64
	tail, ears, paws float64
	reach            float64 // how far the paws are thrust ahead, about 0 to 1
	spin             float64 // of the eyes
	eyes, mouth      string  // drawings on the sheet
}

func (p pose) paint(pen vector.Pen) {
	pen = pen.Turn(p.tilt).Scale(1+p.stretch, 1-p.stretch)
	if p.front {
		p.paintFront(pen)
	} else {
		p.paintSide(pen)
	}
}

func (p pose) paintSide(pen vector.Pen) {
	pen.Move(-31, 4).Turn(p.tail).Draw(foxPart("tail"))
	pen.Move(-20, -17).Turn(p.tail / 3).Draw(foxPart("back-fin"))
	pen.Move(17+15*p.reach, 22-5*p.reach).Turn(0.8*p.paws - 28).Zoom(0.85 + 0.2*p.reach).Draw(foxPart("paw"))
	pen.Move(20, -20).Turn(14+0.8*p.ears).Scale(0.85, 0.95).Draw(foxPart("ear"))
	pen.Move(-2, -22).Turn(p.ears-4).Scale(-1, 1).Draw(foxPart("ear"))
	pen.Draw(foxPart("body"))
	p.paintEye(pen.Move(5, 4), -1)
	p.paintEye(pen.Move(29, 2).Scale(0.76, 0.94), 1)
	p.paintMuzzle(pen.Move(21.5, 9).Turn(-4))
	pen.Move(-13+24*p.reach, 18+10*p.reach).Turn(p.paws).Draw(foxPart("paw"))
}

func (p pose) paintFront(pen vector.Pen) {
	pen.Move(-20, 6).Turn(p.tail).Scale(0.85, 0.95).Draw(foxPart("tail"))
	for _, side := range [...]float64{-1, 1} {
		pen.Scale(side, 1).Move(16, -20).Turn(6 + p.ears + 3*side).Draw(foxPart("ear"))
	}
	pen.Draw(foxPart("body-front"))
	for _, side := range [...]float64{-1, 1} {
		pen.Scale(side, 1).Move(-31, 19).Turn(p.paws + 6*side).Draw(foxPart("paw"))
	}
	p.paintEye(pen.Move(-11, 4), -1)
	p.paintEye(pen.Move(18, 4), 1)
	p.paintMuzzle(pen.Move(4, 9))
}

// paintEye mirrors the slanted drawings on the left side, which is -1.
func (p pose) paintEye(pen vector.Pen, side float64) {
	if p.eyes != "open" {
		pen = pen.Scale(side, 1)
	}
	pen.Turn(p.spin).Draw(foxPart("eye-" + p.eyes))
}

func (p pose) paintMuzzle(pen vector.Pen) {
	pen.Draw(foxPart("mouth-" + p.mouth))
	pen.Draw(foxPart("nose"))
}
