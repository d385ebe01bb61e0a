package save

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/meadow"
)

func utf16(t *testing.T, text string) string {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	check(t, err)
	return wide
}

func TestSettingsAsPeopleTypeThemReadLikeTheCleanFile(t *testing.T) {
	want := settings.Default()
	want.Size, want.Bedtime, want.Music, want.OnTop = "large", "23:00", 20, true
	const clean = `{"size":"large","bedtime":"23:00","music":20,"on_top":true}`
	for _, text := range []string{
		clean, "// caf\xe9\n" + clean, "\uFEFF" + clean, utf16(t, clean), "// mine\r\n" + strings.Replace(clean, "}", ",} // end", 1),
		`{"Size":" Large","bedtime":"11pm","music":"20","On Top":"yes"}`,
		`{"size":"LARGE","bedtime":"11:00 P.M.","music":"20 %","onTop":1}`,
		`{"size":"large","bedtime":"23h","music":20.0,"on-top":"true"}`,
	} {
		dir := folderWith(t, settingsName, text)
		if f := opened(t, dir, nil); f.Settings() != want || len(f.Notices()) > 0 {
			t.Errorf("%q gave %+v and %+v", text, f.Settings(), f.Notices())
		}
	}
}

func TestASettingThatCannotBeReadIsNamedAndTheFileKept(t *testing.T) {
	for text, cause := range map[string]string{
		`{"bedtime":"11"}`: `“bedtime” is "11"`, `{"music":0.5}`: "0.5", `{"size":"huge"}`: "huge", `{"strict":"maybe"}`: "true or false",
		"{\n\"music\" 20}": "line 2", `[1]`: "line 1",
		"{\ncaf\xe9\n}": "UTF-8 on line 2", utf16(t, "{}")[2:]: "UTF-8 on line 1",
	} {
		dir := folderWith(t, settingsName, text)
		f := opened(t, dir, nil)
		if len(f.Notices()) != 1 {
			t.Fatalf("%q gave %+v", text, f.Notices())
		}
		if _, said := f.Notices()[0].Words(); !strings.Contains(said, cause) {
			t.Errorf("of %q it says %q", text, said)
		}
		f.SaveSettings(f.Settings())
		check(t, f.Close())
		wantSetAside(t, dir, text)
	}
}

func TestARewriteOfTheSettingsLosesNeitherAnUnknownKeyNorAFreshEdit(t *testing.T) {
	dir := folderWith(t, settingsName, `{"later":"kept"}`)
	f := opened(t, dir, nil)
	put(t, dir, settingsName, `{"music":5}`)
	f.SaveSettings(f.Settings())
	check(t, f.Close())
	wantSetAside(t, dir, `{"music":5}`)
	if told := opened(t, dir, nil).Notices(); len(told) != 1 || told[0].Fault != faultEdited {
		t.Errorf("of the edit it tells %+v", told)
	}
	if !strings.Contains(contents(t, dir)[settingsName], `"later": "kept"`) {
		t.Errorf("got %v", contents(t, dir))
	}
}

func TestWithNoGoodCopyPeekingNamesTheDamage(t *testing.T) {
	good := textOf(t, 1)
	for text, cause := range map[string]string{
		"\x00\x00": "blank", good[:50]: "cut short", "{\n\n?}\n": "line 3", strings.Replace(good, `"idle"`, `"flying"`, 1): "flying",
		utf16(t, good)[2:]: "UTF-8 on line 1", strings.Replace(good, `"idle"`, "\"id\xe9\"", 1): "UTF-8 on line 13",
	} {
		dir := folderWith(t, saveName, text)
		if _, err := Peek(dir); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a word of %q", err, cause)
		}
	}
}

