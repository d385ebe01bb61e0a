package core_test

import (
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
)

func TestTheYearIsToldAsItHappensAndSurvivesAKill(t *testing.T) {
	r := coretest.Open(t, t.TempDir())
	if r.Send(core.Show(pet.Companion)); r.View().HasMeadow {
		t.Fatal("an egg has a year")
	}
	r.Hatch(pet.Companion).Wait(3 * time.Minute)
	y := r.View().Meadow
	r.Send(core.Greet(y.Guests[0].Spot))
	check(t, r.Do(core.Buy(y.Wares[0].ID)))
	if err := r.Do(core.Buy(y.Wares[3].ID)); !lang.Has(core.Fault(err)) {
		t.Errorf("no words for %v", err)
	}
	r.Send(core.Press(pet.Middle)) // only an idle fox plays
	r.Wait(5 * time.Second)
	changes := r.Count(core.MeadowChanged)
	r.Send(core.PutOut{Spot: 0, Thing: y.Wares[0].ID})
	if r.Count(core.MeadowChanged) != changes+1 {
		t.Error("moving a thing was not told")
	}
	r.Send(core.PlayWith(y.Wares[0].ID))
	r.Send(core.PlayWith(y.Wares[0].ID))
	var told []meadow.Entry
	for _, e := range r.Events {
		if e.Kind == core.EntryNoted {
			told = append(told, e.Entry)
		}
	}
	r.Kill(0)
	if now := r.View().Meadow; !slices.Equal(told, now.Journal) || told[len(told)-1].Kind != meadow.EntryThing || now.Out[0] != y.Wares[0].ID || !now.Guests[0].Greeted {
		t.Errorf("told %+v, and has %+v", told, now)
	}
}

func TestAnAbsenceIsToldByItsBestThreeAndCallsNobody(t *testing.T) {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	r.Events = nil
	r.Sleep(7 * 24 * time.Hour)
	n := r.View().Notice
	if n == nil || len(n.Best) != 3 || !n.Best[2].First || r.Count(core.EntryNoted)+r.Count(core.Calls) > 0 || r.Count(core.MeadowChanged) != 1 {
		t.Errorf("got %+v and %+v", n, r.Events)
	}
}

func TestKeepsakesWonBeforeOrAfterTheHatchAreOut(t *testing.T) {
	r := coretest.Open(t, t.TempDir())
	r.Send(core.Score{Game: "ocean", Run: games.Record{Best: 9, Stars: 1}})
	r.Hatch(pet.Companion).Send(core.Score{Game: "goblins", Run: games.Record{Best: 9, Stars: 2}})
	y := r.View().Meadow
	for _, id := range []string{"float", "ball", "sword"} {
		if !slices.Contains(y.Out[:], id) {
			t.Errorf("%v lacks %s", y.Out, id)
		}
	}
}

func TestTheHemisphereIsKeptAndTurnsTheSeason(t *testing.T) {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	r.Send(core.ChangeSettings(func(s *settings.Settings) { s.Hemisphere = "south" }))
	if r.Restart(time.Minute); r.View().Meadow.Season != "autumn" {
		t.Errorf("March in the south is %s", r.View().Meadow.Season)
	}
}

func TestTheReleasedFolderGetsItsKeepsakesAVisitorAndFirstsAndPostcardsForNinetyDays(t *testing.T) {
	for away, firsts := range map[time.Duration]int{time.Minute: 3, 90 * 24 * time.Hour: 15} {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS("../save/testdata/release-0.1.0")))
		folder, err := save.Open(dir, nil)
		check(t, err)
		now := folder.Game().Foxes[pet.CompanionID].Clock.Seen.Add(away)
		h, err := core.New(folder, core.Options{Tuning: pet.DefaultTuning()}, now)
		check(t, err)
		y := h.View().Meadow
		found := slices.DeleteFunc(slices.Clone(y.Journal), func(e meadow.Entry) bool { return !e.First })
		if t.Logf("%v away: %d firsts", away, len(found)); len(found) < firsts || !slices.Contains(y.Out[:], "ball") || !slices.Contains(y.Out[:], "sword") {
			t.Errorf("%v away: %v is out", away, y.Out)
		}
		if t.Logf("%v away: %d postcards", away, len(y.Postcards)); away > time.Hour && len(y.Postcards) < 3 {
			t.Errorf("%v away: want three postcards or more", away)
		}
		if h.Tick(now.Add(9 * time.Minute)); len(h.View().Meadow.Guests) == 0 {
			t.Errorf("%v away: nobody came", away)
		}
		check(t, folder.Close())
	}
}

