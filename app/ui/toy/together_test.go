//go:build !race

package toy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/settings"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/pet"
	"foxling/pet/meadow"
)

// kept has an idle companion after some days of play, sitting still in the toy.
func kept(t *testing.T, days int) *bench {
	r := newRig(t, t.TempDir())
	r.core.OnTick = nil
	r.Hide()
	r.core.Hatch(pet.Companion).Keep(days)
	r.endActivity()
	r.Raise()
	r.fox.Hear(pet.Event{Kind: pet.Jumped}, pet.View{})
	r.Beat()
	return r
}

func TestAClickOnAThoughtGrantsTheWishWhoseSceneEndsInItsLine(t *testing.T) {
	r := kept(t, 1)
	w := r.core.Wishes()[0]
	r.click(thoughtPlaces[0].x, thoughtPlaces[0].y)
	r.until("its scene", r.fox.Performing)
	if step, _, _ := r.fox.Doing(); step.Show.Drawing.ID != w.ID || !r.core.Wishes()[0].Granted {
		t.Fatalf("for %+v it does %+v", w, step)
	}
	r.click(thoughtPlaces[0].x, thoughtPlaces[0].y)
	if !r.fox.Performing() {
		t.Error("a second click cut it short")
	}
	_, line := words.Deed(meadow.Deed{Kind: meadow.DeedWish, ID: w.ID}, "", r.core.Fox().Name)
	if r.until("its end", func() bool { return !r.fox.Performing() }); !says(r.screen.longRemark, line) {
		t.Error("it has no caption")
	}
}

func TestTheFoxIsInAThingWithinTwoSecondsOfTheClickAndMoreClicksJoinIn(t *testing.T) {
	for _, calm := range []bool{false, true} {
		for spot := range meadow.Spots {
			r := kept(t, 0)
			r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = calm }))
			if err := r.core.Do(core.Buy("box")); err != nil {
				t.Fatal(err)
			}
			r.core.Send(core.PutOut{Spot: spot, Thing: "box"})
			r.clickSpot(meadowart.Spots[spot].X, meadowart.Spots[spot].Y-20)
			if beats := r.until("the box", r.fox.inThing); time.Duration(beats)*actor.BeatTime > 2*time.Second {
				t.Errorf("spot %d took %d beats", spot, beats)
			}
			r.keys(fyne.KeyT)
			if step, _, _ := r.fox.Doing(); step.Show.Drawing.Pose != "joined" {
				t.Errorf("at a second press it does %+v", step)
			}
			r.until("it is out again", func() bool { _, _, busy := r.fox.Doing(); return !busy })
		}
	}
}

func TestAFoxThatGrewUnseenGrowsBeforeThePlayersEyesOnceItIsFed(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.core.Sleep(4 * 24 * time.Hour)
	r.core.Wait(time.Second)
	if pose := r.screen.layers.fox.Picture().(fox.Pose); !r.pages.Showing() || pose.Stage != "kit" {
		t.Fatalf("behind the card it is %+v", pose.Look)
	}
	r.dismissPages()
	r.keys(fyne.KeyReturn) // it is hungry
	r.core.WaitUntil(pet.Idle)
	r.core.Wait(time.Second)
	r.keys(fyne.KeyT, fyne.KeyReturn) // neither cuts it short
	if step, _, _ := r.fox.Doing(); step.Move != fox.Grow {
		t.Errorf("it does %s", step.Move)
	}
}

func TestOnlyACompanionsToyHasABookButton(t *testing.T) {
	r := hatched(t, pet.Companion)
	with := r.screen.book.Visible()
	r.core.Send(core.Show(pet.Classic))
	if r.Beat(); !with || r.screen.book.Visible() {
		t.Error("the wrong fox has it")
	}
}

