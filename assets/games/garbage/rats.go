package garbage

import (
	"math"

	"foxling/assets/vector"
)

// ScurryFrames is the length of the loop in which Rat and Ben move.
const ScurryFrames = 6

// Rat has a body of 52 by 28, and a thin tail behind that.
type Rat struct {
	Frame int
	Wet   bool // slowed by the bottle
}

// Paint implements vector.Picture.
func (r Rat) Paint(pen vector.Pen) {
	t := beatOf(r.Frame, ScurryFrames)
	paintShadow(pen.Move(-2, 0), 13, 22)
	droop, eye := 0.0, "eye"
	if r.Wet {
		droop, eye = -28, "eye-glum"
	}
	for i, x := range [...]float64{-14, -11, 4, 7} {
		pen.Move(x, 7).Turn(45 * t.swing(0.4*float64(i))).Draw(ratPart("foot"))
	}
	body := pen.Move(0, t.swing(0)-1).Turn(3*t.swing(0.25)).Scale(1+0.03*t.swing(0.1), 1)
	body.Move(-23, 4).Turn(12*t.swing(0.3)+droop/2).Scale(1, 0.8+0.3*t.swing(0.1)).Draw(ratPart("tail"))
	body.Tint(Dark, 0.35).Move(11, -5).Turn(22 + droop).Zoom(0.8).Draw(ratPart("ear"))
	body.Draw(ratPart("body"))
	body.Move(5, -3).Turn(8*t.swing(0.35) - 16 + 1.5*droop).Draw(ratPart("ear"))
	body.Draw(ratPart(eye))
	if r.Wet {
		paintDrips(pen, 14, t)
	}
}

// Ben is the king of the rats, 68 by 46.
type Ben struct {
	Frame        int
	Wet, Stunned bool
}

// Paint implements vector.Picture.
func (b Ben) Paint(pen vector.Pen) {
	t := beatOf(b.Frame, ScurryFrames)
	paintShadow(pen.Move(-2, 0), 22, 27)
	stride, slip, face := 1.0, 0.0, "ben-sly"
	if b.Stunned {
		stride, slip, face = 0, -24, "ben-dizzy"
	}
	for i, x := range [...]float64{-10, 2} {
		lag := float64(i) / 2
		pen.Move(x+6*stride*t.swing(lag), 21-3*stride*max(0, t.swing(lag-0.25))).Draw(ratPart("ben-foot"))
	}
	body := pen.Move(-4, 18+stride*t.swing(0.1)).Turn(4*t.swing(0)+slip/4).Move(4, -18)
	body.Move(-22, 13).Turn(10 * t.swing(0.3)).Draw(ratPart("ben-tail"))
	body.Draw(ratPart("ben-body"))
	body.Move(-7, 2).Turn(26 * stride * t.swing(0.5)).Draw(ratPart("ben-arm"))
	head := body.Move(8, -4.5).Turn(-3 - 5*t.swing(0.15))
	head.Draw(ratPart("ben-head"))
	head.Draw(ratPart(face))
	head.Move(2+slip/8, -10).Turn(8+slip+5*t.swing(0.3)).Scale(1, 0.9).Draw(ratPart("crown"))
	if b.Wet {
		paintDrips(pen.Move(-6, 0), 22, t)
	}
	if b.Stunned {
		paintStars(pen.Move(8, -35), t)
	}
}

// paintDrips rains on a creature that reaches halfHeight above and below the origin.
func paintDrips(pen vector.Pen, halfHeight float64, t beat) {
	pen.Move(0, halfHeight+1).Scale(1+0.06*t.swing(0), 1).Draw(propPart("puddle"))
	for i, x := range [...]float64{-21, -10, 1, 18} {
		fall := math.Mod(float64(t)+0.41*float64(i), 1)
		stamp(pen, "drop", x, 16*fall-halfHeight-9, 0.95-0.35*fall)
	}
}
