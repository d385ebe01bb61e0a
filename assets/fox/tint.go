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
	Tones, Mild []tone
	Pastel      tone
	Glow        uint32
}

var tintVariants = variantsOf[tintVariant]("tint")

// The least colourDistance at which one thing reads on another, at the size of the desktop's fox.
const (
	clearDistance = 0.14 // a pattern on fur
	eyeDistance   = 0.3  // an eye on a pattern
	noseDistance  = 0.2  // a nose, which has cream below it
)

// paleLightness is the least of a tone that counts as pale, from 0 for black to 1.
const paleLightness = 0.82

// plainTint is made of a coat's own colours, with the darker first if deep.
func (c coat) plainTint(deep bool) tintVariant {
	pale, dark := tone(c.Cream), tone{c.Rings, vector.Mix(c.Rings, faceInk, 0.3)}
	if deep {
		return tintVariant{Tones: []tone{dark, pale}, Glow: gold}
	}
	return tintVariant{Tones: []tone{pale, dark}, Pastel: dark.paled(0.3), Glow: gold}
}

// tonesFor are those that suit a pattern, best first.
func (t tintVariant) tonesFor(p patternVariant) []tone {
	tones := t.Tones
	if p.Mild && t.Mild != nil {
		tones = t.Mild
	}
	if p.Pastel {
		tones = slices.DeleteFunc(slices.Clone(tones), func(t tone) bool { return oklab(t[base])[0] < paleLightness })
		for _, share := range [...]float64{0.6, 0.75, 0.88, 0.96, 0.3, 0.15, 0} {
			tones = append(tones, t.Pastel.paled(share))
		}
	}
	if p.Pale {
		tones = slices.SortedFunc(slices.Values(tones), func(a, b tone) int { return cmp.Compare(oklab(b[base])[0], oklab(a[base])[0]) })
	}
	return tones
}

// paled mixes in a share of white. The shade keeps more of its colour, to part it from cream.
func (t tone) paled(share float64) tone {
	return tone{vector.Mix(t[base], white, share), vector.Mix(t[shade], white, 0.75*share)}
}

// toneOn is the best tone for a pattern that stands clear of the fur.
func (t tintVariant) toneOn(fur uint32, p patternVariant) tone {
	tones := t.tonesFor(p)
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
