package pet

import (
	"iter"
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// Lineage is a fox's place in the family tree.
type Lineage struct {
	Fox     meadow.Portrait
	Parents Parents           // under the names that they have now
	Kits    []meadow.Portrait // those at home first
}

// everyone goes through all who are or were of the family, each with its parents. It leaves out the album's pages from before there were genes.
func (h *Household) everyone() iter.Seq2[meadow.Portrait, Parents] {
	return func(yield func(meadow.Portrait, Parents) bool) {
		if c := h.companion(); c != nil && lives(c.now.State) && !yield(c.Portrait(), c.now.Parents) {
			return
		}
		for _, relatives := range [][]relative{h.family.Home, h.family.Away} {
			for _, r := range relatives {
				if !yield(h.portraitOf(r), r.Parents) {
					return
				}
			}
		}
		for _, m := range h.album {
			if m.Genes != (gene.Genome{}) && !yield(m.Portrait(), m.Parents) {
				return
			}
		}
	}
}

// isKin reports whether a fox is, was or is about to be of the family.
func (h *Household) isKin(who gene.Genome) bool {
	for fox := range h.everyone() {
		if fox.Genes == who {
			return true
		}
	}
	c := h.companion()
	return who == c.now.Genes || who == h.family.Nest.Genes || slices.ContainsFunc(c.left, func(s Snapshot) bool { return s.Genes == who })
}

// newGenes draws until no other fox has them. A draw repeats itself once a fox, or an earlier save, has been brought back.
func (h *Household) newGenes(draw func() gene.Genome) gene.Genome {
	for {
		if g := draw(); !h.isKin(g) && h.family.friend(g) < 0 {
			return g
		}
	}
}

// Lineage finds one of the family, living or remembered, or a friend. It reports false for any other.
func (h *Household) Lineage(who gene.Genome) (l Lineage, known bool) {
	names := map[gene.Genome]string{}
	for _, f := range h.family.Friends {
		if names[f.Genes] = f.Name; f.Genes == who {
			l.Fox, known = h.friendNow(f), true
		}
	}
	for fox, parents := range h.everyone() {
		switch names[fox.Genes] = fox.Name; {
		case fox.Genes == who:
			l.Fox, l.Parents, known = fox, parents, true
		case parents != Parents{} && (parents[0].Genes == who || parents[1].Genes == who):
			l.Kits = append(l.Kits, fox)
		}
	}
	for i, p := range l.Parents {
		if name, ok := names[p.Genes]; ok {
			l.Parents[i].Name = name
		}
	}
	return l, known
}

// generationsApart is how far up the tree a friend is too close for an egg: to the great-grandparents.
const generationsApart = 3

// descends reports whether a fox with some parents has a friend among so many generations of its ancestors.
func (h *Household) descends(parents Parents, friend gene.Genome, generations int) bool {
	if generations == 0 || parents == (Parents{}) {
		return false
	}
	if parents[1].Genes == friend {
		return true
	}
	for fox, theirs := range h.everyone() {
		if fox.Genes == parents[0].Genes {
			return h.descends(theirs, friend, generations-1)
		}
	}
	return false
}
