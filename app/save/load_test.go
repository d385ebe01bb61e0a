package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/games/goblins"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

const newerSave = `{"version": 99, "foxes": ["any", "shape"]}`

// toldOfSave is the text of the newest notice that is not about the settings, or "".
func toldOfSave(f *Folder) (text string) {
	for _, n := range f.Notices() {
		if n.About != "settings" {
			_, text = n.Words()
		}
	}
	return text
}

// damages returns saves that must not load, by what is wrong with them.
func damages(t testing.TB) map[string]string {
	good := textOf(t, 7)
	swap := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	return map[string]string{
		"empty":                 "",
		"zero-filled":           strings.Repeat("\x00", len(good)),
		"cut short":             good[:len(good)/2],
		"followed by junk":      good + "}",
		"null":                  "null",
		"without a version":     swap(fmt.Sprintf(`"version": %d,`, pet.Format), ""),
		"without foxes":         `{"version": 1}`,
		"with a null fox":       `{"version": 1, "foxes": {"classic": null}}`,
		"out of range":          swap(`"nights": 7`, `"nights": -7`),
		"in no known state":     swap(`"idle"`, `"flying"`),
		"with four stars":       swap(`"stars": 2`, `"stars": 4`),
		"with a negative score": swap(`"best": 310`, `"best": -310`),
		"at no known pace":      swap(`"classic": {`, `"brisk": {`),
	}
}

func TestADamagedSaveIsSetAsideAndTheNewestGoodCopyTakesItsPlace(t *testing.T) {
	all := damages(t)
	all["over 16 MB"] = textOf(t, 7) + strings.Repeat(" ", maxFileSize)
	for name, damaged := range all {
		t.Run(name, func(t *testing.T) {
			dir := folderWith(t, "copies/2001-01-01.json", textOf(t, 1), previousName, textOf(t, 2), saveName, damaged)

			before := contents(t, dir)
			wantGame(t, peeked(t, dir), 2)
			if !maps.Equal(before, contents(t, dir)) {
				t.Fatal("peeking changed the folder")
			}

			f := opened(t, dir, nil)
			wantGame(t, f.Game(), 2)
			wantFile(t, dir, saveName, 2)
			if !strings.Contains(toldOfSave(f), "damaged, so your fox is back") {
				t.Errorf("the notice is %q", toldOfSave(f))
			}
			f.Seen(f.Notices()[0])
			saveAndClose(t, f, 3)
			wantSetAside(t, dir, damaged)
			if notice := toldOfSave(opened(t, dir, nil)); notice != "" {
				t.Errorf("told again: %q", notice)
			}
		})
	}
}

func TestASaveCutAtAnyByteIsDamaged(t *testing.T) {
	good := strings.TrimSpace(textOf(t, 1))
	for n := range len(good) {
		if _, err := decode([]byte(good[:n])); !errors.Is(err, errDamaged) {
			t.Fatalf("cut at %d: %v", n, err)
		}
	}
}

func TestAMissingSaveComesBackFromTheNewestCopyThatIsGood(t *testing.T) {
	dir := folderWith(t, previousName, "", "copies/2001-01-03.json", "{", "copies/2001-01-02.json", textOf(t, 2), "copies/2001-01-01.json", textOf(t, 1))
	f := opened(t, dir, nil)
	wantGame(t, f.Game(), 2)
	wantFile(t, dir, saveName, 2)
	if !strings.Contains(toldOfSave(f), "missing") {
		t.Errorf("the notice is %q", toldOfSave(f))
	}
}

func TestWithNoGoodCopyThePlayerIsToldAndGetsAnEgg(t *testing.T) {
	dir := t.TempDir()
	// The second comes within a second of the first, and must not take its name.
	for _, damaged := range []string{"first", "second"} {
		put(t, dir, saveName, damaged)
		f := opened(t, dir, nil)
		if len(f.Game().Foxes) != 0 || !strings.Contains(toldOfSave(f), "egg") {
			t.Errorf("got %+v and the notice %q", f.Game(), toldOfSave(f))
		}
		check(t, f.Close())
	}
	wantSetAside(t, dir, "first")
	wantSetAside(t, dir, "second")
}

