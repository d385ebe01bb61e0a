package goblins

import (
	"image"
	"math"

	"foxling/assets/fox"
	"foxling/assets/vector"
)

// Fox is the defender, a vector.Picture with its origin on the ground between
// its feet. It stands about 215 tall without a hat and keeps within x -125 to 135.
type Fox struct {
	Might int // 0 to 2: a wooden sword; steel and a shield; cape, a gleaming sword and, unless it wears a hat, a helmet
	Wear  int // 0 to 3: fresh, scuffed, battered, knocked out
	Move  Move
	Frame int
	Look  fox.Look // whose fox it is; the zero Look is the stock one
}

// Steps of Might.
const (
	armed = iota + 1
	champion
)

// Steps of Wear.
const (
	scuffed = iota + 1
	battered
	knockedOut
)

const dusk = 0x5A4A8C

var (
	swords   = [...]string{"sword-wood", "sword-steel", "sword-bright"}
	gildRim  = vector.Dyes{0x96603E: 0xFFCB5C}
	heroRoom = image.Rect(-123, -246, 131, 20)
)

// Paint implements vector.Picture. Might and Wear are held to their ranges.
func (f Fox) Paint(pen vector.Pen) {
	f.Might, f.Wear = min(max(f.Might, 0), champion), min(max(f.Wear, 0), knockedOut)
	worn := f.Look.Costume("goblins")
	worn.KeepEarsWithin(pen, heroRoom)
	hero{f, worn.Build(), worn}.paint(pen.Dye(worn.Dyes()))
}

// hero is a Fox with its Look worked out.
type hero struct {
	Fox
	fox.HeroBuild
	worn fox.Costume
}

func (f hero) paint(pen vector.Pen) {
	p := f.pose()
	ground := pen.Zoom(f.Size)
	ground.Move(p.shift, 0).Scale(1-p.lift/70, 1).Draw(part("shadow"))

	feet := ground.Move(p.shift, -p.lift)
	hips := -16 + 40*p.squash
	if f.Wear == knockedOut {
		hips = 6
	}
	body := feet.Move(0, hips).Turn(p.lean).Scale(1+p.squash/2, 1-p.squash)
	trunk := body.Scale(1, f.Tall)
	f.paintTails(body, p)
	f.paintCape(trunk, p)
	if f.Wear < knockedOut {
		f.paintLegs(feet, p)
	}
	f.paintBody(trunk, p)
	body = body.Move(0, 60*(1-f.Tall)) // the shoulders rise with the trunk
	head := trunk.Move(2, -72).Scale(1, 1/f.Tall).Turn(p.tilt).Zoom(f.Head).Move(0, -44)
	f.paintHead(head, p)
	if f.Wear == knockedOut {
		f.paintDropped(ground, body, p)
		paintStars(head.Move(0, -84), p)
		return
	}
	paintMark(ground, p)
	f.paintArms(body, p)
}

func (f hero) paintTails(body vector.Pen, p pose) {
	if f.worn.Elder() {
		limp := 1 - 0.003*max(p.tail, 0)
		fan := body.Move(2, 0).Turn(-p.lean).Scale(0.75, 0.91*limp)
		f.worn.PaintFan(fan.Tint(dusk, 0.13), 4*p.wave(0.25)) // shaded, for the face and the sword to stand out
		return
	}
	low := max(p.tail, 0) // a drooping tail goes limp, and so reaches no further
	limp := f.Tail * (0.76 - 0.0036*low)
	tail := body.Move(-22, -12-0.5*low).Turn(-p.lean-10-0.8*p.tail).Scale(-limp, limp)
	f.worn.PaintTail(tail.Zoom(f.worn.TailSize()))
	if f.Wear >= scuffed && !f.worn.ShapedTail() { // they are cut to the plain one
		tail.Draw(gear("burrs"))
	}
}

func (f Fox) paintCape(body vector.Pen, p pose) {
	if f.Might == champion {
		drop := 0.95
		if f.Wear == knockedOut {
			drop = 0.82
		}
		body.Move(0, -76).Turn(2*p.wave(0.3)).Scale(1+0.05*p.wave(0.4), drop).Draw(gear("cape"))
	}
}

func (f hero) paintLegs(feet vector.Pen, p pose) {
	for _, side := range [...]float64{-1, 1} {
		foot := feet.Move(side*p.stride, 0)
		leg := foot.Move(0, -4).Turn(-side*(p.stride-14)*1.4).Move(0, -33)
		leg.Draw(part("leg"))
		f.worn.PaintMarks(leg.Scale(1.2, 1), "hind-leg-pattern")
		foot.Scale(side*1.1, 1.1).Move(1, 1).Draw(f.worn.Part("foot"))
	}
}

