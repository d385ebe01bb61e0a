package fox

import (
	"math"

	"foxling/assets/vector"
)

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
	if !st.aloft && !g.noShadow {
		paintShadow(pen.Move(8*v.along, 0), mix(58, v.Back+14, v.along)-0.5*st.lift)
	}
	head := v.at(v.chin).Turn(st.tilt * mix(0.4, 1, v.along))
	head = squashed(head.Zoom(g.Head), st.cheeks).Move(0, -chin)
	if sin < -0.5 {
		g.paintHeadFromBehind(head, st.stance)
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
		head.Scale(1.12, 0.95).Zoom(mix(1.1, 1.8, st.fluff)).Draw(g.part("fluff"))
	}
	st.turned *= v.along
	g.paintHead(head, st.stance)
	return head
}

func (v sideView) seen(p point) point { return point{p.x * v.along, p.y} }

func (v sideView) at(p point) vector.Pen { return v.pen.Move(p.x*v.along, p.y) }

func (v sideView) shaded(pen vector.Pen) vector.Pen {
	return pen.Dye(vector.Dyes{fur: v.g.coat[furShade], socks: vector.Mix(v.g.coat[socks], 0x2A1830, 0.3)})
}

// paintTrunk lays the body in shade, and then its lit side over that.
func (v sideView) paintTrunk() {
	hips, chest := v.seen(v.hips), v.seen(v.chest)
	length, girth := max(hips.distance(chest), 1), v.Girth*(1-v.st.squash)
	spine := v.at(v.hips).Turn(heading(hips, chest))
	lay := func(pen vector.Pen, size float64) {
		for _, x := range [...]float64{0, length} {
			end := pen.Move(x, 0).Scale(v.Girth*size, girth*size)
			end.Draw(v.g.part("round"))
			if v.st.fluff > 0 {
				end.Turn(x).Zoom(mix(0.65, 1.2, v.st.fluff)).Draw(v.g.part("fluff"))
			}
		}
		pen.Scale(length/60, girth*size).Draw(v.g.part("barrel"))
	}
	for _, t := range [...]float64{0.35, 0.7} {
		v.shaded(v.at(v.chest.towards(v.chin.plus(-8, -6), t))).Zoom(0.85 * v.Girth).Draw(v.g.part("round"))
	}
	lay(v.shaded(spine), 1)
	lay(spine.Move(-1, -3.6*girth), 0.89)
	v.g.paintMarks(spine.Scale(length/60, girth), "flank-marks")
	if v.along < 0.6 {
		return
	}
	belly := spine.Move(0, -44*girth*v.st.over).Scale(length/60, girth)
	belly.Move(0, 22).Scale(1, 1+0.7*arc(v.st.over/1.3)).Move(0, -22).Tint(v.g.coat[cream], v.st.over).Draw(v.g.part("belly"))
	spine.Zoom(girth).Fade(1 - 2*v.st.over).Draw(v.g.part("sheen"))
}

func (v sideView) paintLegs(which ...int) {
	for _, i := range which {
		l, pen, upper, apart := v.legs[i], v.pen, "upper-arm", 14.0
		if i >= legNearHind {
			upper, apart = "thigh", 27
		}
		apart *= v.across * v.across * sides[i%2]
		if i%2 == 1 && v.along >= 0.6 {
			pen = v.shaded(pen)
		}
		pen = pen.Move(apart, 0)
		root, joint, ankle := v.seen(l.root), v.seen(l.joint), v.seen(l.ankle)
		bone := func(name string, from, to point) {
			pen.Move(from.x, from.y).Turn(heading(from, to)-90).Scale(v.Limb, max(from.distance(to), 12)/24).Draw(v.g.part(name))
		}
		bone(upper, root, joint)
		bone("shin", joint, ankle)
		hang := math.Remainder(heading(joint, ankle)-70, 360) * progress(-ankle.y, legAnkle, legAnkle+14)
		pen.Move(ankle.x-3*v.across, ankle.y).Turn(hang).Scale(v.Limb, 1).Draw(v.g.part("side-paw"))
	}
}

// paintCollar hangs the sitting fox's ruff, and what it wears there, under the chin.
func (v sideView) paintCollar() {
	g := v.g
	home := v.chest.add(point{17, -v.Neck}.turned(v.st.pitch))
	at := home.towards(v.chin, 0.6)
	room := min(1, -at.y/(44*g.Body.y)) // it folds up against the ground
	pen := v.at(at).Turn(0.6*v.st.pitch+8*v.along).Scale(g.Body.x*mix(1, 0.88, v.along), min(g.Body.y, 1.2)*room).Move(0, 72)
	pen.Move(2*v.along, 2*v.along).Draw(v.g.part("ruff"))
	if g.Collar == "scarf" {
		pen.Scale(-1, 1).Move(27, -68).Turn(v.st.knot - 10).Zoom(1.15).Draw(v.g.part("knot"))
		pen.Draw(v.g.part("scarf"))
	}
	if g.Collar == "beads" {
		pen.Move(-3*v.along, -3*v.along).Scale(1-0.1*v.along, 1).Draw(v.g.part("beads"))
	}
	fold := min(max((-at.y-14)/(neckwearDrop*g.Body.x), 0.15), 1)
	g.paintNeckwear(g.throat(pen.Scale(-1, 1), min(g.Body.y, 1.2)/g.Body.x).Scale(1, fold), v.st.knot)
}

// paintTails draws the tail, whose angle lowers it backwards, or an elder's seven.
func (v sideView) paintTails(deepen float64) {
	g, st := v.g, v.st
	slope := heading(v.hips, v.chest)
	root := v.hips.add(point{-17 * v.Girth, -5}.turned(slope))
	pen, size := v.at(root), v.Tail*st.tailSize*(1+0.12*st.fluff)
	angle := st.tail - 0.4*slope
	if !g.Elder {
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
		p = p.turned(angle)
		size = min(size, (behind/v.g.Size+root.x*v.along)/max(p.x, 1), (above/v.g.Size+root.y)/max(-p.y, 1))
	}
	return size
}
