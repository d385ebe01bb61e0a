package fox

import "foxling/assets/vector"

// Portrait is the whole fox sitting happily, centred on the origin within 96 by 96 units.
type Portrait struct {
	Look
	Unknown bool // a plain silhouette, the same for every coat and trait
}

// framing fits a figure into a portrait.
type framing struct {
	zoom   float64
	middle point
}

const silhouette = 0xCDB8A6

// Paint implements vector.Picture.
func (p Portrait) Paint(pen vector.Pen) {
	if p.Unknown {
		p.Look, pen = Look{Stage: p.Stage}, pen.Tint(silhouette, 1)
	}
	g, st := p.figure(), rest()
	if g.elder {
		st.tilt, st.eyes, st.mouth = -3, eyesHappy, mouthSmile
	}
	g.paint(pen.Zoom(g.framing.zoom).Move(-g.framing.middle.x, -g.framing.middle.y), st, nil)
}
