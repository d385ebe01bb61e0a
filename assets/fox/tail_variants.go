package fox

import "cmp"

// tailVariant is an entry of genes/tail.toml.
type tailVariant struct {
	variant
	Tip  point
	Hero float64
}

var tailVariants = variantsOf[tailVariant]("tail")

// tip is where the raised tail ends, from its root.
func (v tailVariant) tip() point { return cmp.Or(v.Tip, point{108, -128}) }
