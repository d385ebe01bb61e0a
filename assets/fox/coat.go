package fox

import "foxling/assets/vector"

// Colours of the sheets that are dyed, and what they are dyed with.
const (
	fur        = 0xF5893A
	furShade   = 0xDC622E
	furLight   = 0xFCAA58
	cream      = 0xFFF4DE
	creamShade = 0xF3D5B2
	socks      = 0x5A3140
	berry      = 0xD9485A
	blush      = 0xF7908A
	gold       = 0xFFCB5C
	teal       = 0x2F8F8B
	tealShade  = 0x226A6E
	toes       = 0x88686C
	ringDye    = 0x63407A
	shellGlint = 0xFFD29A
	white      = 0xFFFFFF
	rainLight  = 0x66809A
	nightLight = 0x8A3478

	earPink, earPinkShade = 0xF59F8A, 0xE07B70
)

// coat is a set of colours for the sheets' fur, and the feature that goes with it.
type coat struct {
	Fur                 [3]uint32
	Cream               [2]uint32
	TailTip             [2]uint32 `toml:"tail_tip"`
	TwoTone             [2]uint32 `toml:"two_tone"`
	Socks, Scarf, Rings uint32
	Feature             string
}

// The tones of a coat's colour.
const base, shade, light = 0, 1, 2

// paled is the coat in old age.
func (c coat) paled() coat {
	c.Fur = [3]uint32{vector.Mix(c.Fur[base], c.Cream[base], 0.33), vector.Mix(c.Fur[shade], c.Cream[base], 0.22), vector.Mix(c.Fur[light], white, 0.45)}
	c.Socks = vector.Mix(c.Socks, c.Cream[base], 0.16)
	return c
}

// dyes colour the head and body.
func (c coat) dyes() vector.Dyes {
	dyes := vector.Dyes{fur: c.Fur[base], furShade: c.Fur[shade], furLight: c.Fur[light], cream: c.Cream[base], creamShade: c.Cream[shade], socks: c.Socks}
	if c.Socks != socks {
		dyes[toes] = vector.Mix(c.Socks, c.Cream[base], 0.3)
	}
	if c.Scarf != teal {
		dyes[teal], dyes[tealShade] = c.Scarf, vector.Mix(c.Scarf, 0x7C2C3E, 0.3)
	}
	return dyes
}

// tailDyes colour a tail, deepened towards its shade by a fraction.
func (c coat) tailDyes(deepen float64) vector.Dyes {
	return vector.Dyes{
		fur: vector.Mix(c.Fur[base], c.Fur[shade], deepen), furShade: vector.Mix(c.Fur[shade], socks, 0.2*deepen), furLight: c.Fur[light],
		cream: c.TailTip[base], creamShade: c.TailTip[shade], ringDye: c.Rings,
	}
}
