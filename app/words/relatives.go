package words

import (
	"cmp"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
)

// Relative is its stage, coat and age, as in "Grown · silver coat · 20 days old".
func Relative(r pet.Relative) string {
	return list(Kind(pet.AlbumPage{Stage: pet.Stage(r.Stage), Coat: pet.Coat(r.Coat)}), age(pet.View{State: pet.Idle, Nights: r.Nights}))
}

// BondAndTricks is as in "Bond level 3 · 2 tricks".
func BondAndTricks(r pet.Relative) string {
	if r.Tricks == 0 {
		return lang.Count("bond.level", r.BondLevel)
	}
	return list(lang.Count("bond.level", r.BondLevel), lang.Count("household.fox.tricks", r.Tricks))
}

// Traits names all that a fox shows.
func Traits(g gene.Genome) string {
	var names []string
	for _, v := range g.Traits() {
		names = append(names, Variant(v))
	}
	return cmp.Or(list(names...), lang.Say("tree.no_traits"))
}
