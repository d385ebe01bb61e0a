package pet

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// parent is a grown companion, an hour up, that has made its first friend.
func parent(t testing.TB) *player {
	p := companionIn(t, Idle)
	p.raise(p.shown.life.GrownAfter, 0)
	p.send("orchard", "")
	p.waitUntil(Idle)
	return p
}

func (p *player) nights(n int) { p.raise(p.shown.now.Nights+n, 0) }

func (p *player) change(c Change) {
	p.t.Helper()
	if events := p.shown.Change(c); FirstRefusal(events) != "" || len(events) == 0 {
		p.t.Fatalf("%s came to %v", c.Kind, events)
	}
}

func (p *player) refuses(c Change, why Refusal) {
	p.t.Helper()
	before := p.Saved()
	if got := FirstRefusal(p.shown.Change(c)); got != why || !reflect.DeepEqual(before, p.Saved()) {
		p.t.Errorf("%s was answered with %q, want %q and no change", c.Kind, got, why)
	}
}

func (p *player) eggWithFirstFriend() Change {
	return Change{Kind: HaveEgg, Fox: p.shown.now.Genes, Friend: p.Family().Friends[0].Genes}
}

// haveKit waits until there can be an egg, and hatches it on the morning after.
func (p *player) haveKit() Relative {
	p.t.Helper()
	p.nights(p.Family().NightsToEgg)
	p.change(p.eggWithFirstFriend())
	p.nights(1)
	p.change(Change{Kind: HatchKit})
	return p.Family().Home[len(p.Family().Home)-1]
}

func (p *player) noted(kind meadow.EntryKind) (entries []meadow.Entry) {
	return slices.DeleteFunc(slices.Clone(p.meadow.View().Journal), func(e meadow.Entry) bool { return e.Kind != kind })
}

func stranger(seed uint64, stage Stage) Invitation {
	own := newDice(seed)
	return Invitation{Code: gene.Code{Stage: string(stage), Genes: DefaultTuning().Companion.Genes.Wild(own.roll(), "")}, Name: "Zoë"}
}

func TestACompanionHasGenesFromItsEggAndTheClassicFoxHasNone(t *testing.T) {
	looks := map[gene.Looks]bool{}
	for seed := range uint64(50) {
		looks[egg(Companion, DefaultTuning(), seed).View().Genes.Looks()] = true
	}
	classic := foxIn(t, DefaultTuning(), Idle)
	if v := classic.View(); len(looks) != 50 || v.Genes != (gene.Genome{}) || v.Code() != "" {
		t.Errorf("50 companions have %d looks, and the classic fox is %+v", len(looks), v)
	}
	if FirstRefusal(classic.Invite(stranger(1, Grown))) != notForClassic || FirstRefusal(classic.Change(Change{Kind: HatchKit})) != notForClassic {
		t.Error("the classic fox has a family life")
	}
	for _, state := range states {
		if v := companionIn(t, state).shown.View(); (v.Code() != "") != lives(state) {
			t.Errorf("a fox that is %s has the code %q", state, v.Code())
		}
	}
}

func TestTheEggAfterAGrownFoxIsItsKitAndTheOneAfterAKitIsNot(t *testing.T) {
	p := parent(t)
	old := p.shown.Portrait()
	for range 2 { // an egg passes on what it was given
		p.shown.StartOver()
		p.must(p.shown.now.Parents[0] == old && p.shown.now.Genes != old.Genes, "the egg is the grown fox's")
	}
	p.shown.care()
	p.waitUntil(Idle)
	l, _ := p.Lineage(old.Genes)
	p.must(len(l.Kits) == 1 && l.Kits[0].Genes == p.shown.now.Genes, "the album's fox has its kit on the tree")
	p.shown.StartOver()
	p.must(p.shown.now.Parents == Parents{}, "a kit leaves no kit")
}

