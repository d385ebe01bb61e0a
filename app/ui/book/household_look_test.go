//go:build !race

package book

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"foxling/app/core"
	"foxling/assets/golden"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

// crowd has the book draw from a view with an egg that is ready, and many more who have moved out and friends, who take names in turn.
func (r *reader) crowd(names ...string) *pet.Family {
	v, roll, places := r.core.View(), rand.New(rand.NewPCG(1, 2)), meadow.AllPlaces()
	f := *v.Family
	f.Home, f.Friends, f.Room = slices.Clone(f.Home), slices.Clone(f.Friends), f.Room-1
	for i := range 30 {
		place := places[i*i%29%len(places)].ID
		wild := func() meadow.Portrait {
			return meadow.Portrait{Name: names[i%len(names)], Stage: "grown", Coat: string(pet.Coats[roll.IntN(len(pet.Coats))]), Genes: pet.DefaultTuning().Companion.Genes.Wild(roll, place)}
		}
		f.Away = append(f.Away, pet.Relative{Portrait: wild(), Nights: 365 + i, BondLevel: 10, Tricks: 8, Lives: place})
		f.Friends = append(f.Friends, pet.Friend{Portrait: wild(), Lives: []string{place, ""}[i%5/4]})
	}
	f.Nest = pet.Nest{Parents: pet.Parents{f.Home[0].Portrait, f.Friends[len(f.Friends)-1].Portrait}, Ready: true}
	v.Family, v.Meadow.Places = &f, nil
	for _, p := range places {
		v.Meadow.Places = append(v.Meadow.Places, p.ID)
	}
	r.view = func() core.View { return v }
	return &f
}

// familyPages are one of each, with any scene at its end.
func familyPages(f *pet.Family) map[string]page {
	kit, gone := f.Home[0], f.Away[0]
	wings, _ := gene.Find("fluff.wings")
	wonder := meadow.Portrait{Name: kit.Name, Stage: "kit", Genes: kit.Genes.With(wings, wings)}
	hatched := hatchingOf(wonder, kit.Parents)
	hatched.played = 1000
	return map[string]page{
		"at_home": {build: household}, "moved_out": {build: household, spread: 1}, "fox_friends": {build: foxes},
		"relative": {build: foxOf(kit.Genes)}, "relative_away": {build: foxOf(gone.Genes)},
		"pairing": {build: (&pairing{fox: kit.Genes, friend: f.Friends[1].Genes}).build},
		"nest":    {build: nest()}, "hatched": {build: hatched.build},
		"moving_out": {build: func(s *sheet) { movingOut(s, kit.Genes) }, chosen: "seaside"},
		"letter":     {build: letterOf(pet.Letter{From: gone.Portrait, Place: gone.Lives})},
	}
}

func TestTheFamilysPagesLookLikeTheirGoldens(t *testing.T) {
	r := raising(t, 2)
	for name, p := range familyPages(r.crowd("Maple", "Fig", "Sorrel", "Pumpernickel")) {
		r.open = []*page{&p}
		r.draw()
		golden.Check(t, name, r.window.Canvas().Capture())
	}
}

func TestTheFamilysPagesFitInEveryLanguage(t *testing.T) {
	const long = "Wilhelmina Pumpernickels"
	r := raising(t, 3)
	r.paintTiny()
	for _, a := range slices.Concat(r.sheet.homeFolk(), r.sheet.friends()) {
		r.core.Change(pet.Change{Kind: pet.GiveName, Fox: a.Genes, Name: long})
	}
	f := r.crowd(long)
	f.Home[0].Parents[0].Name, f.Home[0].Parents[1].Name, f.Home[1].Out = long, long, true
	var most gene.Genome // shows one variant of each gene, and hides another
	for g := range gene.Count {
		most = most.With(g.Variants()[1], g.Variants()[2])
	}
	f.Away[1].Genes, r.chapter = most, Today // which has no tabs
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		check := fittest.NewReader(t, fittest.Page(fittest.Plate(30, -headroom, 860, headroom+570), widgets.SmallestText))
		show := func(name string, p page) {
			r.open = []*page{&p}
			r.draw()
			check.Read(name, fittest.PartsOf(r.holder, nil))
			for _, c := range r.sheet.choices {
				if c.onMark != nil {
					c.onMark()
					check.Read(name, fittest.PartsOf(r.holder, nil))
				}
			}
		}
		kit, pages := f.Home[0], familyPages(f)
		maps.Copy(pages, map[string]page{
			"companion": {build: foxOf(r.core.Fox().Genes)}, "out": {build: foxOf(f.Home[1].Genes)}, "all genes": {build: foxOf(most)},
			"wild friend": {build: foxOf(f.Friends[0].Genes)}, "invited": {build: foxOf(f.Friends[len(f.Friends)-1].Genes)},
			"map": {build: trips, chosen: f.Away[0].Lives}, "more moved out": {build: household, spread: 2}, "residents": {build: residentsOf(f.Away[0].Lives)},
			"where to": {build: func(s *sheet) { movingOut(s, kit.Genes) }}, "farewell": {build: farewell(kit.Portrait, "lighthouse")},
			"naming": {build: naming(kit.Portrait, r.back)}, "in place of the egg": {build: inPlaceOfTheEgg(kit.Portrait, household)},
			"leap": {build: (&hatching{kit: kit.Portrait, parents: kit.Parents, played: leapBeat}).build},
			"kit":  {build: (&hatching{kit: kit.Portrait, parents: kit.Parents, played: traitsBeat}).build},
			"today": {build: func(s *sheet) {
				todayWith(s, []pet.Line{
					{Kind: pet.LineNest}, {Kind: pet.LineEgg}, {Kind: pet.LineTrip, ID: "lighthouse"},
					{Kind: pet.LineFriendFox, ID: "lighthouse", With: long}, {Kind: pet.LineLetter, ID: "lighthouse", With: long},
				})
			}},
		})
		for name, p := range pages {
			show(name, p)
		}
		f.Nest.Ready, f.NightsToEgg = false, 6
		show("warm egg", page{build: nest()})
		show("waiting", page{build: household})
		f.Nest.Ready, f.NightsToEgg = true, 0
		for _, p := range meadow.AllPlaces() {
			for n := range pet.LettersOfAPlace {
				show("letter", page{build: letterOf(pet.Letter{From: kit.Portrait, Place: p.ID, Number: n})})
			}
		}
	})
}