func TestASaveThatCannotBeReadIsKept(t *testing.T) {
	dir := folderWith(t, saveName+"/fox", "precious") // not even root can read a folder as a file
	if _, err := Peek(dir); err == nil {
		t.Error("peeking passed an unreadable save off as an egg")
	}
	f := opened(t, dir, nil)
	if !strings.Contains(toldOfSave(f), "could not be read") {
		t.Errorf("the notice is %q", toldOfSave(f))
	}
	saveAndClose(t, f, 1)
	wantFile(t, dir, saveName, 1)
	wantSetAside(t, dir, "precious")
}

func TestASaveThatCannotBeSetAsideIsNotOverwritten(t *testing.T) {
	dir := folderWith(t, saveName, "damaged", previousName, textOf(t, 1), asideName, "a file where a folder should be")
	before := contents(t, dir)
	f := opened(t, dir, nil)
	wantGame(t, f.Game(), 1)
	f.Save(numbered(2))
	err := f.Close()
	after := contents(t, dir)
	if delete(after, noticesName); err == nil || !maps.Equal(before, after) {
		t.Errorf("Close gave %v and left %v", err, after)
	}
}

func TestANewerFormatIsLeftUntouched(t *testing.T) {
	for _, name := range []string{saveName, previousName} {
		dir := folderWith(t, name, newerSave, "copies/2001-01-01.json", textOf(t, 1))
		before := contents(t, dir)
		for range 2 { // a lock left held would show the second time
			if _, err := Open(dir, nil); !errors.Is(err, errNewer) {
				t.Errorf("opening with a newer %s gave %v", name, err)
			}
		}
		if _, err := Peek(dir); !errors.Is(err, errNewer) {
			t.Errorf("peeking with a newer %s gave %v", name, err)
		}
		if !maps.Equal(before, contents(t, dir)) {
			t.Errorf("the folder became %v", contents(t, dir))
		}
	}
}

func TestANewerFormatThatArrivesDuringPlayIsLeftUntouched(t *testing.T) {
	dir := t.TempDir()
	f := opened(t, dir, nil)
	put(t, dir, saveName, newerSave)
	f.Save(numbered(1))
	if err := f.Close(); !errors.Is(err, errNewer) || contents(t, dir)[saveName] != newerSave {
		t.Errorf("Close gave %v and left %v", err, contents(t, dir))
	}
}

// The file was written by the first format's own code. Never regenerate it.
func TestASaveOfTheFirstFormatKeepsOpening(t *testing.T) {
	text, _ := sample(t, "version1.json")
	for _, file := range []string{string(text), "\uFEFF" + string(text), utf16(t, string(text))} {
		dir := folderWith(t, saveName, file)
		f := opened(t, dir, nil)
		fox := f.Game().Foxes["classic"]
		if toldOfSave(f) != "" || fox.Name != "Rävunge 狐 <&>" || fox.State != "idle" || fox.Nights != 4 ||
			fox.Timer.Left.String() != "12.76829776s" {
			t.Errorf("got %+v and the notice %q", fox, toldOfSave(f))
		}
	}
}

func TestASaveFromBeforeTheMinigamesTakesRecords(t *testing.T) {
	text, _ := sample(t, "version1.json")
	dir := folderWith(t, saveName, string(text))
	f := opened(t, dir, nil)
	game := f.Game()
	maps.Copy(game.Records, numbered(0).Records)
	f.Save(game)
	check(t, f.Close())
	if got := opened(t, dir, nil).Game(); !reflect.DeepEqual(got, game) {
		t.Errorf("got  %+v\nwant %+v", got, game)
	}
}

// The file was written by the second format's own code. Never regenerate it.
func TestASaveOfTheSecondFormatKeepsOpening(t *testing.T) {
	_, game := sample(t, "version2.json")
	if game.Foxes["classic"].Nights != 4 || !reflect.DeepEqual(game.Records, numbered(4).Records) {
		t.Errorf("got %+v", game)
	}
}