func TestOnlyAGrownFoxMakesFriendsOnItsTripsAndAboutOneAWeek(t *testing.T) {
	p := traveller(t)
	for p.shown.now.Nights < p.shown.life.GrownAfter+70 {
		p.must(p.shown.stage() != Young || p.Family().Friends == nil, "a young fox has no friend")
		p.send("orchard", "")
		p.nights(1)
	}
	friends, names := p.Family().Friends, map[string]bool{}
	for _, f := range friends {
		names[f.Name] = true
		p.must(f.Lives == "orchard" && f.Coat != "" && f.Stage == string(Grown), "each is a grown fox of that place")
	}
	p.must(len(friends) >= 10 && len(friends) <= 12 && len(names) == len(friends), "ten weeks bring about ten, each with its own name")
}

func TestAnEggTakesAGrownPairAWeekAndRoomAndTheParentStays(t *testing.T) {
	p := parent(t)
	me, egg := p.shown.now.Genes, p.eggWithFirstFriend()
	p.refuses(Change{Kind: HatchKit}, emptyNest)
	p.refuses(Change{Kind: HaveEgg, Fox: me, Friend: me}, unknownFox)
	p.change(egg)
	p.refuses(egg, nestTaken)
	p.refuses(Change{Kind: HatchKit}, notReady)
	p.leave(3 * day)
	p.must(p.Family().Nest.Ready && p.Family().Home == nil, "the egg waits for the player")
	p.change(Change{Kind: HatchKit})
	kit := p.Family().Home[0]
	p.must(kit.Parents[0].Genes == me && kit.Parents[1].Genes == egg.Friend && p.shown.now.Genes == me, "the kit has both parents, and the companion stays")
	p.refuses(egg, tooSoon)
	p.refuses(Change{Kind: HaveEgg, Fox: kit.Genes, Friend: egg.Friend}, notGrown)
	p.refuses(Change{Kind: MoveOut, Fox: kit.Genes, Place: "orchard"}, notGrown)
	for range MostAtHome - 2 {
		p.haveKit()
	}
	p.nights(7)
	p.refuses(egg, noRoom)
	p.refuses(Change{Kind: HaveEgg, Fox: kit.Genes, Friend: egg.Friend}, related)
	p.refuses(Change{Kind: MoveOut, Fox: me, Place: "orchard"}, isCompanion)
	p.refuses(Change{Kind: MoveOut, Fox: kit.Genes, Place: "moon_lake"}, notOnTheMap)
	p.change(Change{Kind: MoveOut, Fox: kit.Genes, Place: "orchard"})
	p.change(egg)
	p.refuses(Change{Kind: MoveBack, Fox: kit.Genes}, noRoom)
}

func TestTheKitsThatMightComeAreTheParentsAndLookingChangesNothing(t *testing.T) {
	p := parent(t)
	egg, before := p.eggWithFirstFriend(), p.Saved()
	kits := p.shown.MightCome(egg.Fox, egg.Friend, 0, 6)
	p.must(len(kits) == 6 && slices.Equal(kits, p.shown.MightCome(egg.Fox, egg.Friend, 0, 6)), "a round is always the same")
	p.must(!slices.Equal(kits, p.shown.MightCome(egg.Fox, egg.Friend, 1, 6)) && reflect.DeepEqual(before, p.Saved()), "the next has others")
	for _, kit := range kits {
		for _, v := range kit.Genes.Traits() {
			p.must(gene.SourceOf(v, p.pair(egg.Fox, egg.Friend).Givers()) != gene.Mutation, "none has a mutation")
		}
	}
}

func TestAKitThatShowsNoGeneOfItsParentAtHomeHasItsMarking(t *testing.T) {
	fennec, _ := gene.Find("ears.fennec")
	p := parent(t)
	own := newDice(1)
	p.shown.now.Genes, p.tuning.Companion.Genes.CoatAsTint, p.tuning.Companion.Genes.Mutation = gene.Plain(own.roll()), 0, 0
	p.must(p.haveKit().Trait == string(p.shown.now.Coat), "a plain fox's kit has its marking")
	p.shown.now.Genes, p.family.Friends[0].Genes = p.shown.now.Genes.With(fennec, fennec), gene.Plain(own.roll())
	p.familyChanged()
	p.must(p.haveKit().Trait == "", "one that has its ears needs none")
}

