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
		v.paintWings()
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
	v.paintWings()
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

// spine is a pen at the hips that points at the chest, how far off that is, and the trunk's thickness.
func (v sideView) spine() (pen vector.Pen, length, girth float64) {
	hips, chest := v.seen(v.hips), v.seen(v.chest)
	return v.at(v.hips).Turn(heading(hips, chest)), max(hips.distance(chest), 1), v.Girth * (1 - v.st.squash)
}

// paintFlankPattern goes over the near thigh, so the flank's marks are painted again over it.
func (v sideView) paintFlankPattern() {
	if !v.g.has("flank-pattern") {
		return
	}
	spine, length, girth := v.spine()
	spine = spine.Fade(1 - 2*v.st.over)
	v.g.paintMarks(spine.Scale(v.Girth, girth), "rump-pattern")
	v.g.paintMarks(spine.Scale(length/60, girth), "flank-pattern")
	v.g.paintMarks(spine.Scale(length/60, girth), "flank-marks")
}

// paintBarrel lays the body in shade, and then its lit side over that.
func (v sideView) paintBarrel() {
	spine, length, girth := v.spine()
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
	lay(v.shaded(spine), 1)
	lay(spine.Move(-1, -3.6*girth), 0.89)
}

// paintTrunk draws the neck, the body and the belly.
func (v sideView) paintTrunk() {
	spine, length, girth := v.spine()
	for _, t := range [...]float64{0.35, 0.7} {
		v.shaded(v.at(v.chest.towards(v.chin.plus(-8, -6), t))).Zoom(0.85 * v.Girth).Draw(v.g.part("round"))
	}
	v.paintBarrel()
	v.g.paintMarks(spine.Scale(length/60, girth), "flank-marks")
	if v.along < 0.6 {
		v.paintFlankPattern()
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
			v.g.paintPatterned(pen.Move(from.x, from.y).Turn(heading(from, to)-90).Scale(v.Limb, max(from.distance(to), 12)/24), name)
		}
		bone(upper, root, joint)
		if i == legNearHind && v.along >= 0.6 {
			v.paintFlankPattern()
		}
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
	g.chestPen(pen).Move(2*v.along, 2*v.along).Draw(g.part("ruff"))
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
