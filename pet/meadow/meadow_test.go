package meadow_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func TestTheCataloguesHoldTogether(t *testing.T) {
	things, sold := map[string]bool{"": true}, 0
	for _, thing := range meadow.Things() {
		if things[thing.ID] {
			t.Errorf("%q is there twice", thing.ID)
		}
		things[thing.ID], sold = true, sold+min(thing.Price, 1)
	}
	given := pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3})
	for _, f := range meadow.Festivals() {
		if given = append(given, pet.Keepsake(f.Souvenir)); f.Day < 1 || f.Day > 26 {
			t.Errorf("%s does not fit in every month", f.ID)
		}
	}
	for _, k := range given {
		if !things[string(k)] {
			t.Errorf("the keepsake or souvenir %q is no thing", k)
		}
	}
	if sold < 21 || sold+len(given) != len(meadow.Things()) {
		t.Errorf("of %d things, %d are sold and %d given", len(meadow.Things()), sold, len(given))
	}
	ids, needNothing, allYear := map[string]bool{"elder": true}, 0, 0
	for _, v := range meadow.Visitors() {
		if ids[v.ID] || !things[v.Thing] || v.Often <= 0 || !slices.Contains([]string{"", "rain", "dry"}, v.Weather) {
			t.Errorf("wrong entry: %+v", v)
		}
		ids[v.ID], needNothing, allYear = true, needNothing+1-min(len(v.Thing), 1), allYear+1-min(len(v.Seasons), 1)
	}
	if len(meadow.Visitors()) < 24 || needNothing < 6 || allYear < 12 {
		t.Errorf("of %d visitors, %d need nothing and %d come all year", len(meadow.Visitors()), needNothing, allYear)
	}
}

func TestGuestsComeOnlyOnTheirTermsAndNeverShareASpot(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.August, 1), 1, 40)
	seen := 0
	for range 20 * 72 {
		b.Leave(20 * time.Minute)
		y, taken := b.Sees(), map[int]bool{}
		for _, g := range y.Guests {
			v := meadow.Visitors()[slices.IndexFunc(meadow.Visitors(), func(v meadow.Visitor) bool { return v.ID == g.ID })]
			if taken[g.Spot] || g.Using != v.Thing || v.Thing != "" && y.Out[g.Spot] != v.Thing ||
				v.Lights != nil && !slices.Contains(v.Lights, y.Light) || v.Seasons != nil && !slices.Contains(v.Seasons, y.Season) {
				t.Fatalf("%+v is there under %+v, with %v", g, y.Sky, y.Out)
			}
			taken[g.Spot], seen = true, seen+1
		}
	}
	if seen < 500 {
		t.Errorf("only %d sightings", seen)
	}
}

func TestThePedlarSellsTodaysWaresOnceAndForAcorns(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.March, 2), 1)
	y := b.Sees()
	if len(y.Wares) != 4 || b.Home().Buy(y.Wares[0].ID) != "" {
		t.Fatalf("nothing to buy at once: %+v", y)
	}
	after := b.Sees()
	if after.Acorns != y.Acorns-y.Wares[0].Price || !after.Wares[0].Sold || !slices.Contains(after.Out[:], y.Wares[0].ID) || y.Wares[0].Sold {
		t.Errorf("got %+v", after)
	}
	for id, want := range map[string]meadow.Refusal{y.Wares[0].ID: meadow.Owned, y.Wares[3].ID: meadow.TooDear, "kite": meadow.NotOffered, "": meadow.NotOffered} {
		if got := b.Home().Buy(id); got != want || b.Sees() != after {
			t.Errorf("%q: got %q", id, got)
		}
	}
	b.Leave(day)
	if slices.ContainsFunc(b.Sees().Wares, func(w meadow.Ware) bool { return slices.Contains(after.Wares, w) }) {
		t.Errorf("%v came after %v", b.Sees().Wares, after.Wares)
	}
}

func TestAThingMovesWithItsGuestAndOnlyWhatIsOwnedGoesOut(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.March, 2), 1)
	b.Earned([]pet.Keepsake{"fishbowl"})
	otter := func() int {
		return slices.IndexFunc(b.Sees().Guests, func(g meadow.Guest) bool { return g.ID == "otter" })
	}
	for i := 0; otter() < 0 && i < 2000; i++ {
		b.Leave(20 * time.Minute)
	}
	b.Home().PutOut(7, "fishbowl")
	b.Home().PutOut(0, "swing")
	b.Home().PutOut(-1, "fishbowl")
	b.Home().PutOut(meadow.Spots, "fishbowl")
	if y := b.Sees(); y.Out != [meadow.Spots]string{7: "fishbowl"} || y.Guests[otter()].Spot != 7 {
		t.Fatalf("got %v and %+v", y.Out, y.Guests)
	}
	if b.Home().PutOut(7, ""); otter() >= 0 || !slices.Contains(b.Sees().Owned, "fishbowl") {
		t.Errorf("got %+v", b.Sees())
	}
}

func TestAGuestIsGreetedOnceAndOneThatIsNotLeavesATrace(t *testing.T) {
	for _, greet := range []bool{true, false} {
		b := hatched(t, pettest.MorningOf(time.March, 2), 1)
		b.Watch(3 * time.Minute)
		g, want := b.Sees().Guests[0], 1
		if greet {
			b.Home().Greet(g.Spot)
			b.Home().Greet(g.Spot)
			want = 2
		}
		if got := b.Sees().Friends[g.ID].Warmth; got != want {
			t.Errorf("greeted %v: the warmth is %d", greet, got)
		}
		same := func(other meadow.Guest) bool { return other.ID == g.ID }
		for slices.ContainsFunc(b.Sees().Guests, same) {
			b.Leave(20 * time.Minute)
		}
		if slices.ContainsFunc(b.Sees().Traces, same) == greet {
			t.Errorf("greeted %v: the traces are %+v", greet, b.Sees().Traces)
		}
		if b.Home().Tidy(); slices.ContainsFunc(b.Sees().Traces, same) {
			t.Error("the trace stayed")
		}
	}
}

