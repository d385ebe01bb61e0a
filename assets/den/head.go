package den

import "foxling/assets/vector"

// gaze is how far the face is turned towards the monsters.
const gaze = 6

// paintHead draws about the middle of the skull.
func (f Fox) paintHead(pen vector.Pen, p pose) {
	left, right := pen.Scale(-1, 1).Move(36, -33).Turn(p.ears), pen.Move(34, -33).Turn(0.6*p.ears-3)
	left.Draw(part("ear"))
	right.Draw(part("ear"))
	if f.Wear >= battered {
		left.Move(1, -8).Scale(0.9, 0.75).Draw(gear("bandage"))
	}
	if f.Wear >= scuffed {
		pen.Draw(gear("ruffle"))
	}
	pen.Draw(part("skull"))
	pen.Move(gaze, -6).Draw(part("blaze"))
	f.paintFace(pen.Move(gaze, 0), p)
	if f.Might == champion {
		pen.Turn(5 * float64(f.Wear)).Draw(gear("helmet")) // knocked ever more askew
	}
	if f.Wear >= scuffed {
		pen.Move(-43, 31).Zoom(1.1).Draw(gear("plaster"))
	}
	if f.Wear == battered {
		pen.Move(-70, -8+12*p.phase).Fade(2 - 2*p.phase).Draw(gear("sweat"))
	}
}

func (f Fox) paintFace(face vector.Pen, p pose) {
	brow := 4.0
	if p.eyes == "eye-keen" {
		brow = -20
	} else if f.Wear >= battered {
		brow = 22
	}
	for _, side := range [...]float64{-1, 1} {
		half := face.Scale(side, 1)
		half.Move(44, 28).Draw(part("cheek"))
		half.Move(24, -14).Turn(brow).Draw(part("brow"))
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
		eye.Draw(part(drawing))
	}
	mouth := face.Move(0, 29)
	if f.Wear == knockedOut {
		mouth.Move(4, 7).Turn(-12).Scale(0.85, 0.8).Draw(part("tongue"))
	}
	mouth.Draw(part(p.mouth))
	if p.mouth == "mouth-gape" {
		mouth.Move(0, 13).Scale(1, 0.85+4*(p.squash-0.04)).Draw(part("tongue"))
	}
	face.Draw(part("nose"))
}
