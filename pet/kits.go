package pet

import (
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

func (f *Fox) againstEgg(c Change) Refusal {
	h := f.household
	m, parent, friend := &h.family, h.member(c.Fox), h.family.friend(c.Friend)
	switch {
	case parent == nil || friend < 0:
		return unknownFox
	case parent.Coat == "":
		return notGrown
	case Stage(h.friendNow(m.Friends[friend]).Stage).before(Grown):
		return friendNotGrown
	case h.descends(parent.Parents, c.Friend, generationsApart):
		return related
	case m.Nest != nest{}:
		return nestTaken
	case m.Nights < m.NextEgg:
		return tooSoon
	case m.headcount() >= MostAtHome:
		return noRoom
	case c.Fox == f.now.Genes && f.now.State == Travelling:
		return awayOnATrip
	}
	return ""
}

// pair is zero unless the fox is at home and the friend is one.
func (h *Household) pair(fox, friend gene.Genome) Parents {
	parent, i := h.member(fox), h.family.friend(friend)
	if parent == nil || i < 0 {
		return Parents{}
	}
	return Parents{h.tuning.Companion.portraitOf(parent, Outfit{}), h.friendNow(h.family.Friends[i])}
}

// marking is the coat of the parent at home, for a kit that would otherwise show nothing of that one. So even
// a plain fox's kit takes after it.
func (p Parents) marking(kit gene.Genome) Coat {
	if slices.ContainsFunc(kit.Traits(), func(v gene.Variant) bool { return gene.SourceOf(v, p.Givers()).Has(0) }) {
		return ""
	}
	return Coat(p[0].Coat)
}

// MightCome draws up to n kits that a fox at home and a friend could have, none of which look the same. Each round has
// others. They tell nothing of the one that will come, and none has a mutation.
func (f *Fox) MightCome(fox, friend gene.Genome, round, n int) (kits []meadow.Portrait) {
	const tries = 20 // for each; two plain parents have only one kind
	h := f.household
	parents, roll := h.pair(fox, friend), h.luck(forPreview, uint64((round*gene.Tags+fox.Tag())*gene.Tags+friend.Tag()))
	for try := 0; parents != (Parents{}) && try < n*tries && len(kits) < n; try++ {
		kit := h.tuning.Companion.Genes.Cross(roll, parents.Givers())
		if !slices.ContainsFunc(kits, func(k meadow.Portrait) bool { return k.Genes.Looks() == kit.Looks() }) {
			kits = append(kits, meadow.Portrait{Stage: string(Kit), Trait: string(parents.marking(kit)), Genes: kit})
		}
	}
	return kits
}

func (f *Fox) haveEgg(c Change) {
	h := f.household
	m, t, parents, roll := &h.family, h.tuning.Companion, h.pair(c.Fox, c.Friend), h.luck(forEgg, 0)
	sky := h.meadow.View().Sky
	omens := gene.Omens{Signs: []string{string(sky.Season), map[int]string{0: "new", 4: "full"}[sky.Moon]}, Found: m.Found}
	kit := h.newGenes(func() gene.Genome {
		return t.Genes.Mutate(roll, t.Genes.Cross(roll, parents.Givers()), parents.Givers(), omens)
	})
	m.Nest, m.NextEgg = nest{Genes: kit, Parents: parents, Laid: m.Nights}, m.Nights+t.Family.EggEvery
	f.changed(c.Kind, meadow.Entry{Kind: meadow.EntryEgg, With: parents[1].Name, Fox: parents[0]})
}

// hatchKit gives it the newest trick of the parent that it has at home.
func (f *Fox) hatchKit(c Change) {
	h := f.household
	m, own := &h.family, newDice(h.luck(forKit, 0).Uint64())
	kit := relative{Since: m.Nights, self: self{
		Name: own.name(h.names, append(h.namesInUse(), f.now.Name)), Nature: natureFrom(own), Tastes: tastesFrom(own), Genes: m.Nest.Genes, Parents: m.Nest.Parents,
		Trait: m.Nest.Parents.marking(m.Nest.Genes),
	}}
	if parent := h.member(kit.Parents[0].Genes); parent != nil {
		kit.Bond.Inherited = parent.Bond.newest().Trick
	}
	m.Home, m.Nest = with(m.Home, kit), nest{}
	m.find(kit.Genes)
	f.changed(c.Kind, meadow.Entry{Kind: meadow.EntryKit, Fox: h.portraitOf(kit)})
}

// canPair reports whether anyone at home could have an egg with any friend now.
func (f *Fox) canPair() bool {
	m := &f.household.family
	for _, friend := range m.Friends {
		can := func(fox gene.Genome) bool { return f.againstEgg(Change{Fox: fox, Friend: friend.Genes}) == "" }
		if can(f.now.Genes) || slices.ContainsFunc(m.Home, func(r relative) bool { return can(r.Genes) }) {
			return true
		}
	}
	return false
}