func TestARelativeAgesNeedsNothingAndGetsTheCoatOfTheCareAroundIt(t *testing.T) {
	for delay, want := range map[time.Duration]Coat{0: golden, time.Hour: red} {
		p := parent(t)
		kit := p.haveKit()
		p.raise(p.shown.now.Nights+p.shown.life.GrownAfter, delay)
		grown := p.Family().Home[0]
		p.must(grown.Nights == p.shown.life.GrownAfter && grown.Coat == string(want) && grown.Genes == kit.Genes, "it has the coat of that care")
		growth := p.noted(meadow.EntryGrowth)
		p.must(growth[len(growth)-1].Fox == grown.Portrait, "the journal tells of its growing")
	}
}

func TestEachKeepsItsBondTricksAndHatWhenTheyChangePlaces(t *testing.T) {
	p := parent(t)
	p.shown.now.Bond.Taught[0] = LessonsForATrick
	kit := p.haveKit()
	p.meadow.Dress(Outfit{Head: "crown"})
	first, wait := p.shown.now.self, p.shown.now.Timer
	p.change(Change{Kind: ChangePlaces, Fox: kit.Genes})
	v := p.shown.View()
	p.must(v.Name == kit.Name && v.Stage == Kit && v.BondLevel == 1 && v.Wear == Outfit{} && p.shown.now.Timer == wait, "the kit takes over the day")
	p.must(p.shown.now.Bond.lessonFor(Wave).Known && p.Album() == nil, "it has its parent's trick, and nobody has left")
	p.must(!slices.ContainsFunc(p.shown.Wishes(), func(w meadow.Wanted) bool { return w.For == meadow.WantPlace }), "a kit wishes for no trip")
	p.nights(2)
	p.change(Change{Kind: ChangePlaces, Fox: first.Genes})
	now := p.shown.now
	p.must(now.Bond.Points == first.Bond.Points && now.Bond.Taught == first.Bond.Taught && now.Nights == first.Nights+2 && p.shown.View().Wear.Head == "crown", "the parent is as it was, and older")
	p.must(p.Family().Home[0].Nights == 2 && p.Family().Home[0].BondLevel > 1, "and so is the kit")
}

func TestChangingPlacesGivesNoMoreWishesOrLessonsInADay(t *testing.T) {
	p := parent(t)
	kit, first := p.haveKit(), p.shown.now.Genes
	p.shown.now.Bond.TaughtToday = true
	wishes := p.shown.Wishes()
	for _, who := range []gene.Genome{kit.Genes, first} {
		p.change(Change{Kind: ChangePlaces, Fox: who})
	}
	p.must(p.shown.now.Bond.TaughtToday, "the lesson has been had")
	for _, w := range p.shown.Wishes() {
		p.must(slices.Contains(wishes, w), "no wish is new")
	}
}

func TestOnlyAnIdleCompanionAGraveOrAnEggMakesWayForARelative(t *testing.T) {
	home := parent(t)
	kit := home.haveKit()
	for _, state := range states {
		p := companionIn(t, state)
		p.family = home.family.clone()
		c := Change{Kind: ChangePlaces, Fox: kit.Genes}
		if state != Idle && state != Egg && state != Dead {
			p.refuses(c, notIdle[state])
			continue
		}
		p.shown.SetPaused(true)
		p.refuses(c, standingStill)
		p.shown.SetPaused(false)
		p.change(c)
		check(t, p.Saved().Validate())
		p.must(p.shown.now.State == Idle && p.shown.now.Name == kit.Name && (len(p.family.Home) == 1) == (state == Idle), "the kit is the companion")
		p.nights(1)
	}
}

