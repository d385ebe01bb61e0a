package book

import (
	"testing"

	"foxling/pet"
)

func TestTheToyOpensTheBookWhereTheEggIsHatched(t *testing.T) {
	r := raising(t, 0)
	r.core.Change(pet.Change{Kind: pet.HaveEgg, Friend: r.core.Befriend().Genes, Fox: r.core.Fox().Genes}).NextDay()
	r.ShowNest()
	if r.take("Knock"); len(r.family().Home) != 1 {
		t.Error("no kit hatched")
	}
}
