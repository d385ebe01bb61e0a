package pet_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/pettest"
)

// visit is a short one, of a player who thinks only of the family. The fox goes where its next friend is wanted from.
func visit(p *pettest.Player, at time.Time, wanted []string, worth func(gene.Genome) int) {
	p.ReturnAt(at)
	p.Care()
	p.Breed(worth)
	places := p.Sees().Places
	for _, place := range slices.Concat(wanted, places[at.YearDay()%len(places):]) {
		if pet.FirstRefusal(p.Shown().SendAway(place, "")) == "" {
			return
		}
	}
}

var longestSearch = flag.Int("search", 400, "for how many days the bot looks for every variant")

func anyFox(gene.Genome) int { return 0 }

func TestAPlayerWhoFollowsTodaySeesAFirstKitInThreeWeeks(t *testing.T) {
	t.Parallel()
	var days []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		p, day := pettest.Hatched(t, start, false, seed), 0
		for ; len(p.Family().Home) == 0 && day < 60; day++ {
			p.TwoVisits(start.AddDate(0, 0, day))
			if slices.ContainsFunc(p.Shown().Today(), func(l pet.Line) bool { return l.Kind == pet.LineEgg && !l.InReserve }) {
				p.Breed(anyFox)
			}
		}
		days = append(days, day)
	})
	if _, latest := pettest.Spread(t, "the day of the first kit", days); latest > 21 {
		t.Error("want 21 at the latest")
	}
}

func TestAChosenRecessiveLookIsBredWithinFourGenerations(t *testing.T) {
	t.Parallel()
	recessives := slices.DeleteFunc(gene.All(), func(v gene.Variant) bool { return !v.Recessive })
	var generations, days []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		p, chosen := pettest.Hatched(t, start, false, seed), recessives[int(seed)%len(recessives)]
		shows := func(r pet.Relative) bool { return r.Genes.Has(chosen) == 2 }
		day := 1
		for ; !slices.ContainsFunc(p.Family().Home, shows); day++ {
			if day > 730 {
				t.Fatalf("seed %d has no %s in two years", seed, chosen.Key())
			}
			visit(p, start.AddDate(0, 0, day), []string{chosen.Home}, func(g gene.Genome) int { return g.Has(chosen) })
		}
		generation := 0
		for l, _ := p.Lineage(p.Family().Home[slices.IndexFunc(p.Family().Home, shows)].Genes); l.Parents != (pet.Parents{}); generation++ {
			l, _ = p.Lineage(l.Parents[0].Genes)
		}
		generations, days = append(generations, generation), append(days, day)
	})
	pettest.Spread(t, "the day", days)
	if _, most := pettest.Spread(t, "generations after the first fox", generations); most > 4 {
		t.Error("want 4 at the most")
	}
}

func TestFindingEveryVariantTakesOverAYear(t *testing.T) {
	t.Parallel()
	var found, days []int
	pettest.EachStart(func(start time.Time, seed uint64) {
		p, day := pettest.Hatched(t, start, false, seed), 1
		for ; len(p.Family().Found) < len(gene.All()) && day < *longestSearch; day++ {
			var homes []string
			unfound := slices.DeleteFunc(gene.All(), func(v gene.Variant) bool { return slices.Contains(p.Family().Found, v.Key()) })
			for _, v := range unfound {
				homes = append(homes, v.Home)
			}
			visit(p, start.AddDate(0, 0, day), homes, func(g gene.Genome) (worth int) {
				for _, v := range unfound {
					worth += g.Has(v)
				}
				return worth
			})
			if day == 90 {
				found = append(found, len(p.Family().Found))
			}
		}
		days = append(days, day)
	})
	pettest.Spread(t, "variants found by day 90", found)
	if median, _ := pettest.Spread(t, "days to find them all, or until the bot stops", days); median <= 365 {
		t.Error("want over 365")
	}
}
