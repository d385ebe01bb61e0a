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
		Companion: {40 * time.Minute, 12 * time.Hour, 10 * time.Minute},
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
			p.must(p.View().Coat == "", "a young fox has no coat")
			p.SetGame("goblins")
			p.wait(c.play - time.Second) // too little to be a favourite
			p.SetGame(way.game)
			if way.game != "" {
				p.wait(c.play)
			}
			p.SetGame("")
			p.raise(p.shown.life.GrownAfter, way.delay)
			p.must(p.View().Coat == want && slices.Equal(p.Found(), []Coat{want}), "its coat is "+string(want))
		}
	}
}

func TestClassicTimePassesOnlyWhileItIsWatched(t *testing.T) {
	p := newPlayer(t, Classic, monday, 1)
	p.care()
	before := p.View()
	for _, o := range []Outside{{Slept: true}, {Hidden: true}} {
		o.Passed = time.Hour
		p.Tick(o)
	}
	p.SetGame("ocean")
	p.wait(time.Hour)
	p.SetGame("")
	p.Show(Companion)
	p.wait(time.Hour)
	p.Show(Classic)
	p.must(p.View() == before, "no time has passed")
}

func TestEveryHatchedFoxEntersTheAlbumOnceAndLeavesATrait(t *testing.T) {
	p := newPlayer(t, Classic, monday, 1)
	p.care()
	p.StartOver()
	p.must(p.View().Trait == "" && p.Retire() != nil, "an egg leaves nothing")
	var want []Memory
	page := func(how Ending, scores map[string]int) {
		v := p.View()
		want = append(want, Memory{v.Name, Classic, v.Stage, v.Coat, v.Trait, v.Nights, how, scores, ""})
	}
	p.care()
	page(Starved, nil)
	p.wait(time.Hour)
	p.leave(0)
	p.StartOver()
	p.must(p.View().Trait == red, "a kit passes on freckles")

	p.raise(7, 0)
	p.must(!p.View().CanRetire && p.Retire() != nil, "a grown fox cannot retire")
	p.raise(8, 0)
	p.Scored("ocean", 90)
	p.Scored("ocean", 40)
	p.leave(0)
	page(Retired, map[string]int{"ocean": 90})
	p.must(p.View().CanRetire && p.Retire() == nil, "an elder can")
	p.must(p.View().State == Egg && p.View().Trait == golden && p.View().Coat == "", "the egg has its marking")

	playUntil(t, p.shown, Pooped)
	page(Untidy, nil)
	p.wait(time.Hour)
	p.Press(Middle)
	p.wait(4 * time.Second)
	p.must(p.View().Trait == golden, "a kit passes on its own trait")
	page(LeftHome, nil)
	p.StartOver()
	if !reflect.DeepEqual(p.Album(), want) {
		t.Errorf("got  %+v\nwant %+v", p.Album(), want)
	}
}

func TestAFoxFromBeforeCoatsGetsOneAndItsPage(t *testing.T) {
	old := Snapshot{Name: "Pip", Pace: Classic, State: Dead, Weather: Day, Nights: 9, Lit: FishIcon}
	p := newPlayer(t, Classic, monday, 1)
	p.shown.now = old
	p.leave(0)
	p.leave(0)
	p.must(len(p.Album()) == 1 && p.Album()[0].Coat == red && slices.Equal(p.Found(), []Coat{red}), "it has one page")
	p.must(!p.View().CanRetire && p.Retire() != nil, "a dead elder cannot retire")
}

func TestAFullAlbumLosesItsShortestLifeInACopy(t *testing.T) {
	page := Memory{Name: strings.Repeat("x", 1500), Nights: 5}
	full := slices.Repeat([]Memory{page}, albumBytes/page.bytes())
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
		if n := testing.AllocsPerRun(100, func() { p.wait(time.Millisecond); p.View(); p.takeNews() }); n > 0 {
			t.Errorf("%s: %v allocations", pace, n)
		}
	}
}

func TestWhateverTheWorldDoesTheFamilyCanBeSavedAndNoFoxIsLost(t *testing.T) {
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
			"care":    func(*rapid.T) { p.care() },
			"press":   func(*rapid.T) { p.Press(Middle) },
			"pause":   func(*rapid.T) { p.SetPaused(!p.View().Paused) },
			"show":    func(*rapid.T) { p.Show(rapid.SampledFrom(paces).Draw(r, "pace")) },
			"let out": func(*rapid.T) { p.LetOut() },
			"go home": func(*rapid.T) { p.GoHome() },
			"hush":    func(*rapid.T) { p.Hush(span()) },
			"settings": func(*rapid.T) {
				p.world.Bedtime, p.world.Strict = span(), rapid.Bool().Draw(r, "strict")
				p.world.Speed = rapid.SampledFrom([]float64{1, 1, 0.01, 20}).Draw(r, "speed")
				p.SetGame(rapid.SampledFrom([]string{"", "", "ocean"}).Draw(r, "game"))
			},
			"": func(*rapid.T) {
				if err := p.Saved().Validate(); err != nil {
					r.Fatal(err)
				}
				v := p.View()
				if v.Pace == before.Pace && v.Name == before.Name && v.Nights < before.Nights {
					r.Fatalf("%+v became %+v", before, v)
				}
				if v.State == Dead && !slices.ContainsFunc(p.Album(), func(m Memory) bool { return m.Name == v.Name }) {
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
	if err := json.Unmarshal([]byte(`{"foxes":{"classic":`+fox+`},"coats":["plaid"],"album":`+album+`}`), &s); err != nil {
		t.Fatal(err)
	}
	f, err := NewFamily(s, DefaultTuning(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if v := f.View(); v.Name != "Pip" || v.Coat != "tartan" || f.Album()[0].Name != "Pip" || f.Album()[4].Name != "?" {
		t.Errorf("got %+v and %+v", v, f.Album())
	}
	if again, err := json.Marshal(f.Saved()); !strings.Contains(string(again), `"coats":["plaid","tartan"],"album":`+album) {
		t.Errorf("saved as %s, %v", again, err)
	}
}