// The file was written by the third format's own code. Never regenerate it.
func TestASaveOfTheThirdFormatKeepsOpening(t *testing.T) {
	_, game := sample(t, "version3.json")
	household := resumed(t, game)
	v, album := household.Shown().View(), household.Album()
	if v.Temperament == "" || v.BondLevel != 1 || v.Guide {
		t.Errorf("it should have a temperament, a new bond and no guide: %+v", v)
	}
	if v.Pace != pet.Companion || v.Nights != 5 || v.Coat != "tide" || v.Trait != "red" || len(album) != 2 || album[0].Scores["ocean"] != 1240 {
		t.Errorf("got %+v and %+v", v, album)
	}
}

// The file was written by the fourth format's own code, in mid-trip. Never regenerate it.
func TestASaveOfTheFourthFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version4.json")
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	check(t, strict.Decode(&Game{}))
	household := resumed(t, game)
	m, _ := household.Meadow()
	v, y := household.Shown().View(), m.View()
	if v.Trip.To != "windmill" || v.Trip.Packed != "sword" || v.Wear.Head != "straw_hat" || y.Acorns != 41 || len(y.Places) != 4 ||
		len(y.Postcards) != 4 || y.Postcards[3].Fox.Head != "straw_hat" {
		t.Errorf("got %+v and %+v", v, y)
	}
	household.Tick(pet.Outside{Now: game.Foxes[pet.CompanionID].Clock.Seen.Add(2 * time.Hour), Bedtime: 22 * time.Hour})
	if _, unread := m.Unread(); !unread || household.Shown().View().Place != pet.Desktop {
		t.Errorf("two hours later it is %+v", household.Shown().View())
	}
}

// The file was written by the fifth format's own code, with a retired fox, a checkpoint, news and a fight. Never regenerate it.
func TestASaveOfTheFifthFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version5.json")
	household := resumed(t, game)
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	check(t, strict.Decode(&Game{}))
	fight := goblins.New(goblins.DefaultTuning())
	fight.Resume(game.Runs["goblins"], func([]goblins.Event) {})
	if fox, status := fight.Fox(), fight.Status(); fox.HP != 10 || status.Wave != 2 || status.Score != 120 || len(fight.Field()) != 3 {
		t.Errorf("the fight stands at %+v, %+v", fox, status)
	}
	if _, _, news := household.News(); !news {
		t.Error("it has no news")
	}
	if household.Shown().BringBack(0); household.Shown().View().Name != "Mittens" || household.Shown().View().Nights != 29 {
		t.Errorf("the fox that left is %+v", household.Shown().View())
	}
	household.Tick(pet.Outside{Now: time.Date(2027, 1, 1, 9, 2, 0, 0, time.UTC), Bedtime: 22 * time.Hour})
	if v := household.Shown().View(); v.Nights != 24 || v.Trip.To != "market" || household.Saved().Meadow.Acorns != 297 {
		t.Errorf("the checkpoint gives %+v", v)
	}
}

// The file was written by the sixth format's own code, with wishes, a garden, lessons and a den. Never regenerate it.
func TestASaveOfTheSixthFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version6.json")
	household := resumed(t, game)
	wantSavedAsItWas(t, text, game, household)
	m, _ := household.Meadow()
	if y := m.View(); len(y.Wishes) == 0 || y.Beds[0].Crop == "" || len(y.Pantry) == 0 || len(y.Room.Placed) < 4 || !household.Shown().Profile().Lessons[0].Known {
		t.Errorf("got %+v", y)
	}
}

// The file was written by the seventh format's own code, in a sitting of focus time, with two works made. Never regenerate it.
func TestASaveOfTheSeventhFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version7.json")
	household := resumed(t, game)
	wantSavedAsItWas(t, text, game, household)
	m, _ := household.Meadow()
	want := pet.Focus{Left: 20 * time.Minute, Length: 50 * time.Minute, Work: "wren_house", Progress: 10.0 / 75}
	if v, y := household.Shown().View(), m.View(); v.Focus != want || !slices.Contains(y.Wardrobe, "fox_scarf") || !slices.Contains(y.ForDen, "sunset_painting") {
		t.Errorf("got %+v, with %v and %v", v.Focus, y.Wardrobe, y.ForDen)
	}
}

