package save

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/games"
)

// numbered returns a game in mid-play that its number tells from any other.
func numbered(n int) Game {
	household, err := pet.NewHousehold(pet.Saved{}, pet.DefaultTuning(), 1)
	if err != nil {
		panic(err)
	}
	household.Shown().Press(pet.Middle)
	household.Tick(pet.Outside{Passed: 10*time.Second + 123456789})
	snapshot := household.Saved().Foxes[pet.ClassicID]
	snapshot.Name, snapshot.Nights = "Rävunge 狐 <&>", n
	return Game{
		Saved: pet.Saved{Format: pet.Format, Foxes: map[pet.FoxID]pet.Snapshot{pet.ClassicID: snapshot}},
		Records: map[string]games.Record{
			"ocean":        {Best: 1240, Stars: 2, Levels: map[string]games.Level{"reef": {Best: 310, Stars: 1, Medals: []string{"swift"}}}},
			"a later game": {Best: 5},
		},
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func textOf(t testing.TB, n int) string {
	t.Helper()
	text, err := encode(numbered(n))
	check(t, err)
	return string(text)
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

// contents returns the text of every file under dir, by slashed name, but for the lock.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || name == lockName {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(text)
		return err
	}))
	return files
}

func opened(t *testing.T, dir string, onFailure func(error)) *Folder {
	t.Helper()
	f, err := Open(dir, onFailure)
	check(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

// folderWith makes a folder from names and texts in turn.
func folderWith(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		put(t, dir, file[0], file[1])
	}
	return dir
}

// savedInTurn makes a folder in which one launch after another has saved a game.
func savedInTurn(t *testing.T, games ...int) string {
	dir := t.TempDir()
	for _, n := range games {
		saveAndClose(t, opened(t, dir, nil), n)
	}
	return dir
}

func saveAndClose(t *testing.T, f *Folder, n int) {
	t.Helper()
	f.Save(numbered(n))
	check(t, f.Close())
}

func peeked(t *testing.T, dir string) Game {
	t.Helper()
	game, err := Peek(dir)
	check(t, err)
	return game
}

func wantGame(t *testing.T, got Game, n int) {
	t.Helper()
	if want := numbered(n); !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func wantFile(t *testing.T, dir, name string, n int) {
	t.Helper()
	game, _, err := (&disk{dir: dir}).read(name)
	check(t, err)
	wantGame(t, game, n)
}

func wantSetAside(t *testing.T, dir, text string) {
	t.Helper()
	for _, kept := range contents(t, filepath.Join(dir, asideName)) {
		if kept == text {
			return
		}
	}
	t.Fatalf("%.60q was not set aside", text)
}

// pass lets time go by in a synctest bubble, and lets the writer finish.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// jam makes every write in dir fail, for root too, until the returned function is called.
func jam(t *testing.T, dir string) (free func()) {
	t.Helper()
	put(t, dir, incomingName+"/obstacle", "")
	return func() { check(t, os.RemoveAll(filepath.Join(dir, incomingName))) }
}

func TestReopeningResumesExactly(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet", "made")
	f := opened(t, dir, nil)
	if g := f.Game(); g.Foxes == nil || g.Records == nil || len(g.Foxes) != 0 || toldOfSave(f) != "" {
		t.Fatalf("a new folder gave %+v and the notice %q", g, toldOfSave(f))
	}
	f.Save(numbered(3))
	f.SaveSettings(settings.Settings{Muted: true})
	check(t, f.Close())

	f = opened(t, dir, nil)
	wantGame(t, f.Game(), 3)
	if !f.Settings().Muted || toldOfSave(f) != "" {
		t.Errorf("got %+v and the notice %q", f.Settings(), toldOfSave(f))
	}
}

func TestPeekingCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, folder := range []string{dir, filepath.Join(dir, "absent")} {
		if g, err := Peek(folder); err != nil || len(g.Foxes) != 0 {
			t.Errorf("got %+v, %v", g, err)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 0 {
		t.Errorf("peeking left %v", entries)
	}
}

func TestAChangeIsWrittenWithinAQuarterSecondAsItWasWhenSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		f := opened(t, dir, nil)
		f.Save(numbered(1))
		pass(0)
		game := numbered(2)
		f.Save(game)
		clear(game.Foxes)
		pass(250 * time.Millisecond)
		wantFile(t, dir, saveName, 2)
	})
}

func TestAFloodOfChangesIsWrittenAtMostFiveTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		f := opened(t, dir, nil)
		seen := map[string]bool{}
		for n := range 50 {
			f.Save(numbered(n))
			pass(19 * time.Millisecond)
			seen[contents(t, dir)[saveName]] = true
		}
		if len(seen) != 5 {
			t.Errorf("%d writes in 950 ms", len(seen))
		}
		check(t, f.Close())
		wantFile(t, dir, saveName, 49)
	})
}

func TestFailingSavesAreToldOnceASpellAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := savedInTurn(t, 0)
		var told atomic.Int32
		f := opened(t, dir, func(error) { told.Add(1) })
		for spell := 1; spell <= 2; spell++ {
			free := jam(t, dir)
			for range 3 {
				f.Save(numbered(spell))
				f.SaveSettings(settings.Settings{Muted: true})
				pass(3 * retryGap)
			}
			wantFile(t, dir, saveName, spell-1)
			free()
			pass(retryGap)
			wantFile(t, dir, saveName, spell)
			if int(told.Load()) != spell {
				t.Fatalf("told %d times in %d spells", told.Load(), spell)
			}
		}
		if !PeekSettings(dir).Muted {
			t.Error("the settings were not tried again")
		}
	})
}

