package fox

import "foxling/assets/vector"

const (
	chin     = 44 // from the middle of the skull down to its pivot
	airborne = 8  // the lift at which the hind legs unfold
)

// paint draws the fox and its shadow. If held is not nil it draws what the fox
// has in its paws, in the body's space.
func (g *figure) paint(pen vector.Pen, st stance, held func(vector.Pen)) {
	if !g.noShadow {
		g.paintSeatShadow(pen, st)
	}
	pen = pen.Dye(g.coat)
	seat := g.place(pen, st)
	settled := seat.Move(6*st.curl, 0).Scale(1+0.3*st.curl, 1-0.3*st.curl)
	seated := g.onBody(settled)
	head := g.placeHead(pen, st)
	if g.Elder {
		g.paintFan(seat, st)
	}
	if st.lying() {
		curled := seat.Zoom(g.Curled)
		g.paintPatterned(curled.Move(0, -7).Scale(st.curl, 1), "body-curled")
		g.paintMarks(curled.Move(0, -7).Scale(st.curl, 1), "curled-marks")
		g.paintCurledWings(curled, st)
		if st.curl < 0.9 {
			g.paintBody(seated, st)
		} else { // the neck runs from behind the cheek to the shoulder
			g.paintNeckwear(head.Move(62, 4).Turn(-82).Zoom(1.15), -40)
		}
		g.paintHead(head, st)
		g.paintCurledTail(curled, st)
		return
	}

	if !g.Elder {
		g.paintTail(settled, st)
	}
	g.paintBody(seated, st)
	st.eachArm(seated, g.paintArm, func(a arm) bool { return a.bent() && !a.high() })
	g.paintHead(head, st)
	st.eachArm(seated, g.paintArm, arm.high)
	if held != nil {
		held(seated)
	}
	st.eachArm(seated, g.paintPaw, arm.bent)
}

func (g *figure) paintSeatShadow(pen vector.Pen, st stance) {
	paintShadow(pen.Move(mix(10, 0, st.curl)+st.shift, 0), max(mix(70, 96*g.Curled, st.curl)-0.8*st.lift*g.Spring, 0))
}

// place moves the pen from the ground to the seat. A tall fox jumps and
// stretches less, to stay under the status bar.
func (g *figure) place(pen vector.Pen, st stance) vector.Pen {
	st.lift *= g.Spring
	st.squash = max(st.squash, st.squash*g.Spring)
	return st.place(pen)
}

// unstretched undoes the body's proportions, for something round that it holds.
func (g *figure) unstretched(pen vector.Pen) vector.Pen { return pen.Scale(1/g.Body.x, 1/g.Body.y) }

// taller is how far the middle of the skull is above a young fox's.
func (g *figure) taller() float64 { return -g.Neck.y*(g.Body.y-1) + chin*(g.Head-1) }

// placeHead moves the pen from the ground to the middle of the skull.
func (g *figure) placeHead(pen vector.Pen, st stance) vector.Pen {
	neck := point{g.Neck.x * g.Body.x, g.Neck.y * g.Body.y}.towards(point{-23 * g.Curled, -34 * g.Curled}, st.curl)
	pen = g.place(pen, st).Move(neck.x, neck.y+st.nod).Turn(st.tilt)
	return squashed(pen.Zoom(g.Head*mix(1, 0.88, st.curl)), st.cheeks).Move(0, -chin)
}

func (g *figure) paintBody(pen vector.Pen, st stance) {
	g.paintWings(pen, st)
	if st.lift > airborne {
		kick := progress(st.lift, airborne, 30)
		length := mix(0.62, 0.82, kick)
		g.paintPatterned(pen.Move(-19, -26).Turn(mix(12, 32-st.lean*2, kick)).Scale(1.25, length), "hind-leg")
		g.paintPatterned(pen.Move(20, -26).Turn(mix(-12, -36-st.lean*2, kick)).Scale(1.25, length), "hind-leg")
		g.paintPatterned(pen, "body-leaping")
	} else {
		g.paintPatterned(pen, "body")
		g.paintFoot(pen.Scale(-1, 1), !st.feetUp)
		g.paintFoot(pen, !st.feetUp)
	}
	for i, a := range [...]arm{st.left, st.right} {
		if side := sides[i]; !a.bent() {
			g.paintPatterned(pen.Move(16*side, -48).Turn(3*side), "foreleg")
		}
	}
	g.paintMarks(pen, "body-marks")
	g.chestPen(pen).Draw(g.part("ruff"))
	g.paintNeck(pen, st)
}

func (g *figure) paintArm(pen vector.Pen, a arm) { g.paintArmFrom(pen, g.Shoulder, a) }

// paintArmFrom lays short strokes along the arm's curve, so that it bends freely.
func (g *figure) paintArmFrom(pen vector.Pen, shoulder point, a arm) {
	const strokes = 14
	along := func(t float64) point { return shoulder.towards(a.elbow, t).towards(a.elbow.towards(a.paw, t), t) }
	lay := func(pen vector.Pen, stroke *vector.Part) {
		for i := range strokes {
			from, to := along(float64(i)/strokes), along(float64(i+1)/strokes)
			g.dyedIf(pen, g.pattern.Stockings && i > strokes/2).Move(from.x, from.y).Turn(heading(from, to)).Draw(stroke)
		}
	}
	lay(pen, g.part("arm-shade"))
	lay(pen.Move(-0.6, -1.6), g.part("arm"))
}

