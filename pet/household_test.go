package pet

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestEachCoatIsReachedAtBothPaces(t *testing.T) {
	for pace, c := range map[Pace]struct{ easy, late, play time.Duration }{
		Classic:   {8 * time.Second, 19 * time.Second, time.Minute},
		Companion: {40 * time.Minute, 13 * time.Hour, 10 * time.Minute},
	} {
		for want, way := range map[Coat]struct {
			delay time.Duration
			game  string
		}{
			golden: {0, ""}, arctic: {0, "ocean"}, silver: {0, "garbage"}, ember: {0, "goblins"},
			red: {c.easy, ""}, tide: {c.easy, "ocean"}, dusk: {c.easy, "garbage"}, moss: {c.easy, "goblins"},
			shadow: {c.late, "ocean"},
		} {
			p := newPlayer(t, pace, monday, 4)
			p.raise(1, way.delay)
			p.must(p.shown.View().Coat == "", "a young fox has no coat")
			p.SetGame("goblins")
			p.wait(c.play - time.Second) // too little to be a favourite
			p.SetGame(way.game)
			if way.game != "" {
				p.wait(c.play)
			}
			p.SetGame("")
			p.raise(p.shown.life.GrownAfter, way.delay)
			p.must(p.shown.View().Coat == want && slices.Equal(p.Found(), []Coat{want}), "its coat is "+string(want))
		}
	}
}

func TestClassicTimePassesOnlyWhileItIsWatched(t *testing.T) {
	p := newPlayer(t, Classic, monday, 1)
	p.shown.care()
	before := p.shown.View()
	for _, o := range []Outside{{Slept: true}, {Hidden: true}} {
		o.Passed = time.Hour
		p.Tick(o)
	}
	p.SetGame("ocean")
	p.wait(time.Hour)
	p.SetGame("")
	p.Show(CompanionID)
	p.wait(time.Hour)
	p.Show(ClassicID)
	p.must(p.shown.View() == before, "no time has passed")
}

func TestEveryHatchedFoxEntersTheAlbumOnceAndLeavesATrait(t *testing.T) {
	p := newPlayer(t, Classic, monday, 1)
	p.shown.care()
	p.shown.StartOver()
	p.must(p.shown.View().Trait == "" && p.shown.Retire() == nil, "an egg leaves nothing")
	var want []AlbumPage
	page := func(how Ending, scores map[string]int) {
		v := p.shown.View()
		want = append(want, AlbumPage{v.Name, Classic, v.Stage, v.Coat, v.Trait, v.Nights, how, scores, v.Genes, Parents{}, ""})
	}
	p.shown.care()
	page(Starved, nil)
	p.wait(time.Hour)
	p.leave(0)
	p.shown.StartOver()
	p.must(p.shown.View().Trait == red, "a kit passes on freckles")

	p.raise(7, 0)
	p.must(!p.shown.View().CanRetire && p.shown.Retire() == nil, "a grown fox cannot retire")
	p.raise(8, 0)
	p.shown.Scored("ocean", 90)
	p.shown.Scored("ocean", 40)
	p.leave(0)
	page(Retired, map[string]int{"ocean": 90})
	p.must(p.shown.View().CanRetire && p.shown.Retire() != nil, "an elder can")
	p.must(p.shown.View().State == Egg && p.shown.View().Trait == golden && p.shown.View().Coat == "", "the egg has its marking")

	playUntil(t, p.shown, Pooped)
	page(Untidy, nil)
	p.wait(time.Hour)
	p.shown.Press(Middle)
	p.wait(4 * time.Second)
	p.must(p.shown.View().Trait == golden, "a kit passes on its own trait")
	page(LeftHome, nil)
	p.shown.StartOver()
	if !reflect.DeepEqual(p.Album(), want) {
		t.Errorf("got  %+v\nwant %+v", p.Album(), want)
	}
}

func TestAFullAlbumLosesItsShortestLifeInACopy(t *testing.T) {
	page := AlbumPage{Name: strings.Repeat("x", 1500), Nights: 5}
	full := slices.Repeat([]AlbumPage{page}, albumBytes/page.bytes())
	full[7].Nights = 1
	album := withPage(full, page)
	if len(album) != len(full) || album[7].Nights != 5 || full[7].Nights != 1 {
		t.Errorf("%d pages became %d", len(full), len(album))
	}
}

func TestEachStarWinsAKeepsake(t *testing.T) {
	got := Keepsakes(map[string]int{"goblins": 9, "ocean": 1, "garbage": -1, "chess": 3})
	if !slices.Equal(got, []Keepsake{"float", "ball", "sword", "banner"}) {
		t.Errorf("got %v", got)
	}
}

