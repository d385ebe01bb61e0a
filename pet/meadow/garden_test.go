package meadow_test

import (
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

// gardener's meadow has every seed and feature, and a pantry.
func gardener(pantry meadow.Pantry) *meadow.Meadow {
	s := meadow.Saved{Days: 20, Clock: pettest.MorningOf(time.May, 2), Features: meadow.Features, Pantry: pantry}
	for _, c := range meadow.Crops() {
		s.Seeds = append(s.Seeds, c.ID)
	}
	return meadow.Resume(s, pet.DefaultTuning().Companion.Meadow)
}

func TestACropVisiblyGrowsAndIsRipeInItsDaysOrSoonerAndLargerWithRain(t *testing.T) {
	if len(meadow.Crops()) < 12 {
		t.Error("there are too few crops")
	}
	for _, c := range meadow.Crops() {
		for _, rain := range []bool{false, true} {
			m := gardener(nil)
			m.Sow(0, c.ID)
			growths, days := []meadow.Growth{m.View().Beds[0].Growth}, m.Saved().Days
			for m.Pass(time.Minute, meadow.Around{Rain: rain}); m.View().Beds[0].Growth != meadow.Ripe; m.Pass(time.Hour, meadow.Around{}) {
				if m.Pick(0, meadow.Portrait{}); m.View().Pantry != nil {
					t.Fatalf("%s was picked unripe", c.ID)
				}
				growths = append(growths, m.View().Beds[0].Growth)
			}
			wantDays, wantYield := c.Days, 1
			if rain {
				wantDays, wantYield = max(c.Days-1, 1), 2
			}
			if days = m.Saved().Days - days; days != wantDays || days > 4 || len(slices.Compact(growths)) < min(days+1, 3) {
				t.Errorf("%s, rain %v: ripe in %d days, through %v", c.ID, rain, days, growths)
			}
			m.Pass(400*day, meadow.Around{Rain: true})
			if m.Pick(0, meadow.Portrait{}); m.View().Pantry[c.ID] != wantYield || m.View().Beds[0].Growth != meadow.Bare {
				t.Errorf("%s, rain %v: a year later it gave %v", c.ID, rain, m.View().Pantry)
			}
		}
	}
}

func TestABedTakesOnlyOwnedSeedsAndLosesNoCropOfAnEarlierDay(t *testing.T) {
	m := meadow.Resume(meadow.Saved{Days: 2, Clock: pettest.MorningOf(time.May, 2), Features: meadow.Features}, pet.DefaultTuning().Companion.Meadow)
	m.Sow(0, "melon")
	m.Sow(3, "pea")
	m.Sow(1, "pea")
	m.Sow(1, "strawberry")
	m.Pass(day, meadow.Around{})
	m.Sow(1, "pea")
	if beds := m.View().Beds; len(beds) != 3 || beds[0].Crop != "" || beds[1].Crop != "strawberry" {
		t.Errorf("the beds are %+v", beds)
	}
}

func TestOnePressPicksAndSowsEveryBedAndEnoughHarvestsBringSix(t *testing.T) {
	m := gardener(nil)
	for range 40 {
		m.Tend(meadow.Portrait{})
		if slices.ContainsFunc(m.View().Beds, func(b meadow.Bed) bool { return b.Growth == meadow.Bare || b.Growth == meadow.Ripe }) {
			t.Fatalf("the beds are %+v", m.View().Beds)
		}
		m.Pass(day, meadow.Around{})
	}
	if y := m.View(); len(y.Beds) != 6 || len(y.Pantry) != len(meadow.Crops()) {
		t.Errorf("%d beds have grown %v", len(y.Beds), y.Pantry)
	}
}

func TestEveryPairMakesADishOrAMuddleThatSomeoneEats(t *testing.T) {
	made := map[string]bool{}
	for _, a := range meadow.Crops() {
		for _, b := range meadow.Crops() {
			pantry := meadow.Pantry{a.ID: 1}
			pantry[b.ID]++
			m, pair := gardener(pantry), meadow.Pair{a.ID, b.ID}
			if why := m.Cook(pair, meadow.Portrait{}); why != "" || m.Cook(pair, meadow.Portrait{}) != meadow.NotInPantry {
				t.Fatalf("%v: refused with %q, or cooked twice", pair, why)
			}
			d := m.TakeDeeds()[0]
			eaten := slices.ContainsFunc(meadow.Visitors(), func(v meadow.Visitor) bool { return v.ID == d.With })
			if made[d.ID] = true; d.Kind == meadow.DeedCook && m.View().Pantry[d.ID] != 1 || d.Kind == meadow.DeedMuddle && (!eaten || !m.View().Muddled[0].Is(pair)) {
				t.Errorf("%v made %+v, and left %v", pair, d, m.View().Pantry)
			}
		}
	}
	if len(meadow.Dishes()) < 24 || len(made) != len(meadow.Dishes())+len(meadow.Muddles()) {
		t.Errorf("the pairs make only %v", made)
	}
}

func TestVisitorsTellRecipesThatThePlayersSeedsCanMake(t *testing.T) {
	y := hatched(t, pettest.MorningOf(time.May, 2), 1).kept(30).Sees()
	for _, id := range y.Told {
		if pair := meadow.RecipeOf(id); !slices.Contains(y.Seeds, pair[0]) || !slices.Contains(y.Seeds, pair[1]) {
			t.Errorf("%s cannot be grown", id)
		}
	}
	if len(y.Told) < 3 {
		t.Errorf("a month told only of %v", y.Told)
	}
}

func TestAWareThatIsPutByStaysUntilItIsBought(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.May, 2), 1)
	dearest := b.Sees().Wares[3]
	b.Home().PutBy(dearest.ID)
	for b.Sees().Acorns < dearest.Price {
		b.Leave(day)
		if wares := b.Sees().Wares; len(wares) != 4 || !slices.Contains(wares, meadow.Ware{ID: dearest.ID, Price: dearest.Price, PutBy: true}) {
			t.Fatalf("the wares are %v", wares)
		}
	}
	if why := b.Home().Buy(dearest.ID); why != "" || b.Saved().Meadow.PutBy != "" {
		t.Errorf("refused with %q", why)
	}
}

