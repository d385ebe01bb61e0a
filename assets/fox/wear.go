package fox

import (
	"math"
	"strconv"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Garment is a thing to wear by itself, about its centre and within 80 by 80 units.
// An id that is not known paints nothing.
type Garment string

// Paint implements vector.Picture.
func (g Garment) Paint(pen vector.Pen) {
	cast.Fitted{Picture: g.pose("idle"), Width: 78, Height: 78, Most: 1.5}.Paint(pen)
}

func (g Garment) pose(name string) cast.Drawing {
	return cast.Drawing{Kind: cast.Wear, ID: string(g), Pose: name}
}

// on is the garment if it is made for that place, and otherwise none.
func (g Garment) on(place string) Garment {
	if g == "" || g.pose("idle").Attribute("data-worn") != place {
		return ""
	}
	return g
}

func (g Garment) draw(pen vector.Pen, pose string) {
	if g != "" {
		g.pose(pose).Paint(pen)
	}
}

// measure is a number that a pose carries, or 0.
func (g Garment) measure(pose, attribute string) float64 {
	n, _ := strconv.ParseFloat(g.pose(pose).Attribute(attribute), 64)
	return n
}

// outfit is what a figure wears. docs/making/content.md gives the poses and their anchors.
type outfit struct {
	hat, eyewear, neckwear Garment
	hatHeight              float64 // above its brim
	hatPressed             float64 // the share of that height that a load has taken
}

const (
	hatBrim      = -44 // from the middle of the skull
	hatLoaded    = 32  // the height of a hat with something on it
	neckwearDrop = 48  // the most that a neck piece hangs below the throat
	lensRadius   = 18
	templeX      = 60 // where the arm of a pair of glasses meets the side of the head
)

func (l Look) outfit() outfit {
	o := outfit{hat: Garment(l.Head).on("head"), eyewear: Garment(l.Face).on("face"), neckwear: Garment(l.Neck).on("neck")}
	if o.hat != "" {
		o.hatHeight = max(hatBrim-o.hat.measure("front", "data-top"), 1)
	}
	return o
}

// pressHat flattens a taller hat towards a height, by a share from 0 to 1.
func (o *outfit) pressHat(height, share float64) {
	if o.hatHeight > height {
		o.hatPressed = share * (1 - height/o.hatHeight)
	}
}

// underLoad is where something that flattens the hat comes to rest, from the middle of the skull.
func (o *outfit) underLoad() float64 { return min(crown, hatBrim-min(o.hatHeight, hatLoaded)) }

// overHat is a height on the head, or the top of the hat if that is higher.
func (o *outfit) overHat(y float64) float64 {
	return min(y, hatBrim-o.hatHeight*(1-o.hatPressed))
}

// paintHat draws about the middle of the skull, under a face that is shifted so far to the right.
// What grows on the crown comes up through the hat's slot.
func (g *figure) paintHat(pen vector.Pen, shift float64, behind bool) {
	if g.hat == "" {
		return
	}
	hat := g.hat.pose("front")
	if back := g.hat.pose("back"); behind && back.Exists() {
		hat = back
	}
	pen = pen.Move(0.2*shift, hatBrim).Scale(1+0.2*g.hatPressed, 1-g.hatPressed).Move(0, -hatBrim)
	hat.PaintWith(pen, func(slot vector.Pen, _ string) { g.paintMarks(slot, "crown-marks") })
}

// paintFacePaint draws what lies under the left eye, which the side view keeps nearest, about its middle and with a mirrored pen.
func (g *figure) paintFacePaint(eye vector.Pen) {
	g.eyewear.draw(eye.Scale(-1, 1).Zoom(min(g.Eyes, 1.1)), "skin")
}

// lens is where an eye is from the middle of the skull, and how much of its width shows.
type lens struct {
	at   point
	wide float64
}

// paintEyewear draws about the middle of the skull. Bridge and arms stretch to meet the rims.
func (g *figure) paintEyewear(pen vector.Pen, left, right lens) {
	if g.eyewear == "" {
		return
	}
	size := min(max(g.Eyes, 0.95), 1.18)
	rim := func(l lens, side float64) point { return point{l.at.x + side*lensRadius*size*l.wide, l.at.y} }
	span := func(pose string, from, to point) {
		g.eyewear.draw(pen.Move(from.x, from.y).Turn(heading(from, to)).Scale(from.distance(to)/20, math.Copysign(1, to.x-from.x)), pose)
	}
	span("bridge", rim(left, 1), rim(right, -1))
	for i, l := range [...]lens{left, right} {
		side := sides[i]
		if from := rim(l, side); side*from.x < templeX {
			span("arm", from, point{side * templeX, -2})
		}
		g.eyewear.draw(pen.Move(l.at.x, l.at.y).Scale(size*l.wide, size), [...]string{"left", "right"}[i])
	}
}

// throat moves a pen from the seat of a body that is drawn so much taller than wide to
// just under the chin, where a circle is round again.
func (g *figure) throat(body vector.Pen, tall float64) vector.Pen {
	below := 9 * g.Head
	if g.Elder { // clear of the beard
		below += 4
	}
	return body.Move(0, g.Neck.y+below/g.Body.y).Scale(1, 1/tall)
}

// paintNeckwear draws about the throat, with what hangs loose swung as the scarf's ends would be.
func (g *figure) paintNeckwear(throat vector.Pen, knot float64) {
	if g.neckwear == "" {
		return
	}
	x, y := g.neckwear.measure("loose", "data-hinge-x"), g.neckwear.measure("loose", "data-hinge-y")
	g.neckwear.draw(throat.Move(x, y).Turn(-0.7*knot).Move(-x, -y), "loose")
	g.neckwear.draw(throat, "front")
}

// paintNeck draws the scarf, the beads or what has taken their place, about the seat.
func (g *figure) paintNeck(body vector.Pen, st stance) {
	if g.Collar == "scarf" {
		body.Move(27, -68).Turn(st.knot).Draw(g.part("knot"))
		body.Draw(g.part("scarf"))
	}
	if g.Collar == "beads" {
		body.Draw(g.part("beads"))
	}
	g.paintNeckwear(g.throat(body, g.Body.y/g.Body.x), st.knot)
}
