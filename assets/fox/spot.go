package fox

import "foxling/assets/vector"

// spotSlack is how far beside the fur a touch still counts, in units.
const spotSlack = 2

// SpotAt names what is at a point of the sitting fox, in units from its origin:
// "head", "cheek", "belly", "tail", or "" beside it.
func (l Look) SpotAt(x, y float64) string {
	g, st := l.figure(), idleStart()
	covers := func(paint func(vector.Pen)) bool { return spotProbe{point{x, y}, g.Size, paint}.hits() }
	switch {
	case covers(func(pen vector.Pen) { g.paintHead(g.placeHead(pen, st), st) }):
		fromChin := point{x / g.Size, y/g.Size - g.Neck.y*g.Body.y - st.nod}.turned(-st.tilt)
		if fromChin.y/g.Head+chin > g.Eye.y { // below the eyes
			return "cheek"
		}
		return "head"
	case covers(func(pen vector.Pen) { g.paintBody(g.onBody(pen), st) }):
		return "belly"
	case covers(func(pen vector.Pen) { g.paintTails(pen, st) }):
		return "tail"
	}
	return ""
}

// spotProbe is the few pixels of a drawing that lie round a point.
type spotProbe struct {
	at    point
	size  float64
	paint func(vector.Pen)
}

// Paint implements vector.Picture.
func (p spotProbe) Paint(pen vector.Pen) {
	p.paint(pen.Clip(-spotSlack, -spotSlack, 2*spotSlack, 2*spotSlack).Move(-p.at.x, -p.at.y).Zoom(p.size))
}

func (p spotProbe) hits() bool {
	img := vector.Render(p, 1.0/spotSlack)
	for alpha := 3; alpha < len(img.Pix); alpha += 4 {
		if img.Pix[alpha] > 64 {
			return true
		}
	}
	return false
}
