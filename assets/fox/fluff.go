package fox

import (
	"math"

	"foxling/assets/vector"
)

// fluffVariant is an entry of genes/fluff.toml.
type fluffVariant struct {
	variant
	Reach point
}

var fluffVariants = variantsOf[fluffVariant]("fluff")

// fluffPen is for what stands out from the sides of the head. That lies flatter on a turned or tilted one, and is
// smaller on a large head, so that a kit's body still shows.
func (g *figure) fluffPen(head vector.Pen, st stance) vector.Pen {
	flat := max(math.Abs(st.turned), progress(math.Abs(st.tilt), 9, 15))
	head = head.Move(-4*st.turned, 0).Scale(1-0.08*flat, 1).Zoom(1 - 0.6*max(g.Head-1, 0))
	return g.fluffInRoom(head, "mane-marks", "cheek-fur-marks")
}

// paintMane draws about the middle of the skull, before the ears.
func (g *figure) paintMane(head vector.Pen, st stance) {
	g.paintMarks(g.fluffPen(head, st), "mane-marks")
}

// paintFluffBeyond draws what shows round a head that is seen from behind, before the head itself.
func (g *figure) paintFluffBeyond(pen vector.Pen) {
	g.paintMane(pen, stance{})
	g.paintMarks(g.fluffPen(pen, stance{}), "cheek-fur-marks")
	g.paintFluff(g.hairPen(pen), "forelock-marks")
}

// paintFluff draws what fills a part, within the room.
func (g *figure) paintFluff(pen vector.Pen, part string) {
	g.paintMarks(g.fluffInRoom(pen, part), part)
}

// paintForelock draws about the middle of the skull. It bears the pattern that it hides.
func (g *figure) paintForelock(pen vector.Pen) {
	if g.has("forelock-marks") {
		pen = g.fluffInRoom(pen, "forelock-marks")
		g.paintMarks(g.hairPen(pen), "forelock-marks")
		g.paintMarks(pen, "forelock-pattern")
	}
}

// paintTopknot draws the fluff on the crown, about the middle of the skull. It gives way to a hat.
func (g *figure) paintTopknot(pen vector.Pen) {
	if g.hat == "" {
		g.paintFluff(pen, "topknot-marks")
	} else {
		g.paintMarks(pen, "brim-marks")
	}
}

func (g *figure) paintTopknotFromBehind(pen vector.Pen) {
	if g.hat == "" {
		g.paintFluff(pen, "topknot-back-marks")
	}
}

// wingBeat is how many degrees the wings are raised. They swing with the scarf's ends, and sink with the ears.
func (s stance) wingBeat() float64 {
	return min(max(0.6*s.knot-0.25*(s.earLeft-18), -18), 14)
}

// paintWings draws about the seat, before the body of a fox that faces us. They fold as it lies down or topples.
func (g *figure) paintWings(body vector.Pen, st stance) {
	g.paintWingPair(body.Scale(1-0.6*max(st.curl, progress(math.Abs(st.lean), 15, 45)), 1), st.wingBeat())
}

// paintWingsOnBack draws about the seat, after the body of a fox that faces away.
func (g *figure) paintWingsOnBack(body vector.Pen, st stance) {
	g.paintWingPair(body.Move(0, 6).Scale(0.85, 1), st.wingBeat())
}

func (g *figure) paintWingPair(body vector.Pen, raised float64) {
	size := min(1, math.Sqrt(g.Body.y)) // off the ground on a short body
	for _, side := range sides {
		g.paintFluff(g.unstretched(body.Scale(side, 1).Move(g.Shoulder.x-5, g.Shoulder.y+8)).Turn(-raised).Zoom(size), "wing-marks")
	}
}

// paintCurledWings draws about the seat of a lying fox, on its back.
func (g *figure) paintCurledWings(curled vector.Pen, st stance) {
	back := curled.Move(38*st.curl, -66).Zoom(0.72 * progress(st.curl, 0.5, 1)).Turn(-0.5 * st.wingBeat())
	g.paintFluff(g.farWing(back.Move(-6, -6).Turn(-30)), "wing-marks")
	g.paintFluff(back, "wing-marks")
}

func (g *figure) farWing(pen vector.Pen) vector.Pen { return pen.Tint(g.coat[furShade], 0.16) }

// paintWings draws on the shoulders, swept back. The far one swings out to its own side as the fox turns to face us.
func (v sideView) paintWings() {
	g := v.g
	root := v.at(v.chest.towards(v.hips, 0.4)).Turn(v.st.pitch*v.along).Move(0, -10).Zoom(0.9 * v.Girth * (1 - min(v.st.over, 1)))
	near := root.Move(-22*v.across, 0).Scale(-1, 1).Turn(-v.st.wingBeat())
	far := root.Move(22*v.across, -6*v.along).Scale(mix(1, -1, progress(v.along, 0.3, 0.9)), 1).Turn(-v.st.wingBeat() - 30*v.along)
	g.paintFluff(g.farWing(far), "wing-marks")
	g.paintFluff(near, "wing-marks")
}
