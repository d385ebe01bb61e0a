package words

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/pettest"
)

func TestCataloguesWordsAndDrawingsHoldTogether(t *testing.T) {
	listed := map[cast.Kind][]string{}
	checkWords := func(prefix, id, messages string) {
		for _, key := range strings.Fields(messages) {
			if lang.Say(prefix+id+"."+key) == "" {
				t.Errorf("there are no words for %s%s.%s", prefix, id, key)
			}
		}
	}
	check := func(kind cast.Kind, prefix, id, messages, poses string) {
		listed[kind] = append(listed[kind], id)
		checkWords(prefix, id, messages)
		for _, pose := range strings.Fields(poses) {
			if !(cast.Drawing{Kind: kind, ID: id, Pose: pose}).Exists() {
				t.Errorf("%s/%s.svg lacks the pose %s", kind, id, pose)
			}
		}
	}
	for _, v := range meadow.Visitors() {
		check(cast.Visitor, "visitor.", v.ID, "name kind about hint met again hello friend1 friend2 friend3 memento trace", "idle greet use trace memento")
		checkWords("says.", v.ID, strings.Join(pettest.SayingsOf(v), " "))
		check(cast.Story, "story.", v.ID, "title", "chapter1 chapter2 chapter3")
		for chapter := range meadow.Chapters {
			checkWords("story."+v.ID+".chapter", strconv.Itoa(chapter+1), "ask opening turn told")
		}
		switch len(meadow.StoryOf(v.ID).Leaves) {
		case 0:
			check(cast.Landmark, "story.", v.ID, "landmark", "idle")
		case 2:
			checkWords("story.", v.ID, "choice")
		}
	}
	for _, p := range meadow.Meetings() {
		check(cast.Meeting, "meeting.", p.ID(), "opening told", "scene")
	}
	for _, thing := range meadow.Things() {
		check(cast.Thing, "thing.", thing.ID, "name about played", "idle used joined")
	}
	for _, w := range meadow.AllWishes() {
		check(cast.Wish, "wish.", w.ID, "want granted", "idle scene")
	}
	for _, c := range meadow.Crops() {
		check(cast.Crop, "crop.", c.ID, "name seeds about", "idle sprout leafy budding ripe")
	}
	for _, d := range meadow.Dishes() {
		check(cast.Dish, "dish.", d.ID, "name about hint", "idle")
	}
	for _, m := range meadow.Muddles() {
		check(cast.Muddle, "muddle.", m.ID, "name eaten", "idle scene")
	}
	for _, f := range meadow.Furnishings() {
		used := map[bool]string{true: " used"}[f.Use != ""]
		check(cast.Furnishing, "furnishing.", f.ID, "name about"+used, "idle"+used)
	}
	for _, w := range meadow.Walls() {
		check(cast.Wall, "wall.", w.ID, "name about", "idle room")
	}
	for _, f := range meadow.Floors() {
		check(cast.Floor, "floor.", f.ID, "name about", "idle room")
	}
	for _, f := range meadow.Festivals() {
		check(cast.Festival, "festival.", f.ID, "name about", "")
	}
	for _, p := range meadow.AllPlaces() {
		check(cast.Place, "place.", p.ID, "name title about", "idle")
	}
	for _, card := range meadow.AllPostcards() {
		check(cast.Postcard, "postcard.", card.ID, "line", "card")
	}
	for _, w := range meadow.AllWear() {
		check(cast.Wear, "wear.", w.ID, "name about", "idle")
		if worn := (cast.Drawing{Kind: cast.Wear, ID: w.ID, Pose: "idle"}).Attribute("data-worn"); worn != w.Slot {
			t.Errorf("%s is listed for the %s, and drawn for the %s", w.ID, w.Slot, worn)
		}
	}
	for _, w := range meadow.Works() {
		check(cast.Work, "work.", w.ID, "made", "growing making finished")
	}
	drawn := map[string]bool{}
	for _, id := range meadow.AllShells() {
		pixels := string(vector.Render(toy.Dyed{Picture: toy.Body{}, Shell: id}, 0.1).Pix)
		if drawn[pixels] || !lang.Has("shell."+id+".name") {
			t.Errorf("the shell %s lacks colours or a name of its own", id)
		}
		drawn[pixels] = true
	}
	for kind, ids := range listed {
		if slices.Sort(ids); !slices.Equal(ids, slices.Sorted(slices.Values(kind.IDs()))) {
			t.Errorf("the catalogue has the %s %v, and the drawings are %v", kind, ids, kind.IDs())
		}
	}
}