// The file was written by the eighth format's own code, after a month of stories. Never regenerate it.
func TestASaveOfTheEighthFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version8.json")
	household := resumed(t, game)
	wantSavedAsItWas(t, text, game, household)
	m, _ := household.Meadow()
	if y := m.View(); len(y.Mementos()) == 0 || len(y.Done[meadow.DeedMeeting]) == 0 || len(y.Joined) == 0 {
		t.Errorf("got %+v", y)
	}
}

// The file was written by the ninth format's own code, with kits, an egg, a fox that has moved out and a friend from a card. Never regenerate it.
func TestASaveOfTheNinthFormatOpensWhole(t *testing.T) {
	text, game := sample(t, "version9.json")
	household := resumed(t, game)
	wantSavedAsItWas(t, text, game, household)
	f := household.Family()
	if len(f.Home) != 3 || !f.Home[0].Out || len(f.Away) != 1 || len(f.Letters) != 1 || f.Friends[len(f.Friends)-1].Name != "Zoë" || f.Nest == (pet.Nest{}) {
		t.Errorf("got %+v", f)
	}
}

func TestAHeartWonInAReleaseOpensItsChapterWithNothingNeeded(t *testing.T) {
	_, game := sample(t, "release-0.2.0/save.json")
	household := resumed(t, game)
	household.Show(pet.CompanionID)
	household.Tick(pet.Outside{Now: game.Meadow.Clock.AddDate(0, 0, 3), Slept: true, Bedtime: 22 * time.Hour})
	m, _ := household.Meadow()
	if open := m.View().Requests; len(open) == 0 || !open[0].Earned || !open[0].Ready || game.Meadow.Friends[open[0].Visitor].Step == 0 {
		t.Errorf("got %+v", open)
	}
}

// wantSavedAsItWas checks that a household that was resumed from a game is saved with all that is in that
// game's text. It has gained only the number of its format and, from before there were any, plain genes.
func wantSavedAsItWas(t *testing.T, text []byte, game Game, household *pet.Household) {
	t.Helper()
	was := game.Format
	game.Saved, game.Format = household.Saved(), was
	again, err := encode(game)
	check(t, err)
	if was < 9 {
		again = regexp.MustCompile(`"genes": "\w{3}0{16}",`).ReplaceAll(again, nil)
	}
	var got, want any
	if check(t, cmp.Or(json.Unmarshal(again, &got), json.Unmarshal(text, &want))); !reflect.DeepEqual(got, want) {
		t.Errorf("it is saved as %s", again)
	}
}

func TestEveryReleasedCompanionIsAsGrownAsItWasAndKeepsItsCoatAndTricks(t *testing.T) {
	for _, name := range []string{"release-0.1.0/save.json", "release-0.2.0/save.json", "version3.json", "version4.json", "version5.json"} {
		_, game := sample(t, name)
		saved, fox := game.Foxes[pet.CompanionID], resumed(t, game).Fox(pet.CompanionID)
		want := pet.Kit
		for i, nights := range []int{1, 4, 14} {
			if saved.Nights >= nights {
				want = []pet.Stage{pet.Young, pet.Grown, pet.Elder}[i]
			}
		}
		if v := fox.View(); v.Stage != want || v.Coat != saved.Coat {
			t.Errorf("%s: after %d nights it is %s and %s", name, saved.Nights, v.Stage, v.Coat)
		}
		for _, lesson := range fox.Profile().Lessons {
			if lesson.Known != (lesson.Level <= fox.View().BondLevel) {
				t.Errorf("%s: at level %d it has %+v", name, fox.View().BondLevel, lesson)
			}
		}
	}
}

func TestThirtyThousandFoxesFitInASave(t *testing.T) {
	game := numbered(1)
	for range 300 {
		game.Album = append(game.Album, pet.AlbumPage{
			Name: "Marmalade", Pace: pet.Companion, Stage: pet.Elder, Coat: "golden", Trait: "arctic", Nights: 1000,
			Ending: pet.Retired, Scores: map[string]int{"ocean": 100000, "garbage": 100000, "goblins": 100000},
		})
	}
	if text, err := encode(game); err != nil || 100*len(text) > maxFileSize {
		t.Errorf("300 foxes take %d bytes, error %v", len(text), err)
	}
}

