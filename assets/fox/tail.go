package fox

import (
	"math"

	"foxling/assets/vector"
)

// The parts that are tails.
const (
	raisedTail = "tail"
	curledTail = "tail-curled"
	plume      = "plume" // one of an elder's seven
)

// fanPlaces are an elder's tails from the middle outwards, in the order of painting.
var fanPlaces = []float64{0, -1, 1, -2, 2, -3, 3}

// paintMarkedTail draws one of those about its root, deepened towards its shade by a fraction.
func (g *figure) paintMarkedTail(pen vector.Pen, part string, deepen float64) {
	pen = g.tailInRoom(pen, part).Dye(g.tailCoat.tailDyes(deepen))
	pen.Draw(g.part(part))
	g.paintMarks(pen, part+"-marks")
}

// paintTail draws about the seat.
func (g *figure) paintTail(pen vector.Pen, st stance) {
	g.paintMarkedTail(g.placeTail(pen, st), raisedTail, 0)
}

// placeTail moves the pen from the seat to the root of the raised tail.
func (g *figure) placeTail(pen vector.Pen, st stance) vector.Pen {
	angle := st.tail + 50*st.curl
	low := max(angle-8, 0) // a low tail rests on the ground, so its root rides up
	root := pen.Move(g.TailRoot.x-0.2*low, g.TailRoot.y-0.62*low*g.Tail)
	return root.Turn(angle).Zoom(g.Tail * st.tailSize * (1 - 0.6*st.curl))
}

// paintCurledTail wraps the tail round a fox that is lying down.
func (g *figure) paintCurledTail(pen vector.Pen, st stance) {
	wrap := mix(0.4, 1, st.curl*st.curl)
	pen = pen.Move(mix(60, 88, wrap), -37).Turn(st.tail/8).Scale(wrap, 1)
	pen.Move(0, -2.5).Scale(0.975, 1).Tint(g.tailCoat.Fur[shade], 0.5).Draw(g.part("tail-curled")) // parts it from the chin
	g.paintMarkedTail(pen, curledTail, 0)
}

// paintFan spreads an elder's seven tails. Lying down, it keeps six behind it
// and wraps itself in the seventh.
func (g *figure) paintFan(pen vector.Pen, st stance) {
	pen = pen.Move(16*st.curl, -28).Zoom(mix(mix(min(st.tailSize, 1), 1, 0.4), 0.92, st.curl))
	places := fanPlaces
	if st.lying() {
		places = []float64{-0.5, 0.5, -1.5, 1.5, -2.5, 2.5}
	}
	sway := min(max(st.tail-5, -14), 14)
	for _, place := range places {
		out := math.Abs(place)
		angle := place*(25.5+0.12*sway) + 0.3*sway*(1-out/3) + 7*st.curl
		length := mix(1.36-0.038*out*out, 1.2-0.025*out*out, st.curl)
		g.paintMarkedTail(pen.Turn(angle).Scale(math.Copysign(1.05-0.08*out, place), length), plume, 0.85-0.2*out)
	}
}

// paintTails draws the tail, or an elder's fan, about the seat.
func (g *figure) paintTails(pen vector.Pen, st stance) {
	if g.Elder {
		g.paintFan(pen, st)
	} else {
		g.paintTail(pen, st)
	}
}

// paintPlumes draws an elder's seven tails about their root. Each has a place
// from -3 to 3, for which it is given an angle from upright and a length.
func (g *figure) paintPlumes(root vector.Pen, width float64, pose func(place float64) (angle, length float64)) {
	for _, place := range fanPlaces {
		angle, length := pose(place)
		g.paintMarkedTail(root.Turn(angle).Scale(math.Copysign(width, place), length), plume, 0.85-0.2*math.Abs(place))
	}
}
