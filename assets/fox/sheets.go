package fox

import (
	_ "embed" // for the sheets

	"foxling/assets/vector"
)

var (
	//go:embed fox.svg
	partsSVG []byte
	//go:embed props.svg
	propsSVG []byte
	//go:embed looks.svg
	looksSVG []byte

	part     = vector.Load(partsSVG).Part
	prop     = vector.Load(propsSVG).Part
	lookPart = vector.Load(looksSVG).Part
)

// Colours of the sheets that are dyed, and what they are dyed with.
const (
	fur         = 0xF5893A
	furShade    = 0xDC622E
	furLight    = 0xFCAA58
	cream       = 0xFFF4DE
	creamShade  = 0xF3D5B2
	socks       = 0x5A3140
	berry       = 0xD9485A
	blush       = 0xF7908A
	gold        = 0xFFCB5C
	teal        = 0x2F8F8B
	tealShade   = 0x226A6E
	toes        = 0x88686C
	ringDye     = 0x63407A
	flameOrange = 0xFF8A2B
	shellGlint  = 0xFFD29A
	white       = 0xFFFFFF
	rainLight   = 0x66809A
	nightLight  = 0x8A3478
)

// squashed widens by a fraction, or stretches if it is negative, and keeps the volume.
func squashed(pen vector.Pen, by float64) vector.Pen { return pen.Scale(1+by, 1-by) }

// paintShadow lays a contact shadow that reaches so far to each side.
func paintShadow(pen vector.Pen, reach float64) {
	pen.Scale(reach/70, min(1, reach/45)).Draw(part("shadow"))
}
