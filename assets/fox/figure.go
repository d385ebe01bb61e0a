package fox

import (
	"math"

	"foxling/assets/vector"
)

const (
	chin     = 44 // from the middle of the skull down to its pivot
	airborne = 8  // the lift at which the hind legs unfold
)

// paint draws the fox and its shadow. If held is not nil it draws what the fox
// has in its paws, in the body's space.
func (g *figure) paint(pen vector.Pen, st stance, held func(vector.Pen)) {
	paintShadow(pen.Move(mix(10, 0, st.curl)+st.shift, 0), mix(70, 96*g.Curled, st.curl)-0.8*st.lift*g.Spring)
	pen = pen.Dye(g.coat)
	seat := g.place(pen, st)
	settled := seat.Move(6*st.curl, 0).Scale(1+0.3*st.curl, 1-0.3*st.curl)
	seated := settled.Scale(g.Body.x, g.Body.y)
	head := g.placeHead(pen, st)
	if g.Elder {
		g.paintFan(seat, st)
	}
	if st.lying() {
		curled := seat.Zoom(g.Curled)
		curled.Move(0, -7).Scale(st.curl, 1).Draw(g.part("body-curled"))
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
	eachArm := func(paint func(vector.Pen, arm), only func(arm) bool) {
		for i, a := range [...]arm{st.left, st.right} {
			if only(a) {
				paint(seated.Scale(float64(2*i-1), 1), a)
			}
		}
	}
	eachArm(g.paintArm, func(a arm) bool { return a.bent() && !a.high() })
	g.paintHead(head, st)
	eachArm(g.paintArm, arm.high)
	if held != nil {
		held(seated)
	}
	eachArm(g.paintPaw, arm.bent)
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
	if st.lift > airborne {
		kick := progress(st.lift, airborne, 30)
		length := mix(0.62, 0.82, kick)
		pen.Move(-19, -26).Turn(mix(12, 32-st.lean*2, kick)).Scale(1.25, length).Draw(g.part("hind-leg"))
		pen.Move(20, -26).Turn(mix(-12, -36-st.lean*2, kick)).Scale(1.25, length).Draw(g.part("hind-leg"))
		pen.Draw(g.part("body-leaping"))
	} else {
		pen.Draw(g.part("body"))
		pen.Scale(-1, 1).Move(g.Foot.x, g.Foot.y).Draw(g.part("foot"))
		pen.Move(g.Foot.x, g.Foot.y).Draw(g.part("foot"))
	}
	for i, a := range [...]arm{st.left, st.right} {
		if side := float64(2*i - 1); !a.bent() {
			pen.Move(16*side, -48).Turn(3 * side).Draw(g.part("foreleg"))
		}
	}
	pen.Draw(g.part("ruff"))
	g.paintNeck(pen, st)
}

// paintArm lays short strokes along the arm's curve, so that it bends freely.
func (g *figure) paintArm(pen vector.Pen, a arm) {
	const strokes = 14
	along := func(t float64) point { return g.Shoulder.towards(a.elbow, t).towards(a.elbow.towards(a.paw, t), t) }
	lay := func(pen vector.Pen, stroke *vector.Part) {
		for i := range strokes {
			from, to := along(float64(i)/strokes), along(float64(i+1)/strokes)
			pen.Move(from.x, from.y).Turn(heading(from, to)).Draw(stroke)
		}
	}
	lay(pen, g.part("arm-shade"))
	lay(pen.Move(-0.6, -1.6), g.part("arm"))
}

// paintPaw shows the pads of a paw that is held high and wide.
func (g *figure) paintPaw(pen vector.Pen, a arm) {
	paw := "paw"
	if a.paw.x > 55 && a.high() {
		paw = "paw-open"
	}
	g.unstretched(pen.Move(a.paw.x, a.paw.y)).Turn(heading(a.elbow, a.paw) + 90).Draw(g.part(paw))
}

func heading(from, to point) float64 { return math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi }
