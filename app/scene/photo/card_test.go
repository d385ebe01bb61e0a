package photo

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"foxling/app/card"
	"foxling/app/card/cardtest"
	"foxling/app/words"
	art "foxling/assets/card"
	"foxling/assets/golden"
	"foxling/assets/lang"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets/fittest"
	"foxling/widgets/text"
)

// wordiest has a trait of every gene, and of each the one with the longest name.
func wordiest() gene.Code {
	code := cardtest.Code(1)
	for of := range gene.Count {
		v := slices.MaxFunc(of.Variants()[1:], func(a, b gene.Variant) int { return len(words.Variant(a)) - len(words.Variant(b)) })
		code.Genes = code.Genes.With(v, v)
	}
	return code
}

func TestASavedCardCarriesItsCodeAndName(t *testing.T) {
	c := FoxCard{"小狐 🦊", cardtest.Code(1)}
	path, err := c.Sheet().keepIn(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := card.Read(path); err != nil || got.Name != c.Name || got.Code != c.Code {
		t.Errorf("got %q and %v, error %v", got.Name, got.Code, err)
	}
}

func TestACardShowsNothingThatTheFoxWears(t *testing.T) {
	bare := meadow.Portrait{Name: "Maple", Stage: "grown"}
	dressed := bare
	dressed.Head = "crown"
	if !bytes.Equal(CardOf(bare).Paint(0.2).Pix, CardOf(dressed).Paint(0.2).Pix) {
		t.Error("the crown shows")
	}
}

func TestACardNamesEveryTraitAndItsWordsFitInEveryLanguage(t *testing.T) {
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		for _, c := range []FoxCard{{strings.Repeat("W", 24), wordiest()}, {strings.Repeat("狐", 24), gene.Code{Stage: "kit"}}} {
			chips, lines := c.layOut()
			if len(chips) < max(3, len(c.Code.Genes.Traits())) {
				t.Errorf("only %d traits are named", len(chips))
			}
			for i, l := range lines {
				if half := text.Set(l.words, l.code).Width * l.size / 2; l.size < 12 || math.Abs(l.x-art.Width/2)+half > printWidth/2+4 {
					t.Errorf("%q is too small or too wide, at size %v", l.words, l.size)
				}
				if above := lines[max(i-1, 0)]; l.y != above.y && l.y-above.y < (l.size+above.size)/2 {
					t.Errorf("%q runs into %q", l.words, above.words)
				}
			}
		}
	})
}

func TestCardsLookLikeTheirGoldens(t *testing.T) {
	golden.Check(t, "card_plain", FoxCard{"Maple", gene.Code{Stage: "kit"}}.Paint(0.5))
	golden.Check(t, "card_rare", FoxCard{cardtest.LongName, wordiest()}.Paint(0.5))
}
