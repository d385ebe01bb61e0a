package fox

import (
	"cmp"

	"foxling/assets/vector"
)

// Portrait is the whole fox sitting happily, centred on the origin within 96 by 96 units.
type Portrait struct {
	Look
	Unknown bool // a plain silhouette, the same for every coat and trait
}

const silhouette = 0xCDB8A6

// Paint implements vector.Picture.
func (p Portrait) Paint(pen vector.Pen) {
	if p.Unknown {
		p.Look, pen = Look{Stage: p.Stage}, pen.Tint(silhouette, 1)
	}
	g, st := p.figure(), rest()
	if g.Elder {
		st.tilt, st.eyes, st.mouth = -3, eyesHappy, mouthSmile
	} else if share := cmp.Or(g.portrait, 1); share < 1 { // an elder's tails leave room for any ears or fluff
		const tailX, groundY = 46, 44
		pen = pen.Move(tailX, groundY).Zoom(share).Move(-tailX, -groundY)
	}
	g.paint(pen.Zoom(g.Portrait.Zoom).Move(-g.Portrait.Middle.x, -g.Portrait.Middle.y), st, nil)
}

// Face is the head alone, centred on the origin and 24 units wide. It shrinks to make room for what it wears.
type Face struct{ Look }

// Paint implements vector.Picture.
func (f Face) Paint(pen vector.Pen) {
	jaw := 53.0 // below the middle of the skull
	g, st := f.figure(), rest()
	st.earLeft, st.earRight, st.look, st.eyeSize = 18, 20, point{}, 1.2
	ear := g.EarHeight
	if g.tallEars() {
		st.earLeft, st.earRight = 12, 14
	}
	g.Ears, g.Eyes, g.LowEar = min(g.Ears, 69/ear), min(g.Eyes, 1.15), g.LowEar/4
	if g.Elder {
		jaw = 68
		g.Ears = min(g.Ears, 60/ear)
	}
	top, zoom := 0.97*ear*g.Ears-g.EarBase.y, 0.16
	if own := g.ears.Face; own.Size > 0 {
		g.Ears, top = own.Size, own.Reach.y
		zoom = min(zoom, 12/own.Reach.x, 25/(top+jaw))
	}
	if reach := g.fluff.Reach; reach.x > 0 {
		top = max(top, reach.y)
		zoom = min(zoom, 12/reach.x, 25/(top+jaw))
	}
	if g.has("crown-marks") {
		top = max(top, 89)
		if g.hat != "" {
			top = 108
		}
	}
	if g.neckwear != "" {
		jaw = 84
	}
	if g.hat != "" || g.neckwear != "" {
		top = max(top, 8-g.overHat(0))
		zoom = min(zoom, 25/(top+jaw))
	}
	pen = pen.Zoom(zoom).Move(0, (top-jaw)/2).Dye(g.coat)
	g.paintNeckwear(pen.Move(0, 50).Scale(1.1, 0.9), 0)
	g.paintHead(pen, st)
}