func TestARelativeWhoTookThePlaceOfAFoxStaysWhenThatIsBroughtBack(t *testing.T) {
	p := parent(t)
	kit, first := p.haveKit(), p.shown.now.Genes
	p.shown.StartOver()
	p.change(Change{Kind: ChangePlaces, Fox: kit.Genes})
	p.shown.BringBack(0)
	p.must(p.shown.now.Genes == first && len(p.Album()) == 0 && len(p.Family().Home) == 1 && p.Family().Home[0].Genes == kit.Genes, "both are at home")
}

func TestStrictEndangersOnlyTheCompanion(t *testing.T) {
	p := parent(t)
	kit := p.haveKit()
	p.world.Strict = true
	p.wait(0)
	p.leave(20 * day)
	grown := p.Family().Home[0]
	p.must(p.shown.now.State == Dead && len(p.Album()) == 1, "the companion has died")
	p.must(grown.Genes == kit.Genes && grown.Nights >= 19 && grown.Nights <= 21 && grown.Coat != "", "its kit has grown up meanwhile")
}

func TestOneWhoHasMovedOutWritesDropsByAndCanComeBack(t *testing.T) {
	p := parent(t)
	kit := p.haveKit()
	p.nights(p.shown.life.GrownAfter)
	p.change(Change{Kind: MoveOut, Fox: kit.Genes, Place: "orchard"})
	p.nights(1)
	p.must(slices.Equal(p.Family().Letters, []Letter{{p.Family().Away[0].Portrait, "orchard", 0}}), "it writes on the next morning")
	p.shown.Take(Line{Kind: LineLetter})
	p.must(p.Family().Letters == nil, "a letter is read once")
	p.nights(70)
	letters, visits := len(p.noted(meadow.EntryLetter)), len(p.noted(meadow.EntryRelative))
	p.must(letters >= 5 && letters <= 20 && visits >= 5 && visits <= 20, "it writes and drops by about weekly")
	p.change(Change{Kind: GiveName, Fox: kit.Genes, Name: "Rover"})
	p.change(Change{Kind: MoveBack, Fox: kit.Genes})
	back := p.Family().Home[0]
	p.must(back.Name == "Rover" && back.Stage == string(Elder) && back.Nights == p.shown.life.GrownAfter+71 && p.noted(meadow.EntryKit)[0].Fox.Name == "Rover", "it is back, as old as it should be")
}

func TestAnInvitedFoxWaitsForThePlayerAndGivesNothing(t *testing.T) {
	p := parent(t)
	guest, acorns, bond := stranger(1, Grown), p.meadow.View().Acorns, p.shown.now.Bond
	here := func() int {
		return slices.IndexFunc(p.meadow.View().Guests, func(g meadow.Guest) bool { return g.Fox.Genes == guest.Genes })
	}
	for range 3 {
		p.shown.Invite(guest)
		p.wait(time.Millisecond)
		p.shown.Greet(p.meadow.View().Guests[here()].Spot)
	}
	p.must(p.meadow.View().Acorns == acorns && p.shown.now.Bond == bond && len(p.Family().Friends) == 2, "it is one friend, who brings no acorns and no bond")
	p.shown.Invite(guest)
	p.leave(3 * day)
	p.must(here() < 0, "it does not come while nobody is there")
	p.wait(time.Second)
	p.must(here() >= 0, "it comes when the player does")
	p.change(Change{Kind: HaveEgg, Fox: p.shown.now.Genes, Friend: guest.Genes})
}

