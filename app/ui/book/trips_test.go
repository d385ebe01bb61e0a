package book

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foxling/app/core"
	art "foxling/assets/book"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// says reports whether the page has all of a text, however it is broken into lines.
func (r *reader) says(text string) bool {
	bare := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return text != "" && strings.Contains(bare(r.printed()), bare(text))
}

// traveller has a fox that is ready for a trip.
func traveller(t *testing.T) *reader {
	r := reading(t, pet.Companion, 20*day)
	for range 100 {
		if r.core.Fox().CanTravel {
			r.take("Trips")
			return r
		}
		r.core.Send(core.Press(pet.Middle))
		r.core.Wait(5 * time.Second)
		r.core.Send(core.Press(pet.Right))
	}
	t.Fatalf("the fox is never ready: %+v", r.core.Fox())
	return nil
}

func TestAKitIsToldWhyItCannotGo(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.TurnTo(Map)
	why := core.Fault(r.core.Do(core.SendAway{To: meadow.AllPlaces()[0].ID}))
	if !r.says(lang.Say(why, lang.With{"Name": r.core.Fox().Name})) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAFoxIsPackedSentAndCalledHome(t *testing.T) {
	r := traveller(t)
	owned := r.core.View().Meadow.Owned[0]
	r.take("Old Orchard")
	r.take("Pack")
	r.take(thingName(owned))
	r.act(input.Confirm)
	if trip := r.core.Fox().Trip; trip.To != "orchard" || trip.Packed != owned || !r.says("is off to the Old Orchard") || !r.says("Back at 13:") {
		t.Fatalf("the trip is %+v, and the page says %q", trip, r.printed())
	}
	r.core.Wait(30 * time.Minute)
	if r.Beat(); !r.says("in 30 minutes") {
		t.Errorf("half way, the page says %q", r.printed())
	}
	if r.take("Call home"); r.core.Fox().Place == pet.Trip {
		t.Error("it is still away")
	}
}

func TestPostcardsOpenAtTheNewest(t *testing.T) {
	r := reading(t, pet.Companion, 200*day)
	cards := r.core.View().Meadow.Postcards
	r.TurnTo(Postcards)
	if r.act(input.Confirm); !r.says(lang.Say("postcard." + cards[len(cards)-1].ID + ".line")) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestABlankStampHintsAtWhatToPackAndWhenToGo(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	if r.TurnTo(Postcards); !r.says(thingName("apple_basket")) || !r.says("in autumn") {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAThingToWearIsBoughtPutOnAndTakenOff(t *testing.T) {
	r := reading(t, pet.Companion, 200*day)
	forSale := func() int {
		return slices.IndexFunc(r.core.View().Meadow.Wares, func(w meadow.Ware) bool { return !w.Sold && meadow.KindOf(w.ID) == "wear" })
	}
	for i := 0; i < 60 && forSale() < 0; i++ {
		r.core.Sleep(day)
	}
	id := r.core.View().Meadow.Wares[forSale()].ID
	name := lang.Say("wear." + id + ".name")
	r.take("Pedlar")
	r.take("Buy " + name)
	r.take("Wardrobe")
	r.take(name)
	if w := r.core.Fox().Wear; w.Head+w.Face+w.Neck != id {
		t.Fatalf("it wears %+v, and not %s", w, id)
	}
	if r.take(name); r.core.Fox().Wear != (pet.Outfit{}) {
		t.Error("it is still on")
	}
}

func TestASavingTellsWhereTheFileWentOrWhyNot(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.take("Home")
	saveIn := func(folder string) {
		t.Setenv("XDG_PICTURES_DIR", folder)
		r.take("Save picture")
		ended := make(chan string, 1)
		ended <- <-r.saving
		r.saving = ended
		r.Beat()
	}
	folder := filepath.Join(t.TempDir(), strings.Repeat("a long name ", 9)+"&amp;{{.Path}}")
	saveIn(folder)
	files, _ := os.ReadDir(folder)
	if len(files) != 1 || !r.says(filepath.Join(folder, files[0].Name())) {
		t.Fatalf("saved are %v, and the page says %q", files, r.printed())
	}
	r.act(input.Back)
	blocked := filepath.Join(folder, files[0].Name(), "pictures")
	if saveIn(blocked); r.says("is saved") || !r.says(blocked) {
		t.Errorf("with a file in the folder's way, the page says %q", r.printed())
	}
}

func TestEnterOnTheMapLeadsOnToSettingOffOrSaysWhyNot(t *testing.T) {
	r := traveller(t)
	r.act(input.Confirm)
	if r.act(input.Confirm); r.core.Fox().Place != pet.Trip {
		t.Fatalf("the fox stayed, and the page says %q", r.printed())
	}
	if r.act(input.Confirm); r.slip != lang.Say("trip.fault.travelling") {
		t.Errorf("while it is away, the slip says %q", r.slip)
	}
	r = reading(t, pet.Companion, 0)
	r.TurnTo(Map)
	if r.act(input.Confirm); r.slip != lang.Say("trip.fault.kit") {
		t.Errorf("for a kit, the slip says %q", r.slip)
	}
	r.act(input.Back)
	r.mark(stopBox(len(art.Stops) - 1))
	r.act(input.Confirm)
	if r.act(input.Confirm); r.slip != lang.Say("book.trips.further") {
		t.Errorf("in the mist, the slip says %q", r.slip)
	}
}

func TestTheMapOpensOnTodaysTripAndTellsWhetherABundleBringsANewPostcard(t *testing.T) {
	r := traveller(t)
	y := r.editMeadow()
	y.Owned, y.Postcards = []string{"box", "apple_basket"}, []meadow.Card{{ID: meadow.CardsOf("orchard")[0]}}
	todo := r.core.Todo()
	if offer := todo[len(todo)-1]; offer.Kind != pet.LineTrip || r.sheet.chosen != offer.ID || r.sheet.packed != offer.With {
		t.Fatalf("Today offers %+v, and the map has %q with %q", offer, r.sheet.chosen, r.sheet.packed)
	}
	all := meadow.AllPostcards()
	card := all[slices.IndexFunc(all, func(p meadow.Postcard) bool { return p.Thing == "apple_basket" })]
	y.Prospects = []meadow.Prospect{{Plan: meadow.Plan{To: card.Place, Packed: card.Thing}, Card: card.ID}}
	r.sheet.chosen = y.Places[1]
	r.draw()
	if r.take("Old Orchard: a new postcard"); r.sheet.packed != card.Thing || !r.says(lang.Say("book.trips.new")) {
		t.Fatalf("packed is %q, and the page says %q", r.sheet.packed, r.printed())
	}
	r.take("Pack")
	if r.take("Box"); !r.says(lang.Say("book.trips.old")) || !r.says("pack this: "+thingName(card.Thing)) || !r.says("in autumn") {
		t.Errorf("with the wrong bundle, the page says %q", r.printed())
	}
}
