package goblins

import (
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// Figure is a monster with its shadow, facing the viewer and a little left. The origin is
// on the ground between its feet, and it stays within x ±72 and y −124 to 8.
type Figure struct {
	Kind  Kind
	Look  int
	Move  MonsterMove
	Frame int
}

// Paint implements vector.Picture.
func (f Figure) Paint(pen vector.Pen) {
	r := monsterRig{kind: f.Kind, monsterBuild: builds[f.Kind]}
	r.look = r.looks[rig.Wrap(f.Look, Looks)]
	pen = pen.Zoom(r.size).Dye(r.look.dyes())
	if f.Move == Down {
		r.paintLying(pen)
		return
	}
	r.monsterPose = f.Move.pose(f.Frame)
	r.paintStanding(pen)
}

type monsterRig struct {
	monsterBuild
	monsterPose
	kind Kind
	look look
}

func (r monsterRig) part(name string) *vector.Part { return r.sheet(r.name + "-" + name) }

func (r monsterRig) paintStanding(pen vector.Pen) {
	if r.heavy {
		r.hop, r.lean, r.squash = r.hop/4, r.lean*0.7, r.squash*0.7
		r.x, r.arm = r.x+4, r.arm-12
	}
	if r.kind == Giant { // so tall that a little lean goes a long way
		r.x, r.hop, r.lean, r.squash = r.x/2+1, r.hop/2, r.lean*0.45, max(r.squash, -0.005)
	}
	pen.Move(r.x, 0).Scale((r.fat+16-r.hop)/40, 1).Draw(propPart("shadow"))
	feet := pen.Move(r.x, -r.hop).Scale(1+r.squash*0.6, 1-r.squash).Tint(0xFFFFFF, r.flash)
	body := feet.Move(0, -12).Turn(r.lean).Move(0, 12)
	if r.kind == Imp {
		body.Move(14, -20).Turn(r.wings / 2).Draw(bodyPart("tail"))
		for _, side := range sides {
			body.Scale(side, 1).Move(16, -46).Turn(r.wings).Draw(bodyPart("wing"))
		}
	}
	if r.backed {
		body.Draw(r.part("back"))
	}
	if r.kind == Bomber {
		body.Move(33, -153).Turn(3 * r.wings).Zoom(0.9 + r.wings/100).Draw(bandPart("fizz"))
	}
	for _, side := range sides {
		feet.Scale(side, 1).Move(r.hip, -4*r.limb).Turn(2 * r.hop).Zoom(r.limb).Draw(bodyPart("foot"))
	}
	body.Draw(r.part("body"))
	r.paintFist(r.paintArm(body.Scale(-1, 1), r.offArm))
	hand := r.paintArm(body, r.arm)
	r.paintHead(body.Move(0, r.headY+30*r.head+r.nod).Turn(r.tilt).Zoom(r.head).Move(0, -30), r.ears, r.ears+5)
	if r.laden {
		body.Move(0, -(r.offArm+52)/14).Draw(r.part("load"))
	}
	if r.smear > 0 {
		pen.Move(-54, -76+40*(0.9-r.smear)).Scale(-0.8, 1).Fade(r.smear).Draw(propPart("arc"))
	}
	hand.Turn(r.weapon * r.swing).Draw(r.part("weapon"))
	r.paintFist(hand)
}

var sides = [...]float64{-1, 1}

// paintArm draws the arm on the left and returns an upright pen at its hand.
func (r monsterRig) paintArm(body vector.Pen, raise float64) vector.Pen {
	shoulder := body.Move(-r.shoulderX, r.shoulderY).Turn(raise)
	shoulder.Scale(r.reach/24, r.limb*r.limb).Draw(bodyPart("arm"))
	return shoulder.Move(-r.reach, 0).Turn(-raise)
}

func (r monsterRig) paintFist(hand vector.Pen) { hand.Zoom(r.limb).Draw(bodyPart("fist")) }

func (r monsterRig) paintHead(pen vector.Pen, leftEar, rightEar float64) {
	pen.Scale(-1, 1).Move(37, 0).Turn(leftEar).Draw(r.part("ear"))
	pen.Move(37, 0).Turn(rightEar).Draw(r.part("ear"))
	pen.Draw(r.part("head"))
	if r.kind == Imp {
		for _, side := range sides {
			pen.Scale(side, 1).Move(25, -31).Turn(12).Draw(bodyPart("horn"))
		}
	}
	face := pen.Move(-3, 0)
	face.Draw(facePart("eyes-" + r.eyes))
	face.Draw(facePart("mouth-" + r.mouth))
	face.Draw(r.part("nose"))
	if r.look.hat == "" {
		pen.Draw(r.part("hat"))
	} else {
		pen.Draw(facePart(r.look.hat))
	}
}

// paintLying lays the monster out with its toes in the air on the left.
func (r monsterRig) paintLying(pen vector.Pen) {
	r.eyes, r.mouth = "swirl", "tongue"
	pen = pen.Zoom(r.lying)
	pen.Scale(2.1, 1).Draw(propPart("shadow"))
	soles := r.headY/2 - 26
	if r.kind == Imp {
		pen.Move(-12, -22).Scale(-0.85, 0.85).Turn(-32).Draw(bodyPart("wing"))
	}
	r.paintDropped(pen)
	for i, turn := range []float64{108, 80} {
		foot := pen.Move(soles-3+4*float64(1-i), -r.fat*(1.1-0.75*float64(i))).Turn(turn)
		foot.Scale(-1.35, 1.35).Draw(bodyPart("foot"))
	}
	body := pen.Move(soles-2, -r.fat*0.8).Turn(90).Scale(0.72, 1.08)
	r.paintFist(r.paintArm(pen.Move(r.shoulderX-16, -r.shoulderY-r.fat*1.3), 62))
	body.Draw(r.part("body"))
	head := pen.Move(soles-r.headY+14, -35)
	r.paintHead(head.Turn(48).Zoom(0.86*r.head), 5, -40)
	r.paintFist(r.paintArm(pen.Move(r.shoulderX-8, -r.shoulderY-11), -14))
	for _, star := range [][3]float64{{-40, -50, 1}, {-4, -70, 1.35}, {28, -54, 1}} {
		head.Move(star[0], star[1]).Turn(star[0]).Zoom(star[2]).Draw(propPart("star"))
	}
}

// paintDropped leaves what the monster is known by behind it as it lies.
func (r monsterRig) paintDropped(pen vector.Pen) {
	switch {
	case r.kind == Bomber:
		pen.Move(-58, 14).Zoom(0.72).Draw(r.part("back"))
	case r.kind == Shieldbearer:
		pen.Move(-50, -12).Turn(-10).Zoom(0.95).Draw(r.part("load"))
	case r.kind == Giant: // the sheep has the last word
		pen.Move(-86, -30).Draw(r.part("load"))
	case r.kind > Troll:
		pen.Move(-34, -44).Turn(-20).Zoom(0.85).Draw(r.part("weapon"))
	}
}
