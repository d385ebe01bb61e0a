package fox

import (
	"math"

	"foxling/assets/vector"
)

// paintHead draws about the middle of the skull, from the front or turned to either side.
func (g *figure) paintHead(pen vector.Pen, st stance) {
	if g.atHead != nil {
		g.atHead(pen, &st)
	}
	g.paintMane(pen, st)
	g.paintEars(pen, st, false)
	pen.Scale(1-0.05*math.Abs(st.turned), 1).Draw(g.part("skull"))
	hat, facing := pen, 1.0
	if st.turned < 0 {
		pen, st.turned, facing = pen.Scale(-1, 1), -st.turned, -1
	}
	middle, snout := st.faceMiddle(), 9*st.turned
	g.paintBlaze(pen, st, facing)
	g.paintTopknot(g.hairPen(hat).Move(0.2*facing*middle, 0))
	g.paintCrownPattern(hat, facing*middle)
	g.paintBrowMarks(pen.Move(0.75*(middle-st.look.x)+0.6*st.look.x, 0.5*st.look.y))
	lenses := g.paintFace(pen, st, nil)
	face := pen.Move(middle, st.look.y)
	face.Move(0.7*snout, 0).Fade(st.turned).Draw(g.part("jowl"))
	sheared(face.Move(0.9*snout, 29+2*st.turned), -0.18*st.turned).Draw(g.part(string(st.mouth)))
	g.paintEyewear(pen, lenses[0], lenses[1])
	g.eyewear.draw(face.Move(1.1*snout, 2*st.turned).Scale(1-0.15*st.turned, 1), "lip")
	face.Move(1.15*snout, 0).Zoom(1 + 0.1*st.turned).Draw(g.part("nose"))
	g.paintHat(hat, facing*middle, false)
}

// paintHeadFromBehind has fur in place of the cream and of the pink inside the ears.
func (g *figure) paintHeadFromBehind(pen vector.Pen, st stance) {
	g.paintFluffBeyond(pen)
	undyed := pen
	pen, st.turned = pen.Dye(vector.Dyes{cream: g.coat[fur], creamShade: g.coat[furShade], earPink: g.coat[fur], earPinkShade: g.coat[fur]}), 0
	g.paintEars(pen, st, true)
	pen.Draw(g.part("skull"))
	g.paintMarks(pen.Scale(-1, 1), "nape-pattern")
	g.paintTopknotFromBehind(g.hairPen(undyed))
	g.paintHat(pen, 0, true)
}

// faceMiddle is how far to the right of the skull's middle the face is.
func (s stance) faceMiddle() float64 { return 18*s.turned + s.faceShift + s.look.x }

// paintBlaze draws the fur that runs down to the nose, and what is under the chin. Facing is -1 if the pen is mirrored.
func (g *figure) paintBlaze(pen vector.Pen, st stance, facing float64) {
	g.paintPatterned(sheared(pen.Move(st.faceMiddle(), -6), 9*st.turned/28).Scale(1-0.14*st.turned, 1+(st.look.y+2*st.turned)/28), "blaze")
	g.paintMarks(g.fluffPen(pen, st), "cheek-fur-marks")
	g.paintHeadPattern(pen, st, facing)
	g.paintForelock(pen.Move(0.25*st.faceMiddle(), 0).Scale(facing, 1))
	g.paintMarks(pen.Move(st.faceMiddle()-st.look.x, 0), "chin-marks")
}

// paintBrowMarks keeps them below a hat, which itself carries what grows on the crown.
func (g *figure) paintBrowMarks(pen vector.Pen) {
	if g.hat != "" {
		pen = pen.Move(0, 3).Zoom(0.8)
	} else {
		g.paintMarks(pen.Move(0, -52), "crown-marks")
	}
	g.paintMarks(pen, "brow-marks")
}

// paintFace draws cheeks, brows and eyes, and returns where the eyes are. A bruise, if not nil, half shuts the right one.
func (g *figure) paintFace(pen vector.Pen, st stance, bruise *vector.Part) (lenses [2]lens) {
	face := pen.Move(st.faceMiddle(), st.look.y)
	for i, side := range sides {
		st := st
		st.showIf(st.wink*side > 0.5, eyesHappy)
		far := st.turned * max(side, 0)
		wide, at := 1-0.06*st.turned-0.08*far, g.Eye.plus(2*far, -far)
		lenses[i] = lens{point{st.faceMiddle() + side*wide*at.x, st.look.y + at.y}, wide}
		cheek, eye := face.Scale(side*(1-0.22*far), 1), face.Scale(side*wide, 1).Move(at.x, at.y)
		cheek.Move(45, 28).Draw(g.part("cheek"))
		g.paintCheekMarks(cheek, true)
		cheek.Move(45, 28).Fade(st.flush).Draw(g.part("flush"))
		cheek.Move(g.Brow.x, g.Brow.y-g.BrowLift*st.worry).Turn(4 + 22*st.worry).Draw(g.part("brow"))
		if side < 0 {
			g.paintFacePaint(eye)
		} else if bruise != nil {
			eye.Draw(bruise)
			st.showIf(st.eyes.open(), eyesHalf)
		}
		g.paintOwnEye(eye.Zoom(g.Eyes*st.eyeSize), st.eyes, i)
	}
	return lenses
}

// paintCheekMarks draws the right half of the face.
func (g *figure) paintCheekMarks(pen vector.Pen, whiskers bool) {
	g.paintMarks(pen.Move(0, 11).Scale(1, max(g.Eyes, 1)).Move(0, -11), "eye-marks")
	if whiskers {
		g.paintMarks(pen, "whisker-marks")
	}
	g.paintMarks(pen, "cheek-marks")
}

// sheared slants what is lower to the right, by a small slope.
func sheared(pen vector.Pen, slope float64) vector.Pen {
	return pen.Turn(45-math.Atan(slope/2)*180/math.Pi).Scale(1+slope/2, 1-slope/2).Turn(-45)
}