func TestEveryActivityIsReachedByTheButtonsAndLeftByBack(t *testing.T) {
	r := kept(t, 10)
	for !slices.ContainsFunc(r.core.Todo(), func(l pet.Line) bool { return l.Kind == pet.LineLesson }) {
		r.core.Keep(1)
	}
	r.endActivity()
	for _, label := range []string{"together.treat", "together.lesson", "together.hide", "together.den"} {
		r.menu("Together", lang.Say(label))
		if r.Beat(); r.activity == nil || r.screen.controls.Icons.Visible() {
			t.Fatalf("%s did not begin", label)
		}
		r.keys(fyne.KeyEscape)
		if r.Beat(); r.activity != nil || !r.screen.controls.Icons.Visible() {
			t.Fatalf("%s did not end", label)
		}
	}
}

func TestTheFoxSleepsInItsDenAndSheltersThereFromTheRain(t *testing.T) {
	r := kept(t, 7)
	for r.core.Fox().Weather != pet.Rain {
		r.keys(fyne.KeyLeft, fyne.KeyReturn)
	}
	sheltered := false
	for range 12 * 60 * 20 {
		r.fox.beat(r.core.View().Calls(), false)
		sheltered = sheltered || r.fox.indoors(r.core.Fox())
	}
	r.core.Sleep(12 * time.Hour)
	if r.Beat(); !sheltered || r.takenOver(r.core.View()) == nil || r.activity != nil {
		t.Errorf("it sheltered: %v; it is %s", sheltered, r.core.Fox().State)
	}
}

func TestEachPartOfTheGameIsIntroducedInWords(t *testing.T) {
	r := kept(t, 0)
	for _, f := range meadow.Features {
		title, _ := words.Feature(f, "")
		r.screen.hear(pet.Event{Kind: pet.Introduced, Feature: f}, r.core.Fox())
		r.until(string(f), func() bool { return title != "" && says(r.screen.longRemark, title) })
	}
}

func TestAWishThatIsGrantedAsANeedComesHasItsSceneAfterTheMeal(t *testing.T) {
	r := kept(t, 1)
	for r.core.Fox().State != pet.Hungry {
		if r.core.Sleep(core.SleepGap); r.core.Fox().State == pet.Pooped {
			r.keys(fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft)
		}
	}
	for r.core.Fox().Lit != pet.FishIcon {
		r.keys(fyne.KeyLeft)
	}
	r.showDeeds([]core.Event{{Kind: core.DeedDone, Deed: meadow.Deed{Kind: meadow.DeedWish, ID: "foam_beard"}}}, r.core.View())
	if r.beats(30); r.fox.Performing() {
		t.Fatal("it hides the need")
	}
	r.keys(fyne.KeyReturn)
	r.core.WaitUntil(pet.Idle)
	r.until("its scene", r.fox.Performing)
}

func TestANeedEndsALookIntoTheDenAndANightEndsAGame(t *testing.T) {
	r := kept(t, 10)
	r.OpenDen()
	r.core.Send(core.Begin{Kind: pet.Hiding})
	if r.core.Sleep(20 * time.Hour); r.activity != nil {
		t.Error("the game went on next morning")
	}
	r.dismissPages()
	r.OpenDen()
	for !r.core.Fox().State.Needy() {
		r.core.Sleep(core.SleepGap)
	}
	if r.activity != nil {
		t.Error("the den hides the need")
	}
}

func TestASleeperInItsDenAnswersAStroke(t *testing.T) {
	r := kept(t, 7)
	r.core.Sleep(12 * time.Hour)
	r.dismissPages()
	still := r.takenOver(r.core.View()).Pictures
	for x := 0.0; r.activity != nil || !r.fox.Answering(); x += 20 {
		if r.endActivity(); x > glassSide {
			t.Fatal("no click reaches it")
		}
		r.click(x, 260)
	}
	if slices.Equal(still, r.takenOver(r.core.View()).Pictures) {
		t.Error("nothing stirs")
	}
}

