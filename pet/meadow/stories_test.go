package meadow_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func visitorNamed(id string) meadow.Visitor {
	return meadow.Visitors()[slices.IndexFunc(meadow.Visitors(), func(v meadow.Visitor) bool { return v.ID == id })]
}

func TestEveryVisitorHasAStoryWhoseRequestsAreSpreadAndNeverNeedAMinigame(t *testing.T) {
	kinds, introduced, choices := map[meadow.NeedKind]int{}, map[string]bool{}, 0
	won := pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3})
	known := func(n meadow.Need) bool {
		switch n.For {
		case meadow.NeedCrop, meadow.NeedDish:
			return meadow.KindOf(n.Of) == string(n.For) && n.Count > 0
		case meadow.NeedThing, meadow.NeedWear:
			return meadow.KindOf(n.Of) == string(n.For) && !slices.Contains(won, pet.Keepsake(n.Of)) && !meadow.IsSouvenir(n.Of) && !meadow.IsWork(n.Of)
		case meadow.NeedPostcard:
			return meadow.PlaceOf(n.Of) != "" && meadow.CardsOf(meadow.PlaceOf(n.Of))[0] == n.Of
		case meadow.NeedTrick:
			return slices.Contains([]pet.Trick{pet.Wave, pet.Paw, pet.Beg, pet.Spin}, pet.Trick(n.Of))
		}
		return n.For == meadow.NeedStar && pet.Keepsakes(map[string]int{n.Of: 1}) != nil
	}
	for _, v := range meadow.Visitors() {
		story := meadow.StoryOf(v.ID)
		for i, c := range story.Chapters {
			kinds[c.For]++
			kinds[c.Or.For]++
			if introduced[c.Introduces] = true; !known(c.Need) || c.Or.For != "" && !known(c.Or) || c.For == meadow.NeedStar && (c.Or.For == "" || c.Or.For == c.For) {
				t.Errorf("chapter %d of %s is %+v", i+1, v.ID, c)
			}
		}
		if choices += len(story.Leaves) / 2; slices.ContainsFunc(story.Leaves, func(id string) bool { return (meadow.ForDen(id).Price > 0) != (len(story.Leaves) == 2) }) {
			t.Errorf("of %v, just those of a choice should have a price", story.Leaves)
		}
	}
	for _, v := range meadow.Visitors() {
		if slices.Contains(won, pet.Keepsake(v.Thing)) && !introduced[v.ID] {
			t.Errorf("%s can be met only by a minigame", v.ID)
		}
	}
	if delete(kinds, ""); len(kinds) != 7 || slices.Min(slices.Collect(maps.Values(kinds))) < 5 || choices < 5 {
		t.Errorf("the needs are %v, with %d choices", kinds, choices)
	}
}

func TestEveryVisitorMeetsAnotherInASeasonThatTheyShare(t *testing.T) {
	met := map[string]bool{}
	for _, p := range meadow.Meetings() {
		one, other := visitorNamed(p.Of[0]).Seasons, visitorNamed(p.Of[1]).Seasons
		if met[p.Of[0]], met[p.Of[1]] = true, true; one != nil && other != nil && !slices.ContainsFunc(one, func(s meadow.Season) bool { return slices.Contains(other, s) }) {
			t.Errorf("%s never happens", p.ID())
		}
	}
	if len(meadow.Meetings()) < 12 || len(met) != len(meadow.Visitors()) {
		t.Errorf("%d meetings have %d visitors", len(meadow.Meetings()), len(met))
	}
}

