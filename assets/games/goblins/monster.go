package goblins

import (
	"foxling/assets/rig"
	"foxling/assets/table"
	"foxling/assets/vector"
)

// Kind is a type of monster.
type Kind int

// The kinds. The last three are bosses.
const (
	Goblin Kind = iota
	Imp
	Troll
	Shaman
	Shieldbearer
	Bomber
	King
	Hag
	Giant
)

// Looks is how many variations each kind has.
const Looks = 4

// monsterBuild is a kind's entry in monsters.toml.
type monsterBuild struct {
	Name                                            string
	Size, Head, Limb, Hip, Fat, Reach, Swing, Lying float64
	HeadY                                           float64 `toml:"head_y"`
	ShoulderX                                       float64 `toml:"shoulder_x"`
	ShoulderY                                       float64 `toml:"shoulder_y"`
	Heavy, Backed, Laden                            bool
	Hats                                            [Looks]string
	Looks                                           [Looks][4]uint32
}

var monsters = table.Load[struct{ Kinds [Giant + 1]monsterBuild }](files, "monsters.toml")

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
	kinds, look := &monsters().Kinds, rig.Wrap(f.Look, Looks)
	r := monsterRig{monsterBuild: kinds[f.Kind], kind: f.Kind, hat: kinds[f.Kind].Hats[look]}
	pen = pen.Zoom(r.Size).Dye(vector.Swap(kinds[Goblin].Looks[0][:], r.Looks[look][:]))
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
	hat  string // "" for the kind's own
}

func (r monsterRig) part(name string) *vector.Part { return monsterPart(r.Name + "-" + name) }

func (r monsterRig) paintStanding(pen vector.Pen) {
	if r.Heavy {
		r.hop, r.lean, r.squash = r.hop/4, r.lean*0.7, r.squash*0.7
		r.x, r.arm = r.x+4, r.arm-12
	}
	if r.kind == Giant { // so tall that a little lean goes a long way
		r.x, r.hop, r.lean, r.squash = r.x/2+1, r.hop/2, r.lean*0.45, max(r.squash, -0.005)
	}
	pen.Move(r.x, 0).Scale((r.Fat+16-r.hop)/40, 1).Draw(propPart("shadow"))
	feet := pen.Move(r.x, -r.hop).Scale(1+r.squash*0.6, 1-r.squash).Tint(0xFFFFFF, r.flash)
	body := feet.Move(0, -12).Turn(r.lean).Move(0, 12)
	if r.kind == Imp {
		body.Move(14, -20).Turn(r.wings / 2).Draw(monsterPart("tail"))
		for _, side := range sides {
			body.Scale(side, 1).Move(16, -46).Turn(r.wings).Draw(monsterPart("wing"))
		}
	}
	if r.Backed {
		body.Draw(r.part("back"))
	}
	if r.kind == Bomber {
		body.Move(33, -153).Turn(3 * r.wings).Zoom(0.9 + r.wings/100).Draw(monsterPart("fizz"))
	}
	for _, side := range sides {
		feet.Scale(side, 1).Move(r.Hip, -4*r.Limb).Turn(2 * r.hop).Zoom(r.Limb).Draw(monsterPart("foot"))
	}
	body.Draw(r.part("body"))
	r.paintFist(r.paintArm(body.Scale(-1, 1), r.offArm))
	hand := r.paintArm(body, r.arm)
	r.paintHead(body.Move(0, r.HeadY+30*r.Head+r.nod).Turn(r.tilt).Zoom(r.Head).Move(0, -30), r.ears, r.ears+5)
	if r.Laden {
		body.Move(0, -(r.offArm+52)/14).Draw(r.part("load"))
	}
	if r.smear > 0 {
		pen.Move(-54, -76+40*(0.9-r.smear)).Scale(-0.8, 1).Fade(r.smear).Draw(propPart("arc"))
	}
	hand.Turn(r.weapon * r.Swing).Draw(r.part("weapon"))
	r.paintFist(hand)
}

var sides = [...]float64{-1, 1}

// paintArm draws the arm on the left and returns an upright pen at its hand.
func (r monsterRig) paintArm(body vector.Pen, raise float64) vector.Pen {
	shoulder := body.Move(-r.ShoulderX, r.ShoulderY).Turn(raise)
	shoulder.Scale(r.Reach/24, r.Limb*r.Limb).Draw(monsterPart("arm"))
	return shoulder.Move(-r.Reach, 0).Turn(-raise)
}

func (r monsterRig) paintFist(hand vector.Pen) { hand.Zoom(r.Limb).Draw(monsterPart("fist")) }

func (r monsterRig) paintHead(pen vector.Pen, leftEar, rightEar float64) {
	pen.Scale(-1, 1).Move(37, 0).Turn(leftEar).Draw(r.part("ear"))
	pen.Move(37, 0).Turn(rightEar).Draw(r.part("ear"))
	pen.Draw(r.part("head"))
	if r.kind == Imp {
		for _, side := range sides {
			pen.Scale(side, 1).Move(25, -31).Turn(12).Draw(monsterPart("horn"))
		}
	}
	face := pen.Move(-3, 0)
	face.Draw(monsterPart("eyes-" + r.eyes))
	face.Draw(monsterPart("mouth-" + r.mouth))
	face.Draw(r.part("nose"))
	if r.hat == "" {
		pen.Draw(r.part("hat"))
	} else {
		pen.Draw(monsterPart(r.hat))
	}
}

// paintLying lays the monster out with its toes in the air on the left.
func (r monsterRig) paintLying(pen vector.Pen) {
	r.eyes, r.mouth = "swirl", "tongue"
	pen = pen.Zoom(r.Lying)
	pen.Scale(2.1, 1).Draw(propPart("shadow"))
	soles := r.HeadY/2 - 26
	if r.kind == Imp {
		pen.Move(-12, -22).Scale(-0.85, 0.85).Turn(-32).Draw(monsterPart("wing"))
	}
	r.paintDropped(pen)
	for i, turn := range []float64{108, 80} {
		foot := pen.Move(soles-3+4*float64(1-i), -r.Fat*(1.1-0.75*float64(i))).Turn(turn)
		foot.Scale(-1.35, 1.35).Draw(monsterPart("foot"))
	}
	body := pen.Move(soles-2, -r.Fat*0.8).Turn(90).Scale(0.72, 1.08)
	r.paintFist(r.paintArm(pen.Move(r.ShoulderX-16, -r.ShoulderY-r.Fat*1.3), 62))
	body.Draw(r.part("body"))
	head := pen.Move(soles-r.HeadY+14, -35)
	r.paintHead(head.Turn(48).Zoom(0.86*r.Head), 5, -40)
	r.paintFist(r.paintArm(pen.Move(r.ShoulderX-8, -r.ShoulderY-11), -14))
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