func (f hero) paintBody(body vector.Pen, p pose) {
	f.worn.PaintWings(body, 6*p.wave(0.3))
	body.Draw(part("body"))
	f.worn.PaintMarks(body, "body-leaping-pattern")
	f.worn.PaintRuff(body)
	if f.Might >= armed {
		body.Draw(gear("belt"))
	}
	if f.Might == champion {
		body.Draw(gear("clasp"))
	}
	f.worn.PaintCollar(body.Scale(-1, 1), 8*p.wave(0.3), f.Might < champion)
}

// paintArm draws an arm and returns the pen at its paw, upright to the body.
func paintArm(body vector.Pen, side, angle, length float64) vector.Pen {
	arm := body.Scale(side, 1).Move(28, -54).Turn(angle)
	arm.Scale(length/40, 1).Draw(part("arm"))
	return arm.Move(length, 0).Turn(-angle).Scale(side, 1)
}

func (f hero) paintArms(body vector.Pen, p pose) {
	if f.Might >= armed {
		f.paintShield(body.Move(-33, -36-p.shield).Turn(-8).Zoom(0.88))
	} else {
		paintArm(body, -1, 52-5*p.shield, 24).Draw(f.worn.Part("paw"))
	}
	grip := paintArm(body, 1, p.arm, 38).Turn(p.sword)
	grip.Draw(gear(swords[f.Might]))
	grip.Turn(90).Draw(f.worn.Part("paw"))
	if f.Might == champion {
		glint := 0.75 + 0.35*p.wave(0)
		grip.Move(-6, -56-12*p.wave(0.25)).Zoom(glint).Draw(gear("sparkle"))
	}
}

func (f Fox) paintShield(pen vector.Pen) {
	if f.Might == champion {
		pen = pen.Dye(gildRim)
	}
	pen.Draw(gear("shield"))
}

// paintDropped draws the limbs of a fox that has sat down, and its arms beside it.
func (f hero) paintDropped(ground, body vector.Pen, p pose) {
	ground.Move(58, -3).Turn(88).Zoom(0.9).Draw(gear(swords[f.Might]))
	for _, side := range [...]float64{-1, 1} {
		paintArm(body, side, p.arm, 30).Draw(f.worn.Part("paw"))
		ground.Move(side*28, -11).Turn(side * (24 + 5*p.wave(side/4))).Draw(part("sole"))
	}
	if f.Might >= armed {
		f.paintShield(ground.Move(-76, -9).Scale(1, 0.6).Turn(64))
	}
}

// paintStars circles three stars, each of which takes the next one's place in a loop.
func paintStars(pen vector.Pen, p pose) {
	for i := range 3 {
		near, across := math.Sincos(2 * math.Pi * (float64(i) + p.phase) / 3)
		pen.Move(58*across, 14*near-8).Zoom(0.9 + 0.25*near).Draw(gear("star"))
	}
}

func paintMark(ground vector.Pen, p pose) {
	switch p.mark {
	case "slash":
		ground.Move(58, -74).Fade(p.force).Draw(gear(p.mark))
	case "bump":
		ground.Move(52, -176).Zoom(0.4 + 0.8*p.force).Fade(3*p.force - 0.5).Draw(gear(p.mark))
	case "whoosh":
		ground.Move(40-110*p.phase, -200).Fade(2*p.force - 0.3).Draw(gear(p.mark))
	case "sparkle":
		for i, at := range [...][2]float64{{-100, -196}, {126, -200}, {120, -60}} {
			twinkle := 0.7 + 0.5*p.wave(float64(i)/3)
			ground.Move(at[0], at[1]).Zoom(twinkle).Draw(gear(p.mark))
		}
	}
}

// gaze is how far the face is turned towards the monsters.
const gaze = 6

// paintHead draws about the middle of the skull.
func (f hero) paintHead(pen vector.Pen, p pose) {
	f.worn.PaintMane(pen)
	left := f.worn.PaintEar(pen.Scale(-1, 1).Move(36, -33), -1, p.ears)
	f.worn.PaintEar(pen.Move(34, -33), 1, 0.6*p.ears-3)
	if f.Wear >= battered {
		left.Move(1, -8).Scale(0.9, 0.75).Draw(gear("bandage"))
	}
	if f.Wear >= scuffed && !f.worn.Hatted() {
		f.worn.PaintLooseFur(pen, gear("ruffle"))
	}
	helmeted := f.Might == champion && !f.worn.Hatted()
	f.worn.PaintSkull(pen, gaze)
	f.worn.PaintTopknot(pen, helmeted)
	if helmeted {
		f.worn.PaintCrownPattern(pen.Move(3, 9).Zoom(0.7), gaze) // below the rim
	} else {
		f.worn.PaintCrownPattern(pen, gaze)
	}
	f.paintFace(pen, p)
	if helmeted {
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