func TestLinkedFilesAreWrittenThroughAndStayLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making links needs a privilege")
	}
	for name, text := range map[string]string{"good": textOf(t, 1), "damaged": "{", "dangling": ""} {
		root := t.TempDir()
		dir, synced := filepath.Join(root, "data"), filepath.Join(root, "synced")
		check(t, os.Mkdir(dir, 0o700))
		check(t, os.Mkdir(synced, 0o700))
		if text != "" {
			put(t, synced, saveName, text)
		}
		for _, file := range []string{saveName, settingsName} {
			check(t, os.Symlink(filepath.Join("..", "synced", file), filepath.Join(dir, file)))
		}
		f := opened(t, dir, nil)
		f.Save(numbered(2))
		f.SaveSettings(settings.Settings{Bedtime: "01:00", Size: "small"})
		check(t, f.Close())
		wantFile(t, synced, saveName, 2)
		for file, linked := range map[string]bool{saveName: true, settingsName: true, previousName: false} {
			if _, err := os.Readlink(filepath.Join(dir, file)); (err == nil) != linked {
				t.Errorf("%s: is %s a link? %v", name, file, err)
			}
		}
		if PeekSettings(synced).Size != "small" {
			t.Errorf("%s: the settings did not go through", name)
		}
	}
}

// Each folder was written by that release, the second in mid-trip. Never regenerate them.
func TestEachReleasesFolderOpensWhole(t *testing.T) {
	for release, music := range map[string]int{"0.1.0": 80, "0.2.0": 70} {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS("testdata/release-"+release)))
		var was, is map[string]any
		check(t, json.Unmarshal([]byte(contents(t, dir)[saveName]), &was))
		f := opened(t, dir, nil)
		text, err := encode(f.Game())
		check(t, err)
		check(t, json.Unmarshal(text, &is))
		companion := was["foxes"].(map[string]any)["companion"].(map[string]any)
		need, _ := companion["need"].(map[string]any)
		delete(companion, "attended") // no rule reads these two any more
		delete(need, "noticed")
		if !reflect.DeepEqual(was, is) || f.Settings().Music != music || len(f.Notices()) > 0 {
			t.Errorf("%s gave %s, %+v and %+v", release, text, f.Settings(), f.Notices())
		}
	}
}

func TestTheSecondReleasesFoxComesHomeFromItsTripNoYounger(t *testing.T) {
	game := peeked(t, "testdata/release-0.2.0")
	household := resumed(t, game)
	household.Tick(pet.Outside{Now: game.Foxes[pet.CompanionID].Clock.Seen.Add(24 * time.Hour), Bedtime: 22 * time.Hour})
	v, y := household.Shown().View(), household.Saved().Meadow
	posted := slices.ContainsFunc(y.Journal[len(game.Meadow.Journal):], func(e meadow.Entry) bool { return meadow.PlaceOf(e.ID) == "market" })
	if v.Name != "Mittens" || v.Nights != 25 || v.Bond != 189 || v.Unnamed || y.Acorns <= 297 || !posted || household.Saved().Meadow.Days != 26 {
		t.Errorf("a day later it is %+v, with %d acorns", v, y.Acorns)
	}
}

func TestSettingsPastTheirLimitsAreAFaultInTheFile(t *testing.T) {
	nested := func(levels int) string {
		return `{"a":` + strings.Repeat("[", levels-1) + strings.Repeat("]", levels-1) + "}"
	}
	for text, refused := range map[string]bool{
		strings.Repeat("[", 3_000_000): true, strings.Repeat("[", 1_000_000): true, "[" + strings.Repeat("0,", 4<<20) + "0]": true,
		nested(33): true, utf16(t, nested(33)): true, `{"a":"\\", /* " */ "b":` + nested(32) + "}": true,
		nested(32): false, `{"a":"\"` + strings.Repeat("[", 99) + `"} // ` + strings.Repeat("{", 99): false,
	} {
		dir := folderWith(t, settingsName, text)
		f := opened(t, dir, nil)
		if told := f.Notices(); (len(told) > 0) != refused || refused && told[0].Fault != "too_large" {
			t.Errorf("%.60q gave %+v", text, told)
		}
		if check(t, f.Close()); refused {
			wantSetAside(t, dir, text)
		}
	}
}

func TestSavesThatKeepArrivingShareOneNoticeAndAreAllKept(t *testing.T) {
	dir := t.TempDir()
	f := opened(t, dir, nil)
	for n := range 3 {
		put(t, dir, saveName, textOf(t, 10+n))
		f.diskMu.Lock()
		check(t, f.disk.store(numbered(n)))
		f.diskMu.Unlock()
		wantSetAside(t, dir, textOf(t, 10+n))
	}
	if len(f.Notices()) != 1 {
		t.Fatalf("got %+v", f.Notices())
	}
	other, err := f.ReadAside(f.Notices()[0])
	check(t, err)
	wantGame(t, other, 12)
}
