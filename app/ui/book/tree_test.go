//go:build !race

package book

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/core/coretest"
	"foxling/app/words"
	"foxling/assets/golden"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

// fourGenerations is a book whose companion has a great-grandkit, each the kit of the one before at home.
func fourGenerations(t *testing.T) *reader {
	r := &reader{t: t, core: coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(1)}
	for i := range 2 {
		r.core.NextDay().NextDay()
		r.core.Change(pet.Change{Kind: pet.HaveEgg, Friend: r.core.Befriend().Genes, Fox: r.core.View().Family.Home[i].Genes})
		r.core.NextDay().Change(pet.Change{Kind: pet.HatchKit})
	}
	test.NewTempApp(t).Settings().SetTheme(widgets.Theme())
	r.reopen()
	return r
}

func TestTheTreeShowsBothParentsAndWhatCameFromWhom(t *testing.T) {
	r := fourGenerations(t)
	kit := r.core.View().Family.Home[1]
	r.TurnTo(Family)
	r.take(kit.Name)
	golden.Check(t, "pedigree", r.window.Canvas().Capture())
	want := []string{kit.Parents[0].Name, kit.Parents[1].Name, r.core.Fox().Name, r.core.View().Family.Home[2].Name}
	for _, v := range kit.Genes.Traits() {
		want = append(want, words.Variant(v)+" "+words.Source(gene.SourceOf(v, kit.Parents.Givers()), kit.Parents))
	}
	for _, text := range want {
		if !strings.Contains(r.printed(), text) {
			t.Errorf("%q is not among %q", text, r.printed())
		}
	}
	if r.take(r.core.Fox().Name); !strings.Contains(r.printed(), lang.Say("tree.no_parents")) || len(r.open) != 2 {
		t.Errorf("the first fox's tree is %q, on page %d", r.printed(), len(r.open))
	}
}

func TestThePageOfTraitsNamesThoseFoundAndOnlyHintsAtTheRest(t *testing.T) {
	r := fourGenerations(t)
	r.TurnTo(Traits)
	golden.Check(t, "traits_found", r.window.Canvas().Capture())
	var labels string
	for range r.sheet.spreads {
		for _, c := range r.sheet.choices {
			labels += "\n" + c.Label
		}
		r.leaf(1)
	}
	found := " " + strings.Join(r.core.View().Family.Found, " ") + " "
	for _, v := range gene.All() {
		if strings.Contains(labels, "\n"+words.Variant(v)+".") != strings.Contains(found, " "+v.Key()+" ") {
			t.Errorf("%s is named, or else found", v.Key())
		}
	}
}

func TestTheTreeFitsInEveryLanguage(t *testing.T) {
	r := fourGenerations(t)
	r.paintTiny()
	f := r.core.View().Family
	everyone := []gene.Genome{r.core.Fox().Genes}
	for _, kit := range f.Home {
		everyone = append(everyone, kit.Genes, kit.Parents[1].Genes)
	}
	for _, who := range everyone {
		r.core.Change(pet.Change{Kind: pet.GiveName, Fox: who, Name: "Pumpernickel"})
	}
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(30, -headroom, 860, headroom+570), widgets.SmallestText))
		for _, who := range everyone {
			r.open = []*page{{build: treeOf(who)}}
			r.draw()
			check.Read("a tree", fittest.PartsOf(r.holder, nil))
		}
	})
}