func TestEveryLikedTreatHasALineOfItsOwnInEveryLanguage(t *testing.T) {
	var treats []string
	for _, c := range meadow.Crops() {
		treats = append(treats, c.ID)
	}
	for _, d := range meadow.Dishes() {
		treats = append(treats, d.ID)
	}
	defer lang.Use(lang.Find("en"))
	for _, l := range lang.Languages() {
		lang.Use(l)
		said := map[string]bool{"": true}
		for _, id := range treats {
			title, line := Deed(meadow.Deed{Kind: meadow.DeedTreat, ID: id, With: string(meadow.Liked)}, "treat_liked", "Pip")
			if title != Name(id) || said[line] || line == About(id) || strings.ContainsAny(line, "<{") {
				t.Errorf("in %s, %s says %q, %q", l.Tag, id, title, line)
			}
			said[line] = true
		}
	}
}

func TestATreatThatIsNotMerelyLikedHasTheLineOfItsScene(t *testing.T) {
	for _, taste := range []string{string(meadow.Loved), string(meadow.Loathed), "full"} {
		want := lang.Say("scene.treat_"+taste+".line", lang.With{"Name": "Pip"})
		if _, line := Deed(meadow.Deed{Kind: meadow.DeedTreat, ID: "pea", With: taste}, "treat_"+taste, "Pip"); line == "" || line != want {
			t.Errorf("%s says %q, want %q", taste, line, want)
		}
	}
}

func TestATravellerIsToldWithItsPlaceAndWhenItIsBack(t *testing.T) {
	for to, place := range map[string]string{"orchard": "the Old Orchard", "atlantis": "a faraway place"} {
		v := pet.View{Name: "Pip", State: pet.Travelling, Nights: 2, Trip: pet.Journey{To: to, BackAt: 14*time.Hour + 5*time.Minute}}
		if got, want := Summary(v), "Pip is on a trip to "+place+" (2 days old, back at 14:05)"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := News(pet.News{Away: time.Hour}, v); !strings.HasSuffix(got, "trip to "+place+".") {
			t.Errorf("the news is %q", got)
		}
	}
}

func TestEveryEntryHasAWholeLineOfItsOwn(t *testing.T) {
	entries := []meadow.Entry{{Kind: meadow.EntryHatch}, {Kind: meadow.EntryElder}, {Kind: meadow.EntryElder, First: true}, {Kind: meadow.EntryBond, Count: 2}, {Kind: meadow.EntryMonth, Count: 1}, {Kind: meadow.EntryMonth, Count: 2}}
	for _, stage := range stages[1:] {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryGrowth, ID: string(stage)})
	}
	entries = append(entries, meadow.Entry{Kind: meadow.EntryGrowth, ID: "grown", Fox: meadow.Portrait{Name: "Pip", Coat: "moss"}})
	for i := range 20 {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryFind, Count: 3, Date: time.Time{}.AddDate(0, 0, i)})
	}
	for _, season := range seasons {
		entries = append(entries, meadow.Entry{Kind: meadow.EntrySeason, ID: season})
	}
	for _, v := range meadow.Visitors() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryVisitor, ID: v.ID}, meadow.Entry{Kind: meadow.EntryVisitor, ID: v.ID, First: true})
		for step := range 3 {
			entries = append(entries, meadow.Entry{Kind: meadow.EntryFriend, ID: v.ID, Count: step + 1},
				meadow.Entry{Kind: meadow.EntryRequest, ID: v.ID, Count: step + 1}, meadow.Entry{Kind: meadow.EntryStory, ID: v.ID, Count: step + 1})
		}
	}
	for _, thing := range meadow.Things() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryThing, ID: thing.ID}, meadow.Entry{Kind: meadow.EntryKeepsake, ID: thing.ID})
	}
	for _, f := range meadow.Festivals() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryFestival, ID: f.ID}, meadow.Entry{Kind: meadow.EntryFestivity, ID: f.ID})
	}
	for _, p := range meadow.Meetings() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryMeeting, ID: p.ID()})
	}
	for _, card := range meadow.AllPostcards() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryPostcard, ID: card.ID, First: true})
	}
	for _, p := range meadow.AllPlaces() {
		card := meadow.CardsOf(p.ID)[0]
		entries = append(entries, meadow.Entry{Kind: meadow.EntryPlace, ID: p.ID}, meadow.Entry{Kind: meadow.EntryPostcard, ID: card})
	}
	for _, p := range meadow.AllPlaces() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryFriendFox, ID: meadow.MetWild, With: p.ID}, meadow.Entry{Kind: meadow.EntryMove, ID: p.ID})
		for number := range pet.LettersOfAPlace {
			entries = append(entries, meadow.Entry{Kind: meadow.EntryLetter, ID: p.ID, Count: number})
		}
	}
	entries = append(entries, meadow.Entry{Kind: meadow.EntryFriendFox, ID: meadow.MetByCard}, meadow.Entry{Kind: meadow.EntryFriendFox, ID: meadow.CameAgain},
		meadow.Entry{Kind: meadow.EntryEgg, With: "Reed"}, meadow.Entry{Kind: meadow.EntryKit}, meadow.Entry{Kind: meadow.EntryCompanion},
		meadow.Entry{Kind: meadow.EntryMove}, meadow.Entry{Kind: meadow.EntryRelative})
	for _, w := range meadow.AllWishes() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryWish, ID: w.ID})
	}
	for _, m := range meadow.Muddles() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryMuddle, ID: m.ID})
	}
	for _, w := range meadow.Works() {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryWork, ID: w.ID, First: true}, meadow.Entry{Kind: meadow.EntryWork, ID: w.ID, With: "owl"}, meadow.Entry{Kind: meadow.EntryWork, ID: w.ID})
	}
	entries = append(entries,
		meadow.Entry{Kind: meadow.EntryThanks, ID: meadow.Furnishings()[0].ID}, meadow.Entry{Kind: meadow.EntryCrop, ID: "pea"}, meadow.Entry{Kind: meadow.EntryBeds},
		meadow.Entry{Kind: meadow.EntryRecipe, ID: "jam", With: "owl"}, meadow.Entry{Kind: meadow.EntryDish, ID: "jam"}, meadow.Entry{Kind: meadow.EntryTrick, ID: "wave"},
		meadow.Entry{Kind: meadow.EntryTaste, ID: "pea", With: "loved"}, meadow.Entry{Kind: meadow.EntryTaste, ID: "pea", With: "loathed"})
	gifts := meadow.AllShells()
	for _, w := range meadow.AllWear() {
		gifts = append(gifts, w.ID)
	}
	for _, id := range gifts {
		entries = append(entries, meadow.Entry{Kind: meadow.EntryGift, ID: id}, meadow.Entry{Kind: meadow.EntryGift, ID: id, Fox: meadow.Portrait{Name: "Pip"}})
	}
	unknown := Entry(meadow.Entry{Kind: meadow.EntryKeepsake, ID: "yurt"})
	said := map[string]bool{"": true, unknown: true}
	for _, e := range entries {
		line := Entry(e)
		if said[line] || strings.ContainsAny(line, "<{_") {
			t.Errorf("%+v says %q", e, line)
		}
		said[line] = true
	}
	if unknown == "" || unknown != Entry(meadow.Entry{Kind: "eclipse"}) {
		t.Errorf("an unknown entry says %q", unknown)
	}
}

var (
	seasons = []string{"spring", "summer", "autumn", "winter"}
	hours   = map[string]time.Duration{"dawn": 6 * time.Hour, "day": 12 * time.Hour, "dusk": 19 * time.Hour, "night": 23 * time.Hour}
)

