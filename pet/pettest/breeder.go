package pettest

import (
	"slices"

	"foxling/pet"
	"foxling/pet/gene"
)

// pairings lists the eggs that could be had now, the companion's and the newest friend's first.
func (p *Player) pairings() (all []pet.Change) {
	family, parents := p.Family(), []gene.Genome{p.Shown().View().Genes}
	for _, r := range family.Home {
		parents = append(parents, r.Genes)
	}
	for _, fox := range parents {
		for _, friend := range slices.Backward(family.Friends) {
			if c := (pet.Change{Kind: pet.HaveEgg, Fox: fox, Friend: friend.Genes}); p.Shown().Against(c) == "" {
				all = append(all, c)
			}
		}
	}
	return all
}

// Breed has an egg as soon as there can be one, with the pairing that worth rates highest. In a full den the
// oldest relative of least worth moves out first. It hatches an egg that is ready.
func (p *Player) Breed(worth func(gene.Genome) int) {
	p.Shown().Change(pet.Change{Kind: pet.HatchKit})
	family := p.Family()
	if family.NightsToEgg > 0 {
		return
	}
	if grown := slices.DeleteFunc(slices.Clone(family.Home), func(r pet.Relative) bool { return r.Coat == "" }); family.Room == 0 && len(grown) > 0 {
		leaving := slices.MinFunc(grown, func(a, b pet.Relative) int { return worth(a.Genes) - worth(b.Genes) })
		places := p.Sees().Places
		p.Shown().Change(pet.Change{Kind: pet.MoveOut, Fox: leaving.Genes, Place: places[len(family.Away)%len(places)]})
	}
	if all := p.pairings(); len(all) > 0 {
		p.Shown().Change(slices.MaxFunc(all, func(a, b pet.Change) int { return worth(a.Fox) + worth(a.Friend) - worth(b.Fox) - worth(b.Friend) }))
	}
}