// The bot takes the lines of Today, and plays no minigame.
func TestEveryStoryCanBeFinishedFromWhatTheScreensTellInEitherHemisphereFromAnyMonth(t *testing.T) {
	t.Parallel()
	var took []int
	for _, south := range []bool{false, true} {
		pettest.EachStart(func(start time.Time, seed uint64) {
			p := pettest.Hatched(t, start, south, seed)
			d := 0
			for ; len(p.Sees().Mementos()) < len(meadow.Visitors()); d++ {
				if d > 550 {
					t.Fatalf("from %s, south %v, seed %d: it has %v, and is asked %+v", start.Month(), south, seed, p.Sees().Mementos(), p.Sees().Requests)
				}
				p.TwoVisits(start.AddDate(0, 0, d))
				if len(p.Sees().Requests) > meadow.MostRequests {
					t.Fatalf("%+v are open", p.Sees().Requests)
				}
			}
			took = append(took, d)
		})
	}
	pettest.Spread(t, "days to finish every story", took)
}

// asked has a fox that is idle on a June morning, and one open request: a visitor's for a chapter.
func asked(t *testing.T, visitor string, chapter int, change func(*meadow.Saved)) *bot {
	b := hatched(t, pettest.MorningOf(time.June, 1), 1).kept(10)
	b.Care()
	s := b.Saved()
	s.Meadow.Requests, s.Meadow.Asked, s.Meadow.Guests, s.Meadow.Pantry, s.Meadow.Wishes = []string{visitor}, s.Meadow.Days, nil, nil, nil
	s.Meadow.Welcome, s.Meadow.Friends[visitor] = 0, meadow.Friend{Visits: 3, Step: chapter - 1, Told: chapter - 1}
	change(&s.Meadow)
	b.open(s, 0)
	return b
}

func stocked(p meadow.Pantry) func(*meadow.Saved) { return func(s *meadow.Saved) { s.Pantry = p } }

func (b *bot) isHere(visitor string) bool {
	return slices.ContainsFunc(b.Sees().Guests, func(g meadow.Guest) bool { return g.ID == visitor })
}

func TestARequestWaitsForEverAndNoMoreThanThreeAreOpen(t *testing.T) {
	b := asked(t, "robin", 1, stocked(nil))
	b.Leave(1000 * day)
	if open := b.Sees().Requests; len(open) != meadow.MostRequests || open[0].Visitor != "robin" {
		t.Errorf("got %+v", open)
	}
}

func TestAVisitorComesWithinAMinuteOfItsRequestBeingReadyWhateverTheHourAndHoweverFullTheMeadow(t *testing.T) {
	b := asked(t, "owl", 1, func(s *meadow.Saved) {
		s.Beds[0].Crop, s.Beds[0].Day = "mint", 1
	})
	for _, v := range meadow.Visitors()[6 : 6+meadow.Spots] {
		b.Home().Invite(v.ID)
	}
	if b.Watch(time.Minute); b.isHere("owl") || len(b.Sees().Guests) != meadow.Spots {
		t.Fatalf("the guests are %+v", b.Sees().Guests)
	}
	b.Shown().Pick(0)
	if b.Watch(time.Minute); !b.isHere("owl") || !b.Sees().Calling("owl") {
		t.Fatalf("the guests are %+v", b.Sees().Guests)
	}
	if b.Leave(25 * time.Minute); !b.isHere("owl") {
		t.Error("it left at once, as it is day")
	}
}

func TestAChapterUsesUpTheFoodAndBringsAHeartOnce(t *testing.T) {
	b := asked(t, "mouse", 1, stocked(meadow.Pantry{"radish": 2}))
	if b.Shown().Oblige(meadow.Answer{Visitor: "mouse"}); b.Sees().Friends["mouse"].Told > 0 {
		t.Fatal("two radishes did for three")
	}
	b = asked(t, "mouse", 1, stocked(meadow.Pantry{"radish": 7}))
	acorns := b.Sees().Acorns
	for range 2 {
		b.Shown().Oblige(meadow.Answer{Visitor: "mouse"})
	}
	if y := b.Sees(); y.Pantry["radish"] != 4 || y.Friends["mouse"].Step != 1 || y.Friends["mouse"].Told != 1 || y.Acorns <= acorns || y.Requests != nil {
		t.Errorf("got %+v, %v and %+v", y.Friends["mouse"], y.Pantry, y.Requests)
	}
}

