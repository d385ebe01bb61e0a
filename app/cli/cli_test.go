package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/platform/native"
	"foxling/app/save"
	"foxling/app/settings"
	"foxling/app/tuning"
	"foxling/pet"
	"foxling/pet/meadow"
)

type outcome struct {
	code     int
	out, err string
	launch   *Launch
}

func try(args ...string) (o outcome) {
	var out, errs strings.Builder
	o.code = Run(args, Program{
		Manifest: "[Details]\nName = 'Foxling'\nVersion = '1.2.3'",
		Games:    []tuning.Table{tuning.TableOf("tag", func() tag { return tag{Speed: 2} })},
		Open:     func(l Launch) error { o.launch = &l; return nil },
		Out:      &out, Err: &errs,
	})
	o.out, o.err = out.String(), errs.String()
	return o
}

// mustPrint makes a call on a data folder, which must succeed and print want among its words.
func mustPrint(t *testing.T, dir, call, want string) {
	t.Helper()
	if o := try(append(strings.Fields(call), "--data-dir", dir)...); o.code != 0 || !strings.Contains(o.out, want) {
		t.Errorf("%s got %+v, want %s", call, o, want)
	}
}

// mustKeepSave fails the test if the save has changed by its end.
func mustKeepSave(t *testing.T, dir string) {
	before, _ := os.ReadFile(filepath.Join(dir, "save.json"))
	t.Cleanup(func() {
		if after, err := os.ReadFile(filepath.Join(dir, "save.json")); err != nil || string(after) != string(before) {
			t.Errorf("the save changed, error %v", err)
		}
	})
}

// folderWith returns a new folder that holds one file.
func folderWith(t *testing.T, name, text string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAWrongCallNamesItsCauseInOneLineAndExits2(t *testing.T) {
	for args, cause := range map[string]string{
		"--fly":                    "unknown flag: --fly",
		"fly":                      `unknown command "fly"`,
		"--speed 0":                "from 0.01 to 1000000",
		"--speed NaN":              "from 0.01 to 1000000",
		"--speed 1e7":              "from 0.01 to 1000000",
		"--pace brisk":             "want one of classic, companion",
		"--seed -1":                "whole number",
		"--seed":                   "needs an argument: --seed",
		"--json":                   "--json does not go with",
		"status --mute":            `unknown flag: --mute; see foxling status`,
		"--play chess":             "want one of tag",
		"--play fox":               "want one of tag",
		"--desktop --play tag":     "--desktop does not go with --play",
		"--desktop --pace classic": "only the companion goes out",
		"status --desktop":         "unknown flag: --desktop",
		"--demo":                   "--demo needs --play",
		"status --play tag":        "unknown flag: --play",
		"--tuning=":                "want one file",
		"--tuning a --tuning b":    "want one file",
		"--tuning nowhere.toml":    "nowhere.toml: cannot read",
		"tuning .":                 "a folder",
		"tuning a b":               "one file",
		"tuning --mute":            "unknown flag: --mute",
		"tuning --data-dir den":    "--data-dir does not go with",
		"--pace classic tuning":    "--pace does not go with",
		"--version status":         "unknown flag: --version",
		"--lang=":                  "want a language",
		"help fly":                 `unknown command "fly"`,
		"completion":               "needs a shell",
		"completion tcsh":          `"tcsh"`,
		"press":                    "needs a button",
		"press middle nose":        `"nose"`,
		"focus 241":                "1 to 240",
		"focus soon":               "1 to 240",
		"focus 90s":                "whole minutes",
		"focus -- -5":              "1 to 240",
		"focus 5 6":                "at most 1",
		"hide 1h":                  `"1h"`,
		"show me":                  `"me"`,
		"tell":                     "needs a state",
		"tell none":                `no state "none"`,
		"tell done my build":       "one name",
		"tell hook":                `no state "hook"`,
		"run":                      "needs --",
		"run make":                 "needs --",
		"run make -- hook":         "needs --",
		"run --":                   "needs --",
		"status now":               `"now"`,
		"--data-dir cli_test.go":   "want a folder",
	} {
		o := try(strings.Fields(args)...)
		if o.code != 2 || o.launch != nil || o.out != "" || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, cause) {
			t.Errorf("%s: exit %d, %q; want 2, %q", args, o.code, o.err, cause)
		}
	}
}

func TestAnyOtherFailureExits1(t *testing.T) {
	var said strings.Builder
	code := Run([]string{"--data-dir", t.TempDir()}, Program{Open: func(Launch) error { return errors.New("no\nluck") }, Err: &said})
	if code != 1 || said.String() != "foxling: no luck\n" {
		t.Errorf("exit %d, %q", code, &said)
	}
}

func TestFlagsReachTheWindow(t *testing.T) {
	l := try("--data-dir", "den", "--seed=7", "-speed", "0.01", "-mute", "--pace", "companion").launch
	if l == nil || filepath.Base(l.DataDir) != "den" || l.Pace != pet.Companion || l.Seed != 7 || l.Speed != 0.01 || !l.Mute || l.Version != "1.2.3" {
		t.Errorf("got %+v", l)
	}
}

func TestDesktopImpliesTheCompanion(t *testing.T) {
	if l := try("--data-dir", "den", "--desktop").launch; l == nil || !l.Desktop || l.Pace != pet.Companion {
		t.Errorf("got %+v", l)
	}
}