func TestTheMapKeepsItsWordOnWhetherATripBringsANewPostcard(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.February, 10), 1).kept(10)
	for d := range 60 {
		y := b.Sees()
		plan := y.Bundle(y.Places[d%len(y.Places)])
		if d%3 == 0 {
			plan.Packed = ""
		}
		promised, had := y.NewCard(plan), len(y.Postcards)
		if pet.FirstRefusal(b.Shown().SendAway(plan.To, plan.Packed)) != "" {
			t.Fatalf("it would not go to %s", plan.To)
		}
		b.Watch(9 * time.Hour)
		if cards := b.Sees().Postcards; promised != "" && cards[len(cards)-1].ID != promised || promised == "" && len(cards) != had {
			t.Errorf("%+v promised %q, and brought %v", plan, promised, cards[had:])
		}
		b.Watch(15 * time.Hour)
	}
}

func TestWithNoNewPostcardToBeHadThePedlarSoonOffersWhatWouldBringOne(t *testing.T) {
	s := meadow.Saved{Days: 20, Clock: pettest.MorningOf(time.May, 2), Postcards: []meadow.Card{{ID: "orchard_1"}}}
	m := meadow.Resume(s, pet.DefaultTuning().Companion.Meadow)
	if m.SetClock(pettest.MorningOf(time.May, 3)); m.View().Places[1] != "windmill" {
		t.Errorf("the day has opened %v", m.View().Places)
	}
	s.TripDays, s.Postcards = 1, append(s.Postcards, meadow.Card{ID: "windmill_1"}, meadow.Card{ID: "windmill_4"})
	m = meadow.Resume(s, pet.DefaultTuning().Companion.Meadow)
	if m.SetClock(pettest.MorningOf(time.May, 3)); !slices.ContainsFunc(m.View().Wares, func(w meadow.Ware) bool { return w.ID == "pinwheel" }) {
		t.Errorf("the wares are %v", m.View().Wares)
	}
}