func TestARequestOutOfSeasonGoesByPostAndItsVisitorStaysAway(t *testing.T) {
	b := asked(t, "stoat", 1, stocked(meadow.Pantry{"porridge": 1}))
	if b.Watch(time.Minute); !b.Sees().Requests[0].ByPost {
		t.Errorf("got %+v", b.Sees().Requests)
	}
	if b.Shown().Oblige(meadow.Answer{Visitor: "stoat"}); b.Sees().Friends["stoat"].Told != 1 || b.isHere("stoat") {
		t.Errorf("got %+v and %+v", b.Sees().Friends["stoat"], b.Sees().Guests)
	}
}

func TestAChoiceDecidesWhatAStoryLeavesAndThePedlarLaterSellsTheOther(t *testing.T) {
	b := asked(t, "owl", 3, stocked(meadow.Pantry{"blueberry": 3}))
	choices := b.Sees().Requests[0].Choices
	if b.Shown().Oblige(meadow.Answer{Visitor: "owl", Choice: "piano"}); b.Sees().Requests == nil {
		t.Fatal("a choice that was not offered was taken")
	}
	b.Shown().Oblige(meadow.Answer{Visitor: "owl", Choice: choices[1]})
	if y := b.Sees(); !slices.Contains(y.ForDen, choices[1]) || slices.Contains(y.ForDen, choices[0]) || !slices.Contains(y.Mementos(), "memento:owl") {
		t.Fatalf("got %v and %v", y.ForDen, y.Mementos())
	}
	offered := map[string]bool{}
	for range 200 {
		b.Leave(day)
		for _, w := range b.Sees().Wares {
			offered[meadow.LeftBy(w.ID)] = offered[meadow.LeftBy(w.ID)] || w.ID != choices[1]
		}
	}
	if len(offered) != 2 || !offered["owl"] {
		t.Errorf("the pedlar had what these leave: %v", offered)
	}
}

func TestAStoryWithNoFurnishingLeavesALandmark(t *testing.T) {
	b := asked(t, "robin", 3, stocked(meadow.Pantry{"strawberry": 2}))
	before := b.Sees().Landmarks
	if b.Shown().Oblige(meadow.Answer{Visitor: "robin"}); before != "" || b.Sees().Landmarks != "robin" {
		t.Errorf("%q became %q", before, b.Sees().Landmarks)
	}
}

func TestFriendshipFromBeforeTheStoriesNeedsNothingForItsChaptersAndComesFirst(t *testing.T) {
	b := asked(t, "cat", 1, func(s *meadow.Saved) {
		s.Requests, s.Friends = nil, map[string]meadow.Friend{"cat": {Visits: 39, Step: 2, Warmth: 90}, "mouse": {Visits: 90, Warmth: 20}}
	})
	if b.Leave(5 * day); b.Sees().Requests[0].Visitor != "cat" {
		t.Errorf("%+v came first", b.Sees().Requests)
	}
	for told, want := range []int{1, 2, 2} {
		b = asked(t, "cat", told+1, func(s *meadow.Saved) { s.Friends["cat"] = meadow.Friend{Visits: 39, Step: 2, Told: told} })
		if b.Shown().Oblige(meadow.Answer{Visitor: "cat"}); b.Sees().Friends["cat"].Told != want || b.Sees().Friends["cat"].Step != 2 {
			t.Errorf("after %d chapters it became %+v", told, b.Sees().Friends["cat"])
		}
	}
}