func TestAQuietTickAllocatesNothing(t *testing.T) {
	for _, pace := range paces {
		p := newPlayer(t, pace, monday, 1)
		p.raise(1, 0)
		if n := testing.AllocsPerRun(100, func() { p.wait(time.Millisecond); p.shown.View(); p.takeNews() }); n > 0 {
			t.Errorf("%s: %v allocations", pace, n)
		}
	}
}

func TestWhateverTheWorldDoesTheHouseholdCanBeSavedAndNoFoxIsLost(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		p := newPlayer(t, Companion, monday, rapid.Uint64().Draw(r, "seed"))
		span := func() time.Duration {
			return time.Duration(rapid.IntRange(0, 40).Draw(r, "span")) * rapid.SampledFrom([]time.Duration{time.Second, time.Hour}).Draw(r, "unit")
		}
		var before View
		r.Repeat(map[string]func(*rapid.T){
			"wait":  func(*rapid.T) { p.wait(span()) },
			"leave": func(*rapid.T) { p.leave(span()) },
			"set back": func(*rapid.T) {
				p.leave(-span())
				before = View{} // it may be younger, or the fox before
			},
			"care":    func(*rapid.T) { p.shown.care() },
			"press":   func(*rapid.T) { p.shown.Press(Middle) },
			"pause":   func(*rapid.T) { p.shown.SetPaused(!p.shown.View().Paused) },
			"show":    func(*rapid.T) { p.Show(rapid.SampledFrom(paces).Draw(r, "pace").FoxID()) },
			"let out": func(*rapid.T) { p.shown.LetOut() },
			"go home": func(*rapid.T) { p.shown.GoHome() },
			"hush":    func(*rapid.T) { p.shown.Hush(span()) },
			"settings": func(*rapid.T) {
				p.world.Bedtime, p.world.Strict = span(), rapid.Bool().Draw(r, "strict")
				p.world.Speed = rapid.SampledFrom([]float64{1, 1, 0.01, 20}).Draw(r, "speed")
				p.SetGame(rapid.SampledFrom([]string{"", "", "ocean"}).Draw(r, "game"))
			},
			"": func(*rapid.T) {
				check(r, p.Saved().Validate())
				v := p.shown.View()
				if v.Pace == before.Pace && v.Name == before.Name && v.Nights < before.Nights {
					r.Fatalf("%+v became %+v", before, v)
				}
				if v.State == Dead && !slices.ContainsFunc(p.Album(), func(m AlbumPage) bool { return m.Name == v.Name }) {
					r.Fatalf("%s is not in the album", v.Name)
				}
				before = v
			},
		})
	})
}

func TestWhatThisBuildDoesNotKnowIsKeptAndLosesNoFox(t *testing.T) {
	const album = `[{"name":"Pip ","coat":"plaid"},{"name":"Fig","nights":"many","hat":1},7,null,{"name":"\u001b"}]`
	fox := strings.Replace(savedFox, `"Pip"`, `"Pip ","coat":"tartan"`, 1)
	var s Saved
	check(t, json.Unmarshal([]byte(`{"foxes":{"classic":`+fox+`},"coats":["plaid"],"album":`+album+`}`), &s))
	f, err := NewHousehold(s, DefaultTuning(), 1)
	check(t, err)
	if v := f.shown.View(); v.Name != "Pip" || v.Coat != "tartan" || f.Album()[0].Name != "Pip" || f.Album()[4].Name != "?" {
		t.Errorf("got %+v and %+v", v, f.Album())
	}
	if again, err := json.Marshal(f.Saved()); !strings.Contains(string(again), `"coats":["plaid","tartan"],"album":`+album) {
		t.Errorf("saved as %s, %v", again, err)
	}
}

func TestTwoFoxesInTheMeadowDoNotDoubleItsTime(t *testing.T) {
	one, two := companionIn(t, Idle), companionIn(t, Idle)
	s := two.shown.now
	s.Name, s.Dice = "Guest", newDice(7)
	second := two.adopt("second", s)
	for _, p := range []*player{one, two} {
		p.wait(2 * day)
		p.world.Now = p.world.Now.Add(3 * day) // an absence
		p.wait(0)
	}
	alone, shared := one.meadow.Saved(), two.meadow.Saved()
	two.must(second.now.Nights == 5 && two.shown.now.Nights == 5, "both foxes have lived five days")
	two.must(two.clock == one.clock && shared.Clock.Equal(alone.Clock), "the clock has moved as for one")
	two.must(shared.Days == 6 && alone.Days == 6 && shared.Slots == alone.Slots, "and so has the meadow")
}
