package goblins

import "foxling/assets/vector"

// gaze is how far the face is turned towards the monsters.
const gaze = 6

// paintHead draws about the middle of the skull.
func (f hero) paintHead(pen vector.Pen, p pose) {
	left, right := pen.Scale(-1, 1).Move(36, -33).Turn(p.ears), pen.Move(34, -33).Turn(0.6*p.ears-3)
	left, right = left.Scale(1, f.ears), right.Scale(1, f.ears)
	for _, ear := range [...]vector.Pen{left, right} {
		ear.Draw(part("ear"))
		f.worn.PaintOnEar(ear.Move(9, -55).Zoom(0.75).Move(-10, 61)) // shorter, to keep within its place
	}
	if f.Wear >= battered {
		left.Move(1, -8).Scale(0.9, 0.75).Draw(gear("bandage"))
	}
	if f.Wear >= scuffed && !f.worn.Hatted() {
		pen.Draw(gear("ruffle"))
	}
	pen.Draw(part("skull"))
	pen.Move(gaze, -6).Draw(part("blaze"))
	if f.elder {
		f.worn.PaintBeard(pen.Move(gaze, 0))
	}
	f.paintFace(pen.Move(gaze, 0), p)
	if f.Might == champion && !f.worn.Hatted() {
		pen.Turn(5 * float64(f.Wear)).Draw(gear("helmet")) // knocked ever more askew
	} else {
		f.worn.PaintCrown(pen.Turn(2*float64(f.Wear)).Move(gaze/2, 0))
	}
	if f.Wear == battered {
		pen.Move(-70, -8+12*p.phase).Fade(2 - 2*p.phase).Draw(gear("sweat"))
	}
}

func (f hero) paintFace(face vector.Pen, p pose) {
	brow := 4.0
	if p.eyes == "eye-keen" {
		brow = -20
	} else if f.Wear >= battered {
		brow = 22
	}
	face.Move(-44, 28).Draw(part("cheek"))
	face.Move(44, 28).Draw(part("cheek"))
	f.worn.PaintUnderEyes(face, 1)
	for _, side := range [...]float64{-1, 1} {
		half := face.Scale(side, 1)
		f.worn.PaintBrow(half.Move(24, -14).Turn(brow))
		eye, drawing := half.Move(29, 13), p.eyes
		if side > 0 && f.Wear >= battered {
			eye.Draw(gear("bruise"))
			if drawing == "eye-open" || drawing == "eye-keen" {
				drawing = "eye-half"
			}
		}
		if drawing == "eye-open" {
			eye = eye.Scale(side, 1) // both glints face the light
		}
		f.paintEye(eye.Zoom(f.eyes), drawing)
	}
	mouth := face.Move(0, 29)
	if f.Wear == knockedOut {
		mouth.Move(4, 7).Turn(-12).Scale(0.85, 0.8).Draw(part("tongue"))
	}
	mouth.Draw(part(p.mouth))
	if p.mouth == "mouth-gape" {
		mouth.Move(0, 13).Scale(1, 0.85+4*(p.squash-0.04)).Draw(part("tongue"))
	}
	if f.Wear >= scuffed {
		face.Move(-43-gaze, 31).Zoom(1.1).Draw(gear("plaster"))
	}
	f.worn.PaintEyewear(face, 1)
	f.worn.PaintLip(face)
	face.Draw(part("nose"))
}

// paintEye keeps an eye legible on a mask: an open one gets a pale rim, and a closed one turns pale.
func (f hero) paintEye(pen vector.Pen, drawing string) {
	const cream = 0xFFF4DE
	switch {
	case !f.worn.Masked():
	case drawing == "eye-open" || drawing == "eye-keen" || drawing == "eye-half":
		pen.Zoom(1.18).Tint(cream, 1).Draw(part(drawing))
	default:
		pen = pen.Tint(cream, 1)
	}
	pen.Draw(part(drawing))
}
