package fox

import "foxling/assets/vector"

// squashed widens by a fraction, or stretches if it is negative, and keeps the volume.
func squashed(pen vector.Pen, by float64) vector.Pen { return pen.Scale(1+by, 1-by) }

// paintShadow lays a contact shadow that reaches so far to each side.
func paintShadow(pen vector.Pen, reach float64) {
	pen.Scale(reach/70, min(1, reach/45)).Draw(drawing("shadow"))
}
