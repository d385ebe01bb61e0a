package desktop

import (
	"image"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/job"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
	"foxling/pet/roam"
	"foxling/widgets"
	"foxling/widgets/fittest"
)

// runUntil fails if something does not come about within a minute of beats.
func (r *rig) runUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for range 12 * 60 {
		if r.run(1); holds() {
			return
		}
	}
	t.Fatal("it never happened that " + what)
}

func (r *rig) playing() string {
	step, _, _ := r.actor.Doing()
	return step.Show.Drawing.ID
}

func (p *prop) showing() bool { return p.unit != 0 }

func TestTheFlagGoesUpAtOnceAndASleepingFoxOnlyShowsIt(t *testing.T) {
	r := letOut(t)
	r.core.Sleep(11 * time.Hour)
	r.run(60)
	asleep := r.picture()
	if r.core.Send(core.TellJob{ID: "1", State: job.Waiting, Name: "make"}); r.flag.shown == (flagShape{}) || r.core.Fox().State != pet.Asleep {
		t.Fatalf("the flag is not up before the next beat, or the fox is %s", r.core.Fox().State)
	}
	if r.run(60); r.picture() != asleep || !r.flag.planted(r.core.View()) {
		t.Errorf("it shows %+v", r.picture())
	}
}

func TestPointingAtTheFoxSeesAFinishedJobOnceItsFlagCouldBeRead(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.TellJob{ID: "1", State: job.Failed, Name: "make"})
	r.runUntil(t, "it commiserates", func() bool { return r.playing() == "job_failed" })
	r.core.Send(core.TellJob{ID: "2", State: job.Failed, Name: "test"})
	if r.touch(); r.core.View().Jobs.Count != 2 {
		t.Error("a flag went as it came")
	}
	r.run(48)
	if r.touch(); r.flag.shown != (flagShape{}) {
		t.Error("the flag is still up")
	}
}

func TestTheFlagIsWholeOnTheScreenWithTheLongestName(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.TellJob{ID: "1", State: job.Waiting, Name: strings.Repeat("W", 40)})
	for _, x := range []int{0, 640, 1280} {
		for _, left := range []bool{false, true} {
			if box, _ := r.flag.place(image.Pt(x, 10), fyne.NewSize(r.flag.shown.width, 26), left); !box.In(screen) {
				t.Errorf("from %d it covers %v", x, box)
			}
		}
	}
}

func TestAThingIsUnpackedUsedKeptInItsPlaceAndPutAway(t *testing.T) {
	r := letOutOf(t, hatched(t).OwnThings("drum", "box"))
	r.run(60)
	drum, box := r.things[0], r.things[1]
	r.core.Send(core.CarryOut("drum"))
	r.runUntil(t, "it unpacks", func() bool { return r.playing() == "unpack" && !drum.showing() })
	r.runUntil(t, "the drum shows", drum.showing)
	r.core.Send(core.CarryOut("box"))
	if r.runUntil(t, "the box shows", box.showing); drum.body.Feet().Sub(image.Pt(0, 1)).In(box.body.Box()) {
		t.Errorf("they are at %v and %v", drum.body.Feet(), box.body.Feet())
	}

	drum.body.Lift(image.Pt(1000, 300), 0, 0)
	drum.body.Release()
	drum.released()
	put := image.Pt(1000, 800)
	r.runUntil(t, "its place is kept", func() bool { return r.core.View().DeskThings[0].At == settings.PlaceOf(put) })
	drum.clicked()
	if r.runUntil(t, "it drums", func() bool { return r.playing() == "drum" }); r.body.Feet() != put || drum.showing() {
		t.Errorf("it drums at %v, and the drum shows twice: %v", r.body.Feet(), drum.showing())
	}

	r.GoIn()
	r.StepOut(image.Point{})
	if r.run(1); drum.body.Feet() != put {
		t.Errorf("the drum came out again at %v", drum.body.Feet())
	}
	drum.rightClicked()
	if r.run(1); drum.showing() || !box.showing() {
		t.Error("the wrong things show")
	}
}

func TestAThrownBallIsFetchedLiesBesideTheFoxAndIsPutAwayInTheEnd(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.Throw{})
	r.runUntil(t, "it has the ball", func() bool { return r.ball.inMouth && !r.ball.showing() })
	r.runUntil(t, "it drops the ball", r.ball.showing)
	if away := r.ball.body.Feet().Sub(r.body.Feet()); max(away.X, -away.X) > 60 || away.Y != 0 {
		t.Errorf("the ball is %v from it", away)
	}
	r.ball.lain = ballBeats
	if r.run(1); r.ball.showing() {
		t.Error("it is still out")
	}
}

func TestAGuestComesOutPlaysWithTheFoxAndIsGreetedByAClick(t *testing.T) {
	game := hatched(t)
	for len(game.View().Meadow.Guests) == 0 || game.Fox().State != pet.Idle {
		game.PressFor(pet.Companion, []pet.Button{pet.Middle, pet.Right, pet.Middle, pet.Left})
		game.Wait(10 * time.Second)
	}
	r := letOutOf(t, game)
	r.runUntil(t, "a guest shows", r.guest.showing)
	if r.runUntil(t, "they play", func() bool { return strings.HasPrefix(r.playing(), "guest_") }); r.guest.showing() {
		t.Error("the guest shows twice")
	}
	r.runUntil(t, "the guest is itself again", r.guest.showing)
	r.guest.clicked()
	if r.run(2); !r.core.View().Meadow.Guests[0].Greeted || r.caption.words != lang.Say("visitor."+r.guest.ID+".hello") {
		t.Errorf("it says %q, and the meadow has %+v", r.caption.words, r.core.View().Meadow.Guests)
	}
}