func TestVersionAndHelpOpenNoWindow(t *testing.T) {
	if o := try("--version"); o != (outcome{out: "foxling 1.2.3\n"}) {
		t.Errorf("got %+v", o)
	}
	if o := try("--help"); o != (outcome{out: o.out}) || !strings.Contains(o.out, "GAME: tag\n") {
		t.Errorf("got %+v", o)
	}
}

func TestAShellCompletesCommandsFlagsAndTheirValues(t *testing.T) {
	for typed, want := range map[string]string{
		"":                        "press",
		"--data-dir den ":         "status",
		"status --":               "--json",
		"press left ":             "middle",
		"press left --pace ":      "companion",
		"--tuning a.toml --play ": "tag",
		"journal --lang=":         "zh-Hans",
		"completion ":             "fish",
	} {
		o := try(strings.Split(cobra.ShellCompNoDescRequestCmd+" "+typed, " ")...)
		if o.launch != nil || !slices.Contains(strings.Fields(o.out), want) {
			t.Errorf("after %q the shell gets %q, want %s", typed, o.out, want)
		}
	}
}

func TestWithNoSaveStatusIsAnEggAndCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "den")
	want := `{"name":"","pace":"classic","state":"egg","weather":"day","stage":"kit","nights":0,"coat":"","bond":0,"place":"toy","acorns":0,"season":"` +
		string(meadow.SeasonOn(time.Now(), native.InSouth(time.Now()))) + `","job":"none","code":""}` + "\n"
	if o := try("status", "--json", "--data-dir", dir); o != (outcome{out: want}) {
		t.Errorf("got %+v", o)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("status made the data folder")
	}
}

// savedFox returns a folder whose only fox hatched at then, and is hungry.
func savedFox(t *testing.T, pace pet.Pace, then time.Time, strict bool) string {
	dir := t.TempDir()
	folder, err := save.Open(dir, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	h, err := core.New(folder, core.Options{Tuning: pet.DefaultTuning(), Seed: 1}, then)
	if err != nil {
		t.Fatal(err)
	}
	h.Send(core.ChangeSettings(func(s *settings.Settings) { s.Strict = strict }))
	h.Send(core.Show(pace))
	h.Send(core.SetSight(core.InSight))
	h.Send(core.Press(pet.Middle))
	for now := then; h.View().Fox.State != pet.Hungry; now = now.Add(time.Second) {
		if h.Tick(now); now.Sub(then) > 24*time.Hour {
			t.Fatalf("the fox is still %s", h.View().Fox.State)
		}
	}
	err = h.Do(core.Rename("<小狐>"))
	h.Close()
	if err := errors.Join(err, folder.Close()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestStatusTellsHowACompanionIsNowAndWritesNothing(t *testing.T) {
	for strict, want := range map[bool]string{false: `"stage":"elder"`, true: `"state":"dead"`} {
		dir := savedFox(t, pet.Companion, time.Now().AddDate(0, 0, -62), strict)
		mustKeepSave(t, dir)
		mustPrint(t, dir, "status --json", want)
		mustPrint(t, dir, "status --json --pace classic", `"pace":"classic","state":"egg"`)
	}
}

func TestCommandsPrintEnglishUnlessToldAndJSONNeverChanges(t *testing.T) {
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	dir := savedFox(t, pet.Classic, time.Now(), false)
	status := func(flags ...string) string {
		return try(append([]string{"status", "--data-dir", dir}, flags...)...).out
	}
	if german, plain := status("--lang", "de_AT"), status(); german == plain || plain != status("--lang", "en") || plain != status("--lang", "xx") {
		t.Errorf("it prints %q, and in German %q", plain, german)
	}
	if japanese, plain := status("--json", "--lang", "ja"), status("--json"); japanese != plain {
		t.Errorf("got %s, want %s", japanese, plain)
	}
}

func TestStatusCallsATravellerIdleAndGivesTheTripAsItsPlace(t *testing.T) {
	text, err := os.ReadFile("../save/testdata/version4.json")
	if err != nil {
		t.Fatal(err)
	}
	dir := folderWith(t, "save.json", strings.ReplaceAll(string(text), `"paused": false`, `"paused": true`)) // so that it is still away
	mustPrint(t, dir, "status --json", `"state":"idle"`)
	mustPrint(t, dir, "status --json", `"place":"trip"`)
	mustPrint(t, dir, "status", " is on a trip to ")
}

func TestStatusTellsTheSavedFox(t *testing.T) {
	dir := savedFox(t, pet.Classic, time.Now().AddDate(0, 0, -30), false)
	if o := try("--data-dir", dir, "status"); o.out != "<小狐> is hungry (hatched today)\n" {
		t.Errorf("got %+v", o)
	}
	mustPrint(t, dir, "--json status", `{"name":"<小狐>","pace":"classic","state":"hungry"`)
	mustPrint(t, dir, "status --json --pace companion", `{"name":"","pace":"companion","state":"egg"`)
}

func TestStatusExits1ForASaveFromANewerFormat(t *testing.T) {
	if o := try("status", "--data-dir", folderWith(t, "save.json", `{"version": 999}`)); o.code != 1 || !strings.Contains(o.err, "newer") {
		t.Errorf("got %+v", o)
	}
}