// readHint finds the thing that a hint names and its plain words for seasons, hours and weather.
func readHint(hint string) (thing string, seasonsNamed, hoursNamed []string, rain bool) {
	hint, longest := strings.ToLower(hint), ""
	says := func(words string) bool {
		return regexp.MustCompile(`\b` + regexp.QuoteMeta(words) + `\b`).MatchString(hint)
	}
	for _, t := range meadow.Things() {
		if name := strings.ToLower(lang.Say("thing." + t.ID + ".name")); len(name) > len(longest) && says(name) {
			thing, longest = t.ID, name
		}
	}
	named := func(all ...string) []string {
		if some := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return !says(word) }); len(some) > 0 {
			return some
		}
		return all
	}
	return thing, named(seasons...), named("dawn", "day", "dusk", "night"), says("rain")
}

// The player does as the hint says, at every season and hour that it allows, for a while on each of up to 80 days.
func TestEachVisitorIsLuredByTheWordsOfItsHintAlone(t *testing.T) {
	for _, v := range meadow.Visitors() {
		hint := lang.Say("visitor." + v.ID + ".hint")
		thing, seasonsNamed, hoursNamed, rain := readHint(hint)
		for _, season := range seasonsNamed {
			for _, hour := range hoursNamed {
				at := time.Date(2027, time.Month(3+3*slices.Index(seasons, season)), 2, 0, 0, 0, 0, time.UTC).Add(hours[hour])
				if rain && hour == "night" {
					continue // no weather can be asked for while the fox sleeps
				}
				if !comes(v.ID, thing, at, rain) {
					t.Errorf("no %s came to %q in %s at %s, by the hint %q", v.ID, thing, season, hour, hint)
				}
			}
		}
	}
}

func comes(visitor, thing string, at time.Time, rain bool) bool {
	m := meadow.Resume(meadow.Saved{}, pet.DefaultTuning().Companion.Meadow)
	m.Begin(at, false, 1)
	m.Award(thing)
	for d := range 80 {
		m.SetClock(at.AddDate(0, 0, d))
		if m.Pass(100*time.Minute, meadow.Around{Rain: rain}); m.View().Friends[visitor].Visits > 0 {
			return true
		}
	}
	return false
}

func TestEveryRefusalHasWordsOfItsOwn(t *testing.T) {
	source, err := os.ReadFile("../../pet/refusal.go")
	if err != nil {
		t.Fatal(err)
	}
	ofTrips, tripsOnly := strings.Index(string(source), "// A trip may"), strings.Index(string(source), "// Only a trip")
	all, said := regexp.MustCompile(`Refusal = "(\w+)"`).FindAllSubmatchIndex(source, -1), map[string]bool{"": true}
	if len(all) < 20 || ofTrips < 0 || tripsOnly < ofTrips {
		t.Fatalf("only %d refusals were found, or not their three groups", len(all))
	}
	for _, at := range all {
		id := string(source[at[2]:at[3]])
		var lines []string
		if at[0] < tripsOnly {
			lines = append(lines, Refusal(pet.Refusal(id)))
		}
		if at[0] > ofTrips {
			lines = append(lines, lang.Say("trip.fault."+id))
		}
		for _, line := range lines {
			if said[line] {
				t.Errorf("%s says %q", id, line)
			}
			said[line] = true
		}
	}
}

func TestOnlyAMinigamesPrizeIsCalledAKeepsake(t *testing.T) {
	want := map[string]string{}
	for _, k := range pet.Keepsakes(map[string]int{"ocean": 3, "garbage": 3, "goblins": 3}) {
		want[string(k)] = "A keepsake "
	}
	for _, f := range meadow.Festivals() {
		want[f.Souvenir] = "A souvenir "
	}
	for id, start := range want {
		if line := Entry(meadow.Entry{Kind: meadow.EntryKeepsake, ID: id}); !strings.HasPrefix(line, start) {
			t.Errorf("of the %s it says %q", id, line)
		}
	}
}
