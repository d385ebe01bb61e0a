package garbage

import (
	"testing"

	"foxling/assets/fox"
	"foxling/assets/vector/vectortest"
)

// bred are foxes that have the most colourful drawings, and the patterns that cover most.
var bred = []fox.Genes{
	{Ears: "butterfly", Tail: "twin", Eyes: "starry", Fluff: "wings", Pattern: "night"},
	{Ears: "lop", Tail: "heart", Fluff: "fringe", Pattern: "hood"},
	{Ears: "odd", Tail: "bolt", Pattern: "petals"},
	{Pattern: "dipped"},
}

func TestAPatternIsClearOfTheCoatAndNeverAsDarkAsARat(t *testing.T) {
	const ratFur = 0x4A4B23
	_, rat := survey(Rat{})
	for _, coat := range append([]string{"red"}, coats...) {
		for _, genes := range bred {
			look := fox.Look{Stage: "grown", Coat: coat, Genes: genes}
			like := likenessOf(look)
			tone, fur := brightness(like.pattern), brightness(like.TwoTone()[0])
			if tone < brightness(ratFur)+0.15 || tone > fur-0.2 && tone < fur+0.2 {
				t.Errorf("%s on %s is %.2f, and the fur %.2f", genes.Pattern, coat, tone, fur)
			}
			if _, hero := survey(Hero{Look: look}); hero <= rat {
				t.Errorf("%v: hero %.0f, rat %.0f", look, hero, rat)
			}
		}
	}
}

func TestGenesThatAreOnlyColoursChangeNothing(t *testing.T) {
	vectortest.Same(t, 1, map[Hero]Hero{
		{Look: fox.Look{Genes: fox.Genes{Iris: "odd", Pattern: "hood", Tint: "ink"}}}: {Look: fox.Look{Genes: fox.Genes{Pattern: "hood"}}},
	})
}
