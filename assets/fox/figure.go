package fox

import (
	"math"

	"foxling/assets/vector"
)

// figure is a fox's proportions and colours.
type figure struct {
	size             float64 // of the whole drawing, props included
	body             point   // width and height; the joints on the body move with it
	head, ears, eyes float64
	tail             float64
	coat             vector.Dyes

	neck, tailRoot, shoulder, foot point // on the body; the right one of a pair
	earBase, eye                   point // from the middle of the skull
}

var youngFox = figure{
	size: 0.96, body: point{1, 1}, head: 1, ears: 1, eyes: 1, tail: 1,
	neck: point{0, -72}, tailRoot: point{28, -15}, shoulder: point{27, -54}, foot: point{38, 0},
	earBase: point{35, -33}, eye: point{29, 13},
}

const (
	chin     = 44 // from the middle of the skull down to its pivot
	airborne = 8  // the lift at which the hind legs unfold
)

// paint draws the fox and its shadow. If held is not nil it draws what the fox
// has in its paws, in the body's space.
func (g *figure) paint(pen vector.Pen, st stance, held func(vector.Pen)) {
	paintShadow(pen.Move(mix(10, 0, st.curl)+st.shift, 0), mix(70, 96, st.curl)-0.8*st.lift)
	pen = pen.Dye(g.coat)
	body := st.place(pen).Scale(g.body.x, g.body.y)
	seated := body.Move(6*st.curl, 0).Scale(1+0.3*st.curl, 1-0.3*st.curl)
	head := g.placeHead(pen, st)
	if st.lying() {
		body.Move(0, -7).Scale(st.curl, 1).Draw(part("body-curled"))
		if st.curl < 0.9 {
			g.paintBody(seated, st)
		}
		g.paintHead(head, st)
		wrap := mix(0.4, 1, st.curl*st.curl)
		tail := body.Move(mix(60, 88, wrap), -37).Turn(st.tail/8).Scale(wrap, 1)
		tail.Move(0, -2.5).Scale(0.975, 1).Tint(furShade, 0.3).Draw(part("tail-curled")) // parts it from the chin
		tail.Draw(part("tail-curled"))
		return
	}

	g.paintTail(seated, st)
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
	eachArm(paintPaw, arm.bent)
}

// placeHead moves the pen from the ground to the middle of the skull.
func (g *figure) placeHead(pen vector.Pen, st stance) vector.Pen {
	neck := point{g.neck.x * g.body.x, g.neck.y * g.body.y}.towards(point{-23, -34}, st.curl)
	pen = st.place(pen).Move(neck.x, neck.y+st.nod).Turn(st.tilt)
	return squashed(sized(pen, g.head*mix(1, 0.88, st.curl)), st.cheeks).Move(0, -chin)
}

func (g *figure) paintTail(pen vector.Pen, st stance) {
	angle := st.tail + 50*st.curl
	low := max(angle-8, 0) // a low tail rests on the ground, so its root rides up
	root := pen.Move(g.tailRoot.x-0.2*low, g.tailRoot.y-0.62*low)
	sized(root.Turn(angle), g.tail*st.tailSize*(1-0.6*st.curl)).Draw(part("tail"))
}

func (g *figure) paintBody(pen vector.Pen, st stance) {
	if st.lift > airborne {
		kick := progress(st.lift, airborne, 30)
		length := mix(0.62, 0.82, kick)
		pen.Move(-19, -26).Turn(mix(12, 32-st.lean*2, kick)).Scale(1.25, length).Draw(part("hind-leg"))
		pen.Move(20, -26).Turn(mix(-12, -36-st.lean*2, kick)).Scale(1.25, length).Draw(part("hind-leg"))
		pen.Draw(part("body-leaping"))
	} else {
		pen.Draw(part("body"))
		pen.Scale(-1, 1).Move(g.foot.x, g.foot.y).Draw(part("foot"))
		pen.Move(g.foot.x, g.foot.y).Draw(part("foot"))
	}
	for i, a := range [...]arm{st.left, st.right} {
		if side := float64(2*i - 1); !a.bent() {
			pen.Move(16*side, -48).Turn(3 * side).Draw(part("foreleg"))
		}
	}
	pen.Draw(part("ruff"))
	pen.Move(27, -68).Turn(st.knot).Draw(part("knot"))
	pen.Draw(part("scarf"))
}

// paintArm lays short strokes along the arm's curve, so that it bends freely.
func (g *figure) paintArm(pen vector.Pen, a arm) {
	const strokes = 14
	along := func(t float64) point { return g.shoulder.towards(a.elbow, t).towards(a.elbow.towards(a.paw, t), t) }
	lay := func(pen vector.Pen, stroke *vector.Part) {
		for i := range strokes {
			from, to := along(float64(i)/strokes), along(float64(i+1)/strokes)
			pen.Move(from.x, from.y).Turn(heading(from, to)).Draw(stroke)
		}
	}
	lay(pen, part("arm-shade"))
	lay(pen.Move(-0.6, -1.6), part("arm"))
}

// paintPaw shows the pads of a paw that is held high and wide.
func paintPaw(pen vector.Pen, a arm) {
	drawing := "paw"
	if a.paw.x > 55 && a.high() {
		drawing = "paw-open"
	}
	pen.Move(a.paw.x, a.paw.y).Turn(heading(a.elbow, a.paw) + 90).Draw(part(drawing))
}

func heading(from, to point) float64 { return math.Atan2(to.y-from.y, to.x-from.x) * 180 / math.Pi }

// paintHead draws about the middle of the skull.
func (g *figure) paintHead(pen vector.Pen, st stance) {
	ears := pen.Move(-0.25*st.look.x, 0)
	sized(ears.Scale(-1, 1).Move(g.earBase.x, g.earBase.y).Turn(st.earLeft), g.ears).Draw(part("ear"))
	sized(ears.Move(g.earBase.x, g.earBase.y).Turn(st.earRight), g.ears).Draw(part("ear"))
	pen.Draw(part("skull"))
	pen.Move(st.look.x, -6).Scale(1, 1+st.look.y/28).Draw(part("blaze"))

	face := pen.Move(st.look.x, st.look.y)
	for _, side := range [...]float64{-1, 1} {
		half := face.Scale(side, 1)
		half.Move(45, 28).Draw(part("cheek"))
		half.Move(45, 28).Fade(st.flush).Draw(part("flush"))
		half.Move(24, -17-1.3*st.worry).Turn(4 + 22*st.worry).Draw(part("brow"))
		eye := half.Move(g.eye.x, g.eye.y)
		if st.eyes == eyesOpen || st.eyes == eyesPleading || st.eyes == eyesHalf {
			eye = eye.Scale(side, 1) // both glints face the light
		}
		sized(eye, g.eyes*st.eyeSize).Draw(part(string(st.eyes)))
	}
	face.Move(0, 29).Draw(part(string(st.mouth)))
	face.Draw(part("nose"))
}
