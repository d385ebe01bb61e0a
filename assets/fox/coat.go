package fox

import "foxling/assets/vector"

// coat is a set of colours for the sheet's fur, and the marking that goes with it.
type coat struct {
	fur, shade, light uint32
	cream, creamShade uint32
	tip, tipShade     uint32 // of the tail
	socks             uint32
	scarf             uint32
	rings             uint32 // the colour that a ringed tail takes on this coat
	marking           markings
}

var coats = map[string]coat{
	"golden": {0xF8BE3C, 0xE0902A, 0xFFE088, 0xFFF9E8, 0xF5DDB0, 0xFFF9E8, 0xF5DDB0, 0x9A5630, berry, 0x9A5630, sun},
	"arctic": {0xDDEBFA, 0x8CB4E2, white, white, 0xB8D2EE, white, 0xC4DAF0, 0x5E86BE, berry, 0x5E86BE, tufts},
	"silver": {0x9C9FB6, 0x6E6E8C, 0xCDD0E0, 0xFBF8F6, 0xD9D3DE, 0xFBF8F6, 0xD9D3DE, 0x3F3A52, 0xF0B040, 0x4A465E, mask},
	"ember":  {0xCB3140, 0x96203E, 0xEE6454, 0xFFEBD2, 0xF5C6A4, 0xFFEBD2, 0xF5C6A4, 0x4E2038, 0xF0B040, 0x4E2038, flame},
	"red":    {fur, furShade, furLight, cream, creamShade, cream, creamShade, socks, teal, 0x7C3A3E, freckles},
	"tide":   {0x3C94DC, 0x2B68B4, 0x86CCF4, 0xF4FCFA, 0xC2E2EA, 0xF4FCFA, 0xC2E2EA, 0x283A72, 0xF77F6E, 0x283A72, waves},
	"dusk":   {0xBB9BE6, 0x9270C8, 0xDDC8F8, 0xFFF4F2, 0xEBD0E2, 0xFFF4F2, 0xEBD0E2, 0x553A74, 0xE8628E, ringDye, rings},
	"moss":   {0xA9643A, 0x80432F, 0xCE8E56, 0xFAF2D2, 0xE2D2A0, 0x5F9A3A, 0x3F7236, 0x3F6636, 0x76A548, 0x4A2F28, sprout},
	"shadow": {0x74408A, 0x522C6C, 0xA06CB6, 0xF3E6F6, 0xD2B8DE, 0xF3E6F6, 0xD2B8DE, 0xCBA4E0, 0xF0B040, 0xCBA4E0, moon},
}

// blend mixes two colours.
func blend(from, to uint32, t float64) (rgb uint32) {
	for shift := 0; shift < 24; shift += 8 {
		rgb |= uint32(mix(float64(from>>shift&0xFF), float64(to>>shift&0xFF), t)+0.5) << shift
	}
	return rgb
}

// paled is the coat in old age.
func (c coat) paled() coat {
	c.fur, c.shade, c.light = blend(c.fur, c.cream, 0.33), blend(c.shade, c.cream, 0.22), blend(c.light, white, 0.45)
	c.socks = blend(c.socks, c.cream, 0.16)
	return c
}

// dyes colours the head and body.
func (c coat) dyes() vector.Dyes {
	dyes := vector.Dyes{fur: c.fur, furShade: c.shade, furLight: c.light, cream: c.cream, creamShade: c.creamShade, socks: c.socks}
	if c.socks != socks {
		dyes[toes] = blend(c.socks, c.cream, 0.3)
	}
	if c.scarf != teal {
		dyes[teal], dyes[tealShade] = c.scarf, blend(c.scarf, 0x7C2C3E, 0.3)
	}
	return dyes
}

// tailDyes colours a tail, deepened towards its shade by a fraction.
func (c coat) tailDyes(deepen float64, marks markings) vector.Dyes {
	if marks.has(flame) {
		c.tip, c.tipShade = flameOrange, flameOrange
	}
	return vector.Dyes{
		fur: blend(c.fur, c.shade, deepen), furShade: blend(c.shade, socks, 0.2*deepen), furLight: c.light,
		cream: c.tip, creamShade: c.tipShade, ringDye: c.rings,
	}
}
