package goblins

import "foxling/assets/vector"

// gaze is how far the face is turned towards the monsters.
const gaze = 6

// paintHead draws about the middle of the skull.
func (f hero) paintHead(pen vector.Pen, p pose) {
	left, right := pen.Scale(-1, 1).Move(36, -33).Turn(p.ears), pen.Move(34, -33).Turn(0.6*p.ears-3)
	left, right = left.Scale(1, f.Ears), right.Scale(1, f.Ears)
	for _, ear := range [...]vector.Pen{left, right} {
		ear.Draw(f.worn.Part("ear"))
		f.worn.PaintMarks(ear.Move(9, -55).Zoom(0.75).Move(-10, 61), "ear-marks") // shorter, to keep within its place
	}
	if f.Wear >= battered {
		left.Move(1, -8).Scale(0.9, 0.75).Draw(gear("bandage"))
	}
	if f.Wear >= scuffed && !f.worn.Hatted() {
		pen.Draw(gear("ruffle"))
	}
	f.paintFace(pen, p)
	if f.Might == champion && !f.worn.Hatted() {
		pen.Turn(5 * float64(f.Wear)).Draw(gear("helmet")) // knocked ever more askew
	} else {
		f.worn.PaintCrown(pen.Turn(2*float64(f.Wear)).Move(gaze/2, 0))
	}
	if f.Wear == battered {
		pen.Move(-70, -8+12*p.phase).Fade(2 - 2*p.phase).Draw(gear("sweat"))
	}
}

func (f hero) paintFace(pen vector.Pen, p pose) {
	brow := 4.0
	if p.eyes == "eye-keen" {
		brow = -20
	} else if f.Wear >= battered {
		brow = 22
	}
	var bruise *vector.Part
	if f.Wear >= battered {
		bruise = gear("bruise")
	}
	f.worn.PaintFace(pen, gaze, brow, p.eyes, bruise)
	face := pen.Move(gaze, 0)
	mouth := face.Move(0, 29)
	if f.Wear == knockedOut {
		mouth.Move(4, 7).Turn(-12).Scale(0.85, 0.8).Draw(part("tongue"))
	}
	mouth.Draw(f.worn.Part(p.mouth))
	if p.mouth == "mouth-gape" {
		mouth.Move(0, 13).Scale(1, 0.85+4*(p.squash-0.04)).Draw(part("tongue"))
	}
	if f.Wear >= scuffed {
		face.Move(-43-gaze, 31).Zoom(1.1).Draw(gear("plaster"))
	}
	f.worn.PaintEyewear(face, 1)
	f.worn.PaintLip(face)
	face.Draw(f.worn.Part("nose"))
}
