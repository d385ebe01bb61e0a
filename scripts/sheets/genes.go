package main

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"foxling/assets/fox"
	"foxling/assets/games/garbage"
	"foxling/assets/games/goblins"
	"foxling/assets/games/ocean"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
)

func variantIDs() (ids []string) {
	for _, v := range gene.All() {
		ids = append(ids, v.Key())
	}
	return ids
}

// variantViews shows it in every stage from the front and the side, asleep, under a hat, as a face, and as each game's hero.
func variantViews(key string) (cells []vector.Picture) {
	with := func(l fox.Look, more ...string) fox.Look {
		if strings.HasPrefix(key, "tint.") {
			l.Genes.Pattern = "patch"
		}
		return wearing(l, append(more, strings.Replace(key, ".", "=", 1))...)
	}
	stages := looks("kit,young,grown:arctic,elder:shadow")
	for _, look := range stages {
		cells = append(cells, fox.Pose{Look: with(look), Move: fox.Idle}, fox.Pose{Look: with(look), Move: "stand"})
	}
	young := with(stages[len(stages)/4])
	return append(cells,
		fox.Pose{Look: young, Move: fox.Sleep}, fox.Pose{Look: wearing(young, "crown"), Move: fox.Idle}, placed(fox.Face{Look: young}, 0, -120, 6),
		placed(ocean.Hero{Look: young}, 20, -120, 2), placed(garbage.Hero{Look: young}, 0, -110, 3.2), goblins.Fox{Look: young})
}

// crowd is 104 wild foxes, drawn with a seed. They are grown, in any coat, unless -looks names some.
func crowd(seed string) (cells []vector.Picture) {
	n, _ := strconv.ParseUint(seed, 10, 64) // it is one of the sheet's ids
	roll, all := rand.New(rand.NewPCG(n, n)), looks("grown")
	for i := range 104 {
		look, coat := all[i%len(all)], pet.Coats[roll.IntN(len(pet.Coats))]
		if look.Coat == "" {
			look.Coat = string(coat)
		}
		look.Genes = fox.Genes(pet.DefaultTuning().Companion.Genes.Wild(roll, "").Looks())
		cells = append(cells, fox.Pose{Look: look, Move: fox.Move(cmp.Or(*poses, string(fox.Idle)))}.Plain())
	}
	return cells
}