func TestAClickOnAGuestWhoHasComeWithARequestOpensIt(t *testing.T) {
	game := hatched(t).Keep(3).Ask("mouse", 1, meadow.Pantry{"radish": 3})
	game.Wait(time.Minute)
	r, met := letOutOf(t, game), ""
	r.menu.stack.Meet = func(guest string) { met = guest }
	r.guest.Guest = meadow.Guest{ID: "mouse"}
	if r.guest.clicked(); met != "mouse" || r.guest.speaking() {
		t.Errorf("the book was opened for %q", met)
	}
}

func TestHideTakesEveryWindowOfTheFoxsAwayAtOnce(t *testing.T) {
	r := letOutOf(t, hatched(t).OwnThings("drum"))
	r.core.Send(core.CarryOut("drum"))
	r.core.Send(core.TellJob{ID: "1", State: job.Working})
	r.runUntil(t, "the drum shows", r.things[0].showing)
	r.core.Send(core.Throw{})
	r.run(1)
	showing := func() [4]bool {
		return [...]bool{r.shown, r.things[0].showing(), r.ball.showing(), r.flag.shown != flagShape{}}
	}
	if r.core.Send(core.Hide(0)); showing() != [4]bool{} {
		t.Errorf("these show: %v", showing())
	}
	r.core.Send(core.TellJob{ID: "1", State: job.Waiting})
	if r.run(60); showing() != [4]bool{} {
		t.Errorf("a job brought these back: %v", showing())
	}
	r.core.Send(core.Unhide{})
	r.runUntil(t, "all are back", func() bool { return showing() == [4]bool{true, true, true, true} })
}

func TestAThoughtsWordsAndAGuestsTakeAtMostThreeLinesInEveryLanguage(t *testing.T) {
	k := widgets.NewKit(letOut(t).caption.window.Canvas(), 1)
	fittest.EachLanguage(t, func(t *testing.T, _ *lang.Language) {
		most := captionCard(k, "1\n2\n3", nil).Size().Height + captionSize
		ids := []string{"company.break"}
		for _, m := range roam.Musings() {
			ids = append(ids, "musing."+m.ID)
		}
		for _, v := range meadow.Visitors() {
			for _, says := range pettest.SayingsOf(v) {
				ids = append(ids, "says."+v.ID+"."+says)
			}
		}
		for _, id := range ids {
			if size := captionCard(k, lang.Say(id, lang.With{"Name": "Maple"}), nil).Size(); size.Height > most || size.Width > captionWidth+20 {
				t.Errorf("%s takes %v", id, size)
			}
		}
	})
}

func TestAPointerThatRestsUnderTheFoxHasSeenNoJob(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.TellJob{ID: "1", State: job.Failed, Name: "make"})
	r.run(60)
	r.desk.PointerLost = false
	for range 24 {
		r.body.Pass(actor.BeatTime, r.desk)
	}
	if (&pointerArea{walker: &r.walker}).MouseIn(nil); r.core.View().Jobs.Count != 1 {
		t.Error("the job has gone")
	}
}

func TestWhatIsHiddenWhileItIsCarriedIsLetGo(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.Throw{})
	r.run(2)
	r.ball.body.Lift(image.Pt(1000, 300), 0, 0)
	r.body.Lift(image.Pt(1000, 300), 0, 0)
	r.core.Send(core.Hide(0))
	r.core.Send(core.Unhide{})
	r.runUntil(t, "both have landed", func() bool { return r.body.Standing() && r.ball.body.Standing() })
}

func TestTheTimerIsWholeOnTheScreenAndClearOfTheFlag(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Stay = true }))
	r.core.Send(core.Hush(time.Hour))
	for _, state := range []job.State{job.Over, job.Waiting} {
		r.core.Send(core.TellJob{ID: "1", State: state, Name: "a job with a long name"})
		for _, x := range []int{0, 640, 1280} {
			r.body.StandBelow(image.Pt(x, 0))
			for range 30 {
				if r.run(12); !r.timerBox(r.sprites.drawn.timerAt).In(screen) || r.timerBox(r.sprites.drawn.timerAt).Overlaps(r.flag.box) {
					t.Fatalf("at %d it covers %v, and the flag %v", x, r.timerBox(r.sprites.drawn.timerAt), r.flag.box)
				}
			}
		}
	}
}

func TestTheBubbleAndTheCaptionAreWholeAndApartInACornerAndOnAHighWindow(t *testing.T) {
	r := letOut(t)
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Stay = true }))
	r.core.WaitUntil(pet.Hungry)
	r.run(48)
	for _, spot := range []image.Point{{0, 800}, {1280, 800}, {640, 100}, {1280, 100}} {
		r.desk.Windows, r.desk.Pointer = []roam.Window{{ID: 1, Box: image.Rect(0, 100, 1280, 400)}}, spot.Sub(image.Pt(0, 5))
		r.runOnOwnDesk(1)
		r.body.Lift(r.desk.Pointer, 0, roam.Scruff)
		r.body.Release()
		r.runOnOwnDesk(48)
		pixels, at := r.sprites.thought.Pixels()
		box := pixels.Rect.Add(at).Add(r.corner())
		if r.body.Feet().Y != spot.Y || box.Empty() || !box.In(screen) {
			t.Errorf("put at %v, it stands at %v and its bubble covers %v", spot, r.body.Feet(), box)
		}
		_, speaker := r.words(r.core.View())
		r.caption.draw("Some words that are long enough for two lines", speaker)
		if card := r.caption.box(speaker); card.Empty() || !card.In(screen) || card.Overlaps(box) || card.Overlaps(r.body.Box()) {
			t.Errorf("put at %v, its caption covers %v and its bubble %v", spot, card, box)
		}
	}
}
