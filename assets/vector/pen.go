package vector

import (
	"image"
	"math"

	"github.com/srwiley/rasterx"

	"foxling/assets/rig"
)

// Dyes replaces colours, each written 0xRRGGBB.
type Dyes map[uint32]uint32

// Swap is the dyes that turn each of some colours into the one at the same index of others.
func Swap(drawn, wanted []uint32) Dyes {
	dyes := make(Dyes, len(drawn))
	for i, rgb := range drawn {
		dyes[rgb] = wanted[i]
	}
	return dyes
}

// Mix is the colour that lies a share of the way from one to another.
func Mix(from, to uint32, share float64) (rgb uint32) {
	start, end := channels(from), channels(to)
	for i := range start {
		rgb = rgb<<8 | uint32(rig.Mix(start[i], end[i], share)+0.5)
	}
	return rgb
}

// Pen draws parts. Each method returns a changed copy, so that a rig reads
// like nested groups.
type Pen struct {
	page    *page
	place   rasterx.Matrix2D // units to pixels
	clip    image.Rectangle
	cut     *cut
	opacity float64
	wash    *wash
	erase   bool
}

// wash is one change of colour. Inner ones apply first.
type wash struct {
	outer  *wash
	dyes   Dyes
	tint   uint32
	amount float64
	duo    *[2]uint32 // what black and white become
}

// Paint makes a part a picture by itself.
func (p *Part) Paint(pen Pen) { pen.Draw(p) }

// Move shifts the origin.
func (p Pen) Move(x, y float64) Pen {
	p.place = p.place.Translate(x, y)
	return p
}

// Turn rotates clockwise about the origin.
func (p Pen) Turn(degrees float64) Pen {
	p.place = p.place.Rotate(radians(degrees))
	return p
}

// Scale stretches from the origin; a negative factor mirrors.
func (p Pen) Scale(sx, sy float64) Pen {
	p.place = p.place.Scale(sx, sy)
	return p
}

// Zoom scales evenly from the origin.
func (p Pen) Zoom(by float64) Pen { return p.Scale(by, by) }

// Probe is a pen that paints nothing, for finding where things are.
func Probe() Pen { return Pen{place: rasterx.Identity} }

// Towards moves, turns and stretches the pen a share of the way to another. It keeps its colours and clipping.
func (p Pen) Towards(other Pen, share float64) Pen {
	a, b := p.place, other.place
	mix := func(a, b float64) float64 { return rig.Mix(a, b, share) }
	p.place = rasterx.Matrix2D{A: mix(a.A, b.A), B: mix(a.B, b.B), C: mix(a.C, b.C), D: mix(a.D, b.D), E: mix(a.E, b.E), F: mix(a.F, b.F)}
	return p
}

// Locate is where another pen's origin is for this one. For a pen that has shrunk to nothing it is 0, 0.
func (p Pen) Locate(other Pen) (x, y float64) {
	if math.Abs(p.place.A*p.place.D-p.place.B*p.place.C) < 1e-9 {
		return 0, 0
	}
	return p.place.Invert().Transform(other.place.E, other.place.F)
}

// Fade multiplies the opacity of each shape.
func (p Pen) Fade(opacity float64) Pen {
	p.opacity *= min(max(opacity, 0), 1)
	return p
}

// Dye replaces colours as the sheet has them. Of two dyes for one colour, the
// later wins.
func (p Pen) Dye(dyes Dyes) Pen {
	p.wash = &wash{outer: p.wash, dyes: dyes}
	return p
}

// Tint mixes every colour towards rgb, by an amount from 0 to 1, after dyeing.
func (p Pen) Tint(rgb uint32, amount float64) Pen {
	p.wash = &wash{outer: p.wash, tint: rgb, amount: min(max(amount, 0), 1)}
	return p
}

// ColouredAs takes another pen's dyes and tints in place of its own.
func (p Pen) ColouredAs(other Pen) Pen {
	p.wash = other.wash
	return p
}

// Duotone turns every colour into a mix of two, by its lightness, after dyeing.
func (p Pen) Duotone(dark, light uint32) Pen {
	p.wash = &wash{outer: p.wash, duo: &[2]uint32{dark, light}}
	return p
}

// Clip confines drawing to a rectangle, rounded to pixels. The pen must be upright.
func (p Pen) Clip(x, y, w, h float64) Pen {
	x0, y0 := p.place.Transform(x, y)
	x1, y1 := p.place.Transform(x+w, y+h)
	round := func(v float64) int { return int(math.Round(v)) }
	p.clip = p.clip.Intersect(image.Rect(round(x0), round(y0), round(x1), round(y1)))
	return p
}

// Hidden reports whether the clipping has left nothing to draw on.
func (p Pen) Hidden() bool { return p.clip.Empty() }

// Erase makes what is drawn cut a hole in all that was drawn before.
func (p Pen) Erase() Pen {
	p.erase = true
	return p
}

// Draw paints a part with its pivot at the origin.
func (p Pen) Draw(part *Part) {
	if p.opacity == 0 {
		return
	}
	for i := range part.shapes {
		p.page.add(&part.shapes[i], p)
	}
}

// colour returns rgb under all washes, as channels from 0 to 255.
func (w *wash) colour(rgb uint32) [3]float64 {
	for d := w; d != nil; d = d.outer {
		if dyed, ok := d.dyes[rgb]; ok {
			rgb = dyed
			break
		}
	}
	c := channels(rgb)
	for t := w; t != nil; t = t.outer {
		if t.duo != nil {
			lightness, dark := (0.299*c[0]+0.587*c[1]+0.114*c[2])/255, channels(t.duo[0])
			for i, light := range channels(t.duo[1]) {
				c[i] = rig.Mix(dark[i], light, lightness)
			}
		}
		for i, towards := range channels(t.tint) {
			c[i] = rig.Mix(c[i], towards, t.amount)
		}
	}
	return c
}

func channels(rgb uint32) [3]float64 {
	return [3]float64{float64(rgb >> 16 & 0xFF), float64(rgb >> 8 & 0xFF), float64(rgb & 0xFF)}
}
