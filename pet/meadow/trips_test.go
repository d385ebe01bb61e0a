package meadow_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func TestTheCatalogueOfTripsHoldsTogether(t *testing.T) {
	if len(meadow.AllPlaces()) < 12 || len(meadow.AllWear()) < 18 || len(meadow.AllShells()) < 6 || meadow.AllPlaces()[0].After != 0 {
		t.Error("there is too little, or nowhere to begin")
	}
	places, before := map[string]bool{}, -1
	for _, p := range meadow.AllPlaces() {
		cards := meadow.CardsOf(p.ID)
		if len(cards) < 4 || p.Hours < 1 || p.Hours > 8 || p.After <= before || !slices.Contains(meadow.AllPostcards(), meadow.Postcard{ID: cards[0], Place: p.ID}) {
			t.Errorf("%+v has the postcards %v", p, cards)
		}
		places[p.ID], before = true, p.After
	}
	for _, c := range meadow.AllPostcards() {
		visits := slices.ContainsFunc(meadow.Visitors(), func(v meadow.Visitor) bool { return v.ID == c.Friend })
		if !places[c.Place] || c.Friend != "" && !visits || c.Thing != "" && meadow.KindOf(c.Thing) != "thing" {
			t.Errorf("%+v can never come", c)
		}
	}
	for _, w := range meadow.AllWear() {
		if meadow.KindOf(w.ID) != "wear" || !slices.Contains([]string{"head", "face", "neck"}, w.Slot) || !meadow.IsWork(w.ID) && places[w.From] == (w.Price > 0) {
			t.Errorf("%+v is not either a gift, a ware or a work", w)
		}
	}
	for _, id := range meadow.AllShells() {
		if meadow.KindOf(id) != "shell" {
			t.Errorf("%s is a %s", id, meadow.KindOf(id))
		}
	}
}

func TestWhatIsPackedTheSeasonAndAFriendSwayThePostcard(t *testing.T) {
	for _, c := range []struct {
		month          time.Month
		packed, friend string
		want           []string
	}{
		{time.May, "box", "owl", []string{"orchard_1"}},
		{time.May, "", "hedgehog", []string{"orchard_1", "orchard_2"}},
		{time.May, "apple_basket", "owl", []string{"orchard_1", "orchard_3"}},
		{time.October, "", "owl", []string{"orchard_1", "orchard_4"}},
	} {
		s := meadow.Saved{Days: 1, Owned: []string{"box", "apple_basket"}, Clock: pettest.MorningOf(c.month, 2), Friends: map[string]meadow.Friend{c.friend: {Visits: 1}}}
		for range 30 {
			m := meadow.Resume(s, pet.DefaultTuning().Companion.Meadow)
			m.Return(meadow.Plan{To: "orchard", Packed: c.packed}, "", meadow.Portrait{})
			s = m.Saved()
			s.Slots, s.Days = s.Slots+1, s.Days+1
		}
		var got []string
		for _, card := range s.Postcards {
			got = append(got, card.ID)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v brought %v", c, got)
		}
	}
}

// dressed owns a hat, spectacles and a shell, and some of each that this build does not know.
func dressed(t *testing.T) *bot {
	b := settled(t, pettest.MorningOf(time.March, 2), 1, 2)
	s := b.Saved()
	s.Meadow.Finery = []string{"crown", "fez", "spectacles", "teal"}
	s.Meadow.Outfit.Neck, s.Meadow.Shell = "ruff", "plaid"
	b.open(s, 0)
	return b
}

func TestOnlyWhatIsOwnedIsWornAndOnlyOnItsOwnSlot(t *testing.T) {
	b := dressed(t)
	for _, try := range [][2]string{{"head", "beret"}, {"neck", "crown"}, {"tail", "crown"}, {"head", "fez"}, {"head", "teal"}, {"", "teal"}} {
		b.Home().PutOn(try[0], try[1])
	}
	b.Home().UseShell("rose")
	b.Home().UseShell("crown")
	if y := b.Sees(); b.Shown().View().Wear != (pet.Outfit{}) || y.Shell != "orange" || !slices.Equal(y.Wardrobe, []string{"crown", "spectacles"}) || !slices.Equal(y.Shells, []string{"orange", "teal"}) {
		t.Errorf("it wears %+v of %v, in %s of %v", b.Shown().View().Wear, y.Wardrobe, y.Shell, y.Shells)
	}
	for _, unknown := range []string{"fez", "ruff", "plaid"} {
		if !bytes.Contains(b.text(), []byte(unknown)) {
			t.Errorf("the save has lost the %s", unknown)
		}
	}
}

func TestTheOutfitPassesToTheNextFoxAndAPostcardKeepsItsOwn(t *testing.T) {
	b := dressed(t)
	b.Home().PutOn("head", "crown")
	b.Home().PutOn("face", "spectacles")
	b.Home().UseShell("teal")
	b.Leave(30 * day)
	b.Home().PutOn("face", "")
	if b.Shown().StartOver(); b.Shown().View().Wear != (pet.Outfit{}) {
		t.Error("an egg wears a hat")
	}
	b.Shown().Press(pet.Middle)
	b.Watch(4 * time.Second)
	b.reopen(b.text())
	y := b.Sees()
	if last := y.Postcards[len(y.Postcards)-1].Fox; b.Shown().View().Wear != (pet.Outfit{Head: "crown"}) || y.Shell != "teal" || last.Face != "spectacles" {
		t.Errorf("it wears %+v in %s, and the postcard shows %+v", b.Shown().View().Wear, y.Shell, last)
	}
}

func TestAPostcardOrAPlaceThatThisBuildLacksHarmsNothing(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.March, 2), 1).withTrips(true)
	b.playDay(pettest.MorningOf(time.March, 7))
	b.ReturnAt(pettest.MorningOf(time.March, 8))
	if b.Shown().CallHome(); pet.FirstRefusal(b.Shown().SendAway("orchard", "")) != "" {
		t.Fatal("it would not go")
	}
	b.reopen(bytes.ReplaceAll(b.text(), []byte(`"orchard`), []byte(`"atlantis`)))
	b.Leave(2 * time.Hour)
	y := b.Sees()
	if y.Postcards[len(y.Postcards)-1].ID != "orchard_1" || y.Postcards[0].ID == "atlantis_1" || b.Saved().Meadow.Postcards[0].ID != "atlantis_1" {
		t.Errorf("it shows %v of %v", y.Postcards, b.Saved().Meadow.Postcards)
	}
}

func TestEveryPlaceOpensForAPlayerWhoTravelsOnlyForNewPostcards(t *testing.T) {
	y := hatched(t, pettest.MorningOf(time.March, 2), 1).kept(110).Sees()
	if len(y.Places) < len(meadow.AllPlaces()) {
		t.Errorf("only %v are open", y.Places)
	}
}
