package fox

// tailVariant is an entry of genes/tail.toml.
type tailVariant struct{ variant }

var tailVariants = variantsOf[tailVariant]("tail")

func (g *figure) takeTail(genes Genes) {
	g.tail = tailVariants()[genes.Tail]
	g.take(g.tail.variant)
}
