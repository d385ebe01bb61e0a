package fox

import (
	_ "embed" // for the sheets
	"math"

	"foxling/assets/vector"
)

//go:embed side.svg
var sideSVG []byte

var sidePart = vector.Load(sideSVG).Part

// BallReach is how far ahead of the fox, whatever its size, a Ball must lie to be picked up.
const BallReach = 85.0

const ballRadius = 13

// Ball is the ball that the fox fetches, about its centre and 13 units in radius.
type Ball struct{}

// Paint implements vector.Picture.
func (Ball) Paint(pen vector.Pen) { pen.Draw(sidePart("ball")) }

// sidePen is the ground's pen, with x running the way that the fox faces.
func (s shot) sidePen() vector.Pen {
	if s.Left {
		return s.pen.Scale(-1, 1)
	}
	return s.pen
}

// sideView is one frame of the side view being painted.
type sideView struct {
	sideBones
	g             *figure
	st            sideStance
	pen           vector.Pen
	along, across float64 // how much shows of the fox's length and of its width
}

// sideFox paints a stance under the blink, and returns a pen about the middle of the skull.
func (s shot) sideFox(st sideStance) vector.Pen {
	g, pen := s.figure, s.sidePen()
	st.stance = s.blinking(st.stance)
	sin, cos := math.Sincos(st.yaw * math.Pi / 180)
	if cos < 0 {
		pen = pen.Scale(-1, 1)
	}
	v := sideView{g.sideBones(st), g, st, pen.Dye(g.coat), math.Abs(cos), math.Abs(sin)}
	if !st.aloft {
		paintShadow(pen.Move(8*v.along, 0), mix(58, v.back+14, v.along)-0.5*st.lift)
	}
	head := v.at(v.chin).Turn(st.tilt * mix(0.4, 1, v.along))
	head = squashed(head.Zoom(g.head), st.cheeks).Move(0, -chin)
	if sin < -0.5 {
		g.paintSideHead(head, st.stance, 0, true)
		v.paintLegs(legFarFore, legNearFore, legFarHind)
		v.paintTrunk()
		v.paintLegs(legNearHind)
		v.paintTails(0.6)
		return head
	}
	v.paintTails(0)
	v.paintLegs(legFarHind)
	if v.along < 0.6 {
		v.paintLegs(legNearHind)
		v.paintTrunk()
		v.paintLegs(legFarFore, legNearFore)
	} else {
		v.paintLegs(legFarFore)
		v.paintTrunk()
		v.paintLegs(legNearHind, legNearFore)
	}
	v.paintCollar()
	if st.fluff > 0 {
		head.Scale(1.12, 0.95).Zoom(mix(1.1, 1.8, st.fluff)).Draw(sidePart("fluff"))
	}
	g.paintSideHead(head, st.stance, st.turned*v.along, false)
	return head
}

func (v sideView) seen(p point) point { return point{p.x * v.along, p.y} }

func (v sideView) at(p point) vector.Pen { return v.pen.Move(p.x*v.along, p.y) }

func (v sideView) shaded(pen vector.Pen) vector.Pen {
	return pen.Dye(vector.Dyes{fur: v.g.coat[furShade], socks: blend(v.g.coat[socks], 0x2A1830, 0.3)})
}

// paintTrunk lays the body in shade, and then its lit side over that.
func (v sideView) paintTrunk() {
	hips, chest := v.seen(v.hips), v.seen(v.chest)
	length, girth := max(sideSpan(hips, chest), 1), v.girth*(1-v.st.squash)
	spine := v.at(v.hips).Turn(heading(hips, chest))
	lay := func(pen vector.Pen, size float64) {
		for _, x := range [...]float64{0, length} {
			end := pen.Move(x, 0).Scale(v.girth*size, girth*size)
			end.Draw(sidePart("round"))
			if v.st.fluff > 0 {
				end.Turn(x).Zoom(mix(0.65, 1.2, v.st.fluff)).Draw(sidePart("fluff"))
			}
		}
		pen.Scale(length/60, girth*size).Draw(sidePart("barrel"))
	}
	for _, t := range [...]float64{0.35, 0.7} {
		v.shaded(v.at(v.chest.towards(sideSum(v.chin, point{-8, -6}), t))).Zoom(0.85 * v.girth).Draw(sidePart("round"))
	}
	lay(v.shaded(spine), 1)
	lay(spine.Move(-1, -3.6*girth), 0.89)
	if v.along < 0.6 {
		return
	}
	belly := spine.Move(0, -44*girth*v.st.over).Scale(length/60, girth)
	belly.Move(0, 22).Scale(1, 1+0.7*arc(v.st.over/1.3)).Move(0, -22).Tint(v.g.coat[cream], v.st.over).Draw(sidePart("belly"))
	spine.Zoom(girth).Fade(1 - 2*v.st.over).Draw(sidePart("sheen"))
}

