package fox

import (
	"cmp"
	"fmt"
	"maps"
	"sync"

	"github.com/BurntSushi/toml"
)

// Genes name the variant that a fox shows of each. "" and an unknown name are the plain one.
type Genes struct{ Ears, Tail, Eyes, Iris, Fluff, Pattern, Tint string }

// variant is what every entry of a file in genes/ may have.
type variant struct {
	Parts parts
	// Instead names the drawings that stand in for others, such as a mark that must fit this variant's shape.
	Instead map[string]string
	// Portrait is the share of its size at which the fox fits a Portrait, if not the whole.
	Portrait float64
}

func (v variant) common() variant { return v }

// variantsOf reads a gene's file on first use. It is embedded and tested, so a bad one panics.
func variantsOf[V any](gene string) func() map[string]V {
	return sync.OnceValue(func() (variants map[string]V) {
		meta, err := toml.DecodeFS(files, "genes/"+gene+".toml", &variants)
		if err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprintf("%s.toml: %v, unknown keys %v", gene, err, meta.Undecoded()))
		}
		return variants
	})
}

// takeGenes comes before the coat's features, which are painted over them. The figure has its colours by then.
func (g *figure) takeGenes(genes Genes) {
	if genes == (Genes{}) {
		return
	}
	g.instead, g.portrait = map[string]string{}, 1
	g.takePattern(genes)
	g.takeEars(genes)
	g.tail = take(g, tailVariants(), genes.Tail)
	g.fluff = take(g, fluffVariants(), genes.Fluff)
	g.takeEyes(genes)
}

// take gives a figure the drawings of one of a gene's variants, and returns it. An unknown id is the zero one.
func take[V interface{ common() variant }](g *figure, variants map[string]V, id string) V {
	v := variants[id].common()
	g.fill(v.Parts)
	maps.Copy(g.instead, v.Instead)
	g.portrait = min(g.portrait, cmp.Or(v.Portrait, 1))
	return variants[id]
}