func TestACardIsTakenAsFarAsItIsSound(t *testing.T) {
	p := parent(t)
	p.must(FirstRefusal(p.shown.Invite(Invitation{Code: CodeOf(p.shown.Portrait())})) == ownCard, "one's own fox is no guest")
	p.must(FirstRefusal(companionIn(t, Egg).shown.Invite(stranger(1, Grown))) == NoMeadow, "a guest needs a meadow")
	newest := func() Friend { return p.Family().Friends[len(p.Family().Friends)-1] }
	kit := stranger(2, Kit)
	kit.Name = "two\nlines"
	p.shown.Invite(kit)
	p.must(slices.Contains(wildNames, newest().Name), "a name that is none gives way to one from the list")
	egg := Change{Kind: HaveEgg, Fox: p.shown.now.Genes, Friend: kit.Genes}
	p.refuses(egg, friendNotGrown)
	p.nights(p.shown.life.GrownAfter)
	kit.Name = "Pip"
	p.shown.Invite(kit)
	kit.Name = ""
	p.shown.Invite(kit)
	p.must(newest().Name == "Pip" && newest().Stage == string(Grown), "a code alone keeps the name, and an old card makes nobody younger")
	p.change(egg)
	for seed := range uint64(mostFriends + 5) {
		p.shown.Invite(stranger(10+seed, Grown))
	}
	check(t, p.Saved().Validate())
}

func TestAClockThatWasWrongTakesBackWhatTheFamilyAgedUnderIt(t *testing.T) {
	p := parent(t)
	kit := p.haveKit()
	p.leave(400 * day)
	p.must(p.Family().Home[0].Stage == string(Elder), "the kit is old")
	p.leave(-400 * day)
	p.must(p.Family().Home[0] == kit, "and is a kit again")
}

func TestAnyPlayKeepsTheFamilyWhole(t *testing.T) {
	t.Parallel()
	start := parent(t)
	start.tuning.Companion.YoungAfter, start.tuning.Companion.GrownAfter, start.tuning.Companion.Family.EggEvery = 1, 2, 1
	done := map[ChangeKind]bool{}
	rapid.Check(t, func(r *rapid.T) {
		p := &player{Household: reopen(r, start.Household), t: t, world: start.world}
		p.wait(0)
		everyone := []gene.Genome{p.shown.now.Genes}
		kinds := []ChangeKind{HaveEgg, HaveEgg, HatchKit, ChangePlaces, MoveOut, MoveBack, ComeOut, GoInside, GiveName}
		r.Repeat(map[string]func(*rapid.T){
			"ask": func(r *rapid.T) {
				c := Change{rapid.SampledFrom(kinds).Draw(r, "kind"), rapid.SampledFrom(everyone).Draw(r, "fox"), rapid.SampledFrom(p.Family().Friends).Draw(r, "friend").Genes, "orchard", "Pip"}
				before := p.Saved()
				if events := p.shown.Change(c); FirstRefusal(events) == "" && len(events) > 0 {
					done[c.Kind] = true
				} else if len(events) != 1 || !reflect.DeepEqual(before, p.Saved()) {
					r.Fatalf("%s came to %v, and something changed or nothing was said", c.Kind, events)
				}
			},
			"leave":  func(r *rapid.T) { p.leave(time.Duration(rapid.IntRange(1, 30).Draw(r, "hours")) * time.Hour) },
			"care":   func(*rapid.T) { p.shown.care(); p.wait(time.Minute) },
			"invite": func(r *rapid.T) { p.shown.Invite(stranger(rapid.Uint64Range(1, 3).Draw(r, "seed"), Grown)) },
			"strict": func(r *rapid.T) { p.world.Strict = rapid.IntRange(0, 9).Draw(r, "strict") == 9 },
			"": func(r *rapid.T) {
				check(r, p.Saved().Validate())
				places := map[gene.Genome]int{}
				for fox := range p.everyone() {
					if places[fox.Genes]++; !slices.Contains(everyone, fox.Genes) {
						everyone = append(everyone, fox.Genes)
					}
				}
				for _, who := range everyone {
					if places[who] != 1 {
						r.Fatalf("a fox is in %d places", places[who])
					}
				}
			},
		})
	})
	if len(done) != 8 {
		t.Errorf("play came only to %v", done)
	}
}
