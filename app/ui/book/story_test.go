//go:build !race

package book

import (
	"slices"
	"testing"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// askedBy has Today open, with a visitor's request for a chapter and just that in the pantry.
func askedBy(t *testing.T, visitor string, chapter int, pantry meadow.Pantry) *reader {
	r := reading(t, pet.Companion, 0).meet()
	r.core.Ask(visitor, chapter, pantry)
	r.reopen()
	r.paintTiny()
	return r
}

func (r *reader) confirm() {
	r.secondPress = 0
	r.act(input.Confirm)
}

func TestOneKeyCooksForARequestGivesItReadsItsChapterAndGoesBack(t *testing.T) {
	r := askedBy(t, "robin", 1, meadow.Pantry{"pea": 2})
	r.markRow(pet.LineRequest)
	if r.confirm(); !r.says(words.Ask("robin", 1)) || !r.says("Peas + Peas") {
		t.Fatalf("the page says %q", r.printed())
	}
	r.confirm()
	r.wait(200) // for the cooking
	r.confirm()
	captions := words.Chapter("robin", 1)
	for i, caption := range captions {
		if !r.says(caption) || i+1 < len(captions) && r.says(captions[i+1]) {
			t.Fatalf("at caption %d the page says %q", i+1, r.printed())
		}
		r.confirm()
	}
	if !r.says("A heart") || r.core.View().Meadow.Friends["robin"].Step != 1 {
		t.Fatalf("the page says %q", r.printed())
	}
	if r.confirm(); r.closed || len(r.open) != 1 {
		t.Errorf("%d pages are open", len(r.open))
	}
}

func TestAChapterPlaysByItselfLeavesWhatWasChosenAndCanBeSeenAgain(t *testing.T) {
	r := askedBy(t, "owl", 3, meadow.Pantry{"blueberry": 3})
	r.Meet("owl")
	chosen, told := meadow.StoryOf("owl").Leaves[1], words.Chapter("owl", 3)[2]
	if r.confirm(); r.says(words.Name(chosen)) {
		t.Fatal("the choice comes before the scene")
	}
	r.wait(show.Chapter("owl", 3).Frames())
	if r.take(words.Name(chosen)); !r.says(told) || !r.says(words.About(chosen)) || !slices.Contains(r.core.View().Meadow.ForDen, chosen) {
		t.Fatalf("the page says %q", r.printed())
	}
	acorns := r.core.View().Meadow.Acorns
	r.push(func(s *sheet) { storyPage(s, "owl") })
	r.sheet.choices[2].Take()
	if !r.says(words.Chapter("owl", 3)[0]) || r.says(told) || r.core.View().Meadow.Acorns != acorns {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAnOldFriendsChapterClaimsNoHeartAndNoMemento(t *testing.T) {
	r := reading(t, pet.Companion, 0)
	r.paintTiny()
	for _, chapter := range []int{1, meadow.Chapters} {
		r.read(ended(toldTale(meadow.Request{Visitor: "robin", Chapter: chapter, Earned: true}, meadow.Deed{Count: chapter, Acorns: 4})))
		if r.says("A heart") || r.says(lang.Say("visitor.robin.friend3")) || !r.says("4 acorns") {
			t.Errorf("the page says %q", r.printed())
		}
	}
}

func TestTheMagpieCarriesWhatAVisitorOutOfSeasonAskedFor(t *testing.T) {
	r := askedBy(t, "stoat", 1, meadow.Pantry{"porridge": 1})
	r.markRow(pet.LineRequest)
	r.confirm()
	if r.confirm(); !r.says(lang.Say("request.posted")) {
		t.Fatalf("the page says %q", r.printed())
	}
	if r.wait(show.Post("stoat").Frames()); !r.says(words.Chapter("stoat", 1)[0]) {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAPausedGameSaysWhyAChapterMustWait(t *testing.T) {
	r := askedBy(t, "mouse", 1, meadow.Pantry{"radish": 3})
	r.core.Send(core.TogglePause{})
	r.Meet("mouse")
	if r.confirm(); !r.sheet.told.refused || !r.says(r.sheet.told.title) || r.core.View().Meadow.Pantry["radish"] != 3 {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestAFestivalThatWasMissedIsBegunFromItsPage(t *testing.T) {
	r := reading(t, pet.Companion, 30*day)
	r.care()
	r.TurnTo(Festivals)
	r.take(words.Name("spring_wind"))
	if began := (pet.Activity{Kind: pet.Festive, ID: "spring_wind"}); !r.closed || !slices.ContainsFunc(r.core.Events, func(e core.Event) bool { return e.Fox.Activity == began }) {
		t.Errorf("the book says %q", r.printed())
	}
}

func TestEveryTalesCaptionsComeInOrderWithTimeToReadThem(t *testing.T) {
	var tales []*tale
	for _, p := range meadow.Meetings() {
		tales = append(tales, meetingTale(p.ID()))
	}
	for _, v := range meadow.Visitors() {
		for chapter := range meadow.Chapters {
			tales = append(tales, toldTale(meadow.Request{Visitor: v.ID, Chapter: chapter + 1, ByPost: true}, meadow.Deed{}))
		}
	}
	for _, each := range tales {
		for _, part := range each.parts {
			if at := part.Lines(); len(at) != len(part.captions()) || at[0] != 0 || !slices.IsSorted(at) || at[len(at)-1] > part.Frames()-12 || !part.Drawing.Once() {
				t.Errorf("%+v has %d frames, and captions at %v", part.Drawing, part.Frames(), at)
			}
		}
	}
}