func (v sideView) paintLegs(which ...int) {
	for _, i := range which {
		l, pen, upper, apart := v.legs[i], v.pen, "upper-arm", 14.0
		if i >= legNearHind {
			upper, apart = "thigh", 27
		}
		apart *= v.across * v.across * float64(i%2*2-1)
		if i%2 == 1 && v.along >= 0.6 {
			pen = v.shaded(pen)
		}
		pen = pen.Move(apart, 0)
		root, joint, ankle := v.seen(l.root), v.seen(l.joint), v.seen(l.ankle)
		bone := func(name string, from, to point) {
			pen.Move(from.x, from.y).Turn(heading(from, to)-90).Scale(v.limb, max(sideSpan(from, to), 12)/24).Draw(sidePart(name))
		}
		bone(upper, root, joint)
		bone("shin", joint, ankle)
		hang := math.Remainder(heading(joint, ankle)-70, 360) * progress(-ankle.y, legAnkle, legAnkle+14)
		pen.Move(ankle.x-3*v.across, ankle.y).Turn(hang).Scale(v.limb, 1).Draw(sidePart("side-paw"))
	}
}

// paintCollar hangs the sitting fox's ruff, and what it wears there, under the chin.
func (v sideView) paintCollar() {
	g := v.g
	home := sideSum(v.chest, sideTurned(point{17, -v.neck}, v.st.pitch))
	at := home.towards(v.chin, 0.6)
	room := min(1, -at.y/(44*g.body.y)) // it folds up against the ground
	pen := v.at(at).Turn(0.6*v.st.pitch+8*v.along).Scale(g.body.x*mix(1, 0.88, v.along), min(g.body.y, 1.2)*room).Move(0, 72)
	pen.Move(2*v.along, 2*v.along).Draw(part("ruff"))
	if g.scarf {
		pen.Scale(-1, 1).Move(27, -68).Turn(v.st.knot - 10).Zoom(1.15).Draw(part("knot"))
		pen.Draw(part("scarf"))
	}
	if g.beads {
		pen.Move(-3*v.along, -3*v.along).Scale(1-0.1*v.along, 1).Draw(lookPart("beads"))
	}
	fold := min(max((-at.y-14)/(neckwearDrop*g.body.x), 0.15), 1)
	g.paintNeckwear(g.throat(pen.Scale(-1, 1), min(g.body.y, 1.2)/g.body.x).Scale(1, fold), v.st.knot)
}

// paintTails draws the tail, whose angle lowers it backwards, or an elder's seven.
func (v sideView) paintTails(deepen float64) {
	g, st := v.g, v.st
	slope := heading(v.hips, v.chest)
	root := sideSum(v.hips, sideTurned(point{-17 * v.girth, -5}, slope))
	pen, size := v.at(root), v.tail*st.tailSize*(1+0.12*st.fluff)
	angle := st.tail - 0.4*slope
	if !g.elder {
		angle -= mix(36, 17, v.along)
		size = v.tucked(root, size, angle, point{113, -135}, point{117, -55})
		g.paintMarkedTail(pen.Scale(-mix(0.6, 1, v.along), 1).Turn(angle).Zoom(size), raisedTail, deepen)
		return
	}
	for _, i := range [...]int{0, 6, 2, 4, 1, 5, 3} {
		place := float64(i - 3)
		out := math.Abs(place)
		fan := mix(place*25, 44+place*(20-0.12*angle), v.along) + 0.7*(angle+st.trailing[i])
		fan = min(fan, 87+0.5*(-root.y-30))
		length := mix(1.05-0.035*out*out, 0.86-0.068*place-0.008*out*out+0.04*float64(i%2), v.along) * size
		g.paintMarkedTail(pen.Turn(-fan).Scale(0.62*size, v.tucked(root, length, fan, point{-6, -160})), plume, 0.75*float64(1-i%2))
	}
}

