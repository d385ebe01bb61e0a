package fox

import "foxling/assets/vector"

// Portrait is the whole fox sitting happily, centred on the origin within 96 by 96 units.
type Portrait struct {
	Look
	Unknown bool // a plain silhouette, the same for every coat and trait
}

// Paint implements vector.Picture.
func (p Portrait) Paint(pen vector.Pen) {
	if p.Unknown {
		pen = pen.Tint(0xCDB8A6, 1)
	}
	p.figure().paint(sized(pen, 0.4).Move(-30, 100), rest(), nil)
}
