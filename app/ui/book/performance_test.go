//go:build !race

package book

import (
	"slices"
	"strings"
	"testing"

	"foxling/app/core"
	"foxling/app/scene/show"
	"foxling/app/settings"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets/input"
)

// onStage is the kind of deed whose scene is printed, or "".
func (r *reader) onStage() meadow.DeedKind {
	if now, is := r.sheet.playing(); is && r.sheet.onStage != nil {
		return now.Deed.Kind
	}
	return ""
}

// owingAGift has a scene under way on Today, and the fox's gift queued after it.
func owingAGift(t *testing.T) *reader {
	r := playing(t)
	gift, _ := show.Of(meadow.Deed{Kind: meadow.DeedThanks, ID: "your_chair"}, 0)
	r.sheet.shows = append(r.sheet.shows, gift)
	return r
}

func TestAGiftThatIsStillToComeIsPlayedInWhateverChapterIsTurnedTo(t *testing.T) {
	r := owingAGift(t)
	for range chapters {
		if r.act(input.Next); r.onStage() != meadow.DeedThanks || !r.says(words.Name("your_chair")) {
			t.Fatalf("%s says %q", chapters[r.chapter].message, r.printed())
		}
		r.wait(2)
	}
	r.TurnTo(Wardrobe)
	if r.wait(400); r.onStage() != "" || len(r.sheet.choices) == 1 {
		t.Error("the page has not come back")
	}
}

func TestGoingBackShowsAGiftBeforeItClosesTheBook(t *testing.T) {
	for name, back := range map[string]func(*reader){
		"key": func(r *reader) { r.act(input.Back) }, "button": func(r *reader) { r.take("Back") },
	} {
		r := owingAGift(t)
		if back(r); r.closed || r.onStage() != meadow.DeedThanks {
			t.Fatalf("the %s has dropped it", name)
		}
		r.wait(shortestScene)
		if back(r); !r.closed {
			t.Errorf("the %s does not close the book afterwards", name)
		}
	}
}

// wishingFor lives on until the fox has an open wish of a kind.
func wishingFor(t *testing.T, want meadow.Want) (*reader, meadow.Wanted) {
	r := reading(t, pet.Companion, 0).meet()
	r.paintTiny()
	for range 200 {
		wishes := r.core.Wishes()
		if i := slices.IndexFunc(wishes, func(w meadow.Wanted) bool { return w.For == want && !w.Granted }); i >= 0 {
			return r, wishes[i]
		}
		r.core.Keep(1)
	}
	t.Fatalf("it never wishes for %s", want)
	return nil, meadow.Wanted{}
}

func TestAWishIsPlayedOnWhateverPageGrantsIt(t *testing.T) {
	for name, c := range map[string]struct {
		want  meadow.Want
		grant func(r *reader, subject string)
	}{
		"a stroke in the den": {meadow.WantStroke, func(r *reader, spot string) {
			r.TurnTo(Den)
			r.strokes = slices.Index(pet.Spots, pet.Spot(spot))
			r.act(input.Pet)
		}},
		"a stroke on Today": {meadow.WantStroke, func(r *reader, spot string) {
			r.TurnTo(Today)
			r.strokes = slices.Index(pet.Spots, pet.Spot(spot))
			r.act(input.Pet)
			r.Beat()
		}},
		"the wardrobe": {meadow.WantWear, func(r *reader, id string) {
			r.TurnTo(Wardrobe)
			r.take(words.Name(id))
		}},
		"the map": {meadow.WantPlace, func(r *reader, place string) {
			r.turnWith(Map, place)
			r.take("Send")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r, wish := wishingFor(t, c.want)
			if c.grant(r, wish.Subject); r.onStage() != meadow.DeedWish {
				t.Errorf("no scene plays for %+v, and the page says %q", wish, r.printed())
			}
		})
	}
}

