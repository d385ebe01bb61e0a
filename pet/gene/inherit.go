package gene

import (
	"math/rand/v2"
	"slices"
)

// Tuning is the [fox.companion.genes] table.
type Tuning struct {
	Plain      float64 `toml:"plain" range:"0,1"`
	AtHome     float64 `toml:"at_home" range:"0,1"`
	CoatAsTint float64 `toml:"coat_as_tint" range:"0,1"`
	Mutation   float64 `toml:"mutation" range:"0,1"`
	Rare       float64 `toml:"rare" range:"0,1"`
}

func pick[T any](roll *rand.Rand, among []T) T { return among[roll.IntN(len(among))] }

// Wild draws the genes of a fox that has no known parents. It lives at a place, or at none for "".
func (t Tuning) Wild(roll *rand.Rand, place string) Genome {
	g := Plain(roll)
	for of := range Count {
		common := of.where(func(v Variant) bool { return !v.Plain() && v.Rare == "" })
		local := of.where(func(v Variant) bool { return place != "" && v.Home == place })
		for i := range g.pairs[of] {
			switch {
			case len(local) > 0 && roll.Float64() < t.AtHome:
				g.pairs[of][i] = pick(roll, local).number
			case roll.Float64() >= t.Plain:
				g.pairs[of][i] = pick(roll, common).number
			}
		}
	}
	return g
}

// Parent is what a fox passes on.
type Parent struct {
	Genes Genome
	Coat  string
}

// tint is the pattern colour that its coat can become.
func (p Parent) tint() (Variant, bool) { return Find(Tint.String() + "." + p.Coat) }

// Cross draws a kit's genes: of each, one from each parent. A parent's coat may stand in for the pattern colour that it would give.
func (t Tuning) Cross(roll *rand.Rand, parents [2]Parent) Genome {
	kit := Plain(roll)
	for of := range kit.pairs {
		first := roll.IntN(2) // so either parent's is as likely to show
		for i, p := range parents {
			given := p.Genes.pairs[of][roll.IntN(2)]
			if Gene(of) == Tint && roll.Float64() < t.CoatAsTint {
				if coat, ok := p.tint(); ok {
					given = coat.number
				}
			}
			kit.pairs[of][first^i] = given
		}
	}
	return kit
}

// Omens are what decide which mutation a kit has.
type Omens struct {
	Signs []string // the season, and "full" or "new" at such a moon
	Found []string // the keys of the variants that the player has seen
}

// Mutate returns most kits as they are. Now and then it gives one a variant that shows, and that neither parent has.
// One that has not been found comes before one that has, and among rare ones, one whose sign it is.
func (t Tuning) Mutate(roll *rand.Rand, kit Genome, parents [2]Parent, o Omens) Genome {
	if roll.Float64() >= t.Mutation {
		return kit
	}
	rare := roll.Float64() < t.Rare
	mutant := func(v Variant) Genome {
		changed := kit
		changed.pairs[v.Gene][0] = v.number
		return changed
	}
	choice := slices.DeleteFunc(All(), func(v Variant) bool {
		return SourceOf(v, parents) != Mutation || !slices.Contains(mutant(v).Traits(), v)
	})
	for _, preferred := range []func(Variant) bool{
		func(v Variant) bool { return (v.Rare != "") == rare },
		func(v Variant) bool { return !slices.Contains(o.Found, v.Key()) },
		func(v Variant) bool { return v.Rare != "" && slices.Contains(o.Signs, v.Rare) },
	} {
		if slices.ContainsFunc(choice, preferred) {
			choice = slices.DeleteFunc(choice, func(v Variant) bool { return !preferred(v) })
		}
	}
	if len(choice) == 0 {
		return kit
	}
	return mutant(pick(roll, choice))
}

// Source is where a kit has a variant from.
type Source int

// The sources.
const (
	Mutation Source = iota
	FirstParent
	SecondParent
	BothParents
	FirstCoat // the first parent's coat
	SecondCoat
)

// SourceOf tells which of the parents could have given a variant.
func SourceOf(v Variant, parents [2]Parent) (from Source) {
	for i, p := range parents {
		if p.Genes.Has(v) > 0 {
			from += FirstParent + Source(i)
		}
	}
	for i, p := range parents {
		if from == Mutation && v.Gene == Tint && v.ID == p.Coat {
			from = FirstCoat + Source(i)
		}
	}
	return from
}

// Has reports whether the first parent, for 0, or the second, for 1, is among the givers.
func (s Source) Has(parent int) bool {
	return s == BothParents || s == FirstParent+Source(parent) || s == FirstCoat+Source(parent)
}