func TestTheMeadowPassesFromFoxToFoxAndTheElderDropsBy(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.March, 2), 1, 61)
	name, before := b.Shown().View().Name, *b.Sees()
	events := b.Shown().Retire()
	if before.Wishes, before.Revision = nil, b.Sees().Revision; events == nil || !reflect.DeepEqual(*b.Sees(), before) {
		t.Fatalf("events %v, meadow %+v", events, b.Sees())
	}
	b.Shown().Press(pet.Middle)
	b.Leave(20 * day)
	if !slices.ContainsFunc(b.firsts(), func(e meadow.Entry) bool { return e.Kind == meadow.EntryElder && e.Fox.Name == name }) {
		t.Errorf("%s never came", name)
	}
}

func TestTheClassicFoxHasNoMeadowButItsGamesPayOnceADay(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.March, 2), 1)
	acorns := b.Sees().Acorns
	b.Show(pet.ClassicID)
	b.Played("ocean")
	b.Played("ocean")
	if _, has := b.Meadow(); has {
		t.Error("the classic fox has a meadow")
	}
	if b.Show(pet.CompanionID); b.Sees().Acorns != acorns+pet.DefaultTuning().Companion.Meadow.ForGame {
		t.Errorf("the acorns went from %d to %d", acorns, b.Sees().Acorns)
	}
}

func TestAnUnknownIDIsKeptAndNotShown(t *testing.T) {
	b := settled(t, pettest.MorningOf(time.March, 2), 1, 10)
	b.reopen(bytes.ReplaceAll(bytes.ReplaceAll(b.text(), []byte(`"box"`), []byte(`"yurt"`)), []byte(`"mouse"`), []byte(`"yeti"`)))
	b.Leave(30 * day)
	y, s := b.Sees(), b.Saved().Meadow
	if _, shown := y.Friends["yeti"]; shown || slices.Contains(y.Owned, "yurt") || slices.Contains(y.Out[:], "yurt") {
		t.Errorf("got %+v", y)
	}
	if s.Friends["yeti"].Visits == 0 || !slices.Contains(s.Owned, "yurt") {
		t.Errorf("the save has %v and %v", s.Friends, s.Owned)
	}
}

func TestTheBestAreNeverAllPostcardsNorTwoFromOnePlace(t *testing.T) {
	entries := []meadow.Entry{{Kind: meadow.EntryFind}}
	for _, card := range meadow.AllPostcards() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryPostcard, ID: card.ID, First: true})
	}
	if got := meadow.Best(entries); len(got) != 3 || meadow.PlaceOf(got[0].ID) == meadow.PlaceOf(got[1].ID) || got[2].Kind != meadow.EntryFind {
		t.Errorf("got %+v", got)
	}
}

func TestTheBestAreThreeDifferentOnesWithFirstsInFront(t *testing.T) {
	met, season := meadow.Entry{Kind: meadow.EntryVisitor, ID: "owl", First: true}, meadow.Entry{Kind: meadow.EntrySeason, ID: "spring", First: true}
	again := meadow.Entry{Kind: meadow.EntryVisitor, ID: "robin"}
	got := meadow.Best([]meadow.Entry{{Kind: meadow.EntryFind, First: true}, season, met, again, {Kind: meadow.EntryVisitor, ID: "owl"}, {Kind: meadow.EntryMonth}})
	if !slices.Equal(got, []meadow.Entry{met, season, again}) {
		t.Errorf("got %+v", got)
	}
}

func TestAWatchedFoxTriesANewThingWithinMinutesHoweverTimeIsHandedOver(t *testing.T) {
	var minutes []int
	for seed := range uint64(60) {
		long := hatched(t, pettest.MorningOf(time.March, 2), seed)
		long.Watch(time.Minute)
		long.use(pet.FishIcon)
		long.Earned([]pet.Keepsake{"sword"})
		short, began := long.twin(), long.World.Now
		for slices.Contains(short.Sees().Untried[:], true) && short.World.Now.Sub(began) < time.Hour {
			short.Watch(7 * time.Second)
		}
		took := short.World.Now.Sub(began)
		if long.Watch(took); !sameWorld(long, short) {
			t.Fatalf("seed %d: the saves differ", seed)
		}
		minutes = append(minutes, int(took.Minutes()))
	}
	if median, _ := pettest.Spread(t, "minutes until it plays", minutes); median < 2 || median > 8 {
		t.Error("want 2 to 8")
	}
}

func TestTheViewIsNeverStale(t *testing.T) {
	b := hatched(t, pettest.MorningOf(time.March, 2), 1).withTrips(true)
	b.AfterStep = func() {
		resumed, _ := pet.NewHousehold(b.Saved(), pet.DefaultTuning(), 0)
		m, _ := resumed.Meadow()
		kept, fresh := *b.Sees(), *m.View()
		if fresh.Revision = kept.Revision; !reflect.DeepEqual(kept, fresh) {
			t.Fatalf("the view is\n%+v\nand should be\n%+v", kept, fresh)
		}
	}
	for d := range 40 {
		b.playDay(pettest.MorningOf(time.March, 2+d))
	}
}