func TestBackEndsASceneThatLiesOverAPageAndLeavesTheMarkWhereItWas(t *testing.T) {
	r, wish := wishingFor(t, meadow.WantWear)
	r.TurnTo(Wardrobe)
	r.take(words.Name(wish.Subject))
	for r.onStage() != "" {
		r.act(input.Back)
	}
	if r.closed || r.sheet.current().Label != words.Name(wish.Subject) {
		t.Error("the wardrobe is not as it was")
	}
}

func (r *reader) sendAway() {
	if err := r.core.Do(core.SendAway{To: r.core.View().Meadow.Places[0]}); err != nil {
		r.t.Fatal(err)
	}
	r.draw()
}

func TestAFoxOnATripDoesNotHelpWithTodaysHarvest(t *testing.T) {
	r := morning(t)
	r.sendAway()
	r.markRow(pet.LineCrop)
	if r.act(input.Confirm); r.onStage() != "" || r.sheet.told.title == "" {
		t.Errorf("the scene is %q, and the caption %+v", r.onStage(), r.sheet.told)
	}
}

func TestAMuddleIsEatenWithoutAFoxThatIsAway(t *testing.T) {
	r := gardening(t)
	r.sendAway()
	r.TurnTo(Kitchen)
	r.take("Radish")
	r.take("Strawberry")
	if r.act(input.Confirm); r.onStage() != meadow.DeedMuddle || !r.sheet.sceneNow().Foxless {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestASceneEndsWhenAnotherFoxIsShown(t *testing.T) {
	r := playing(t)
	r.core.Send(core.Show(pet.Classic))
	if r.Beat(); len(r.sheet.shows) > 0 {
		t.Error("it plays on")
	}
}

func TestACaptionFollowsAChangeOfLanguage(t *testing.T) {
	r := playing(t)
	english := r.sheet.told.line
	defer lang.Use(lang.Current())
	r.core.Send(core.UseLanguage("de"))
	lang.Use(lang.Find("de"))
	if r.Beat(); r.says(english) || r.sheet.told.line == "" {
		t.Errorf("the page says %q", r.printed())
	}
}

func TestTheBookActsAFoxAsItWasUntilItsGrowthIsWatched(t *testing.T) {
	r := playing(t)
	v := r.core.View()
	v.Fox.Stage, v.Fox.SeenAs = pet.Grown, pet.Kit
	r.view = func() core.View { return v }
	if r.draw(); r.sheet.sceneNow().Stage != string(pet.Kit) {
		t.Error("it has given the growth away")
	}
}

func TestADoublePressGivesOneTreat(t *testing.T) {
	r := gardening(t)
	r.TurnTo(Kitchen)
	r.take("Give")
	r.wait(input.DoublePressBeats)
	before := len(r.core.Events)
	r.press(input.Confirm, input.Confirm)
	if given := slices.DeleteFunc(core.Deeds(r.core.Events[before:]), func(d meadow.Deed) bool { return d.Kind != meadow.DeedTreat }); len(given) != 1 {
		t.Errorf("given were %+v", given)
	}
}

func TestWithReducedMotionTheHeartsOfAStrokeInTheDenGoAndThenAllIsStill(t *testing.T) {
	r := furnishing(t)
	r.paintTiny()
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = true }))
	r.Beat()
	r.take(words.Name("nest_bed"))
	r.act(input.Pet)
	r.wait(200)
	then := r.sheet.den.fox.Fox(&r.sheet.view)
	if r.wait(5); then.Effect.Picture != nil || r.sheet.den.fox.Fox(&r.sheet.view) != then {
		t.Errorf("the fox is %+v", then)
	}
}

func TestTheFirstThingInTheDenThatTheMarkComesToIsDescribed(t *testing.T) {
	r := furnishing(t, "fern")
	r.mark(backButton)
	r.draw()
	if r.mark(denTile(0)); !strings.Contains(r.printed(), words.Name("fern")) {
		t.Errorf("the page says %q", r.printed())
	}
}