func TestAHungryFoxIsOverjoyedToSeeAPlayerWhoHasBeenAwayForDays(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.core.Sleep(3 * 24 * time.Hour)
	r.dismissPages()
	if step, _, _ := r.fox.Doing(); step.Move != "greet_joy" || r.core.Fox().State != pet.Hungry {
		t.Errorf("it is %s, and does %q", r.core.Fox().State, step.Move)
	}
}

func TestMoreStrokesNeitherLoseNorCutShortTheSceneOfAWishForOne(t *testing.T) {
	r := kept(t, 0)
	stroke := core.Event{Kind: core.FoxEvent, Fox: pet.Event{Kind: pet.Petted, Spot: pet.Head}}
	r.hear([]core.Event{stroke, {Kind: core.DeedDone, Deed: meadow.Deed{Kind: meadow.DeedWish, ID: "ear_scratch"}}})
	r.beats(5)
	r.hear([]core.Event{stroke})
	r.until("its scene", r.fox.Performing)
	if r.keys(fyne.KeyT, fyne.KeyB, fyne.KeyReturn); !r.fox.Performing() {
		t.Error("a press cut it short")
	}
}

func TestRandomPlayInTheToyNeverLeavesItStuck(t *testing.T) {
	r, dice := kept(t, 12), rand.New(rand.NewPCG(1, 2))
	keys := []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn, fyne.KeyT, fyne.KeyB, fyne.KeyUp, fyne.KeyDown}
	r.pages.OpenGarden, r.pages.Meet = func() {}, func(string) {}
	for range 400 {
		switch n := dice.IntN(100); {
		case n < 40:
			r.click(glassSide*dice.Float64(), glassSide*dice.Float64())
		case n < 60 && !r.pages.Showing():
			r.keys(keys[dice.IntN(len(keys))])
		case n < 64:
			r.keys(fyne.KeyEscape)
		case n < 70:
			todo := r.core.Todo()
			r.core.Send(core.Take(append(todo, pet.Line{})[dice.IntN(len(todo)+1)]))
		case n < 72:
			r.core.Send(core.Begin{Kind: []pet.ActivityKind{pet.Teaching, pet.Bathing, pet.Hiding, pet.Treating}[dice.IntN(4)]})
		case n < 74:
			r.core.Sleep(time.Duration(dice.IntN(10*60)) * time.Minute)
		default:
			r.core.Wait(time.Second)
			r.beats(3)
		}
	}
	r.dismissPages()
	r.keys(fyne.KeyEscape)
	r.until("the icons are back, and no scene plays", func() bool { return r.screen.controls.Icons.Visible() && !r.fox.Performing() })
}

func TestTheWordsOfAWishCoverNoRemark(t *testing.T) {
	r := kept(t, 1)
	s, v := r.screen, r.core.View()
	for remark, say := range map[fyne.CanvasObject]func(){
		s.remark:     func() { s.say("Title", "Hint", 10) },
		s.longRemark: func() { s.sayAtLength("Title", "One\nTwo") },
	} {
		x, y := s.thoughtPlace(0)
		s.tellWish(v, x, y, true)
		say()
		if s.tellWish(v, x, y, true); !s.wishWords.Visible() || s.wishWords.Position().Y < remark.Position().Y+remark.Size().Height {
			t.Errorf("they are at %v, and the remark at %v", s.wishWords.Position(), remark.Position())
		}
	}
}

func TestThoughtsStayNearAFoxThatIsOffTheMiddleAndApartFromEachOther(t *testing.T) {
	r := kept(t, 1)
	for off := -110.0; off <= 110; off += 10 {
		r.fox.X = r.fox.camera + off
		for i := range thoughtPlaces {
			x, y := r.screen.thoughtPlace(i)
			otherX, otherY := r.screen.thoughtPlace((i + 1) % len(thoughtPlaces))
			if math.Abs(x-foxX-off) > 160 || math.Hypot(x-otherX, y-otherY) < 1.5*thoughtReach {
				t.Errorf("with the fox %v off, thought %d is at %v and the next at %v", off, i, x, otherX)
			}
		}
	}
}
