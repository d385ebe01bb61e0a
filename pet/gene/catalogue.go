// Package gene holds what a fox is born with: its genes, how they show and pass on, and the code that carries them.
package gene

import (
	_ "embed" // for the catalogue
	"fmt"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"
)

// Gene is one of the things in which foxes differ from birth.
type Gene uint8

// The genes, in the order of a code.
const (
	Ears Gene = iota
	Tail
	Eyes
	Iris
	Fluff
	Pattern
	Tint // the pattern's colour

	// Count is how many genes this build knows.
	Count
)

var names = [Count]string{"ears", "tail", "eyes", "iris", "fluff", "pattern", "tint"}

func (g Gene) String() string { return names[g] }

// Variant is an entry of genes.toml, which explains the fields.
type Variant struct {
	Gene      Gene `toml:"-"`
	ID        string
	Home      string
	Recessive bool
	Rare      string

	number allele
}

// Plain reports whether it is what a fox from before there were genes has.
func (v Variant) Plain() bool { return v.number == plain }

// Key names it among the variants of all genes, as in "ears.fennec".
func (v Variant) Key() string { return v.Gene.String() + "." + v.ID }

//go:embed genes.toml
var catalogueFile string

// catalogue is embedded and tested, so a bad one panics.
var catalogue = sync.OnceValue(func() (all [Count][]Variant) {
	var file map[string][]Variant
	if meta, err := toml.Decode(catalogueFile, &file); err != nil || len(meta.Undecoded()) > 0 {
		panic(fmt.Sprintf("genes.toml: %v, unknown keys %v", err, meta.Undecoded()))
	}
	for g := range Count {
		all[g] = file[g.String()]
		for i := range all[g] {
			all[g][i].Gene, all[g][i].number = g, allele(i)
		}
	}
	return all
})

// Variants lists a gene's, the plain one first. The list must not be changed.
func (g Gene) Variants() []Variant { return catalogue()[g] }

// variant is the plain one for a number from a later Foxling.
func (g Gene) variant(a allele) Variant {
	if all := g.Variants(); int(a) < len(all) {
		return all[a]
	}
	return g.Variants()[plain]
}

func (g Gene) where(keep func(Variant) bool) []Variant {
	return slices.DeleteFunc(slices.Clone(g.Variants()), func(v Variant) bool { return !keep(v) })
}

// All lists every variant but the plain ones, gene by gene.
func All() (all []Variant) {
	for g := range Count {
		all = append(all, g.Variants()[plain+1:]...)
	}
	return all
}

// Find returns the variant with a Key.
func Find(key string) (Variant, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(v Variant) bool { return v.Key() == key }); i >= 0 {
		return all[i], true
	}
	return Variant{}, false
}
