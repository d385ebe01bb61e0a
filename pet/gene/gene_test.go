package gene

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed. The command line can still choose another.
func TestMain(m *testing.M) {
	for key, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(key, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var chances = Tuning{Plain: 0.2, AtHome: 0.5, CoatAsTint: 0.2, Mutation: 1.0 / 12, Rare: 0.7}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

func called(key string) Variant {
	if v, ok := Find(key); ok {
		return v
	}
	panic(key)
}

// anyGenome has numbers that only a later Foxling knows, too.
var anyGenome = rapid.Custom(func(t *rapid.T) Genome {
	return genomeOf(rapid.SliceOfN(rapid.ByteRange(0, base-1), 3+2*room, 3+2*room).Draw(t, "digits"))
})

func nearShare(t *testing.T, what string, count, of int, want float64) {
	t.Helper()
	if got := float64(count) / float64(of); math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/float64(of)) {
		t.Errorf("%s: %.4f, want %.4f", what, got, want)
	}
}

func TestTheCatalogueGivesOverAMillionLooksAndSixRareVariants(t *testing.T) {
	looks, rare := len(codeCoats)-1, 0
	for g := range Count {
		all := g.Variants()
		common := len(g.where(func(v Variant) bool { return v.Rare == "" }))
		if rare += len(all) - common; all[0].ID != "plain" || len(all) > base {
			t.Errorf("%s has %d variants, and begins with %s", g, len(all), all[0].ID)
		}
		switch g {
		case Pattern: // each but the plain one comes in every colour
			looks *= 1 + (common-1)*len(Tint.Variants())
		case Tint:
		default:
			looks *= common
		}
	}
	if t.Log(looks, "looks without the rare ones"); looks < 1_000_000 || rare != 6 {
		t.Errorf("%d looks, and %d rare variants", looks, rare)
	}
	for _, coat := range codeCoats[1:] {
		if _, ok := (Parent{Coat: coat}).tint(); !ok {
			t.Errorf("the %s coat cannot become a pattern's colour", coat)
		}
	}
}

func TestWhichOfTwoVariantsShows(t *testing.T) {
	plain, fennec, round, lop, wide, rare := Ears.Variants()[0], called("ears.fennec"), called("ears.round"), called("ears.lop"), called("ears.wide"), called("ears.butterfly")
	for _, c := range [][3]Variant{
		{plain, fennec, fennec}, {fennec, round, fennec}, {round, fennec, round}, {round, rare, rare},
		{lop, lop, lop}, {lop, plain, plain}, {plain, lop, plain}, {lop, round, round}, {lop, wide, plain},
	} {
		g := Genome{}.With(c[0], c[1])
		if got := g.Shows(Ears); got != c[2] {
			t.Errorf("%s and %s show as %s", c[0].ID, c[1].ID, got.ID)
		}
		for _, v := range c[:2] {
			if slices.Contains(g.Hidden(), v) != (v != c[2] && !v.Plain()) {
				t.Errorf("%s and %s hide %v", c[0].ID, c[1].ID, g.Hidden())
			}
		}
	}
	mint := called("tint.mint")
	if g := (Genome{}).With(mint, mint); g.Looks() != (Looks{}) || g.Traits() != nil {
		t.Error("a colour shows without a pattern")
	}
}

func TestAGeneFromALaterFoxlingIsKeptAndShownAsThePlainest(t *testing.T) {
	var later Genome
	for of := range later.pairs {
		later.pairs[of] = [2]allele{base - 1, base - 2}
	}
	code, err := Parse(Code{Stage: "grown", Genes: later}.String())
	if err != nil || code.Genes != later || later.Looks() != (Looks{}) || later.Hidden() != nil {
		t.Fatalf("%+v, %v", code, err)
	}
	for of, pair := range (Tuning{}).Cross(seeded(1), [2]Parent{{Genes: later}}).pairs {
		if max(pair[0], pair[1]) < base-2 {
			t.Errorf("its kit has lost gene %d", of)
		}
	}
}

func TestAKitHasOneOfEachGeneFromEachParent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coat := rapid.SampledFrom(codeCoats)
		parents := [2]Parent{{anyGenome.Draw(t, "one"), coat.Draw(t, "coat")}, {anyGenome.Draw(t, "other"), coat.Draw(t, "coat")}}
		kit := chances.Cross(seeded(rapid.Uint64().Draw(t, "seed")), parents)
		for of, pair := range kit.pairs {
			gave := func(p Parent, a allele) bool {
				tint, ok := p.tint()
				return slices.Contains(p.Genes.pairs[of][:], a) || ok && Gene(of) == Tint && a == tint.number
			}
			if fromBoth := gave(parents[0], pair[0]) && gave(parents[1], pair[1]) || gave(parents[1], pair[0]) && gave(parents[0], pair[1]); !fromBoth {
				t.Fatalf("gene %d is %v", of, pair)
			}
		}
		for _, v := range kit.Traits() {
			if SourceOf(v, parents) == Mutation {
				t.Fatalf("%s is from nobody", v.Key())
			}
		}
	})
}