// tucked is the size at which a tail's farthest points, turned backwards, stay in the fox's room.
func (v sideView) tucked(root point, size, angle float64, farthest ...point) float64 {
	const behind, above = 158, 240
	for _, p := range farthest {
		p = sideTurned(p, angle)
		size = min(size, (behind/v.g.size+root.x*v.along)/max(p.x, 1), (above/v.g.size+root.y)/max(-p.y, 1))
	}
	return size
}

// paintSideHead draws every head of the side view, about the middle of the skull.
// The face is turned from -1 to 1, and is not seen from behind.
func (g *figure) paintSideHead(pen vector.Pen, st stance, turned float64, behind bool) {
	if behind {
		coat, shade := g.coat[fur], g.coat[furShade]
		const earPink, earPinkShade = 0xF59F8A, 0xE07B70
		pen = pen.Dye(vector.Dyes{cream: coat, creamShade: shade, earPink: coat, earPinkShade: coat})
	}
	flop := g.lowEar * (1 - progress(st.earRight, 28, 90))
	g.paintEar(pen.Move(-2*turned, 0).Scale(1-0.14*turned, 1), st.earRight+flop)
	g.paintEar(pen.Move(3*turned, 0).Scale(-1, 1), st.earLeft)
	pen.Scale(1-0.05*math.Abs(turned), 1).Draw(part("skull"))
	if behind {
		g.paintHat(pen, 0, true)
		return
	}
	skull, facing := pen, 1.0
	if turned < 0 {
		pen, turned, facing = pen.Scale(-1, 1), -turned, -1
	}
	middle, snout := 18*turned+st.look.x, 9*turned
	sheared(pen.Move(middle, -6), snout/28).Scale(1-0.14*turned, 1+(st.look.y+2*turned)/28).Draw(part("blaze"))
	brow := part("brow")
	if g.elder {
		brow = lookPart("brow-elder")
		pen.Move(middle, 0).Draw(lookPart("beard"))
	}
	g.marks.paintOnBrow(pen.Move(0.75*middle, 0.5*st.look.y), g.hat != "")
	var lenses [2]lens
	face := pen.Move(middle, st.look.y)
	for i, side := range [...]float64{-1, 1} {
		far := turned * max(side, 0)
		wide := 1 - 0.06*turned - 0.08*far
		lenses[i] = lens{point{middle + side*wide*(g.eye.x+2*far), st.look.y + g.eye.y - far}, wide}
		half, cheek := face.Scale(side*wide, 1), face.Scale(side*(1-0.22*far), 1)
		if !g.marks.has(waves) {
			cheek.Move(45, 28).Draw(part("cheek"))
		}
		g.marks.paintOnCheek(cheek, g.eyes)
		cheek.Move(45, 28).Fade(st.flush).Draw(part("flush"))
		cheek.Move(24, -17-1.3*st.worry).Turn(4 + 22*st.worry).Draw(brow)
		eye := half.Move(g.eye.x+2*far, g.eye.y-far)
		g.paintFacePaint(eye, side)
		if st.eyes.open() {
			eye = eye.Scale(side, 1)
		}
		g.marks.paintEye(eye.Zoom(g.eyes*st.eyeSize), st.eyes)
	}
	face.Move(0.7*snout, 0).Fade(turned).Draw(sidePart("jowl"))
	sheared(face.Move(0.9*snout, 29+2*turned), -0.18*turned).Draw(part(string(st.mouth)))
	g.paintEyewear(pen, lenses[0], lenses[1])
	g.eyewear.draw(face.Move(1.1*snout, 2*turned).Scale(1-0.15*turned, 1), "lip")
	face.Move(1.15*snout, 0).Zoom(1 + 0.1*turned).Draw(part("nose"))
	g.paintHat(skull, facing*middle, false)
}

// sheared slants what is lower to the right, by a small slope.
func sheared(pen vector.Pen, slope float64) vector.Pen {
	return pen.Turn(45-math.Atan(slope/2)*180/math.Pi).Scale(1+slope/2, 1-slope/2).Turn(-45)
}