func TestWhatARequestNeedsCanBeBoughtThoughItIsNotOnTheStallAndAStarWillDoInstead(t *testing.T) {
	b := asked(t, "robin", 2, func(s *meadow.Saved) { s.Acorns, s.Wares = 500, nil })
	star := b.twin()
	for range 2 { // bought, and then put out
		b.Shown().Pursue(b.Sees().Requests[0].Best())
	}
	star.Earned(pet.Keepsakes(map[string]int{"garbage": 1}))
	if !b.Sees().Requests[0].Ready || !slices.Contains(b.Sees().Out[:], "drum") || !star.Sees().Requests[0].Ready {
		t.Errorf("got %+v and %+v", b.Sees().Requests, star.Sees().Requests)
	}
	if star.Shown().Oblige(meadow.Answer{Visitor: "robin"}); star.Sees().Friends["crow"].Visits == 0 {
		t.Error("the crow was not introduced")
	}
}

func TestNoWishAndNoSuggestionTakesTheFoodOfARequest(t *testing.T) {
	for visitor, pantry := range map[string]meadow.Pantry{"mouse": {"radish": 3}, "robin": {"pea": 2}} {
		b := asked(t, visitor, 1, stocked(pantry))
		for range 60 {
			b.Leave(day)
			b.Care()
			if slices.ContainsFunc(b.Shown().Today(), func(l pet.Line) bool {
				return l.Kind == pet.LineRiddle || l.Kind == pet.LineDish || l.Kind == pet.LineTreat
			}) || b.Home().WishedTreat() != "" {
				t.Fatalf("with %v for the %s, Today has %+v", pantry, visitor, b.Shown().Today())
			}
		}
	}
}

func TestARequestTellsOfItsCropFromSowingToPicking(t *testing.T) {
	b := asked(t, "heron", 1, func(s *meadow.Saved) { clear(s.Beds[:]) })
	var steps []meadow.Step
	for _, do := range []func(){b.Shown().Tend, func() { b.Leave(3 * day) }, b.Shown().Tend, func() {}} {
		steps = append(steps, b.Sees().Requests[0].Best().Step)
		do()
	}
	if !slices.Equal(steps, []meadow.Step{meadow.StepGrow, meadow.StepRipen, meadow.StepRipen, meadow.StepNone}) {
		t.Errorf("got %v", steps)
	}
}

func TestTheBestWayIsOneThatIsOpenAndSparesTheFood(t *testing.T) {
	shut, sold := meadow.Way{Step: meadow.StepTeach}, meadow.Way{Step: meadow.StepBuy, Price: 160}
	food, star := meadow.Way{Need: meadow.Need{For: meadow.NeedDish}, Step: meadow.StepNone}, meadow.Way{Need: meadow.Need{For: meadow.NeedStar}, Step: meadow.StepNone}
	for _, ways := range [][]meadow.Way{{shut, sold}, {food, star}, {{Step: meadow.StepPlay}, shut}} {
		if got := (meadow.Request{Ways: ways}).Best(); got != ways[1] {
			t.Errorf("of %+v the best is %+v", ways, got)
		}
	}
}

func TestARequestCanBeMetWhileTheFoxHasANeedOrSleepsButNotWhileItIsAnEgg(t *testing.T) {
	for name, reached := range map[string]func(pet.State) bool{"a need": pet.State.Needy, "sleep": func(s pet.State) bool { return s == pet.Asleep }} {
		b := asked(t, "mouse", 1, stocked(meadow.Pantry{"radish": 7}))
		for !reached(b.Shown().View().State) {
			b.Watch(10 * time.Minute)
		}
		if b.Shown().Oblige(meadow.Answer{Visitor: "mouse"}); b.Sees().Friends["mouse"].Told != 1 {
			t.Errorf("%s stood in the way", name)
		}
	}
	b := asked(t, "mouse", 1, stocked(meadow.Pantry{"radish": 7}))
	b.Shown().StartOver()
	if pet.FirstRefusal(b.Shown().Oblige(meadow.Answer{Visitor: "mouse"})) == "" || b.Sees().Pantry["radish"] != 7 {
		t.Errorf("the pantry has %v", b.Sees().Pantry)
	}
}
