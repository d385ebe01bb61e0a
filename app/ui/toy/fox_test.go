package toy

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/scene"
	"foxling/app/scene/actor"
	"foxling/app/ui/pages"
	"foxling/assets/fox"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/habit"
	"foxling/pet/meadow"
	"foxling/pet/roam"
)

func silentFox(seed uint64) *meadowFox { return newMeadowFox(actor.New(1, func(score.Cue) {}), seed) }

// doing is the habit under way, or "".
func (l *meadowFox) doing() string {
	if step, _, _ := l.Doing(); slices.Contains(habit.All(), string(step.Move)) {
		return string(step.Move)
	}
	return ""
}

func TestAnyTwoIdleMinutesShowFourHabitsAndAChangeOfPlace(t *testing.T) {
	const twoMinutes = 12 * 120
	fewest, latest := 99, 0
	for i, temperament := range []pet.Temperament{"playful", "sleepy", "curious", "bold", "shy", "greedy"} {
		for stage, ends := range map[pet.Stage][2]float64{pet.Kit: {-90, 100}, pet.Young: {-72, 62}, pet.Grown: {-72, 56}, pet.Elder: {-40, 60}} {
			for _, weather := range []pet.Weather{pet.Day, pet.Rain} {
				v := pet.View{State: pet.Idle, Stage: stage, Weather: weather, Temperament: temperament}
				l := silentFox(uint64(i + len(stage)))
				var habits []string
				var places []float64
				for range 4 * twoMinutes {
					l.beat(roam.Calls{Fox: v}, false)
					habits, places = append(habits, l.doing()), append(places, l.X)
				}
				latest = max(latest, slices.IndexFunc(habits, func(id string) bool { return id != "" }))
				for from := 0; from+twoMinutes <= len(habits); from += 120 {
					fewest = min(fewest, len(slices.Compact(slices.Sorted(slices.Values(habits[from:from+twoMinutes]))))-1)
					if there := places[from : from+twoMinutes]; slices.Max(there)-slices.Min(there) < 30 {
						t.Fatalf("%+v stayed put", v)
					}
				}
				if slices.Min(places) < ends[0]-25 || slices.Max(places) > ends[1]+25 {
					t.Errorf("%+v went from %v to %v", v, slices.Min(places), slices.Max(places))
				}
			}
		}
	}
	// A classic fox's needs are at least 15 seconds apart.
	if t.Logf("at least %d habits, the first after at most %.1f s", fewest, float64(latest)/12); fewest < 4 || latest > 12*14 {
		t.Fail()
	}
}

func TestWithReducedMotionTheFoxStaysInPlaceEvenToFetch(t *testing.T) {
	l, v := silentFox(1), pet.View{State: pet.Idle, Stage: pet.Young}
	l.Calm = true
	l.fetch(v, foxX+150)
	for range 12 * 60 {
		if l.beat(roam.Calls{Fox: v}, false); l.X != 0 || l.doing() != "" {
			t.Fatalf("it is at %v, doing %q", l.X, l.doing())
		}
	}
}

func TestTheFoxFetchesTheBallAndBringsItBack(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.keys(fyne.KeyB)
	var phases []actor.Ball
	furthest := 0.0
	for range 12 * 8 {
		r.Beat()
		phases, furthest = append(phases, r.fox.ball.Ball), max(furthest, math.Abs(r.fox.X))
	}
	if !slices.Equal(slices.Compact(phases), []actor.Ball{actor.Thrown, actor.Caught, actor.Dropped}) || furthest < 40 || r.fox.ballPicture(r.core.Fox()).Picture != nil {
		t.Errorf("the ball went through %v, and the fox as far as %v", slices.Compact(phases), furthest)
	}
}

func TestAClickOnAnIconLeavesTheLightAndPointsToTheButtons(t *testing.T) {
	r := hatched(t, pet.Classic)
	r.click(glassMiddle, iconsY)
	if said := r.screen.remark.AccessibilityLabel(); r.core.Fox().Lit != pet.FishIcon || !strings.Contains(said, "buttons") || r.screen.bobLeft == 0 {
		t.Errorf("the toy said %q", said)
	}
}

func TestAClickOnTheFoxIsAnsweredBeforeTheNextBeat(t *testing.T) {
	r := hatched(t, pet.Classic)
	if r.click(foxX, foxY-90); !r.fox.Answering() {
		t.Error("there is no answer")
	}
}

func TestTheFirstNeedsShowEachPressAndTheGraveItsCause(t *testing.T) {
	r := hatched(t, pet.Classic)
	says := func(want string) {
		t.Helper()
		for range 200 {
			if r.core.Wait(time.Second); r.screen.modal.Visible() {
				break
			}
		}
		if said := r.screen.modal.AccessibilityLabel(); !strings.Contains(said, want) {
			t.Fatalf("the toy says %q, not %q", said, want)
		}
	}
	says("Press the middle button")
	r.keys(fyne.KeyReturn)
	says("right button")
	r.keys(fyne.KeyRight)
	says("middle button cleans")
	r.keys(fyne.KeyReturn)
	says("left button for the fish") // a last warning
	r.core.WaitUntil(pet.Dead)
	if says("went hungry"); !r.screen.offer.Visible() {
		t.Error("the grave does not offer the companion")
	}
}