func TestTheClassicFoxCannotReachIntoTheMeadow(t *testing.T) {
	r := hatched(t, pet.Companion)
	before := r.View().Meadow
	r.Send(core.Show(pet.Classic))
	if err := r.Do(core.Buy(before.Wares[0].ID)); !lang.Has(core.Fault(err)) || r.View().HasMeadow || r.View().Meadow.Acorns != 0 {
		t.Errorf("got %v and %+v", err, r.View())
	}
	if r.Send(core.Show(pet.Companion)); !reflect.DeepEqual(r.View().Meadow, before) {
		t.Errorf("the meadow became %+v", r.View().Meadow)
	}
}

// ready has a young companion, in the morning, with no notice queued.
func ready(t *testing.T) *coretest.Rig {
	r := coretest.Open(t, t.TempDir(), func(o *core.Options) { o.Tuning.Companion.Meadow.Wanders = 0 }).Hatch(pet.Companion)
	r.Sleep(3*24*time.Hour + 20*time.Hour)
	r.Send(core.DismissNotice{Notice: r.View().Notice})
	return r
}

func TestAReturnIsOneCardWhichKeepsItsPostcardThroughKillsUntilItIsSeen(t *testing.T) {
	r := ready(t)
	r.Send(core.LetOut{})
	check(t, r.Do(core.SendAway{To: "orchard"}))
	if r.Kill(20 * time.Minute); r.Fox().Place != pet.Trip || r.Fox().Trip.Left != 40*time.Minute {
		t.Fatalf("after a kill it is %+v", r.Fox())
	}
	r.Kill(time.Hour)
	for range 2 {
		if n := look(r); n.Kind != core.Returned || n.Card.ID != "orchard_1" || n.Card.Fox.Name != r.Fox().Name || r.Fox().Place != pet.Desktop {
			t.Fatalf("it came back to %+v with %+v", r.Fox(), n)
		}
		r.Kill(time.Second)
	}
	if r.Send(core.Show(pet.Classic)); look(r) != nil {
		t.Error("the classic fox has the postcard")
	}
	r.Send(core.Show(pet.Companion))
	look(r)
	r.Send(core.DismissNotice{Notice: r.View().Notice})
	if r.Kill(time.Second); look(r) != nil || len(r.View().Meadow.Postcards) != 1 {
		t.Errorf("after it was seen, got %+v", look(r))
	}
}

func TestATripInSightTellsOfBothEndsAndCallsNobody(t *testing.T) {
	r := ready(t)
	r.Events = nil
	check(t, r.Do(core.SendAway{To: "orchard"}))
	r.Wait(time.Hour)
	told := map[pet.EventKind]int{}
	for _, e := range r.Events {
		told[e.Fox.Kind]++
	}
	if told[pet.SetOff] != 1 || told[pet.CameHome] != 1 || r.Count(core.PlaceChanged) != 2 || r.Count(core.Calls) > 0 || look(r).Kind != core.Posted {
		t.Errorf("got %+v", r.Events)
	}
}

func TestATripThatIsRefusedNamesItsMessage(t *testing.T) {
	r := ready(t)
	check(t, r.Do(core.SendAway{To: "orchard"}))
	if err := r.Do(core.SendAway{To: "orchard"}); core.Fault(err) != "trip.fault.travelling" {
		t.Errorf("got %v", err)
	}
}

func TestAPostcardThatComesBehindTheCardOnReturnJoinsIt(t *testing.T) {
	r := ready(t)
	check(t, r.Do(core.SendAway{To: "orchard"}))
	r.Restart(50 * time.Minute)
	look(r)
	if r.Wait(11 * time.Minute); look(r).Kind != core.Returned || look(r).Card.ID != "orchard_1" {
		t.Errorf("got %+v", look(r))
	}
}

func TestARunThatEndsWithNoScoreGrantsTheWishForItsGame(t *testing.T) {
	r := coretest.Open(t, t.TempDir()).Hatch(pet.Companion)
	forGame := func(w meadow.Wanted) bool { return w.For == meadow.WantGame }
	for days := 0; !slices.ContainsFunc(r.Wishes(), forGame); days++ {
		if r.Keep(1); days > 60 {
			t.Fatal("it never wishes for a game")
		}
	}
	i := slices.IndexFunc(r.Wishes(), forGame)
	game := r.Wishes()[i].Subject
	if r.Send(core.Score{Game: game}); r.Wishes()[i].Granted {
		t.Fatal("opening the game has granted it")
	}
	if r.Send(core.RunEnded(game)); !r.Wishes()[i].Granted {
		t.Error("it was not granted")
	}
}