// paintPaw shows the pads of a paw that is held high and wide.
func (g *figure) paintPaw(pen vector.Pen, a arm) { g.paintPawAs(pen, a, a.paw.x > 55 && a.high()) }

func (g *figure) paintPawAs(pen vector.Pen, a arm, open bool) {
	paw := "paw"
	if open {
		paw = "paw-open"
	}
	g.unstretched(pen.Move(a.paw.x, a.paw.y)).Turn(heading(a.elbow, a.paw) + 90).Draw(g.part(paw))
}

func (g *figure) paintFoot(half vector.Pen, shows bool) {
	if shows {
		half.Move(g.Foot.x, g.Foot.y).Draw(g.part("foot"))
	}
}

// paintRaisedFeet draws the hind feet of a stance that has feetUp, each from 0 on the ground to 1 with its sole showing.
func (g *figure) paintRaisedFeet(body vector.Pen, st stance, left, right float64) {
	for i, raised := range [...]float64{left, right} {
		half := body.Scale(sides[i], 1)
		if raised > 0.25 {
			g.paintPatterned(g.unstretched(half.Move(g.Foot.x-4, -13)).Turn(-66-62*raised).Scale(1.2, 0.72), "hind-leg")
		}
		g.paintFoot(half, st.feetUp && raised <= 0.25)
	}
}

// eachArm paints those arms that pass a test, each with the body's pen mirrored to its side.
func (s stance) eachArm(body vector.Pen, paint func(vector.Pen, arm), only func(arm) bool) {
	for i, a := range [...]arm{s.left, s.right} {
		if only(a) {
			paint(body.Scale(sides[i], 1), a)
		}
	}
}

// paintArms draws those arms that pass a test, each with its paw.
func (g *figure) paintArms(body vector.Pen, st stance, only func(arm) bool) {
	st.eachArm(body, func(half vector.Pen, a arm) {
		g.paintArm(half, a)
		g.paintPaw(half, a)
	}, only)
}

// onBody stretches a pen at the seat to the body's proportions.
func (g *figure) onBody(seat vector.Pen) vector.Pen { return seat.Scale(g.Body.x, g.Body.y) }

// Heights on the head, from the middle of the skull.
const (
	noseTop = 12
	crown   = -47
)

// onHead is where a height on the head is while the fox sits bolt upright.
func (g *build) onHead(y float64) float64 { return g.Neck.y*g.Body.y + (y-chin)*g.Head }

// paintUnshadowed draws a sitting fox without its shadow, and with its arms in front.
func (g *figure) paintUnshadowed(pen vector.Pen, st stance) {
	pen = pen.Dye(g.coat)
	seat := g.place(pen, st)
	g.paintTails(seat.Turn(onlyIf(-0.8*st.lean, g.Elder)), st) // a fan stays off the ground
	g.paintBody(g.onBody(seat), st)
	g.paintHead(g.placeHead(pen, st), st)
	g.paintArms(g.onBody(seat), st, arm.bent)
}

// paintAirborne draws a fox in the air about its seat, without its tail or shadow.
func (g *figure) paintAirborne(pen vector.Pen, st stance) {
	body := g.onBody(pen)
	g.paintBody(body, st)
	g.paintArms(body, st, anyArm)
	st.lift = 0
	g.paintHead(g.placeHead(pen, st), st)
}

// paintAirborneBack is paintAirborne from behind.
func (g *figure) paintAirborneBack(pen vector.Pen, st stance) {
	body := g.onBody(pen)
	g.paintArms(body, st, anyArm)
	for _, side := range sides {
		g.paintPatterned(body.Scale(side, 1).Move(20, -26).Turn(-14).Scale(1.25, 0.65), "hind-leg")
	}
	g.paintPatterned(body.Move(0, -4).Scale(0.86, 1), "back")
	g.paintMarks(body, "body-marks")
	if g.Collar == "scarf" {
		body.Move(-20, -66).Scale(-1, 1).Turn(st.knot).Draw(g.part("knot"))
		body.Scale(0.9, 1).Draw(g.part("collar"))
	}
	g.neckwear.draw(g.throat(body, g.Body.y/g.Body.x).Scale(0.9, 1), "band")
	g.paintWingsOnBack(body, st)
	st.lift = 0
	g.paintNape(g.placeHead(pen, st), st)
}

// paintNape draws the back of the head, about the middle of the skull.
func (g *figure) paintNape(head vector.Pen, st stance) {
	g.paintFluffBeyond(head)
	for _, side := range sides {
		g.paintEarBack(head.Scale(side, 1), -side, "ear-back", st.earLeft)
	}
	g.paintPatterned(head, "nape")
	g.paintTopknotFromBehind(g.hairPen(head).Scale(-1, 1))
	g.paintHat(head.Scale(-1, 1), 0, true)
}

// looseLeg is a hind leg off the ground: its angle outwards from hanging, and its length.
type looseLeg struct{ angle, length float64 }

// paintLooseBody draws a body and hind legs in the air, about the seat.
func (g *figure) paintLooseBody(body vector.Pen, st stance, legs [2]looseLeg) {
	g.paintWings(body, st)
	for i, l := range legs {
		g.paintPatterned(body.Scale(sides[i], 1).Move(20, -25).Turn(-l.angle).Scale(1.25, l.length), "hind-leg")
	}
	g.paintPatterned(body, "body-leaping")
	g.paintMarks(body, "body-marks")
	g.chestPen(body).Draw(g.part("ruff"))
	g.paintNeck(body, st)
}
