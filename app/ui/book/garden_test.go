//go:build !race

package book

import (
	"slices"
	"strings"
	"testing"

	"foxling/app/core"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// gardening has the book open at a garden that is ripe in every bed, and a pantry of the first three crops.
func gardening(t *testing.T) *reader {
	r := reading(t, pet.Companion, 0).meet()
	r.core.Sleep(2 * day)
	r.care()
	r.TurnTo(Garden)
	return r
}

func TestABedIsPickedAndSownWhileTheFoxHelps(t *testing.T) {
	r := gardening(t)
	before := r.core.View().Meadow
	r.take("Bed 2")
	bed := before.Beds[1]
	if now, _ := r.sheet.playing(); now.Deed.Kind != meadow.DeedPick || r.core.View().Meadow.Pantry[bed.Crop] != before.Pantry[bed.Crop]+bed.Yield {
		t.Fatalf("the scene is of %+v, and the pantry holds %v", now.Deed, r.core.View().Meadow.Pantry)
	}
	r.take("Bed 2: Bare")
	r.take("Strawberry seeds")
	if now, _ := r.sheet.playing(); now.Deed.Kind != meadow.DeedSow || !strings.HasPrefix(r.sheet.current().Label, "Bed 2: Strawberry") {
		t.Errorf("the scene is of %+v, and the mark is on %q", now.Deed, r.sheet.current().Label)
	}
}

func TestOnePressPicksEveryBedAndSowsItAgain(t *testing.T) {
	r := gardening(t)
	r.take(lang.Say("garden.tend"))
	if beds := r.core.View().Meadow.Beds; slices.ContainsFunc(beds, func(b meadow.Bed) bool { return b.Days == 0 }) {
		t.Errorf("the beds are %+v", beds)
	}
	if page := r.printed(); strings.Contains(page, lang.Say("garden.tend")) || !strings.Contains(page, "weather icon") {
		t.Errorf("the page says %q", page)
	}
}

func TestAFoxOnATripDoesNotHelpInTheGarden(t *testing.T) {
	r := gardening(t)
	r.sendAway()
	r.take("Bed 1")
	if _, playing := r.sheet.playing(); playing || r.core.View().Meadow.Beds[0].Growth != meadow.Bare {
		t.Error("it helped from afar, or nothing was picked")
	}
}

func TestADishIsARiddleUntilItIsCookedAndThenTakesOnePress(t *testing.T) {
	r := gardening(t)
	r.editMeadow().Told = nil
	if r.TurnTo(Kitchen); slices.ContainsFunc(r.sheet.choices, func(c *choice) bool { return c.Label == "Garden salad" }) {
		t.Fatal("it is named too soon")
	}
	r.view = r.core.View
	r.take("Radish")
	r.take("Peas")
	r.act(input.Confirm)
	if r.take("Garden salad"); r.core.View().Meadow.Pantry["salad"] != 2 {
		t.Errorf("the pantry holds %v", r.core.View().Meadow.Pantry)
	}
}

func TestAPairThatWentWrongIsMarkedBeforeItIsCookedAgain(t *testing.T) {
	r := gardening(t)
	r.TurnTo(Kitchen)
	r.take("Radish")
	r.take("Strawberry")
	if r.act(input.Confirm); strings.Contains(r.printed(), "×") {
		t.Fatal("there is a cross with nothing in the pot")
	}
	if r.take("Strawberry"); !strings.Contains(r.printed(), "×") {
		t.Error("the radish has no cross")
	}
	if r.take("Radish"); !strings.Contains(r.printed(), "Tried before") {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAFullFoxShowsThatItIsFull(t *testing.T) {
	r := gardening(t)
	for range 3 {
		for _, id := range r.core.View().Meadow.Pantry.Treats() {
			r.core.Send(core.GiveTreat(id))
		}
	}
	r.TurnTo(Kitchen)
	r.take("Give")
	r.take("Radish")
	if now, _ := r.sheet.playing(); now.Drawing.ID != "treat_full" {
		t.Errorf("the scene is %+v, and the page says %q", now.Drawing, r.printed())
	}
}