func TestTheViewFollowsAFoxThatPlaysWithEverythingThatItHasTriedBefore(t *testing.T) {
	l, v := silentFox(1), pet.View{State: pet.Idle, Stage: pet.Grown, Weather: pet.Day}
	l.meadow = &meadow.View{Out: [meadow.Spots]string{0: "leaf_pile", 4: "drum", 5: "kite", 7: "box"}, Untried: [meadow.Spots]bool{5: true}}
	played := map[string]bool{}
	l.resetPlace(v)
	for range 12 * 60 * 15 {
		if l.beat(roam.Calls{Fox: v}, false); math.Abs(l.X-l.camera) > 125 || l.camera < 0 || l.camera > furthest {
			t.Fatalf("the fox is at %v, and the view at %v", l.X, l.camera)
		}
		if l.inThing() {
			played[l.meadow.Out[l.use.spot]] = true
		}
	}
	if len(played) != 3 || played["kite"] {
		t.Errorf("it played with %v", played)
	}
}

func TestAClickGreetsAGuestWhichSaysItsLine(t *testing.T) {
	r := hatched(t, pet.Companion)
	for len(r.core.View().Meadow.Guests) == 0 {
		r.core.Wait(time.Minute)
	}
	guest := r.core.View().Meadow.Guests[0]
	if !r.clickSpot(meadowart.Spots[guest.Spot].X, meadowart.Spots[guest.Spot].Y-30) || !r.core.View().Meadow.Guests[0].Greeted {
		t.Fatal("it was not greeted")
	}
	if !says(r.screen.longRemark, lang.Say("visitor."+guest.ID+".hello")) {
		t.Error("it did not say its line")
	}
}

func TestAClickOnTheBubbleOfAGuestWithARequestOpensIt(t *testing.T) {
	game := coretest.Open(t, t.TempDir()).Hatch(pet.Companion).Keep(3).Ask("mouse", 1, meadow.Pantry{"radish": 3})
	game.Wait(time.Minute)
	met := ""
	toy := &Toy{core: game.Core, pages: &pages.Stack{App: pages.App{Meet: func(guest string) { met = guest }}}}
	guests := game.View().Meadow.Guests
	ground := meadowart.Spots[guests[slices.IndexFunc(guests, func(g meadow.Guest) bool { return g.ID == "mouse" })].Spot]
	if !toy.clickSpot(ground.X-46, ground.Y-120) || met != "mouse" {
		t.Errorf("the book was opened for %q", met)
	}
}

func TestAFirstPlayIsInTheJournalAtOnceAndIsToldWhenTheFoxIsThere(t *testing.T) {
	r := hatched(t, pet.Companion)
	if err := r.core.Do(core.Buy(r.core.View().Meadow.Wares[0].ID)); err != nil {
		t.Fatal(err)
	}
	m := r.core.View().Meadow
	spot := slices.Index(m.Untried[:], true)
	r.core.Send(core.PlayWith(m.Out[spot]))
	if r.Beat(); len(r.core.View().Meadow.Journal) != len(m.Journal)+1 || r.screen.longRemark.Visible() {
		t.Fatal("the journal waits for the walk, or the words do not")
	}
	if r.until("the words", func() bool { return says(r.screen.longRemark, lang.Say("toy.first")) }); !r.fox.inThing() {
		t.Error("it was told too late")
	}
}

// seenOff has a young fox that has left for the orchard.
func seenOff(t *testing.T) *bench {
	r := hatched(t, pet.Companion)
	r.core.Sleep(3*24*time.Hour + 20*time.Hour) // too early for a trip of its own
	for r.dismissPages(); !r.core.Fox().CanTravel; r.dismissPages() {
		r.core.Sleep(20 * time.Minute)
	}
	r.core.Wait(time.Second) // in which it grows
	if err := r.core.Do(core.SendAway{To: "orchard"}); err != nil {
		t.Fatal(err)
	}
	if r.Beat(); !r.fox.Journeying() || r.screen.callHome.Visible() {
		t.Fatal("nobody saw it off")
	}
	r.beats(fox.SetOff.Frames() + 12)
	return r
}

func TestASignpostStandsInForATravellerWhoCanBeCalledHomeByTheButtons(t *testing.T) {
	r := seenOff(t)
	if shown := r.screen.layers.fox.Picture().(vector.Zoomed).Picture; shown != (scene.Signpost{Place: "orchard"}) || !r.screen.callHome.Visible() {
		t.Errorf("the toy shows %+v", shown)
	}
	if r.menu("Call home"); r.core.Fox().State != pet.Idle || !r.fox.Journeying() {
		t.Errorf("it is %s", r.core.Fox().State)
	}
	if step, _, _ := r.fox.Doing(); step.Move != fox.HomeEarly {
		t.Errorf("with no postcard to show, it does %s", step.Move)
	}
}

func TestThePostcardWaitsForTheHomecomingToEnd(t *testing.T) {
	r := seenOff(t)
	r.core.OnTick = nil
	r.core.Wait(r.core.Fox().Trip.Left + time.Second)
	if r.Beat(); !r.fox.Journeying() || r.pages.Showing() {
		t.Fatal("the homecoming is not to be seen")
	}
	if r.beats(fox.HomeAgain.Frames() + 2); !says(r.pages.Root, "A postcard for you") {
		t.Error("no postcard came up")
	}
}

// until beats until something holds, and returns how many beats that took.
func (r *bench) until(what string, holds func() bool) (beats int) {
	r.t.Helper()
	for ; !holds(); beats++ {
		if r.Beat(); beats > 12*60 {
			r.t.Fatalf("never: %s", what)
		}
	}
	return beats
}