func TestANewResultInACopyOfAGameLeavesTheGame(t *testing.T) {
	game := numbered(1)
	records := game.clone().Records
	records["ocean"] = records["ocean"].With(games.Record{Levels: map[string]games.Level{"reef": {Best: 999, Medals: []string{"bold"}}}})
	clear(records)
	wantGame(t, game, 1)
}

func FuzzWhateverLoadsCanBePlayedAndSavedAgain(f *testing.F) {
	f.Add([]byte(textOf(f, 1)))
	f.Add([]byte(newerSave))
	for _, damaged := range damages(f) {
		f.Add([]byte(damaged))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		game, err := decode(text)
		if err != nil {
			if !errors.Is(err, errDamaged) && !errors.Is(err, errNewer) {
				t.Fatalf("neither damaged nor newer: %v", err)
			}
			return
		}
		household := resumed(t, game)
		household.Shown().Press(pet.Middle)
		household.Tick(pet.Outside{Now: time.Unix(1.8e9, 0), Passed: 20 * time.Second})
		game.Saved = household.Saved()
		text, err = encode(game)
		check(t, err)
		again, err := decode(text)
		check(t, err)
		if !maps.Equal(game.Foxes, again.Foxes) {
			t.Fatalf("%+v came back as %+v", game, again)
		}
	})
}

func resumed(t *testing.T, g Game) *pet.Household {
	t.Helper()
	household, err := pet.NewHousehold(g.Saved, pet.DefaultTuning(), 1)
	check(t, err)
	return household
}

// sample is a save in testdata, as it was written and as it is read.
func sample(t *testing.T, name string) ([]byte, Game) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	check(t, err)
	game, err := decode(text)
	check(t, err)
	return text, game
}

func TestEveryFormatGainsWhatItLacksOnceAndIsOtherwiseAsItWas(t *testing.T) {
	names := []string{"release-0.1.0/save.json", "release-0.2.0/save.json"}
	for format := 1; format <= pet.Format; format++ {
		names = append(names, fmt.Sprintf("version%d.json", format))
	}
	for _, name := range names {
		_, old := sample(t, name)
		got, want := resumed(t, old).Saved(), old.Saved
		want.Format = pet.Format
		for id, fox := range want.Foxes {
			if old.Format < 3 {
				fox.Coat, want.Found, want.Shown = "red", []pet.Coat{"red"}, pet.ClassicID
			}
			if old.Format < 4 {
				fox.Nature, want.Firsts.Fed, want.Firsts.Cleaned = got.Foxes[id].Nature, true, true
			}
			if want.Foxes[id] = fox; fox.Nature.Temperament == "" {
				t.Errorf("%s: the %s fox has no nature", name, id)
			}
		}
		if old.Format < 9 {
			gain := func(fox *pet.Snapshot, from pet.Snapshot) {
				if old.Format < 6 {
					fox.Reached, fox.Tastes, fox.Bond.Taught = from.Reached, from.Tastes, from.Bond.Taught
				}
				if fox.Genes = from.Genes; fox.Pace == pet.Companion && (fox.Genes == gene.Genome{} || fox.State != pet.Egg && fox.Genes.Looks() != gene.Looks{}) {
					t.Errorf("%s: %s has no tag, or does not look as it did", name, fox.Name)
				}
			}
			if fox, has := want.Foxes[pet.CompanionID]; has {
				gain(&fox, got.Foxes[pet.CompanionID])
				want.Foxes[pet.CompanionID] = fox
			}
			for i := range want.Left {
				gain(&want.Left[i], got.Left[i])
			}
			for i := range want.Checkpoints {
				gain(&want.Checkpoints[i].Fox, got.Checkpoints[i].Fox)
				for j := range want.Checkpoints[i].Left {
					gain(&want.Checkpoints[i].Left[j], got.Checkpoints[i].Left[j])
				}
			}
		}
		if old.Format < 6 {
			want.Meadow.Wishes, want.Meadow.WishDay, want.Meadow.Wished = got.Meadow.Wishes, got.Meadow.WishDay, got.Meadow.Wished
		}
		if old.Format == 4 {
			want.Hemisphere = "north"
		}
		if again := resumed(t, Game{Saved: got}).Saved(); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(again, want) {
			t.Errorf("%s became\n%+v\nand not\n%+v", name, got, want)
		}
	}
}
