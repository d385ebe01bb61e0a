package fox

import (
	"cmp"
	"math"
	"slices"

	"foxling/assets/vector"
)

// tone is a pattern's base colour and its shade.
type tone [2]uint32

// tintVariant is an entry of genes/tint.toml.
type tintVariant struct {
	Tones []tone
	Glow  uint32
}

var tintVariants = variantsOf[tintVariant]("tint")

// The least colourDistance at which one thing reads on another, at the size of the desktop's fox.
const (
	clearDistance = 0.14 // a pattern on fur
	eyeDistance   = 0.3  // an eye on a pattern
	noseDistance  = 0.2  // a nose, which has cream below it
)

// plainTint is made of a coat's own colours, with the darker first if deep.
func (c coat) plainTint(deep bool) tintVariant {
	pale, dark := tone(c.Cream), tone{c.Rings, vector.Mix(c.Rings, faceInk, 0.3)}
	if deep {
		return tintVariant{[]tone{dark, pale}, gold}
	}
	return tintVariant{[]tone{pale, dark}, gold}
}

// toneOn is the first tone that stands clear of the fur. With pale, they are tried from palest to deepest.
func (t tintVariant) toneOn(fur uint32, pale bool) tone {
	tones := t.Tones
	if pale {
		tones = slices.SortedFunc(slices.Values(tones), func(a, b tone) int { return cmp.Compare(oklab(b[base])[0], oklab(a[base])[0]) })
	}
	return tones[max(slices.IndexFunc(tones, func(t tone) bool { return colourDistance(t[base], fur) >= clearDistance }), 0)]
}

// underNose is the base colour, paled until a nose shows on it.
func (t tone) underNose() uint32 {
	rgb := t[base]
	for colourDistance(rgb, faceInk) < noseDistance {
		rgb = vector.Mix(rgb, white, 0.1)
	}
	return rgb
}

// colourDistance is 1 from black to white. Hue counts for little, as two hues of one lightness glare and blur.
func colourDistance(one, other uint32) float64 {
	const hueWeight = 0.35
	p, q := oklab(one), oklab(other)
	return math.Hypot(p[0]-q[0], hueWeight*math.Hypot(p[1]-q[1], p[2]-q[2]))
}

// oklab is a colour's lightness and its two axes of hue, in Björn Ottosson's Oklab, where equal steps look equal.
func oklab(rgb uint32) [3]float64 {
	linear := func(shift int) float64 { return math.Pow(float64(rgb>>shift&0xFF)/255, 2.2) }
	r, g, b := linear(16), linear(8), linear(0)
	l, m, s := math.Cbrt(0.4122*r+0.5363*g+0.0514*b), math.Cbrt(0.2119*r+0.6807*g+0.1074*b), math.Cbrt(0.0883*r+0.2817*g+0.63*b)
	return [3]float64{0.2105*l + 0.7936*m - 0.0041*s, 1.978*l - 2.4286*m + 0.4506*s, 0.0259*l + 0.7828*m - 0.8087*s}
}