func TestAFailedSaveChangesNoFileAndCloseSaysSo(t *testing.T) {
	dir := savedInTurn(t, 1, 2)
	jam(t, dir)
	before := contents(t, dir)
	f := opened(t, dir, nil)
	wantGame(t, f.Game(), 2)
	f.Save(numbered(3))
	if f.Close() == nil || !maps.Equal(before, contents(t, dir)) {
		t.Errorf("Close gave %v and left %v", f.Close(), contents(t, dir))
	}
}

func TestAFolderThatTurnsUpLateKeepsTheFoxThatWasInIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		home := t.TempDir()
		put(t, home, "drive", "a file where a folder should be")
		dir := filepath.Join(home, "drive", "foxling")
		var told atomic.Int32
		f := opened(t, dir, func(error) { told.Add(1) })
		f.Save(numbered(1))
		pass(time.Second)
		if told.Load() != 1 || toldOfSave(f) != "" {
			t.Fatalf("told %d times, with the notice %q", told.Load(), toldOfSave(f))
		}

		check(t, os.Remove(filepath.Join(home, "drive")))
		put(t, dir, saveName, textOf(t, 99))
		pass(retryGap)
		wantFile(t, dir, saveName, 1)
		wantSetAside(t, dir, textOf(t, 99))
		if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
			t.Errorf("the lock was not taken: %v", err)
		}
	})
}

func TestAGameThatWouldNotLoadIsNeverWritten(t *testing.T) {
	dir := savedInTurn(t, 1)
	f := opened(t, dir, nil)
	f.Save(numbered(-1))
	if err := f.Close(); err == nil || !strings.Contains(err.Error(), "nights") {
		t.Errorf("Close gave %v", err)
	}
	wantFile(t, dir, saveName, 1)
}

func TestOneLaunchHoldsTheFolderWhileAnyMayPeek(t *testing.T) {
	dir := savedInTurn(t, 1)
	first := opened(t, dir, nil)
	if _, err := Open(dir, nil); !errors.Is(err, ErrInUse) {
		t.Fatalf("a second launch got %v", err)
	}
	wantGame(t, peeked(t, dir), 1)
	check(t, first.Close())
	first.Save(numbered(2))
	wantGame(t, opened(t, dir, nil).Game(), 1)
}

func TestDamagedOrMissingSettingsTakeTheDefaults(t *testing.T) {
	but := func(change func(*settings.Settings)) settings.Settings {
		s := settings.Settings{Music: 70, Effects: 100, Bedtime: "22:00", Notifications: true, Size: "normal", FoxSize: "normal"}
		change(&s)
		return s
	}
	for text, want := range map[string]settings.Settings{
		``:                                      settings.Default(),
		`{}`:                                    settings.Default(),
		`[1]`:                                   settings.Default(),
		"\x00\x00\x00":                          settings.Default(),
		`{"muted": true`:                        settings.Default(),
		`{"Stay": "yes", "fox_size": "Large"}`:  but(func(s *settings.Settings) { s.Stay, s.FoxSize = true, "large" }),
		`{"language": "de_AT"}`:                 but(func(s *settings.Settings) { s.Language = "de" }),
		`{"Language": "Русский"}`:               but(func(s *settings.Settings) { s.Language = "ru" }),
		`{"language": "Japanese"}`:              but(func(s *settings.Settings) { s.Language = "ja" }),
		`{"language": "Elvish"}`:                settings.Default(),
		`{"fox_size": "huge"}`:                  settings.Default(),
		`{"muted": true, "later": [1]}`:         but(func(s *settings.Settings) { s.Muted = true }),
		`{"music": 0, "effects": 35}`:           but(func(s *settings.Settings) { s.Music, s.Effects = 0, 35 }),
		`{"music": 101, "effects": 0}`:          but(func(s *settings.Settings) { s.Effects = 0 }),
		`{"music": 100, "effects": -1}`:         but(func(s *settings.Settings) { s.Music = 100 }),
		`{"muted": "no", "strict": true}`:       but(func(s *settings.Settings) { s.Strict = true }),
		`{"bedtime": "25:00", "size": "large"}`: but(func(s *settings.Settings) { s.Size = "large" }),
		`{"bedtime": "1:30", "size": "huge"}`:   but(func(s *settings.Settings) { s.SetBedtime(-22*time.Hour - 30*time.Minute) }),
	} {
		t.Run(fmt.Sprintf("%q", text), func(t *testing.T) {
			dir := folderWith(t, settingsName, text)
			if got := opened(t, dir, nil).Settings(); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func BenchmarkSave(b *testing.B) {
	f, err := Open(b.TempDir(), nil)
	check(b, err)
	game := numbered(1)
	for b.Loop() {
		f.Save(game)
	}
	check(b, f.Close())
}

func BenchmarkWrite(b *testing.B) {
	d := &disk{dir: b.TempDir(), now: time.Now}
	games := []Game{numbered(0), numbered(1)}
	for n := 0; b.Loop(); n++ {
		check(b, d.store(games[n%2]))
	}
	check(b, d.release())
}
