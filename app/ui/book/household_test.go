package book

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/widgets"
	"foxling/widgets/input"
)

// raising opens the book at the household of a companion with so many kits, all grown.
func raising(t testing.TB, kits int) *reader {
	r := &reader{t: t, core: coretest.Open(t, t.TempDir(), coretest.Breeding).Hatch(pet.Companion).Raise(kits)}
	r.core.NextDay().NextDay().NextDay()
	test.NewTempApp(t).Settings().SetTheme(widgets.Theme())
	r.reopen()
	r.TurnTo(Household)
	return r
}

func (r *reader) family() *pet.Family { return r.core.View().Family }

func (r *reader) playOn(beats int) {
	for range beats {
		r.Beat()
	}
}

// takeFromToday leafs through Today to a row.
func (r *reader) takeFromToday(labelStart string, kind pet.LineKind) {
	r.t.Helper()
	r.TurnTo(Today)
	i := slices.IndexFunc(r.sheet.today.rows, func(row *row) bool { return row.key.kind == kind })
	if i < 0 {
		r.t.Fatalf("Today has no line of the kind %s", kind)
	}
	_, spreads := layOut(r.sheet.today.rows)
	r.leaf(spreads[i])
	r.take(labelStart)
}

func TestAnEggIsChosenLaidHatchedAndNamed(t *testing.T) {
	r := raising(t, 0)
	r.paintTiny()
	if !r.says(lang.Say("household.begin.title")) {
		t.Errorf("with no family it says %q", r.printed())
	}
	first, newest := r.core.Befriend(), r.core.Befriend()
	if r.TurnTo(Foxes); r.sheet.current().Label != lang.Sentences(newest.Name, words.Name(newest.Lives)) {
		t.Errorf("the first of the friends is %q", r.sheet.current().Label)
	}
	r.take(newest.Name)
	r.take("Have an egg")
	r.take(first.Name)
	if r.take("Have an egg"); r.family().Nest.Parents[1].Genes != first.Genes {
		t.Fatalf("the egg's parents are %v", r.family().Nest.Parents)
	}
	r.core.NextDay()
	r.takeFromToday("Hatch", pet.LineNest)
	r.take("Knock")
	kit := r.family().Home[0]
	r.playOn(200)
	for _, v := range kit.Genes.Traits() {
		if !r.says(words.Variant(v) + " " + words.Source(gene.SourceOf(v, kit.Parents.Givers()), kit.Parents)) {
			t.Errorf("%s is not among %q", v.Key(), r.printed())
		}
	}
	r.take("Choose a name")
	r.fields[0].entry.SetText("Pickle")
	if r.take("That is the name"); r.family().Home[0].Name != "Pickle" || !r.says("Lives at home") {
		t.Errorf("it is called %q, on a page that says %q", r.family().Home[0].Name, r.printed())
	}
}

func TestOthersShowsOtherKits(t *testing.T) {
	r := raising(t, 1)
	r.paintTiny()
	labels := func() (all []string) {
		for _, c := range r.sheet.choices {
			all = append(all, c.Label)
		}
		return all
	}
	r.take("Have an egg")
	before := labels()
	if r.take("Others"); slices.Equal(labels(), before) {
		t.Errorf("they are still %q", before)
	}
}

func TestAMutationIsRevealedLastAndAtOnceWithReducedMotion(t *testing.T) {
	r := raising(t, 1)
	r.paintTiny()
	kit := r.family().Home[0]
	ears, _ := gene.Find("ears.butterfly")
	kit.Genes = kit.Genes.With(ears, ears)
	h := hatchingOf(kit.Portrait, kit.Parents)
	r.push(h.build)
	if r.playOn(h.beatOf(len(h.traits)) - 1); r.says("Butterfly") || h.revealed() != len(h.traits)-1 {
		t.Errorf("just before the last trait it says %q", r.printed())
	}
	if r.Beat(); !r.says("A wonder: Butterfly ears!") {
		t.Errorf("then it says %q", r.printed())
	}
	v := r.core.View()
	v.Settings.ReducedMotion = true
	r.view = func() core.View { return v }
	if r.push(hatchingOf(kit.Portrait, kit.Parents).build); !r.says("A wonder") {
		t.Errorf("with reduced motion it says %q", r.printed())
	}
}

func TestAFoxMovesOutOnlyOnASecondPressAndWritesAndMovesBack(t *testing.T) {
	r := raising(t, 1)
	r.paintTiny()
	kit := r.family().Home[0]
	r.take(kit.Name)
	r.take("Move out")
	r.act(input.Confirm) // a place
	if r.act(input.Confirm); len(r.family().Away) > 0 {
		t.Fatal("a double press has sent it away")
	}
	if r.act(input.Confirm); len(r.family().Away) != 1 || !r.says("Goodbye for now") {
		t.Fatalf("the page says %q", r.printed())
	}
	r.core.NextDay().NextDay()
	letter := r.family().Letters[0]
	r.takeFromToday(lang.Sentences("Read", "A letter"), pet.LineLetter)
	if !r.says(words.Name(letter.Place)) || !r.says("Dear all") || slices.Contains(r.family().Letters, letter) {
		t.Errorf("the letter says %q, and unread are %v", r.printed(), r.family().Letters)
	}
	r.turnWith(Map, letter.Place)
	r.take("Who lives here")
	r.take(kit.Name)
	if r.take("Move back"); len(r.family().Home) != 1 {
		t.Errorf("it is not back, and the page says %q", r.printed())
	}
}

func TestARelativeComesOutAndBecomesTheCompanion(t *testing.T) {
	r := raising(t, 1)
	r.paintTiny()
	kit := r.family().Home[0]
	r.take(kit.Name)
	if r.take("To the desktop"); !r.family().Home[0].Out {
		t.Error("it is not out")
	}
	if r.take("Back inside"); r.family().Home[0].Out {
		t.Error("it is still out")
	}
	if r.take("Make companion"); r.core.Fox().Genes != kit.Genes || !r.says("Your companion") {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestTheCompanionsEggGoesOnlyOnceThatIsAgreed(t *testing.T) {
	r := raising(t, 1)
	r.paintTiny()
	kit := r.family().Home[0]
	r.core.Send(core.NewEgg{})
	r.TurnTo(Household)
	r.take(kit.Name)
	if r.take("Make companion"); r.core.Fox().State != pet.Egg || r.sheet.current().Label != "Keep the egg" {
		t.Fatalf("the companion is %s, and the page says %q", r.core.Fox().State, r.printed())
	}
	if r.take("Let the egg go"); r.core.Fox().Genes != kit.Genes {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAFullDenIsToldInWords(t *testing.T) {
	r := raising(t, pet.MostAtHome-1)
	r.paintTiny()
	r.take("Have an egg")
	if r.take("Have an egg"); r.slip != lang.Say("refusal.no_room") || r.family().Nest != (pet.Nest{}) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestMeetingANewFriendFromTodayTicksItsRow(t *testing.T) {
	r := raising(t, 0)
	r.paintTiny()
	friend := r.core.Befriend()
	if r.takeFromToday("Meet", pet.LineFriendFox); !r.says(friend.Name) || !r.says("Carried unseen") {
		t.Errorf("the page says %q", r.printed())
	}
	r.back()
	r.take(lang.Sentences(lang.Say("book.today.done"), "A new friend"))
}