func TestKitsComeInTheExpectedShares(t *testing.T) {
	const kits = 8000
	lop, curl, bolt, spots := called("ears.lop"), called("tail.curl"), called("tail.bolt"), called("pattern.spots")
	carrier := Genome{}.With(lop, Ears.Variants()[0]).With(spots, spots)
	parents := [2]Parent{{carrier.With(curl, curl), "tide"}, {carrier.With(bolt, bolt), ""}}
	var lops, carriers, curls, tides, mutants, rare int
	roll := seeded(2)
	count := func(n *int, holds bool) {
		if holds {
			*n++
		}
	}
	for range kits {
		kit := chances.Cross(roll, parents)
		count(&lops, kit.Looks().Ears == "lop")
		count(&carriers, kit.Has(lop) == 1)
		count(&curls, kit.Looks().Tail == "curl")
		count(&tides, kit.Looks().Tint == "tide")
		mutant := chances.Mutate(roll, kit, parents, Omens{})
		own := slices.DeleteFunc(mutant.Traits(), func(v Variant) bool { return SourceOf(v, parents) != Mutation })
		if (mutant != kit) != (len(own) == 1) {
			t.Fatalf("%v became %v", kit, mutant)
		}
		count(&mutants, mutant != kit)
		count(&rare, mutant != kit && own[0].Rare != "")
	}
	nearShare(t, "two carriers' kits that show it", lops, kits, 0.25)
	nearShare(t, "that carry it", carriers, kits, 0.5)
	nearShare(t, "that have the first parent's tail", curls, kits, 0.5)
	nearShare(t, "that have a parent's coat as their pattern's colour", tides, kits, chances.CoatAsTint)
	nearShare(t, "that have a mutation", mutants, kits, 1.0/12)
	nearShare(t, "mutations that are rare", rare, mutants, chances.Rare)
}

func TestARareMutationFollowsItsSignUntilItIsFound(t *testing.T) {
	always, roll := Tuning{Mutation: 1, Rare: 1}, seeded(3)
	for _, v := range slices.DeleteFunc(All(), func(v Variant) bool { return v.Rare == "" }) {
		if kit := always.Mutate(roll, Genome{}, [2]Parent{}, Omens{Signs: []string{v.Rare, ""}}); kit.Has(v) != 1 {
			t.Errorf("under the sign of %s came %v", v.Key(), kit.Traits())
		}
		if kit := always.Mutate(roll, Genome{}, [2]Parent{}, Omens{Signs: []string{v.Rare}, Found: []string{v.Key()}}); kit.Has(v) != 0 {
			t.Errorf("%s came again before the others", v.Key())
		}
	}
}

func TestWildFoxesCarryEveryVariantButTheRareAndMostOftenAtItsHome(t *testing.T) {
	const foxes = 400
	carriers := func(v Variant, place string) (n int) {
		roll := seeded(4)
		for range foxes {
			n += min(chances.Wild(roll, place).Has(v), 1)
		}
		return n
	}
	for _, v := range All() {
		anywhere := carriers(v, "")
		if (anywhere == 0) != (v.Rare != "") || v.Home != "" && carriers(v, v.Home) < max(2*anywhere, foxes/2) {
			t.Errorf("%d of %d carry %s, and %d at its home", anywhere, foxes, v.Key(), carriers(v, v.Home))
		}
	}
}

func TestAHundredWildFoxesNearlyAlwaysAllDiffer(t *testing.T) {
	const crowds = 100
	twins, roll := 0, seeded(5)
	for range crowds {
		seen := map[Parent]bool{}
		for range 100 {
			var shown Genome
			for _, v := range chances.Wild(roll, "").Traits() {
				shown = shown.With(v, v)
			}
			seen[Parent{shown, pick(roll, codeCoats[1:])}] = true
		}
		twins += 100 - len(seen)
	}
	if t.Log(twins, "pairs of twins in", crowds, "crowds"); twins > crowds/50 {
		t.Error("too many")
	}
}
