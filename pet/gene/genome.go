package gene

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
)

// An allele is a variant's number. It is less than base.
type allele uint8

const plain allele = 0

// room is how many genes a genome holds. Those past Count are a later Foxling's, and are kept and passed on.
const room = 8

// Tags is how many tags there are.
const Tags = base * base * base

// Genome is a fox's two of each gene, and a tag that tells it from another with the same. The zero Genome is a plain fox.
type Genome struct {
	tag   [3]byte // digits
	pairs [room][2]allele
}

// Tag is less than Tags.
func (g Genome) Tag() int { return (int(g.tag[0])*base+int(g.tag[1]))*base + int(g.tag[2]) }

// Plain draws a plain fox's genome, which is never the zero one.
func Plain(roll *rand.Rand) Genome {
	tag := 1 + roll.IntN(Tags-1)
	return Genome{tag: [...]byte{byte(tag / base / base), byte(tag / base % base), byte(tag % base)}}
}

// Looks has the id of the variant that shows of each gene, or "" for the plain one.
type Looks struct{ Ears, Tail, Eyes, Iris, Fluff, Pattern, Tint string }

// With returns the genome with these two of their gene. Of two that are as strong, the first shows.
func (g Genome) With(first, second Variant) Genome {
	g.pairs[first.Gene] = [2]allele{first.number, second.number}
	return g
}

// Shows is the variant that can be seen: a rare one before any other, and any but a recessive one before the plain.
func (g Genome) Shows(of Gene) Variant {
	first, second := g.pair(of)
	switch {
	case first.number == second.number:
		return first
	case second.strength() > first.strength():
		return second
	case first.Recessive:
		return of.variant(plain)
	}
	return first
}

func (g Genome) pair(of Gene) (first, second Variant) {
	return of.variant(g.pairs[of][0]), of.variant(g.pairs[of][1])
}

func (v Variant) strength() int {
	switch {
	case v.Rare != "":
		return 3
	case v.Recessive:
		return 0
	case v.Plain():
		return 1
	}
	return 2
}

// Looks is how the genome shows. It allocates nothing.
func (g Genome) Looks() Looks {
	if g.pairs == (Genome{}).pairs {
		return Looks{}
	}
	var ids [Count]string
	for of := range Count {
		if v := g.Shows(of); g.seen(v) {
			ids[of] = v.ID
		}
	}
	return Looks{ids[Ears], ids[Tail], ids[Eyes], ids[Iris], ids[Fluff], ids[Pattern], ids[Tint]}
}

// seen reports whether a variant that the genome shows changes the fox. A colour needs a pattern.
func (g Genome) seen(v Variant) bool {
	return !v.Plain() && (v.Gene != Tint || !g.Shows(Pattern).Plain())
}

// Traits lists the variants that can be seen, but for the plain ones.
func (g Genome) Traits() (traits []Variant) {
	for of := range Count {
		if v := g.Shows(of); g.seen(v) {
			traits = append(traits, v)
		}
	}
	return traits
}

// Hidden lists the variants that it has and does not show, but for the plain ones.
func (g Genome) Hidden() (hidden []Variant) {
	traits := g.Traits()
	for of := range Count {
		first, second := g.pair(of)
		for _, v := range slices.Compact([]Variant{first, second}) {
			if !v.Plain() && !slices.Contains(traits, v) {
				hidden = append(hidden, v)
			}
		}
	}
	return hidden
}

// Has counts how many of a variant it has: 0, 1 or 2.
func (g Genome) Has(v Variant) (n int) {
	for _, a := range g.pairs[v.Gene] {
		if a == v.number {
			n++
		}
	}
	return n
}

func (g Genome) digits() []byte {
	digits := g.tag[:]
	for _, pair := range g.pairs {
		digits = append(digits, byte(pair[0]), byte(pair[1]))
	}
	return digits
}

func genomeOf(digits []byte) (g Genome) {
	for i, d := range digits[copy(g.tag[:], digits):] {
		g.pairs[i/2][i%2] = allele(d)
	}
	return g
}

// MarshalText writes a character of a code's alphabet for each number.
func (g Genome) MarshalText() ([]byte, error) {
	text := g.digits()
	for i, d := range text {
		text[i] = alphabet[d]
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (g *Genome) UnmarshalText(text []byte) error {
	digits := make([]byte, len(text))
	for i, c := range text {
		digits[i] = byte(strings.IndexByte(alphabet, c))
	}
	if len(digits) != len(g.tag)+2*room || slices.Max(digits) >= base {
		return errors.New("the genes are unreadable")
	}
	*g = genomeOf(digits)
	return nil
}
