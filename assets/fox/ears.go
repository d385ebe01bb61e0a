package fox

import (
	"cmp"

	"foxling/assets/vector"
)

// earsVariant is an entry of genes/ears.toml, which explains its keys.
type earsVariant struct {
	variant
	Ear, Right  ear
	Height      float64
	Least, Most float64
	Spring      float64
	Hangs       bool
	Face        struct {
		Size  float64
		Reach point
	}
}

// ear is one ear's drawings and how it sits. The zero ear is the plain one.
type ear struct {
	Front, Back  string
	Shift        point
	Turn, Stiff  float64
	Hatted       point
	Tip, Bandage placing
}

// placing is where a drawing that was made for the plain ear goes on another.
type placing struct {
	At         point
	Turn, Size float64
}

func (p placing) from(pen vector.Pen) vector.Pen {
	return pen.Move(p.At.x, p.At.y).Turn(p.Turn).Zoom(cmp.Or(p.Size, 1))
}

var earsVariants = variantsOf[earsVariant]("ears")

// plainEarTip is the point of the plain ear that marks are drawn about.
var plainEarTip = point{10, -61}

func (g *figure) takeEars(genes Genes) {
	g.ears = take(g, earsVariants(), genes.Ears)
	if g.hat != "" {
		g.ears.Ear.Shift = g.ears.Ear.Shift.add(g.ears.Ear.Hatted)
	}
	g.EarHeight = max(g.EarHeight, g.ears.Height)
	if most := g.ears.Spring; most > 0 {
		g.Spring, g.Side.Spring = min(g.Spring, most), min(g.Side.Spring, most)
	}
	g.Ears, g.Hero.Ears = g.ears.limited(g.Ears), g.ears.limited(g.Hero.Ears)
}

// limited is a stage's size of ears, kept to what suits these.
func (v earsVariant) limited(size float64) float64 {
	return max(min(size, cmp.Or(v.Most, size)), v.Least)
}

// on is the ear on a side, -1 or 1, as seen from the front.
func (v earsVariant) on(side float64) ear {
	if side > 0 && v.Right.Front != "" {
		return v.Right
	}
	return v.Ear
}

// paintEars draws about the middle of the skull.
func (g *figure) paintEars(pen vector.Pen, st stance, behind bool) {
	pen = pen.Move(-0.25*st.look.x, 0)
	flop := g.LowEar * (1 - progress(st.earRight, 28, 90)) // an ear that droops has less left to fall
	paint := func(pen vector.Pen, side, angle float64) {
		if behind {
			g.paintEarBack(pen, -side, "ear", angle)
		} else {
			g.paintEar(pen, side, g.ears.on(side).front(), angle)
		}
	}
	paint(pen.Move(-2*st.turned, 0).Scale(1-0.14*st.turned, 1), 1, st.earRight+flop)
	paint(pen.Move(3*st.turned, 0).Scale(-1, 1), -1, st.earLeft)
}

// paintEarBack is paintEar from behind, where the part named is the plain ear's.
func (g *figure) paintEarBack(pen vector.Pen, side float64, plain string, angle float64) {
	g.paintEar(pen, side, cmp.Or(g.ears.on(side).Back, plain), angle)
}

// paintEar draws a side's ear to the right of the middle of the skull.
func (g *figure) paintEar(pen vector.Pen, side float64, part string, angle float64) {
	e := g.ears.on(side)
	pen = g.earInRoom(e.posed(g.earPen(pen, side).Move(g.EarBase.x, g.EarBase.y), angle), e, point{min(g.Ears, 1.05), g.Ears})
	pen.Draw(g.part(part))
	g.paintMarks(e.marked(pen), "ear-marks")
}

func (e ear) front() string { return cmp.Or(e.Front, "ear") }

// posed moves a pen from the plain ear's base to this one's, turned as far as it follows a mood's angle.
func (e ear) posed(pen vector.Pen, angle float64) vector.Pen {
	return pen.Move(e.Shift.x, e.Shift.y).Turn(e.Turn + (1-e.Stiff)*angle)
}

// marked moves the ear's pen so that a mark on the plain ear's tip is on this one's.
func (e ear) marked(pen vector.Pen) vector.Pen {
	if e.Front == "" {
		return pen
	}
	return e.Tip.from(pen).Move(-plainEarTip.x, -plainEarTip.y)
}

// PaintEar draws the fox's own ear for a side, -1 or 1, about the base of a right ear and turned outwards by so many degrees.
// It returns a pen for a bandage that fits the plain ear.
func (c Costume) PaintEar(pen vector.Pen, side, angle float64) vector.Pen {
	e := c.g.ears.on(side)
	pen = c.g.earInRoom(e.posed(c.g.earPen(pen, side), angle), e, point{1, c.g.Hero.Ears})
	pen.Draw(c.g.part(e.front()))
	c.g.paintMarks(e.marked(pen).Move(9, -55).Zoom(0.75).Move(-plainEarTip.x, -plainEarTip.y), "ear-marks") // shorter, to keep within a hero's place
	return e.Bandage.from(pen)
}
